"""The best of the audience."""

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.widgets import chips

HEIGHT = 84


def best(frame: Frame, box: FRect) -> None:
    canvas, scores = frame.canvas, frame.view.audience.best
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=theme.PANEL_EDGE, edge_width=2)
    cell = FRect(box.x + 28, box.y, box.w * 0.24, box.h)
    chips.labelled(canvas, "crowd", "Best in the audience", cell, Style(34, theme.MIST), theme.MIST)
    cell.x, cell.w = cell.right + 20, (box.w - cell.w - 56) / 3 - 20
    for place, score in enumerate(scores, 1):
        words = f"{place}.  {score.name}  {score.points:,}"
        canvas.text(words, cell, Style(38, amounts=theme.GOLD))
        cell.x += cell.w + 20
