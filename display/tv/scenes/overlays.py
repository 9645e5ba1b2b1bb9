"""What goes on top of any scene."""

from dataclasses import dataclass

from pygame import FRect

from assets import theme
from assets.theme import Colour
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.timeline import LONG_AGO
from display.tv.widgets import invitation, lettering, reactions

QUIT_SECONDS = 4
DEMO_COLUMN = 372
_NOTICE_SECONDS, _VOLUME_SECONDS = 3, 1.6
_LETTERS_A_SECOND = 16
_VOLUME_BARS = 10


@dataclass
class Remote:
    """What the host has asked for with the TV's own keys."""

    large_code: bool = False
    quit_asked_at: float = LONG_AGO
    volume_set_at: float = LONG_AGO
    volume: float = 0
    """0 when muted."""


def draw(frame: Frame, remote: Remote) -> None:
    if frame.area.w != frame.canvas.safe.w:
        _demo(frame)
    reactions.draw(frame)
    if remote.large_code:
        _large_code(frame)
    elif frame.view.paused:
        _paused(frame)
    notice = frame.view.notice
    announced = frame.time.since(("notice", notice))
    if frame.time.until(remote.quit_asked_at + QUIT_SECONDS):
        _toast(frame, "Press Esc again to quit", theme.ALARM, remote.quit_asked_at, QUIT_SECONDS)
    elif frame.time.until(remote.volume_set_at + _VOLUME_SECONDS):
        _volume(frame, remote.volume)
    elif notice:
        reading = _NOTICE_SECONDS + len(notice.text) / _LETTERS_A_SECOND
        _toast(frame, notice.text, theme.CREAM, announced, reading)


def _demo(frame: Frame) -> None:
    safe = frame.canvas.safe
    box = FRect(safe.right - DEMO_COLUMN, 0, DEMO_COLUMN, DEMO_COLUMN * invitation.HEIGHT)
    box.centery = safe.centery
    invitation.draw(frame, box)
    lettering.headline(frame.canvas, "JOIN IN!", FRect(box.x, box.y - 116, box.w, 110))


def _large_code(frame: Frame) -> None:
    canvas = frame.canvas
    canvas.sprites.clear()
    box = FRect(canvas.safe.center, (0, 0)).inflate(700, 700 * invitation.HEIGHT)
    invitation.draw(frame, box)


def _paused(frame: Frame) -> None:
    canvas = frame.canvas
    canvas.wash(theme.NIGHT, 0.78)
    card = FRect(canvas.safe.center, (0, 0)).inflate(900, 400)
    canvas.panel(card, theme.SPOTLIGHT, theme.PANEL, radius=40, edge=theme.GOLD, edge_width=6)
    canvas.icon("pause", (card.centerx, card.y + 90), 84, theme.CREAM)
    lettering.headline(canvas, "PAUSED", FRect(card.x, card.y + 130, card.w, 170))
    note = FRect(card.x + 40, card.bottom - 96, card.w - 80, 56)
    canvas.text(
        "The host resumes from their phone, or with Tab", note, Style(38, theme.MIST, "Medium")
    )


def _toast(frame: Frame, words: str, colour: Colour, start: float, seconds: float) -> None:
    """A bar over the bottom line, where it hides nothing that the game needs."""
    canvas, time = frame.canvas, frame.time
    arrived = easing.out(time.motion(start, 0.25))
    gone = time.progress(start + seconds - 0.3, 0.3)
    if gone < 1:
        bar = FRect(canvas.safe.x, canvas.safe.bottom - 42, canvas.safe.w, 44)
        with canvas.group(dy=60 * (1 - arrived), opacity=1 - gone):
            canvas.panel(bar, colour, radius=18)
            canvas.text(words, bar.inflate(-48, 0), Style(36, theme.INK, "ExtraBold"))


def _volume(frame: Frame, volume: float) -> None:
    canvas = frame.canvas
    box = FRect(canvas.safe.centerx - 310, canvas.safe.y, 620, 72)
    canvas.panel(box, theme.PANEL, radius=36, edge=theme.GOLD)
    canvas.text(
        "Volume" if volume else "Muted", FRect(box.x + 32, box.y, 140, box.h), Style(38), "left"
    )
    for bar in range(_VOLUME_BARS):
        colour = theme.GOLD if bar < round(volume * _VOLUME_BARS) else theme.PANEL_EDGE
        canvas.panel(FRect(box.x + 184 + bar * 41, box.y + 22, 33, 28), colour, radius=7)
