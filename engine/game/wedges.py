"""What each kind of wedge does in a standard round."""

from collections.abc import Callable

from engine.game.events import Kind
from engine.game.play import Play
from engine.rules.wedge import Wedge


def _bankrupt(play: Play, wedge: int) -> None:
    loser = play.contestant
    kept = 0 if play.game.rules.bankrupt_takes == "everything" else loser.total
    play.change_seat(play.seat, round_points=0, total=kept, prizes=())
    # Accepting an earlier solution now would leave this loss standing on a spin that never was.
    play.change_round(disputed=None)
    play.note(Kind.BANKRUPT, wedge=wedge, amount=loser.round_points + loser.total - kept)


def _lose_turn(play: Play, wedge: int) -> None:
    play.note(Kind.LOSE_TURN, wedge=wedge)


def _take_free_spin(play: Play, wedge: Wedge) -> None:
    play.change_seat(play.seat, free_spins=play.contestant.free_spins + 1)
    play.note(Kind.FREE_SPIN_WON)


def _take_prize(play: Play, wedge: Wedge) -> None:
    assert wedge.prize
    play.change_seat(play.seat, prizes=(*play.contestant.prizes, wedge.prize))
    play.note(Kind.PRIZE_TAKEN, text=wedge.prize.name, amount=wedge.prize.value)


PENALTIES: dict[str, Callable[[Play, int], None]] = {
    "bankrupt": _bankrupt,
    "lose_turn": _lose_turn,
}
"""Done on landing, after which the turn is lost. Any other wedge asks for a consonant."""

REWARDS: dict[str, Callable[[Play, Wedge], None]] = {
    "free_spin": _take_free_spin,
    "prize": _take_prize,
}
"""Done after a correct consonant, on top of paying the wedge's value."""
