"""Draws an overlay. Only the menu may cover the board."""

from display.tv.keyboard.drawing import dock, sheet
from display.tv.keyboard.overlay import Overlay
from display.tv.paint.canvas import Canvas


def draw_overlay(canvas: Canvas, overlay: Overlay) -> None:
    if overlay.sheet:
        sheet.draw(canvas, overlay.sheet, overlay.refusal)
    elif overlay.entry:
        dock.entry(canvas, overlay.entry, overlay.picker, overlay.refusal)
    else:
        if overlay.picker:
            dock.picker(canvas, overlay.picker)
        elif overlay.question:
            dock.question(canvas, overlay.question)
        if overlay.refusal:
            dock.toast(canvas, overlay.refusal)
