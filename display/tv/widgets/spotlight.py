"""One card, centre stage. Those who chose it line up below, and it is stamped; then its authors
come out from behind it, and are paid."""

import math
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from assets.sounds.cues import ROLL_SECONDS
from assets.theme import Colour, Theme, mix
from display.tv.frame import Frame
from display.tv.paint import easing, icons, shapes
from display.tv.paint.canvas import Point
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.staging import STAMP_FALLS, Staging
from display.tv.steady import steady
from display.tv.widgets import board, cards, chips, gathering, lettering, portraits, stamp
from display.tv.widgets.chips import Chip
from display.tv.widgets.gathering import Spot
from engine.game.cards import CardKind
from engine.protocol.picture import Named

_WIDEST, _FOR_A_NAME, _TALLEST = 1440, 1240, 380
_ABOVE, _BELOW = 0.23, 0.37
"""The shares of the stage that the authors and the voters take."""
_PLATE = 60
_SMALL_STAMP, _LARGE_STAMP, _STAMP_ROOM = 108, 260, 400
"""Two heights, and the most of the card's top edge that it takes."""
_FLIP_SECONDS, _COUNT_SECONDS, _COIN_SECONDS = 0.14, 0.75, 0.4
_COINS, _HEARTS = 14, 16
_GOLDEN_RATIO = 0.618


class _Places(NamedTuple):
    authors: FRect
    card: FRect
    voters: FRect


def colour(theme: Theme, staged: Staging) -> Colour:
    """Of the verdict on a card."""
    card = staged.card
    if card.kind == CardKind.LIE or card.points < 0:
        return theme.alarm
    if card.kind == CardKind.FAVOURITE:
        return mix(theme.alarm, theme.seats[3], 0.5)
    return theme.gold if card.kind == CardKind.AUTHOR else theme.seats[2]


@steady
def draw(frame: Frame, box: FRect, staged: Staging) -> None:
    canvas, time, places = frame.canvas, frame.time, _places(box, staged)
    voters = staged.card.voters[: len(staged.faces)]
    spots = gathering.spots(frame, places.voters, voters)
    dealt = easing.out(time.motion(staged.dealt, 0.35))
    jolt = easing.shake(time.motion(staged.stamped, 0.35))
    if staged.card.kind == CardKind.FAVOURITE:
        _rising_hearts(frame, places.card, staged.stamped)
    before = time.change("spotlight", staged).before
    if dealt < 1 and before.card.id != staged.card.id:
        with canvas.group(dx=-canvas.bounds.w * dealt):
            _front(frame, _places(box, before).card, before)
    roll = time.motion(staged.rolled, ROLL_SECONDS)
    tremble = 6 * roll * math.sin(60 * roll) if roll < 1 else 0
    with canvas.group(dx=canvas.bounds.w * (1 - dealt) + tremble, dy=14 * jolt):
        purse = _authors(frame, places.authors, staged)
        face = _card(frame, places, staged)
        _plate(frame, face, staged)
    for voter, spot, landed in zip(voters, spots, staged.faces, strict=True):
        _voter(frame, spot, voter, landed, staged)
    if staged.card.kind == CardKind.LIE and not staged.card.votes:
        _tumbleweed(frame, places.voters, staged.dealt + 0.3)
    _stamp(frame, face, staged)
    if purse and spots and staged.card.kind == CardKind.LIE:
        _coins(frame, spots, purse, staged.paid)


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


def _card(frame: Frame, places: _Places, staged: Staging) -> FRect:
    """Returns where its face is. The truth turns into the board, which is larger."""
    time, box = frame.time, places.card
    is_truth = staged.card.kind == CardKind.TRUTH
    closing = time.motion(staged.flipped - _FLIP_SECONDS, _FLIP_SECONDS)
    if closing < 1:
        with frame.canvas.tilted(1 - closing, box.centery):
            if is_truth:
                _front(frame, box, staged)
            else:
                _back(frame, box)
        return box
    with frame.canvas.tilted(time.motion(staged.flipped, _FLIP_SECONDS), box.centery):
        if not is_truth:
            _front(frame, box, staged)
            return box
        whole = box.union(places.authors).inflate(0, -_SMALL_STAMP).move(0, _SMALL_STAMP / 2)
        grid = board.grid_for(frame, whole)
        board.draw(frame, whole.center, grid)
    width, height = (side / frame.canvas.scale for side in grid.size)
    return FRect(whole.center, (0, 0)).inflate(width, height)


@steady
def _front(frame: Frame, box: FRect, staged: Staging) -> None:
    theme, is_stamped = frame.theme, not frame.time.until(staged.stamped)
    edge = colour(theme, staged) if is_stamped else theme.gold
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


def _back(frame: Frame, box: FRect) -> None:
    canvas, theme, radius = frame.canvas, frame.theme, min(box.h / 7, 36)
    canvas.panel(box, theme.spotlight, theme.panel, radius=radius, edge=theme.gold, edge_width=8)
    lettering.headline(canvas, "?", box.inflate(0, -box.h * 0.1))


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
    ink = theme.cream if time.until(max(staged.stamped, landed)) else colour(theme, staged)
    with canvas.group(zoom=grown, about=spot.centre):
        with canvas.group(dx, dy):
            if is_fooled and not time.until(staged.stamped):
                _dazed(frame, spot, voter, staged.stamped)
            else:
                portraits.draw(canvas, voter, spot.centre, spot.size)
        gathering.name(frame, spot, voter, mix(ink, theme.cream, 0.35))


def _dazed(frame: Frame, spot: Spot, voter: Named, since: float) -> None:
    """Knocked askew, with a bead of sweat."""
    canvas, (x, y) = frame.canvas, spot.centre
    side = 1 if x < frame.area.centerx else -1
    canvas.place(_askew(voter.face or 0, canvas.px(spot.size), 14 * side), spot.centre)
    run = easing.out(frame.time.motion(since, 0.9))
    drop = x + side * spot.size * 0.36, y - spot.size * (0.42 - 0.2 * run)
    canvas.icon("drop", drop, spot.size * 0.3, frame.theme.seats[1])


@kept
def _askew(face: int, pixels: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(portraits.image(face, pixels), degrees, 1)


def _tumbleweed(frame: Frame, box: FRect, start: float) -> None:
    """Blows across the empty place where voters would have stood."""
    crossed = frame.time.motion(start, 3.2)
    if 0 < crossed < 1:
        canvas, size = frame.canvas, box.h * 0.62
        x = easing.between(-size, canvas.bounds.w + size, crossed)
        y = box.bottom - size * (0.4 + 0.5 * abs(math.sin(crossed * 5 * math.pi)))
        weed = icons.icon(
            "tumbleweed", canvas.px(size), mix(frame.theme.brass, frame.theme.cream, 0.45)
        )
        canvas.place(pygame.transform.rotate(weed, -900 * crossed), (x, y))


def _stamp(frame: Frame, card: FRect, staged: Staging) -> None:
    """A lie's comes down on the middle of the card, and moves aside when its authors appear."""
    canvas, theme, time, kind = frame.canvas, frame.theme, frame.time, staged.card.kind
    fallen = time.motion(staged.stamped - STAMP_FALLS, STAMP_FALLS)
    if not fallen or not (words := _verdict(frame, staged)):
        return
    ink, fill, small = theme.ink, colour(theme, staged), canvas.px(_SMALL_STAMP)
    settled = stamp.image(words, fill, ink, small, canvas.px(_STAMP_ROOM + 60))
    corner = Vector2(card.right + 50 - settled.width / canvas.scale / 2, card.top - 20)
    if kind == CardKind.STAKE:
        corner.y = card.bottom + 10
    elif kind == CardKind.TRUTH:
        corner.update(card.centerx, card.top - _SMALL_STAMP * 0.46)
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
    digits = (len(_signed(frame, card.points)) + 0.5) * tall * 0.42 if card.points else 0
    if card.kind != CardKind.STAKE:  # Clear of the hearts, and of the stamp.
        room = FRect(box.x + 60, box.y, box.w - 60 - _STAMP_ROOM, box.h)
    else:
        room = box
    authors = authors[: max(int((room.w - digits) / size / 0.8 - 0.5), 1)]
    faces = size * (0.3 + 0.8 * len(authors)) if authors else 0
    words = min(canvas.width(names, style) + 20, room.w - faces - digits)
    whole = faces + words + digits
    left = min(box.centerx - whole / 2, room.right - whole)
    name = FRect(left + faces, box.bottom - tall - 4, words, tall)
    figure = FRect(name.topright, (digits, tall))
    with canvas.group(dy=box.h * 1.05 * (1 - easing.overshoot(risen))):
        for place, author in enumerate(authors):
            centre = left + size * (0.55 + 0.8 * place), box.bottom - size * 0.42
            portraits.draw(canvas, author, centre, size)
        canvas.text(names, name, style, "left")
    if not card.points:
        return None
    flight = _COIN_SECONDS if card.kind == CardKind.LIE and not time.reduced_motion else 0
    if counted := time.motion(staged.paid + flight, _COUNT_SECONDS):
        ink = frame.theme.gold if card.points > 0 else frame.theme.cream
        lettering.number(canvas, _signed(frame, card.points * counted), figure, ink)
    return figure.center


def _signed(frame: Frame, points: float) -> str:
    return ("−" if points < 0 else "+") + frame.number(abs(points))


def _coins(frame: Frame, spots: list[Spot], purse: Point, start: float) -> None:
    """From those who were fooled to whoever fooled them."""
    for coin in range(_COINS):
        flown = frame.time.motion(start + _COUNT_SECONDS * 0.9 * coin / _COINS, _COIN_SECONDS)
        if 0 < flown < 1:
            source = spots[coin * max(len(spots) // _COINS, 1) % len(spots)].centre
            x, y = Vector2(source).lerp(purse, easing.smooth(flown))
            x += 300 * (coin * _GOLDEN_RATIO % 1 - 0.3) * easing.bump(flown)
            frame.canvas.icon("coin", (x, y), 62, frame.theme.gold)


def _rising_hearts(frame: Frame, card: FRect, start: float) -> None:
    for heart in range(_HEARTS):
        age = frame.time.motion(start + 0.08 * heart, 1.6)
        if 0 < age < 1:
            scatter, side = heart * _GOLDEN_RATIO % 1, 1 if heart % 2 else -1
            x = card.centerx + side * (card.w / 2 - 90 + (90 + 160 * scatter) * easing.out(age))
            x += 16 * math.sin(9 * age + heart)
            y = card.bottom - 60 - (200 + 300 * (1 - scatter)) * age
            with frame.canvas.group(opacity=1 - easing.span(age, 0.7, 1)):
                frame.canvas.icon("heart", (x, y), 56 + 14 * (heart % 4), frame.theme.alarm)


@steady
def beam(frame: Frame, middle: float, width: float, floor: float) -> None:
    """The light itself, from above the screen down to the front of the stage."""
    canvas = frame.canvas
    if not frame.theme.large_print:
        size = canvas.px(width), canvas.px(floor)
        canvas.place(_beam(size, frame.theme.cream), (middle, floor / 2))


@kept
def _beam(size: tuple[int, int], light: Colour) -> Surface:
    small = shapes.clear((160, 80), light)
    pygame.draw.polygon(small, (*light, 30), [(62, 0), (98, 0), (154, 80), (6, 80)])
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)
