"""What a round for everyone needs of the room: a chosen guest, the answers, and who has solved."""

from engine.errors import RefusedError
from engine.game.asks import Choosing, Writing
from engine.game.reports import Collected
from engine.game.round_type import Progress, current_step
from engine.game.state import Game
from engine.language.text import t
from engine.room.flow.staging import play
from engine.room.flow.taking_part import contenders, expected
from engine.room.parts.changes import remembered
from engine.room.parts.decision import NO_MOVE
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.words.word_filter import is_offensive

_TIME_TO_COME_BACK = 8.0


def choose_guest(room: RoomState, game: Game) -> str | None:
    """Whoever has waited longest to be chosen."""
    guests = contenders(room) or expected(room)
    chosen = min(guests, key=lambda g: (g.is_bot, g.last_up, game.lot(g.id)), default=None)
    if chosen is None:
        return None
    room.roster.change(chosen, last_up=room.table.prompt + 1)
    return chosen.id


def take_answer(
    room: RoomState, game: Game, guest: Guest, asks: Writing | Choosing, typed: str
) -> None:
    text, settings = asks.read(game, guest.id, typed), room.settings
    if isinstance(asks, Writing) and settings.filter and is_offensive(text, settings.language):
        raise RefusedError("bad_answer", t("refusal.answer_offensive"))
    room.ledger.answer(guest.id, game.round.collections, text)


def answers(room: RoomState, game: Game) -> dict[str, str]:
    """So far. At a step at which everyone picks a letter, the picks are the answers."""
    if current_step(game.round).picking:
        return room.ledger.picks_on(room.table.spin_number)
    sheets, asked = room.ledger.sheets.items(), game.round.collections
    return {guest: text for guest, sheet in sheets if (text := sheet.answer_to(asked))}


def has_answered(room: RoomState, game: Game, guest: Guest) -> bool:
    sheet, round_ = room.ledger.sheet(guest.id), game.round
    if current_step(round_).picking:
        return sheet.pick_on(room.table.spin_number) is not None
    return sheet.answer_to(round_.collections) is not None


def all_have_answered(room: RoomState, game: Game) -> bool:
    """A phone has a moment to come back after it drops, and after the game has stood still."""
    decision, awake = room.table.decision, contenders(room)
    if len(room.ledger.sheets) < len(awake) - len(room.guests.bots) or not awake:
        return False
    clock, lately = decision.clock, room.now - _TIME_TO_COME_BACK
    has_just_resumed = clock.earlier > 0 and clock.since is not None and clock.since > lately
    # From the back, since those who came first tend to be heard first.
    return all(
        has_answered(room, game, guest) or decision.bots.get(guest.id) == NO_MOVE
        for guest in reversed(expected(room))
        if guest.present or guest.absent_since > lately or has_just_resumed
    )


def collect(room: RoomState, game: Game) -> bool:
    """Hands the answers to the round. False if people were there, and none of them answered."""
    given, newcomers = answers(room, game), room.ledger.newcomers
    people = [guest.id for guest in contenders(room) if not guest.is_bot]
    play(room, Collected({guest: text for guest, text in given.items() if guest not in newcomers}))
    return not people or not given.keys().isdisjoint(people)


def report_progress(room: RoomState) -> None:
    """Sleeping phones count, or one locking for a moment could end the round for its owner."""
    table, ledger = room.table, room.ledger
    solved, playing, people_have_solved = _count(expected(room), ledger.newcomers, ledger.solvers)
    if solved:
        play(room, Progress(solved, playing, people_have_solved, not (table.beats or table.paused)))


@remembered
def _count(
    guests: tuple[Guest, ...], newcomers: frozenset[str], solvers: tuple[str, ...]
) -> tuple[int, int, bool]:
    counted = [guest for guest in guests if guest.id not in newcomers]
    people = {guest.id for guest in counted if not guest.is_bot}
    unsolved = {guest.id for guest in counted}.difference(solvers)
    is_done = people.isdisjoint(unsolved) if people else not unsolved
    return len(counted) - len(unsolved), len(counted), is_done
