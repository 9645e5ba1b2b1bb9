"""What goes on top of any scene."""

from dataclasses import dataclass

from pygame import FRect

from assets.theme import Colour
from display.tv.backend import Reach
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.timeline import LONG_AGO
from display.tv.widgets import invitation, lettering, reactions

QUIT_SECONDS = 4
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


def shows_code(frame: Frame, remote: Remote) -> bool:
    """Whether an overlay with a QR code of its own takes the whole screen."""
    return remote.large_code or frame.view.inviting or _is_cut_off(frame)


def _is_cut_off(frame: Frame) -> bool:
    return frame.view.paused and frame.signage.reach == Reach.DROPPED


def draw(frame: Frame, remote: Remote) -> None:
    reactions.draw(frame)
    if remote.large_code:
        _large_code(frame)
    elif frame.view.inviting:
        note = frame.say("tv.owner_note", command=frame.say("command.own"))
        _beside_the_code(frame, frame.say("tv.owner_heading"), note)
    elif _is_cut_off(frame):
        _beside_the_code(frame, frame.say("tv.dropped"), frame.say("tv.dropped_note"))
    elif frame.view.paused:
        _paused(frame)
    notice, theme = frame.view.notice, frame.theme
    announced = frame.time.since(("notice", notice))
    if frame.time.until(remote.quit_asked_at + QUIT_SECONDS):
        _toast(frame, frame.say("tv.quit"), theme.alarm, remote.quit_asked_at, QUIT_SECONDS)
    elif frame.time.until(remote.volume_set_at + _VOLUME_SECONDS):
        _volume(frame, remote.volume)
    elif notice:
        reading = _NOTICE_SECONDS + len(notice.text) / _LETTERS_A_SECOND
        _toast(frame, notice.text, theme.cream, announced, reading)


def _large_code(frame: Frame) -> None:
    canvas = frame.canvas
    canvas.sprites.clear()
    box = FRect(canvas.safe.center, (0, 0)).inflate(640, 640 * invitation.HEIGHT)
    invitation.draw(frame, box)


def _beside_the_code(frame: Frame, heading: str, note: str) -> None:
    """It has the screen to itself, so that a camera finds no other QR code."""
    canvas, theme = frame.canvas, frame.theme
    canvas.sprites.clear()
    card = FRect(frame.canvas.safe.center, (0, 0)).inflate(1600, 800)
    canvas.panel(card, theme.spotlight, theme.panel, radius=40, edge=theme.gold, edge_width=6)
    invitation.draw(frame, FRect(card.right - 560, card.y + 24, 500, 500 * invitation.HEIGHT))
    title = FRect(card.x + 60, card.y + 180, card.w - 680, 150)
    lettering.headline(canvas, heading, title)
    canvas.paragraph(note, FRect(title.bottomleft, (title.w, 280)), Style(54, weight="Medium"))


def _paused(frame: Frame) -> None:
    canvas, theme = frame.canvas, frame.theme
    canvas.wash(theme.night, 0.78)
    card = FRect(frame.area.centerx, canvas.safe.centery - 70, 0, 0).inflate(900, 400)
    canvas.panel(card, theme.spotlight, theme.panel, radius=40, edge=theme.gold, edge_width=6)
    canvas.icon("pause", (card.centerx, card.y + 90), 84, theme.cream)
    lettering.headline(
        canvas, frame.say("tv.paused"), FRect(card.x + 30, card.y + 130, card.w - 60, 170)
    )
    note = FRect(card.x + 40, card.bottom - 106, card.w - 80, 92)
    canvas.paragraph(frame.say("tv.paused_note"), note, Style(38, theme.mist, "Medium"))


def _toast(frame: Frame, words: str, colour: Colour, start: float, seconds: float) -> None:
    """A bar over the bottom line, where it hides nothing that the game needs."""
    canvas, time = frame.canvas, frame.time
    arrived = easing.out(time.motion(start, 0.25))
    gone = time.progress(start + seconds - 0.3, 0.3)
    if gone < 1:
        bar = FRect(canvas.safe.x, frame.area.bottom - 42, canvas.safe.w, 44)
        with canvas.group(dy=60 * (1 - arrived), opacity=1 - gone):
            canvas.panel(bar, colour, radius=18)
            canvas.text(words, bar.inflate(-48, 0), Style(36, frame.theme.ink, "ExtraBold"))


def _volume(frame: Frame, volume: float) -> None:
    canvas, theme = frame.canvas, frame.theme
    box = FRect(canvas.safe.centerx - 350, canvas.safe.y, 700, 72)
    canvas.panel(box, theme.panel, radius=36, edge=theme.gold)
    words = frame.say("tv.volume") if volume else frame.say("tv.muted")
    canvas.text(words, FRect(box.x + 32, box.y, 220, box.h), Style(38), "left")
    for bar in range(_VOLUME_BARS):
        colour = theme.gold if bar < round(volume * _VOLUME_BARS) else theme.panel_edge
        canvas.panel(FRect(box.x + 264 + bar * 41, box.y + 22, 33, 28), colour, radius=7)
