"""Whether the timer should alarm anyone, in the picture or in the sound."""

from engine.protocol.view import View


def is_pressing(view: View) -> bool:
    """In All Play the disk spins by itself, so nothing is lost by waiting."""
    return (view.style, view.step) != ("all_play", "spin")
