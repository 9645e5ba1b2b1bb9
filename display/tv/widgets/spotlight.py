"""One card, centre stage. Those who chose it line up below, and it is stamped; then its authors
come out from behind it, and are paid."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from assets.sounds.cues import ROLL_SECONDS
from assets.theme import Colour, Theme, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.canvas import Point
from display.tv.paint.text import Style
from display.tv.staging import STAMP_FALLS, Staging
from display.tv.steady import steady
from display.tv.widgets import (
    board,
    cards,
    chips,
    flourishes,
    gathering,
    lettering,
    portraits,
    stamp,
)
from display.tv.widgets.chips import Chip
from display.tv.widgets.flourishes import COIN_SECONDS, COUNT_SECONDS
from display.tv.widgets.gathering import Spot
from engine.game.cards import CardKind
from engine.protocol.picture import Named

_WIDEST, _FOR_A_NAME, _TALLEST = 1440, 1240, 380
_ABOVE, _BELOW = 0.23, 0.37
"""The shares of the stage that the authors and the voters take."""
_PLATE = 60
_SMALL_STAMP, _LARGE_STAMP, _STAMP_ROOM = 108, 260, 400
"""Two heights, and the most of the card's top edge that it takes."""
_DIGITS, _DIGIT = 6, 0.42
"""Points have room for this many characters, each this share of their height."""
_FLIP_SECONDS = 0.14


class _Places(NamedTuple):
    authors: FRect
    card: FRect
    voters: FRect


def _colour(theme: Theme, staged: Staging) -> Colour:
    """Of the verdict on a card."""
    card = staged.card
    if card.kind == CardKind.LIE or card.points < 0:
        return theme.alarm
    if card.kind == CardKind.FAVOURITE:
        return mix(theme.alarm, theme.seats[3], 0.5)
    is_neutral = card.kind == CardKind.AUTHOR or not card.points
    return theme.gold if is_neutral else theme.seats[2]


@steady
def draw(frame: Frame, box: FRect, staged: Staging) -> None:
    canvas, time, places = frame.canvas, frame.time, _places(box, staged)
    voters = staged.card.voters[: len(staged.faces)]
    spots = gathering.spots(frame, places.voters, voters)
    dealt = easing.out(time.motion(staged.dealt, 0.35))
    jolt = easing.shake(time.motion(staged.stamped, 0.35))
    if staged.card.kind == CardKind.FAVOURITE:
        flourishes.rising_hearts(frame, places.card, staged.stamped)
    before = time.change("spotlight", staged).before
    if dealt < 1 and before.card.id != staged.card.id:
        with canvas.group(dx=-canvas.bounds.w * dealt):
            _front(frame, _places(box, before).card, before)
    roll = time.motion(staged.rolled, ROLL_SECONDS)
    tremble = 6 * roll * math.sin(60 * roll) if roll < 1 else 0
    with canvas.group(dx=canvas.bounds.w * (1 - dealt) + tremble, dy=14 * jolt):
        face = _face(frame, places, staged)
        above = _staker if staged.card.kind == CardKind.STAKE else _authors
        purse = above(frame, places.authors.move(0, face.top - places.card.top), staged)
        if purse and spots and staged.card.kind == CardKind.LIE:
            flourishes.coins(frame, spots, purse, staged.paid)
        _card(frame, places, staged)
        _plate(frame, face, staged)
    for voter, spot, landed in zip(voters, spots, staged.faces, strict=True):
        _voter(frame, spot, voter, landed, staged)
    if staged.card.kind in (CardKind.LIE, CardKind.PLAIN) and not staged.card.votes:
        flourishes.tumbleweed(frame, places.voters, staged.dealt + 0.3)
    _stamp(frame, face, staged)


def _places(box: FRect, staged: Staging) -> _Places:
    """A card stays where it is when it is turned, so a plain one leaves room for its authors."""
    kind = staged.card.kind
    below = 0 if kind in (CardKind.FAVOURITE, CardKind.STAKE) else _BELOW
    above = 0.16 if kind == CardKind.AUTHOR else _ABOVE if below else 0.32
    tall = min(box.h * (1 - above - (below or 0.16)), _TALLEST)
    wide = min(box.w - 120, _FOR_A_NAME if kind == CardKind.AUTHOR else _WIDEST)
    top = box.centery - (tall + box.h * (above + below)) / 2
    authors = FRect(box.centerx - wide / 2, top, wide, box.h * above)
    card = FRect(authors.bottomleft, (wide, tall))
    voters = FRect(box.x, card.bottom + _PLATE * 0.75, box.w, box.h * below - _PLATE * 0.75)
    return _Places(authors, card, voters)


def _board_box(places: _Places, staged: Staging) -> FRect:
    """The truth turns into the board, which takes the authors' room unless someone wrote it."""
    if staged.card.authors:
        return places.card
    return places.card.union(places.authors).inflate(0, -_SMALL_STAMP).move(0, _SMALL_STAMP / 2)


def _face(frame: Frame, places: _Places, staged: Staging) -> FRect:
    """Where the card is, or the board that it has turned into."""
    if staged.card.kind != CardKind.TRUTH or frame.time.until(staged.flipped):
        return places.card
    box = _board_box(places, staged)
    width, height = (side / frame.canvas.scale for side in board.grid_for(frame, box).size)
    return FRect(box.center, (0, 0)).inflate(width, height)


def _card(frame: Frame, places: _Places, staged: Staging) -> None:
    time, box, is_truth = frame.time, places.card, staged.card.kind == CardKind.TRUTH
    closing = time.motion(staged.flipped - _FLIP_SECONDS, _FLIP_SECONDS)
    is_turned = not time.until(staged.flipped)
    height = time.motion(staged.flipped, _FLIP_SECONDS) if is_turned else 1 - closing
    with frame.canvas.tilted(1 if time.reduced_motion else height, box.centery):
        if is_truth and is_turned:
            whole = _board_box(places, staged)
            board.draw(frame, whole.center, board.grid_for(frame, whole))
        elif is_truth or is_turned:
            _front(frame, box, staged)
        else:
            cards.back(frame, box)


@steady
def _front(frame: Frame, box: FRect, staged: Staging) -> None:
    theme, is_stamped = frame.theme, not frame.time.until(staged.stamped)
    edge = _colour(theme, staged) if is_stamped else theme.gold
    cards.paper(frame, box, edge, 0.16 if is_stamped else 0.06)
    inside = box.inflate(-110, -_PLATE - 12)
    if staged.card.kind == CardKind.STAKE:
        label = FRect(inside.topleft, (inside.w, inside.h * 0.24))
        ink = mix(edge, theme.ink, 0.6)
        chips.labelled(
            frame.canvas, "token", frame.say("tv.stake"), label, Style(56, ink), ink, "centre"
        )
        cards.writing(frame, staged.card, FRect(label.bottomleft, (inside.w, inside.h * 0.7)), 190)
    else:
        cards.writing(frame, staged.card, inside, 136)
    if staged.card.kind == CardKind.FAVOURITE:
        cards.hearts(frame, staged.card, box.topleft, 140)
    else:
        cards.hearts(frame, staged.card, box.topleft, 100)


@steady
def _plate(frame: Frame, card: FRect, staged: Staging) -> None:
    """On the card's lower edge: how many chose it, and then what that did for them."""
    theme, shown, time = frame.theme, staged.card, frame.time
    if shown.kind in (CardKind.FAVOURITE, CardKind.STAKE):
        return
    landed = sum(not time.until(at) for at in staged.faces)
    count = shown.votes * landed // max(len(staged.faces), 1)
    is_counting = time.until(staged.stamped) or landed < len(staged.faces)
    if not count and (is_counting or shown.kind == CardKind.LIE):
        return
    if is_counting:
        chip = Chip(frame.say("tv.chosen_by", count=count), theme.gold, theme.ink)
    elif shown.kind == CardKind.LIE:
        chip = Chip(frame.say("tv.fooled", count=count), theme.alarm, theme.ink)
    elif not count:
        chip = Chip(frame.say("tv.nobody_right"), theme.cream, theme.ink)
    else:
        words = frame.say("tv.right", count=count, points=frame.number(shown.reward))
        chip = Chip(words, theme.seats[2], theme.ink, "tick")
    place = FRect(card.x, card.bottom - _PLATE * 0.35, card.w, _PLATE)
    chips.row(frame.canvas, [chip], place, "centre")


@steady
def _voter(frame: Frame, spot: Spot, voter: Named, landed: float, staged: Staging) -> None:
    """Pops up; then reels from a lie, or jumps for joy."""
    canvas, time, theme = frame.canvas, frame.time, frame.theme
    grown = easing.overshoot(time.motion(landed, 0.3))
    is_fooled = staged.card.kind == CardKind.LIE
    dx = dy = 0.0
    if is_fooled:
        dx = 0.2 * spot.size * easing.shake(time.motion(staged.stamped, 0.7))
    else:
        start = staged.paid + 0.3 * spot.centre[0] / canvas.bounds.w
        dy = -0.3 * spot.size * easing.bump(time.motion(start, 1.05) * 3 % 1)
        if spot.size >= 80:
            gathering.sparks(frame, spot.centre, spot.size, voter, start)
    ink = theme.cream if time.until(max(staged.stamped, landed)) else _colour(theme, staged)
    with canvas.group(zoom=grown, about=spot.centre):
        with canvas.group(dx, dy):
            if is_fooled and not time.until(staged.stamped):
                flourishes.dazed(frame, spot, voter, staged.stamped)
            else:
                portraits.draw(canvas, voter, spot.centre, spot.size)
        gathering.name(frame, spot, voter, mix(ink, theme.cream, 0.35))


def _stamp(frame: Frame, card: FRect, staged: Staging) -> None:
    """A lie's comes down on the middle of the card, and moves aside when its authors appear."""
    canvas, theme, time, kind = frame.canvas, frame.theme, frame.time, staged.card.kind
    fallen = time.motion(staged.stamped - STAMP_FALLS, STAMP_FALLS)
    if not fallen or not (words := _verdict(frame, staged)):
        return
    ink, fill, small = theme.ink, _colour(theme, staged), canvas.px(_SMALL_STAMP)
    settled = stamp.image(words, fill, ink, small, canvas.px(_STAMP_ROOM + 60))
    corner = Vector2(card.right + 50 - settled.width / canvas.scale / 2, card.top - 20)
    if kind == CardKind.STAKE:
        corner.y = card.bottom + 10
    elif kind == CardKind.TRUTH:  # Clear of the tiles.
        corner.update(
            max(corner.x, card.centerx + _STAMP_ROOM * bool(staged.card.authors)),
            card.top - _SMALL_STAMP * 0.42,
        )
    moves = kind == CardKind.LIE and not time.reduced_motion
    aside = easing.smooth(time.motion(staged.named - 0.2, 0.22)) if moves else 1
    x, y = Vector2(card.center).lerp(corner, aside)
    drawn = _SMALL_STAMP if aside > 0.5 else _LARGE_STAMP
    zoom = easing.between(_LARGE_STAMP, _SMALL_STAMP, aside) / drawn * (1.7 - 0.7 * fallen**2)
    with canvas.group(zoom=1 if fallen == 1 and aside in (0, 1) else zoom, about=(x, y)):
        image = (
            stamp.image(words, fill, ink, canvas.px(drawn), canvas.px(card.w))
            if aside <= 0.5
            else settled
        )
        canvas.place(image, (x, y), min(2 * fallen, 1))


def _verdict(frame: Frame, staged: Staging) -> str:
    card = staged.card
    if card.kind == CardKind.STAKE:
        return frame.say("tv.stamp.won" if card.points > 0 else "tv.stamp.lost") * bool(card.points)
    return frame.say(f"tv.stamp.{card.kind}")


@steady
def _authors(frame: Frame, box: FRect, staged: Staging) -> Point | None:
    """They rise from behind the card. Returns where their points are counted, if they have any."""
    canvas, time, card = frame.canvas, frame.time, staged.card
    risen = time.motion(staged.named, 0.35)
    if not (risen and card.authors):
        return None
    authors = () if card.about else card.authors  # Then the card itself has the name.
    names = authors[0].name if len(authors) == 1 else ""  # The line names several.
    size, style = min(box.h * 1.1, 230), Style(min(box.h * 0.56, 96), weight="Black")
    tall = min(box.h - 8, 124)
    # Clear of the hearts, and of the stamp.
    room = FRect(box.x + 60, box.y, box.w - 60 - _STAMP_ROOM, box.h)
    spare = room.w - _DIGITS * tall * _DIGIT
    authors = authors[: max(int(spare / size / 0.8 - 0.5), 1)]
    faces = size * (0.3 + 0.8 * len(authors)) if authors else 0
    words = min(canvas.width(names, style) + 20, spare - faces)
    digits = (
        min(len(_signed(frame, card.points)) + 0.5, _DIGITS) * tall * _DIGIT * bool(card.points)
    )
    # They make way for the points only as those come, or the gap would tell how many.
    whole = faces + words + digits * easing.out(time.motion(staged.paid, 0.25))
    left = min(box.centerx - whole / 2, room.right - whole)
    name = FRect(left + faces, box.bottom - tall - 4, words, tall)
    figure = FRect(name.topright, (digits, tall))
    with canvas.group(dy=box.h * 1.05 * (1 - easing.overshoot(risen))):
        for place, author in enumerate(authors):
            centre = left + size * (0.55 + 0.8 * place), box.bottom - size * 0.42
            portraits.draw(canvas, author, centre, size)
        canvas.text(names, FRect(name.topleft, (name.w - 16, tall)), style, "left")
    if not card.points:
        return None
    flight = COIN_SECONDS if card.kind == CardKind.LIE and not time.reduced_motion else 0
    _count_up(frame, figure, card.points, staged.paid + flight)
    return figure.center


@steady
def _staker(frame: Frame, box: FRect, staged: Staging) -> None:
    """A stake's card is narrow, so the name moves up to make way for the points."""
    canvas, time, card = frame.canvas, frame.time, staged.card
    risen = time.motion(staged.named, 0.35)
    if not (risen and card.authors):
        return
    who, size, style = card.authors[0], min(box.h, 230), Style(96, weight="Black")
    tall = min(box.h / 2, 124)
    words = min(
        max(canvas.width(who.name, style, tall), _DIGITS * _DIGIT * tall), box.w - size - 20
    )
    figure = FRect(box.centerx + (size + 20 - words) / 2, box.bottom - tall - 4, words, tall)
    lifted = easing.out(time.motion(staged.stamped, 0.2)) * bool(card.points)
    with canvas.group(dy=box.h * 1.05 * (1 - easing.overshoot(risen))):
        portraits.draw(canvas, who, (figure.x - 20 - size / 2, box.bottom - size * 0.42), size)
        canvas.text(who.name, figure.move(0, -0.86 * tall * lifted), style, "left")
    _count_up(frame, figure, card.points, staged.paid)


def _count_up(frame: Frame, box: FRect, points: int, start: float) -> None:
    if points and (counted := frame.time.motion(start, COUNT_SECONDS)):
        ink = frame.theme.gold if points > 0 else frame.theme.cream
        lettering.number(frame.canvas, _signed(frame, points * counted), box, ink)


def _signed(frame: Frame, points: float) -> str:
    return ("−" if points < 0 else "+") + frame.number(abs(points))
