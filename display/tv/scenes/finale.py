"""The end of a game: the winners, the awards, the evening so far, and unplayed answers."""

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import (
    awards,
    cards,
    chips,
    confetti,
    gathering,
    lettering,
    margins,
    paging,
    photo,
    steps,
    tallies,
    timer,
)

_CONFETTI_SECONDS, _WINNERS_SECONDS, _ANSWERS_SECONDS = 14, 12, 14
_SIDE, _PHOTO, _GAP = 460, 280, 20
_QUIP = Style(44)


def draw(frame: Frame) -> None:
    area, picture, first = frame.area, frame.picture, frame.time.since("finale")
    if picture.winners:
        confetti.burst(frame, frame.entered + 0.3, _CONFETTI_SECONDS, frame.theme.party)
    line = FRect(area.x, area.bottom - margins.FOOTER - 64, area.w, 60)
    floor = line.top - 10 - (awards.HEIGHT + _GAP) * bool(picture.awards)
    main = FRect(area.topleft, (area.w, floor - area.y))
    table = FRect(main.x, main.y + 120, main.w, main.h - 120 - _GAP)
    answers = cards.signed_pages(frame, table)
    page, began = paging.turn(frame, first, [_WINNERS_SECONDS, *[_ANSWERS_SECONDS] * len(answers)])
    if page:
        lettering.headline(
            frame.canvas, frame.say("tv.unplayed"), FRect(area.topleft, (area.w, 104))
        )
        cards.signed(frame, table, answers[page - 1], began)
    else:
        with frame.canvas.group(opacity=frame.time.motion(began, 0.3) if began > first else 1):
            _winners(frame, main, first)
    margins.floor(frame, floor)
    awards.draw(frame, FRect(area.x, floor + _GAP, area.w, awards.HEIGHT), first + 1.7)
    frame.canvas.text(_what_next(frame), line, Style(44))
    margins.footer(frame)


def _winners(frame: Frame, main: FRect, first: float) -> None:
    view, winners = frame.view, frame.picture.winners
    is_wide = not (view.demo or view.kiosk) and len(winners) <= steps.MOST
    if is_wide and _side(frame, FRect(main.right - _SIDE, main.y, _SIDE, main.h - _GAP), first):
        main = FRect(main.topleft, (main.w - _SIDE - _GAP, main.h))
    top = _verdict(frame, main)
    stage = FRect(main.x, top, main.w, main.bottom - top)
    if not winners:
        gathering.draw(frame, stage.inflate(0, -2 * _GAP), frame.picture.guests)
    elif len(winners) > steps.MOST:
        _tie(frame, stage)
    else:
        steps.draw(frame, stage)


@steady
def _side(frame: Frame, box: FRect, first: float) -> bool:
    """The event's picture, and the tables under it. Returns whether there is any of them."""
    taken = photo.draw(frame, FRect(box.topleft, (box.w, min(_PHOTO, box.h * 0.4))))
    top = taken.bottom + _GAP if taken else box.top
    return tallies.draw(frame, FRect(box.x, top, box.w, box.bottom - top), first) or bool(taken)


@steady
def _verdict(frame: Frame, main: FRect) -> float:
    """The event's title, who won, and a remark. Returns where they end."""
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
    if quip := frame.picture.quip:
        box = FRect(box.bottomleft, (main.w, 56 if canvas.width(quip, _QUIP) <= main.w else 92))
        with canvas.group(opacity=frame.time.progress(frame.entered + 1.2, 0.3)):
            canvas.paragraph(quip, box, _QUIP)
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


def _what_next(frame: Frame) -> str:
    if frame.view.demo:
        return frame.say("tv.next_is_yours")
    if frame.view.kiosk:
        return frame.say("kiosk.next_game", count=timer.seconds_left(frame, frame.picture.deadline))
    if any(offer.type == "end_rehearsal" for offer in frame.picture.offers):
        return frame.say("refusal.rehearsing")
    for guest in frame.picture.menu.guests:
        if guest.id == frame.view.host:
            return frame.say("tv.host_rematch", name=guest.name)
    return frame.say("tv.enter_rematch")
