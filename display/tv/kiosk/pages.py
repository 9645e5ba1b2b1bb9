"""The kiosk's own scenes."""

from collections.abc import Callable

from pygame import FRect

from display.tv.backend import HighScore, Period
from display.tv.frame import Frame
from display.tv.kiosk.programme import SCORES_SECONDS, Slide
from display.tv.paint import easing
from display.tv.paint.canvas import Canvas, Point
from display.tv.paint.text import Style
from display.tv.widgets import (
    announcer,
    arrivals,
    chips,
    confetti,
    lettering,
    logo,
    margins,
    tiles,
    timer,
)

_LOGO, _HEADLINE, _GAP = 150, 120, 16
_ROWS, _PICTURE = 7, 96
_TALLEST = 1100


def how_to_play(frame: Frame) -> None:
    canvas, rest = frame.canvas, _stage(frame)
    logo.draw(frame, _take(rest, _LOGO))
    canvas.text(frame.say("kiosk.how_to_play"), _take(rest, 90), Style(64, weight="Black"), "left")
    steps = frame.say("kiosk.step.join"), *frame.picture.lesson
    height = (rest.h + _GAP) / len(steps) - _GAP
    for index, words in enumerate(steps):
        card = _take(rest, height)
        shown = easing.out(frame.time.motion(frame.entered + index * 0.35, 0.4))
        with canvas.group(dx=60 * (1 - shown), opacity=shown):
            margins.card(frame, card)
            _illustrate(canvas, index, (card.x + 80, card.centery))
            box = FRect(card.x + 160, card.y + 8, card.w - 184, card.h - 16)
            canvas.paragraph(words, box, Style(52, amounts=frame.theme.gold), "left")


def _illustrate(canvas: Canvas, step: int, centre: Point) -> None:
    """Joining, spinning, choosing a letter, and solving."""
    theme, pixels = canvas.theme, canvas.px(_PICTURE)
    if step == 1:
        canvas.place(logo.emblem(pixels, theme), centre)
    elif step == 2:
        canvas.place(tiles.tile((pixels * 5 // 6, pixels), "A", theme), centre)
    else:
        canvas.icon("crown" if step else "phone", centre, _PICTURE, theme.gold)


def high_scores(frame: Frame) -> None:
    """One table after another, since three abreast could not be read across a room."""
    canvas, theme, rest = frame.canvas, frame.theme, _stage(frame)
    lettering.headline(canvas, frame.say("kiosk.high_scores"), _take(rest, _HEADLINE))
    filled = {period: rows for period, rows in frame.signage.high_scores.items() if rows}
    if not filled:
        canvas.icon("crown", (rest.centerx, rest.centery - 170), 220, theme.gold)
        box = FRect(rest.x + 60, rest.centery - 30, rest.w - 120, 240)
        canvas.paragraph(frame.say("kiosk.no_scores"), box, Style(72))
        return
    began, each = frame.time.since("high scores"), SCORES_SECONDS / len(filled)
    turn = min(int((frame.time.now - began) / each), len(filled) - 1)
    frame.time.until(began + (turn + 1) * each)
    period = list(filled)[turn]
    tabs = [_tab(frame, other, chosen=other is period) for other in filled]
    chips.row(canvas, tabs, _take(rest, 68), "centre")
    height = (rest.h + _GAP) / _ROWS - _GAP
    for index, score in enumerate(filled[period][:_ROWS]):
        shown = easing.out(frame.time.motion(began + turn * each + index * 0.08, 0.3))
        place = 1 + sum(other.points > score.points for other in filled[period])
        with canvas.group(dy=24 * (1 - shown), opacity=shown):
            _score(frame, _take(rest, height), place, score)


def _tab(frame: Frame, period: Period, *, chosen: bool) -> chips.Chip:
    theme = frame.theme
    colours = (theme.gold, theme.ink) if chosen else (theme.panel, theme.mist)
    return chips.Chip(frame.say(f"kiosk.period.{period}"), *colours)


def _score(frame: Frame, card: FRect, place: int, score: HighScore) -> None:
    canvas, theme = frame.canvas, frame.theme
    margins.card(frame, card, theme.gold if place == 1 else None)
    medal = FRect(card.x + 12, card.y, 90, card.h)
    if place == 1:
        canvas.icon("crown", medal.center, 56, theme.gold)
    else:
        canvas.text(frame.number(place), medal, Style(52, theme.mist))
    line = FRect(medal.right + 12, card.y, card.right - medal.right - 40, card.h)
    style = Style(56, theme.gold, "ExtraBold")
    line.w -= canvas.text(frame.number(score.points), line, style, "right").w + 24
    canvas.text(score.name, line, Style(56), "left")


def countdown(frame: Frame) -> None:
    canvas, rest = frame.canvas, _stage(frame)
    logo.draw(frame, _take(rest, _LOGO))
    canvas.text(frame.say("kiosk.starts_in"), _take(rest, 76), Style(60))
    figure, left = _take(rest, 250), timer.seconds_left(frame, frame.picture.deadline)
    swell = easing.bump(frame.time.motion(frame.time.change("countdown", left).at, 0.3))
    with canvas.group(zoom=1 + 0.12 * swell, about=figure.center):
        lettering.headline(canvas, frame.number(left), figure)
    arrivals.draw(frame, rest)


def record(frame: Frame) -> None:
    canvas, theme, best = frame.canvas, frame.theme, frame.signage.record
    assert best
    confetti.burst(frame, frame.entered, 4.5, (theme.gold, theme.cream, theme.orange))
    rest = _stage(frame)
    rest.inflate_ip(0, 820 - rest.h)
    with canvas.group(
        zoom=easing.overshoot(frame.time.motion(frame.entered, 0.5)), about=rest.center
    ):
        canvas.icon("crown", _take(rest, 150).center, 170, theme.gold)
        lettering.headline(canvas, frame.say("kiosk.new_record"), _take(rest, 190))
        lettering.headline(canvas, best.score.name, _take(rest, 190), theme.cream)
        points = frame.say("tv.points", count=best.score.points)
        canvas.text(points, _take(rest, 120), Style(96, theme.gold, "Black"))
        words = frame.say(f"kiosk.record.{best.period}")
        announcer.ribbon(frame, words, _take(rest, 90), 60, theme.gold, theme.ink)


def _stage(frame: Frame) -> FRect:
    """Draws the bottom line, and gives what is above it."""
    margins.footer(frame)
    area = frame.area.inflate(0, min(_TALLEST - frame.area.h, 0))
    area.h -= margins.FOOTER + 8
    return area


def _take(rest: FRect, height: float) -> FRect:
    """Cuts a band off the top."""
    band = FRect(rest.topleft, (rest.w, height))
    rest.y, rest.h = band.bottom + _GAP, rest.h - height - _GAP
    return band


SCENES: dict[Slide, Callable[[Frame], None]] = {
    Slide.HOW_TO_PLAY: how_to_play,
    Slide.HIGH_SCORES: high_scores,
    Slide.COUNTDOWN: countdown,
    Slide.RECORD: record,
}
