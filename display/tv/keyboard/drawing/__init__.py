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
        dock.toast(canvas, overlay.refusal, canvas.theme.alarm)
    elif overlay.receipt:
        dock.toast(canvas, overlay.receipt, canvas.theme.cream)
