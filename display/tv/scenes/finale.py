"""The end of a game: the winners, the game's highlights, and the evening so far."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import (
    chips,
    confetti,
    gathering,
    leaders,
    lettering,
    margins,
    photo,
    portraits,
    steps,
    timer,
)
from engine.protocol.picture import Named, Tally
from engine.protocol.view import Contest

_CONFETTI_SECONDS = 14
_SIDE, _PHOTO, _AWARD, _GAP = 460, 280, 140, 20
_ROW = 48


def draw(frame: Frame) -> None:
    area, view, canvas, winners = frame.area, frame.view, frame.canvas, frame.picture.winners
    if winners:
        confetti.burst(frame, frame.entered + 0.3, _CONFETTI_SECONDS, frame.theme.party)
    line = FRect(area.x, area.bottom - margins.FOOTER - 64, area.w, 60)
    floor = line.top - 10 - (_AWARD + _GAP) * bool(view.highlights)
    main = FRect(area.topleft, (area.w, floor - area.y))
    is_wide = not (view.demo or view.kiosk) and len(winners) <= steps.MOST
    if is_wide and _side(frame, FRect(area.right - _SIDE, area.y, _SIDE, main.h - _GAP)):
        main.w -= _SIDE + _GAP
    top = _verdict(frame, main)
    stage = FRect(main.x, top, main.w, floor - top)
    if not winners:
        gathering.draw(frame, stage.inflate(0, -2 * _GAP), frame.picture.guests)
    elif len(winners) > steps.MOST:
        _tie(frame, stage)
    else:
        steps.draw(frame, stage)
    margins.floor(frame, floor)
    _awards(frame, FRect(area.x, floor + _GAP, area.w, _AWARD))
    canvas.text(_what_next(frame), line, Style(44))
    margins.footer(frame)


@steady
def _verdict(frame: Frame, main: FRect) -> float:
    """The event's title, and who won. Returns where they end."""
    view, canvas, theme = frame.view, frame.canvas, frame.theme
    box = FRect(main.topleft, (main.w, 0))
    if view.settings.title:
        box.h = 52
        canvas.text(view.settings.title, box, Style(44, theme.mist))
    box = FRect(box.bottomleft, (main.w, 130))
    grown = easing.overshoot(frame.time.motion(frame.entered, 0.5))
    with canvas.group(zoom=grown, about=box.center):
        if canvas.width(view.line, Style(54, weight="Black")) <= box.w:
            lettering.headline(canvas, view.line, box)
        else:
            canvas.paragraph(view.line, box, Style(54, theme.gold, "Black"))
    return box.bottom + 8


def _tie(frame: Frame, stage: FRect) -> None:
    """More winners than there are steps: the score that they share, and all of them."""
    gold, stage = frame.theme.gold, FRect(stage.topleft, (stage.w, stage.h - _GAP))
    margins.card(frame, stage, gold)  # Keeps the names readable against the confetti.
    score = FRect(stage.x, stage.y + 10, stage.w, 64)
    words = frame.say("tv.points", count=steps.finishers(frame)[0].score)
    chips.labelled(frame.canvas, "crown", words, score, Style(52), gold, "centre")
    rest = FRect(score.bottomleft, (stage.w, stage.bottom - score.bottom))
    gathering.draw(frame, rest.inflate(-2 * _GAP, -2 * _GAP), frame.picture.winners)


@steady
def _side(frame: Frame, box: FRect) -> bool:
    """As many of the picture, the evening and the leaderboard as fit. Returns whether any did."""
    evening, top = frame.picture.evening[:5], box.top
    tally = leaders.height(len(evening), _ROW) if evening else 0
    if taken := photo.draw(frame, FRect(box.topleft, (box.w, min(_PHOTO, box.h - tally - _GAP)))):
        top = taken.bottom + _GAP
    if evening:
        rows = [
            (
                _tallied(frame, each),
                1 + sum(other.wins > each.wins for other in evening),
                frame.say("tv.wins", count=each.wins),
            )
            for each in evening
        ]
        leaders.table(
            frame, FRect(box.x, top, box.w, tally), "star", frame.say("tv.evening"), rows, _ROW
        )
        top += tally + _GAP
    scorers = len(leaders.scorers(frame))
    shown = min(scorers, int((box.bottom - top - leaders.height(0, _ROW)) / _ROW))
    if frame.view.decided_by == Contest.LEADERBOARD and shown > steps.MOST:
        leaders.draw(frame, FRect(box.x, top, box.w, leaders.height(shown, _ROW)), _ROW)
        return True
    return top > box.top


def _tallied(frame: Frame, tally: Tally) -> Named:
    seats = (seat for seat, player in enumerate(frame.view.players) if player.name == tally.name)
    return Named(tally.name, tally.name, tally.face, next(seats, None))


def _what_next(frame: Frame) -> str:
    if frame.view.demo:
        return frame.say("tv.next_is_yours")
    if frame.view.kiosk:
        return frame.say("kiosk.next_game", count=timer.seconds_left(frame, frame.picture.deadline))
    for guest in frame.picture.menu.guests:
        if guest.id == frame.view.host:
            return frame.say("tv.host_rematch", name=guest.name)
    return frame.say("tv.enter_rematch")


@steady
def _awards(frame: Frame, box: FRect) -> None:
    canvas, theme, view = frame.canvas, frame.theme, frame.view
    count = len(view.highlights)
    pitch = min((box.w + _GAP) / max(count, 1), 582)
    for index, award in enumerate(view.highlights):
        left = box.centerx + (index - count / 2) * pitch + _GAP / 2
        card = FRect(left, box.y, pitch - _GAP, box.h)
        shown = easing.out(frame.time.motion(frame.entered + 1.5 + index * 0.3, 0.4))
        with canvas.group(dy=30 * (1 - shown), opacity=shown):
            margins.card(frame, card)
            row = FRect(card.x + 18, card.y + 4, card.w - 36, 42)
            canvas.text(award.title.upper(), row, Style(30, theme.gold))
            who = portraits.of_player(award.seat, view.players[award.seat])
            portraits.with_name(canvas, who, row.move(0, 44).inflate(0, 8), Style(40), "centre")
            canvas.text(award.detail, row.move(0, 89), margins.small(frame))
