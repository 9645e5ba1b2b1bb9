"""Private picks and solutions. The round says what they are worth."""

from fractions import Fraction

from engine.errors import RefusedError
from engine.game.along import nearest
from engine.game.events import Kind
from engine.game.letters import read_letter
from engine.game.round_type import current_step
from engine.game.solving import read_solution
from engine.game.state import Game
from engine.game.wedge_type import WEDGE_TYPES
from engine.language.text import t
from engine.room.flow.everyone import check_words
from engine.room.flow.helping import check_spelling
from engine.room.flow.staging import game_of
from engine.room.flow.taking_part import takes_part
from engine.room.parts.guests import Guest
from engine.room.parts.sheet import Solve
from engine.room.parts.state import RoomState
from engine.words.puzzle import upper

_SPINNING = (Kind.SPUN, Kind.RESPIN, Kind.LANDED)


def is_guessing(room: RoomState) -> bool:
    """With verdicts at once, a pause would be free time to think."""
    along = room.along
    return bool(room.table.in_play and along and not (along.instant and room.table.paused))


def is_picking(room: RoomState) -> bool:
    table, game = room.table, room.table.in_play
    is_closed = table.paused or table.spin_number <= room.ledger.closed_spin
    if not game or is_closed or not room.along:
        return False
    return table.beat.event.kind in _SPINNING if table.beat else current_step(game.round).picking


def solution_pays(room: RoomState, game: Game) -> int:
    if not (room.along and room.along.instant and is_guessing(room)):
        return 0
    hidden = Fraction(len(room.ledger.unseen), len(game.round.puzzle.keys()))
    return room.along.solution_worth(game, hidden)


def pickable(room: RoomState, game: Game) -> str:
    letters = room.along.letters.of(game.round.puzzle.alphabet) if room.along else ""
    return "".join(letter for letter in letters if letter not in room.ledger.called)


def pick(room: RoomState, guest: Guest, typed: str) -> None:
    game, along = game_of(room), room.along
    if not along or not is_picking(room):
        raise RefusedError("paused" if room.table.paused else "not_now", t("refusal.not_picking"))
    letter = read_letter(game.round.puzzle.alphabet, typed, along.letters)
    if letter in room.ledger.called:
        raise RefusedError("bad_letter", t("refusal.letter_called", letter=letter))
    worth = along.pick_worth(game, letter) * along.times(game, guest.id)
    room.ledger.pick(guest.id, letter, room.table.spin_number, worth, called=False)


def guess(room: RoomState, guest: Guest, typed: str) -> None:
    game, along = room.table.in_play, room.along
    if game is None or along is None:
        raise RefusedError("not_now", t("refusal.not_guessing"))
    if not is_guessing(room):
        raise RefusedError("paused", t("refusal.paused"))
    text = read_solution(typed)
    check_spelling(guest, game, text)
    is_right = game.round.puzzle.is_solved_by(text)
    if room.shows_wrong_answers and not is_right:
        check_words(room, text)
    room.ledger.guess(guest.id, text, room.table.spin_number)
    if is_right:
        credit_solve(room, guest, game, len(room.ledger.unseen))
    if along.instant and guest.id not in room.ledger.newcomers:
        room.ledger.give_verdict(guest.id)


def credit_call(room: RoomState, guest: Guest, before: Game, typed: str) -> None:
    """A letter called from a podium earns what a pick would, so that a turn is no handicap."""
    letter = before.round.puzzle.alphabet.key(upper(typed)[:1])  # The game refuses a bad one.
    if letter and room.along and takes_part(room, guest) and current_step(before.round).picking:
        worth = room.along.pick_worth(before, letter)
        room.ledger.pick(guest.id, letter, room.table.spin_number, worth, called=True)


def credit_solve(room: RoomState, guest: Guest, game: Game, hidden: int) -> None:
    """It is in the results even when it earns nothing on the leaderboard."""
    share = Fraction(min(hidden, len(room.ledger.unseen)), len(game.round.puzzle.keys()))
    along = room.along if takes_part(room, guest) else None
    worth = along.solution_worth(game, share) * along.times(game, guest.id) if along else 0
    room.ledger.solve(guest.id, Solve(worth, nearest(100 * share)))


def pay_for_what_is_shown(room: RoomState, shown: Game) -> None:
    beat, spin = room.table.beat, shown.round.spin
    spinning = beat is not None and beat.event.kind in _SPINNING
    is_void = not spinning and spin is not None and WEDGE_TYPES[spin.kind].ends_turn
    room.ledger.follow(shown.round, room.table.spin_number if is_void else None)
