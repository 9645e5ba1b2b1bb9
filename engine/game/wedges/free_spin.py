"""A correct consonant takes a token, which can be spent to keep a turn."""

from engine.game.events import Kind
from engine.game.play import Play
from engine.game.wedge_type import WedgeType, register
from engine.rules.wedge import FREE_SPIN


def _take(play: Play) -> None:
    play.change_seat(play.seat, free_spins=play.contestant.free_spins + 1)
    play.note(Kind.FREE_SPIN_WON)


register(
    WedgeType(name="free_spin", value=FREE_SPIN.value, colours=("teal", "cream"), on_hit=_take)
)
