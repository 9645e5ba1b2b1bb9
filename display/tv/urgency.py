"""Whether the timer should alarm anyone, in the picture or in the sound."""

from engine.game.state import StepName
from engine.protocol.view import View
from engine.rules.traits import RoundStyle


def is_pressing(view: View) -> bool:
    """In All Play the disk spins by itself, so nothing is lost by waiting."""
    return (view.style, view.step) != (RoundStyle.ALL_PLAY, StepName.SPIN)
