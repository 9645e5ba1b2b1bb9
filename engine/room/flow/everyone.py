"""What a round for everyone needs of the room: a chosen guest, the answers, and who has solved."""

import math
from collections.abc import Mapping

from engine.errors import RefusedError
from engine.game.asks import Choosing, Writing
from engine.game.reports import Collected, Sharing
from engine.game.round_type import Progress, current_step
from engine.game.state import Game, Move, StepName
from engine.game.step import Step
from engine.language.text import t
from engine.protocol.view import Device
from engine.room.flow.staging import play
from engine.room.flow.taking_part import contenders, expected, takes_part
from engine.room.parts.changes import remembered
from engine.room.parts.decision import NO_MOVE
from engine.room.parts.guests import Guest
from engine.room.parts.sheet import BLANK_SHEET, Sheet
from engine.room.parts.state import RoomState
from engine.words.word_filter import is_offensive

_TIME_TO_COME_BACK = 8.0
SHARE_FOR_THE_IDLE = 1 / 3
"""Of a step's time. After it, nobody waits for a guest who let the last question run out."""


def choose_guest(room: RoomState, game: Game) -> str | None:
    """Whoever has waited longest to be chosen."""
    guests = contenders(room) or expected(room)
    chosen = min(guests, key=lambda g: (g.is_bot, g.last_up, game.lot(g.id)), default=None)
    if chosen is None:
        return None
    room.roster.change(chosen, last_up=room.table.prompt + 1)
    return chosen.id


def take_answer(room: RoomState, game: Game, guest: Guest, kind: str, typed: str) -> None:
    action = current_step(game.round).moves[kind]
    if action.is_spent(game, guest.id):
        raise RefusedError("not_now", t("refusal.only_once"))
    asks = action.asks
    if isinstance(asks, Choosing) and guest.kind is Device.KEYBOARD:
        text = asks.read_in_public(game, guest.id, typed)
    else:
        text = asks.read(game, guest.id, typed) if isinstance(asks, Writing | Choosing) else ""
    if action.is_aside(game, text):
        play(room, Move(kind, text=text, guest=guest.id))
        return
    if isinstance(asks, Writing):
        check_words(room, text)
    room.ledger.answer(guest.id, game.round.collections, text)


def check_words(room: RoomState, text: str) -> None:
    if room.settings.filter and is_offensive(text, room.settings.language):
        raise RefusedError("bad_answer", t("refusal.answer_offensive"))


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


def time_to_wait(room: RoomState, game: Game, but_the_idle: bool = False) -> float:
    """For those who have yet to answer, however long the step itself has left."""
    decision, step, longest = room.table.decision, current_step(game.round), 0.0
    # Writing takes thought, so one missed vote is not held against a writer.
    most_missed = 1 if step.name is StepName.WRITE else 0

    def is_awaited(guest: Guest) -> bool:
        if has_answered(room, game, guest) or decision.bots.get(guest.id) == NO_MOVE:
            return False
        if but_the_idle and room.ledger.sheet(guest.id).unanswered > most_missed:
            return False
        return _has_a_say(game, guest)

    # From the back, since those who came first tend to be heard first.
    for guest in filter(is_awaited, reversed(expected(room))):
        if guest.present:
            return math.inf
        longest = max(longest, _time_to_wake(room, step, guest))
    only_bots = but_the_idle and all(guest.is_bot for guest in _answerers(room, game))
    return math.inf if only_bots or not contenders(room) else longest


def _time_to_wake(room: RoomState, step: Step, guest: Guest) -> float:
    """A phone has a moment after it drops, and after the game has stood still.

    Phones lock while the TV is watched, so it has one as each question but a pick opens too.
    """
    clock = room.table.decision.clock
    since = room.now if clock.since is None else clock.since
    if step.name is StepName.WRITE and guest.absent_since > since:
        return math.inf  # It locked while they were thinking.
    began = (
        max(guest.absent_since, since) if clock.earlier or not step.picking else guest.absent_since
    )
    return began + _TIME_TO_COME_BACK - room.now


def _has_a_say(game: Game, guest: Guest) -> bool:
    step = current_step(game.round)
    return step.name is not StepName.VOTE or bool(step.options(game, guest.id))


def _answerers(room: RoomState, game: Game) -> list[Guest]:
    return list(filter(None, map(room.guests.get, answers(room, game))))


def collect(room: RoomState, game: Game) -> bool:
    """Hands the answers to the round. False if people were asked, and none of them answered."""
    step, given = current_step(game.round), answers(room, game)
    counted = {
        guest: text
        for guest, text in given.items()
        if step.hears_newcomers or guest not in room.ledger.newcomers
    }
    people = [guest for guest in contenders(room) if not guest.is_bot]
    silent = [
        g.id for g in people if not step.interval and g.id not in given and _has_a_say(game, g)
    ]
    room.ledger.note_who_answered(given, silent)
    if step.picking and room.along:
        room.ledger.multiply_picks(room.along.pick_times(game, counted))
    if step.name is StepName.WRITE:
        play(room, Sharing(room.guests.confidants))
    play(room, Collected(counted))
    return not silent or any(guest.id in given for guest in people)


def report_progress(room: RoomState) -> None:
    """Sleeping phones count, or one locking for a moment could end the round for its owner."""
    table, ledger = room.table, room.ledger
    solved, playing, have_solved, are_done = _count(expected(room), ledger.newcomers, ledger.sheets)
    if solved or are_done:
        can_move_on = not (table.beats or table.paused)
        play(room, Progress(solved, playing, have_solved, are_done, can_move_on, _is_passing(room)))


def _is_passing(room: RoomState) -> bool:
    """Someone has tried a solution during this spin, and another on their device never has."""
    for group in room.guests.shared.values():
        sheets = [room.ledger.sheet(guest.id) for guest in group if takes_part(room, guest)]
        is_in_use = any(sheet.guessed_on == room.table.spin_number for sheet in sheets)
        if is_in_use and not all(sheet.guesses for sheet in sheets):
            return True
    return False


@remembered
def _count(
    guests: tuple[Guest, ...], newcomers: frozenset[str], sheets: Mapping[str, Sheet]
) -> tuple[int, int, bool, bool]:
    counted = [guest for guest in guests if guest.id not in newcomers]
    unsolved = [guest for guest in counted if sheets.get(guest.id, BLANK_SHEET).solve is None]
    has_people = not all(guest.is_bot for guest in counted)
    awaited = [guest for guest in unsolved if guest.is_bot != has_people]
    are_done = bool(counted) and not any(sheets.get(g.id, BLANK_SHEET).tries_left for g in awaited)
    return len(counted) - len(unsolved), len(counted), not awaited, are_done
