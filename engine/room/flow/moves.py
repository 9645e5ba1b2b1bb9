"""A move, from a phone, the keyboard or a bot: who may make it now, and what it earns."""

from engine.errors import RefusedError
from engine.game.events import Kind
from engine.game.referee import Outcome, check_move
from engine.game.state import Game, Move
from engine.language.text import t
from engine.protocol.command import Command
from engine.room.flow import play_along
from engine.room.flow.staging import play
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState

_HARDEST_SPIN = 100
_TEXT_FIELDS = {"call": "letter", "buy": "letter", "solve": "text"}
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
    _check_mover(room, game, guest, kind)
    text = command.text(_TEXT_FIELDS[kind]) if kind in _TEXT_FIELDS else ""
    move = Move(kind, guest.seat, text)
    if not guest.is_bot:
        room.table.note_lapse(False)
    if game.round.turn is None and game.round.traits.buzzes:
        press_buzzer(room, guest)
        return
    strength = command.number("strength", 0, _HARDEST_SPIN) if command.has("strength") else 0
    if kind == "call":
        play_along.credit_call(room, guest, game, text)
    room.table.note_answerer(guest.id if kind == "solve" else room.table.answerer)
    credit_winner(room, guest, play_undoably(room, game, move, strength / _HARDEST_SPIN))


def _check_mover(room: RoomState, game: Game, guest: Guest, kind: str) -> None:
    if game.round.traits.all_play:
        if guest.id != room.table.spinner:
            raise RefusedError("not_your_turn", t("refusal.not_your_turn"))
    elif guest.seat is None:
        raise RefusedError("not_your_turn", t("refusal.in_the_audience"))
    check_move(game, Move(kind, guest.seat))
    if game.round.turn is not None and room.up != guest:
        raise RefusedError("not_your_turn", t("refusal.teammate_is_up"))
    if game.round.turn is None and guest.id == room.ledger.author:
        raise RefusedError("not_your_turn", t("status.author"))


def play_undoably(room: RoomState, game: Game, move: Move, strength: float = 0.0) -> Outcome:
    if game.round.turn is not None:
        mover = room.roster.in_control(game.round.turn)
        room.table.keep_undo_point(mover.id if mover else None)
    return play(room, move, strength)


def credit_winner(room: RoomState, guest: Guest | None, outcome: Outcome) -> None:
    for event in outcome.events:
        if guest and event.kind in _WINS and event.seat == guest.seat:
            play_along.credit_solve(room, guest, event.count)


def press_buzzer(room: RoomState, guest: Guest) -> None:
    pressed_at = room.now - room.lag.allowance(guest.client)
    window = room.lag.window if can_a_person_buzz(room) else 0.0
    room.table.press_buzzer(guest.id, pressed_at, room.now + window)


def can_a_person_buzz(room: RoomState) -> bool:
    seats = room.table.game.buzzers if room.table.game else ()
    return any(g.present and not g.is_bot for seat in seats for g in room.guests.members(seat))
