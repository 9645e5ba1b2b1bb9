"""What a letter or a solution is worth, for when the disk is not on stage."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.canvas import Point
from display.tv.paint.text import Style
from display.tv.widgets import chips, lettering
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


def of_a_solution(frame: Frame, box: FRect) -> None:
    """It falls with every tile that turns. Where it pays nothing, a stake is played for."""
    view, gold = frame.view, frame.theme.gold
    if view.step != StepName.RACE:
        return
    if not view.solution_pays:
        frame.canvas.paragraph(frame.say("tv.wager_tip"), box, Style(44, gold))
        return
    pays = frame.time.glide(("solution pays", view.puzzle), view.solution_pays, 0.4)
    label = frame.say("tv.worth_now")
    style, figure = Style(46, frame.theme.mist), FRect(0, box.y - 4, 190, box.h + 12)
    figure.left = box.centerx + (frame.canvas.width(label, style) + 66 - figure.w) / 2
    words = FRect(box.topleft, (figure.left - 16 - box.x, box.h))
    chips.labelled(frame.canvas, "bolt", label, words, style, gold, "right")
    lettering.number(frame.canvas, frame.number(pays), figure, gold)
