"""Draws an overlay. Only the menu may cover the board."""

from display.tv.keyboard.drawing import dock, instructions, sheet
from display.tv.keyboard.overlay import Overlay
from display.tv.paint.canvas import Canvas


def draw_overlay(canvas: Canvas, overlay: Overlay) -> None:
    if overlay.sheet:
        sheet.draw(canvas, overlay.sheet, overlay.refusal)
        return
    if overlay.entry:
        dock.entry(canvas, overlay.entry, overlay.picker, overlay.refusal)
        return
    floor = canvas.safe.bottom
    if overlay.picker:
        floor = dock.picker(canvas, overlay.picker)
    elif overlay.instructions:
        floor = instructions.draw(canvas, overlay.instructions)
    if overlay.question:
        dock.question(canvas, overlay.question, floor)
    if overlay.refusal:
        dock.toast(canvas, overlay.refusal, canvas.theme.alarm, canvas.safe.top)
    elif overlay.receipt:
        # These come with every pick, so they keep off the category.
        dock.toast(canvas, overlay.receipt, canvas.theme.gold, floor - dock.TOAST - 4)
