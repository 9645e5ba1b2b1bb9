"""A correct consonant picks the prize up. It is won by solving the round."""

from engine.game.events import Kind
from engine.game.play import Play
from engine.game.wedge_type import WedgeType, register


def _take(play: Play) -> None:
    prize = play.round.spin and play.round.spin.prize
    assert prize
    play.change_seat(play.seat, prizes=(*play.contestant.prizes, prize))
    play.note(Kind.PRIZE_TAKEN, text=prize.name, amount=prize.value)


register(WedgeType(name="prize", colours=("footlight", "cream"), listable=False, on_hit=_take))
