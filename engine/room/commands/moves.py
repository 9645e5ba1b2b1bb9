"""A contestant's moves. One gate checks who, when and which state before the engine sees them."""

from engine.errors import RefusedError
from engine.game.referee import check_move
from engine.game.rounds import ROUND_TYPES
from engine.game.state import Game, Move
from engine.protocol.command import Command
from engine.room.guests import Guest
from engine.room.pacing.buzzer import WINDOW
from engine.room.party import Party

MOVES = frozenset(
    move for kind in ROUND_TYPES.values() for step in kind.steps.values() for move in step.moves
)
_TEXT_FIELDS = {"call": "letter", "buy": "letter", "solve": "text"}


def read_move(command: Command, seat: int) -> Move:
    kind = command.choice("type", MOVES)
    return Move(kind, seat, command.text(_TEXT_FIELDS[kind]) if kind in _TEXT_FIELDS else "")


def check_prompt(party: Party, command: Command) -> None:
    if command.has("prompt") and command.fields["prompt"] != party.core.prompt:
        raise _stale()


def _stale() -> RefusedError:
    return RefusedError("stale", "Play has moved on.")


def not_yet() -> RefusedError:
    return RefusedError("not_now", "Wait a moment: watch the TV.")


def open_game(party: Party, command: Command) -> Game:
    """The game, if it is waiting for the decision that the command answers."""
    check_prompt(party, command)
    if party.game is None or party.phase == "over":
        raise RefusedError("not_now", "No game is being played.")
    if party.show.current:
        raise _stale() if command.has("prompt") else not_yet()
    return party.game


def make_move(party: Party, guest: Guest, command: Command) -> None:
    game = open_game(party, command)
    if party.core.paused:
        raise RefusedError("paused", "The game is paused.")
    if guest.seat is None:
        raise RefusedError("not_your_turn", "You are in the audience.")
    move = read_move(command, guest.seat)
    check_move(game, move)
    if move.type == "buzz":
        buzz(party, guest)
    elif party.core.up[guest.seat] != guest.id:
        raise RefusedError("not_your_turn", "A teammate is up. Send them a suggestion.")
    else:
        party.play(move)


def buzz(party: Party, guest: Guest) -> None:
    party.buzzer.press(guest.id, party.now, WINDOW if can_a_person_buzz(party) else 0.0)
    party.core.buzzed = party.buzzer.leader


def can_a_person_buzz(party: Party) -> bool:
    game = party.game
    return game is not None and any(
        guest.kind != "bot" and party.guests.is_present(guest)
        for seat in game.playing
        if seat not in game.round.locked_out
        for guest in party.guests.members(seat)
    )


def typing(party: Party, guest: Guest, command: Command) -> None:
    game, decision = open_game(party, command), party.decision
    if party.up(game.round.turn) != guest:
        raise RefusedError("not_your_turn", "It is not your turn.")
    if decision and not decision.countdown and not decision.typing:
        decision.typing = True
        if decision.limit:
            decision.limit += max(decision.limit, 30)
        party.changed()


def keyboard_player(party: Party, command: Command) -> Guest:
    """Whom a move from the TV's keyboard is for."""
    if command.type == "buzz":
        candidates = party.guests.members(command.number("seat", 0, 3))
    else:
        up = party.up(open_game(party, command).round.turn)
        candidates = [up] if up else []
    for guest in candidates:
        if guest.kind == "keyboard":
            return guest
    raise RefusedError("not_your_turn", "That seat is not played from the keyboard.")
