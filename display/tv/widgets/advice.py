"""The lobby's advice: how to play or, when phones cannot get through, what to check."""

from urllib.parse import urlsplit

from pygame import FRect

from assets import theme
from display.tv.frame import Frame
from display.tv.paint.canvas import Canvas, Point
from display.tv.paint.text import Style
from display.tv.widgets import logo, tiles
from engine.protocol.view import Settings

_HELP_AFTER_SECONDS = 60
_GAP, _PICTURE = 18, 88


def draw(frame: Frame, box: FRect) -> None:
    if trouble := _trouble(frame):
        _checklist(frame.canvas, box, *trouble)
    else:
        _lesson(frame, box)


def _lesson(frame: Frame, box: FRect) -> None:
    canvas, lesson = frame.canvas, frame.picture.lesson
    pitch = (box.w + _GAP) / max(len(lesson), 1)
    for index, words in enumerate(lesson):
        card = FRect(box.x + index * pitch, box.y, pitch - _GAP, box.h - 58)
        canvas.panel(card, theme.PANEL, theme.STAGE, edge=theme.PANEL_EDGE, edge_width=2)
        _illustrate(canvas, index, (card.centerx, card.centery - 56))
        caption = FRect(card.x + 14, card.centery - 2, card.w - 28, 118)
        canvas.paragraph(words, caption, Style(32, theme.CREAM, "Medium", theme.GOLD))
    summary = FRect(box.x, box.bottom - 46, box.w, 46)
    canvas.text(_summary(frame.view.settings), summary, Style(34, theme.MIST, "Medium"))


def _illustrate(canvas: Canvas, step: int, centre: Point) -> None:
    """Spinning, buying vowels, and solving."""
    if step == 0:
        canvas.place(logo.emblem(canvas.px(_PICTURE + 8)), centre)
    elif step == 1:
        for place, letter in enumerate("A_E", -1):
            tile = tiles.tile((canvas.px(64), canvas.px(76)), letter, lit=letter == "_")
            canvas.place(tile, (centre[0] + 70 * place, centre[1]))
    else:
        canvas.icon("crown", centre, _PICTURE, theme.GOLD)


def _summary(settings: Settings) -> str:
    parts = [
        f"{settings.rules[:1].upper()}{settings.rules[1:]} rules",
        f"{settings.rounds} round{'s' * (settings.rounds != 1)}",
        "Speed Wheel" * settings.speed,
        f"{settings.turn_seconds} seconds a move" if settings.turn_seconds else "no timer",
        "room locked" * settings.locked,
    ]
    return " · ".join(filter(None, parts))


def _trouble(frame: Frame) -> tuple[str, tuple[str, ...]] | None:
    signage = frame.signage
    waiting_since = frame.time.since("lobby opened")
    if not signage.has_network:
        return "This computer is not on a network", (
            "Join a Wi-Fi network, or a phone's hotspot.",
            "The code will change by itself when you do.",
            "Or play without phones: Space adds a player at this keyboard.",
        )
    if signage.visited or frame.time.until(waiting_since + _HELP_AFTER_SECONDS):
        return None
    return "Phones not getting through?", (
        "Put them on the same Wi-Fi as this computer, with any VPN off.",
        "Guest and hotel Wi-Fi often keep devices apart: try a hotspot.",
        f"Let port {urlsplit(signage.join_url).port or 80} through this computer's firewall.",
        "Press F2 to try this computer's next address.",
    )


def _checklist(canvas: Canvas, box: FRect, heading: str, lines: tuple[str, ...]) -> None:
    canvas.panel(box, theme.PANEL, theme.STAGE, edge=theme.ORANGE)
    inside = box.inflate(-64, -44)
    canvas.text(heading, FRect(inside.topleft, (inside.w, 56)), Style(44, theme.GOLD), "left")
    pitch = (inside.h - 60) / len(lines)
    for index, words in enumerate(lines):
        row = FRect(inside.x + 30, inside.y + 60 + index * pitch, inside.w - 30, pitch)
        canvas.icon("diamond", (inside.x + 8, row.centery), 14, theme.GOLD)
        canvas.text(words, row, Style(36, theme.CREAM, "Medium", theme.GOLD), "left")
