"""What a letter is worth, for when the disk has left the stage."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.canvas import Point
from display.tv.paint.text import Style
from engine.game.events import Kind
from engine.game.state import StepName

WIDTH = 130
_CALLING = (StepName.CONSONANT, StepName.LETTER, StepName.PICK)


def draw(frame: Frame, centre: Point) -> None:
    """The spin's value while a letter is being chosen, or else that the round is doubled."""
    canvas, theme, view = frame.canvas, frame.theme, frame.view
    if view.spin and view.spin.value and view.step in _CALLING:
        words, fill = frame.money(view.spin.value), theme.gold
    elif view.doubled and not frame.beat(Kind.VOTED):  # The votes can reach this far.
        words, fill = f"×{frame.number(2)}", theme.orange
    else:
        return
    plate = FRect(centre, (0, 0)).inflate(WIDTH, 84)
    canvas.panel(plate, fill, radius=18)
    canvas.text(words, plate.inflate(-16, 0), Style(60, theme.ink, "Black"))
