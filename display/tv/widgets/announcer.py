"""The one line that says what happened, or who must act."""

from pygame import FRect

from assets.theme import WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing, text
from display.tv.paint.text import Style
from display.tv.steady import steady
from engine.game.events import Kind

_BAD = (Kind.MISSED, Kind.REPEATED, Kind.WRONG, Kind.TIMED_OUT, Kind.BONUS_LOST)
_GOOD = (
    Kind.SOLVED, Kind.REVEALED, Kind.BONUS_WON, Kind.PRIZE_TAKEN, Kind.FREE_SPIN_WON,
    Kind.TIME_CALLED, Kind.VOTED, Kind.LAST_CHANCE, Kind.SAID,
)  # fmt: skip
_PERSONAL = (Kind.BUZZED, Kind.GUESSED, Kind.FREE_SPIN_USED)


@steady
def line(frame: Frame, box: FRect, size: float = 54) -> None:
    """On a coloured ribbon when the news is good or bad."""
    canvas, words = frame.canvas, frame.view.line or frame.view.instruction
    size = box.h if frame.theme.large_print else size
    if frame.beat(Kind.ROUND_OPENED):  # The line is the round's title, which its card says.
        words = frame.view.lesson
    elif frame.keeps_suspense():
        words = ""
    change = frame.time.change("line", words)
    if not words:
        return
    if colours := _ribbon(frame):
        grown = easing.overshoot(frame.time.motion(change.at, 0.3))
        with canvas.group(zoom=easing.between(0.6, 1, grown), about=box.center):
            ribbon(frame, words, box, size, *colours)
        return
    arrived = easing.out(frame.time.motion(change.at, 0.2))
    with canvas.group(dy=14 * (1 - arrived), opacity=0.4 + 0.6 * arrived):
        canvas.paragraph(words, box, Style(size, amounts=frame.theme.gold))


def ribbon(frame: Frame, words: str, box: FRect, size: float, fill: Colour, ink: Colour) -> None:
    canvas, style = frame.canvas, Style(min(size, box.h / text.LINE_HEIGHT), ink, "ExtraBold")
    band = FRect(box.center, (0, 0)).inflate(min(canvas.width(words, style) + 90, box.w), box.h)
    canvas.glow(band, fill, 24, box.h / 2)
    canvas.panel(band, mix(fill, WHITE, 0.12), fill, radius=box.h / 2)
    canvas.paragraph(words, band.inflate(-60, 0), style)


def _ribbon(frame: Frame) -> tuple[Colour, Colour] | None:
    theme = frame.theme
    if frame.staged:  # The card has a stamp to say how it went.
        return None
    if frame.beat(*_BAD):
        # Dark, so that nobody takes it for the first seat's colour.
        return mix(theme.alarm, theme.ink, 0.52), theme.cream
    if frame.beat(Kind.ROUND_OPENED):
        return theme.cream, theme.ink
    if frame.beat(*_GOOD) or frame.view.held:
        return theme.gold, theme.ink
    if (beat := frame.beat(*_PERSONAL)) and beat.event.seat is not None:
        return theme.seats[beat.event.seat], theme.ink
    return None


def wake_up(frame: Frame, box: FRect) -> None:
    """For someone whose phone has locked, and who is not looking at it."""
    canvas, theme, view = frame.canvas, frame.theme, frame.view
    seats = (seat for seat, player in enumerate(view.players) if player.id == view.turn)
    fill = next((theme.seats[seat] for seat in seats if view.podiums), theme.gold)
    since = frame.time.since(("asleep", view.turn))
    with canvas.group(dx=24 * easing.shake(frame.time.motion(since, 0.8))):
        canvas.glow(box, fill, 36, 30)
        canvas.panel(box, mix(fill, WHITE, 0.3), fill, radius=30, edge=theme.cream, edge_width=5)
        canvas.icon("phone", (box.x + 70, box.centery), box.h * 0.72, theme.ink)
        words = FRect(box.x + 130, box.y + 6, box.w - 170, box.h - 12)
        canvas.paragraph(view.line, words, Style(88, theme.ink, "Black"))
