"""A move, from a phone, the keyboard or a bot: who may make it now, and what it earns."""

from engine.errors import RefusedError
from engine.game.asks import Letter, Solution
from engine.game.events import Kind
from engine.game.referee import Outcome, check_move
from engine.game.round_type import current_step, interval_of
from engine.game.state import Game, Move
from engine.game.who import Who
from engine.language.text import t
from engine.protocol.command import Command
from engine.room.flow import everyone, play_along
from engine.room.flow.decisions import slowness
from engine.room.flow.helping import check_spelling
from engine.room.flow.staging import play
from engine.room.flow.taking_part import contenders
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState

LEAST_PACE = 0.001
"""Even with no delays, the quicker bot's buzz has to come first."""
_LEAST_PACE_FOR_THUMBS = 0.25
_HARDEST_SPIN = 100
_WINS = (Kind.SOLVED, Kind.BONUS_WON)


def open_game(room: RoomState, command: Command) -> Game:
    """The game, if it is waiting for a decision."""
    table = room.table
    if table.shown is None or table.shown.over:
        raise RefusedError("not_now", t("refusal.no_game"))
    if table.game is None or not table.asking:
        if command.has("prompt"):
            raise RefusedError("stale", t("refusal.stale"))
        raise RefusedError("not_now", t("refusal.watch_the_tv"))
    return table.game


def make_move(room: RoomState, guest: Guest, command: Command) -> None:
    game, kind = open_game(room, command), command.type
    if room.table.paused:
        raise RefusedError("paused", t("refusal.paused"))
    step = current_step(game.round)
    _check_mover(room, game, guest, kind)
    asks = step.moves[kind].asks
    text = command.text(asks.field) if asks else ""
    if not guest.is_bot:
        room.table.note_lapse(False)
    if step.who is Who.BUZZ:
        press_buzzer(room, guest)
    elif step.who is Who.EVERYONE:
        everyone.take_answer(room, game, guest, kind, text)
    else:
        strength = command.number("strength", 0, _HARDEST_SPIN) if command.has("strength") else 0
        if isinstance(asks, Letter):
            play_along.credit_call(room, guest, game, text)
        if isinstance(asks, Solution):
            check_spelling(guest, game, text)
            room.table.note_answerer(guest.id)
        move = Move(kind, guest.seat, text)
        note_verdict(room, guest, play_undoably(room, game, move, strength / _HARDEST_SPIN))


def _check_mover(room: RoomState, game: Game, guest: Guest, kind: str) -> None:
    who = current_step(game.round).who
    if who is Who.CHOSEN and guest.id != room.table.chosen:
        raise RefusedError("not_your_turn", t("refusal.not_your_turn"))
    if who in (Who.UP, Who.BUZZ) and guest.seat is None:
        raise RefusedError("not_your_turn", t("refusal.in_the_audience"))
    if who is Who.EVERYONE and current_step(game.round).picking:
        raise RefusedError("not_your_turn", t("refusal.not_your_turn"))  # `pick` is not a move.
    check_move(game, Move(kind, guest.seat))
    if who is Who.UP and room.up != guest:
        raise RefusedError("not_your_turn", t("refusal.teammate_is_up"))
    if who is not Who.UP and (guest.compere or guest.id in room.ledger.sitting_out):
        raise RefusedError("not_your_turn", t("refusal.sitting_out"))


def play_undoably(room: RoomState, game: Game, move: Move, strength: float = 0.0) -> Outcome:
    if game.round.turn is not None:
        mover = room.roster.in_control(game.round.turn)
        room.table.keep_undo_point(mover.id if mover else None)
    return play(room, move, strength)


def note_verdict(room: RoomState, guest: Guest | None, outcome: Outcome) -> None:
    """Enters a solution that was given from a podium on its guest's sheet."""
    for event in outcome.events:
        if guest and event.seat == guest.seat and event.kind in _WINS:
            play_along.credit_solve(room, guest, outcome.game, event.count)
        elif guest and event.kind is Kind.WRONG:
            room.ledger.note_wrong_aloud(guest.id, event.text)


def press_buzzer(room: RoomState, guest: Guest) -> None:
    pressed_at = room.now - room.lag.allowance(room.guests.holder(guest).client)
    window = room.lag.window if can_a_person_buzz(room) else 0.0
    room.table.press_buzzer(guest.id, pressed_at, room.now + window)


def can_a_person_buzz(room: RoomState) -> bool:
    seats = room.table.game.buzzers if room.table.game else ()
    return any(g.present and not g.is_bot for seat in seats for g in room.guests.members(seat))


def interval_seconds(room: RoomState, game: Game) -> float:
    """However fast the show runs, people are left time to answer."""
    if current_step(game.round).who is Who.BUZZ:
        has_people = can_a_person_buzz(room)
    else:
        has_people = not all(guest.is_bot for guest in contenders(room))
    pace = max(room.setup.pace, _LEAST_PACE_FOR_THUMBS if has_people else LEAST_PACE)
    is_timed = current_step(game.round).most_intervals is not None
    return (interval_of(game.round) or 0) * pace * (slowness(room) if is_timed else 1)
