"""Lose a Turn does nothing else."""

from engine.game.events import Kind
from engine.game.play import Play
from engine.game.wedge_type import WedgeType, register


def _land(play: Play, index: int) -> None:
    play.note(Kind.LOSE_TURN, wedge=index)


register(WedgeType(name="lose_turn", colours=("cream", "ink"), on_landing=_land, ends_turn=True))
