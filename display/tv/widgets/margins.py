"""What frames a scene: its top and bottom lines, and the front of the stage."""

from pygame import FRect, Surface

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import chips, lettering

HEADER, FOOTER = 72, 38
SMALL = Style(30, theme.MIST, "Medium")


def header(frame: Frame, heading: str) -> None:
    canvas, area = frame.canvas, frame.area
    side = FRect(area.x, area.y, area.w * 0.19, HEADER - 6)
    canvas.text(frame.view.title, side, Style(40, theme.MIST), "left")
    side.right = area.right
    code = canvas.text(frame.signage.room, side, Style(40, theme.GOLD, "ExtraBold"), "right")
    side.w -= code.w + 10
    canvas.text("Room", side, Style(40, theme.MIST, "Medium"), "right")
    middle = FRect(area.x + area.w * 0.2, area.y, area.w * 0.6, HEADER)
    lettering.headline(canvas, heading.upper(), middle)


def floor(frame: Frame, top: float) -> None:
    """The front of the stage, from edge to edge."""
    canvas = frame.canvas
    size = canvas.size[0], canvas.size[1] - canvas.px(top)
    canvas.place(_floor(size, canvas.px(4)), (canvas.bounds.centerx, (top + canvas.bounds.h) / 2))


@kept
def _floor(size: tuple[int, int], lip: int) -> Surface:
    image = Surface(size, depth=32)
    lit = theme.mix(theme.FOOTLIGHT, theme.SPOTLIGHT, 0.35)
    image.blit(shapes.gradient(size, lit, theme.mix(lit, theme.NIGHT, 0.6), theme.NIGHT), (0, 0))
    image.fill(theme.mix(theme.FOOTLIGHT, theme.ORANGE, 0.45), (0, 0, size[0], lip))
    return image


def footer(frame: Frame) -> None:
    """The audience at the right; at the left a standing problem, or else the keys."""
    canvas, area, audience = frame.canvas, frame.area, frame.view.audience
    box = FRect(area.x, area.bottom - FOOTER, area.w, FOOTER)
    playing = frame.view.phase == "playing"
    for icon, count, words, colour in (
        ("crowd", audience.count, "in the audience", theme.MIST),
        ("lock", audience.locked_in * playing, "locked in", theme.GOLD),
    ):
        if count:
            style = SMALL._replace(colour=colour)
            box.w -= (
                chips.labelled(canvas, icon, f"{count} {words}", box, style, colour, "right").w + 32
            )
    if frame.signage.warning:
        canvas.text(frame.signage.warning, box, Style(30, theme.ORANGE), "left")
    else:
        quiet = theme.mix(theme.MIST, theme.PANEL, 0.2)
        canvas.text(frame.hint, box, SMALL._replace(colour=quiet), "left")
