"""Cards that lie still: side by side for a vote, or a few at a time."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from assets.theme import WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.canvas import Point
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import lettering, paging, portraits
from engine.game.cards import CardKind
from engine.protocol.picture import Named, ShownCard
from engine.rules.traits import RoundStyle

_DEAL_APART = 0.12
_GAP, _MOST_PLACES = 32, 12
_WIDEST, _TALLEST = 850, 300
_MARGINS = (-56, -44)
_WRITTEN = Style(82, weight="Black")
_SIGNED = (540, 260)
"""The least that a card with its caption and its writer takes."""


def paper(frame: Frame, box: FRect, edge: Colour, tint: float = 0.1) -> None:
    """A blank card."""
    canvas, theme, radius = frame.canvas, frame.theme, min(box.h / 7, 36)
    fill = (
        mix(WHITE, edge, tint / 2),
        mix(theme.cream, edge, tint),
        mix(theme.cream, edge, tint * 2),
    )
    canvas.panel(box, *fill, radius=radius, edge=edge, edge_width=max(radius / 4, 4))


def back(frame: Frame, box: FRect) -> None:
    """A card that lies face down."""
    canvas, theme, radius = frame.canvas, frame.theme, min(box.h / 7, 36)
    fill = theme.spotlight, theme.panel
    canvas.panel(box, *fill, radius=radius, edge=theme.gold, edge_width=max(radius / 4, 4))
    lettering.headline(canvas, "?", box.inflate(0, -box.h * 0.1))


@steady
def face_down(frame: Frame, box: FRect, count: int, expected: int) -> None:
    """A place for each answer. They fill from the left, so no card can be traced to its writer."""
    places = min(max(expected, count, 1), _MOST_PLACES)
    filled = count if expected <= places else math.ceil(count * places / expected)
    pitch = min(box.w / places, box.h * 0.9)
    for index in range(places):
        x = box.centerx + (index + 0.5 - places / 2) * pitch
        place = FRect(x, box.centery, 0, 0).inflate(pitch * 0.84, pitch * 1.1)
        frame.canvas.panel(place, frame.theme.night, radius=place.h / 7, opacity=0.45)
        if index < filled:
            dealt = frame.time.motion(frame.time.since(("face down", index)), 0.35)
            with frame.canvas.group(dy=160 * (1 - easing.overshoot(dealt)), opacity=dealt):
                back(frame, place)


def writing(frame: Frame, card: ShownCard, box: FRect, size: float) -> None:
    """What a card says. A bluff has its initials picked out, and a name has its face."""
    canvas, theme = frame.canvas, frame.theme
    style = Style(size, theme.ink, _WRITTEN.weight)
    if card.about:
        box = box.inflate(0, min(size * 1.9 - box.h, 0))
        portraits.with_name(canvas, card.about, box, style, "centre")
        return
    if frame.view.style == RoundStyle.BLUFF and not theme.large_print:
        style = style._replace(initials=mix(theme.alarm, theme.ink, 0.25))
    canvas.paragraph(card.text, box, style)


def hearts(frame: Frame, card: ShownCard, centre: Point, size: float) -> None:
    """How many it has been given. The heart beats for each new one."""
    canvas, theme = frame.canvas, frame.theme
    beat = frame.time.motion(frame.time.change(("hearts", card.id), card.hearts).at, 0.4)
    if card.hearts:
        with canvas.group(zoom=1 + 0.5 * easing.bump(beat), about=centre):
            canvas.icon("heart", centre, size * 1.14, theme.alarm, theme.ink)
            count = FRect(centre, (0, 0)).inflate(size * 0.66, size * 0.66)
            style = Style(size * 0.5, theme.ink, "Black")
            canvas.text(frame.number(card.hearts), count.move(0, -size * 0.06), style)


def _edge(frame: Frame, index: int) -> Colour:
    return frame.theme.party[index % len(frame.theme.party)]


def _faces(frame: Frame, guests: Sequence[Named], first: Point, size: float) -> None:
    for place, guest in enumerate(guests):
        portraits.draw(frame.canvas, guest, (first[0] + 0.8 * size * place, first[1]), size)


def _grid(box: FRect, count: int, tallest: float) -> Iterator[FRect]:
    """One row or two, each in the middle."""
    rows = 1 if count <= 3 else 2
    columns = math.ceil(count / rows)
    across = min((box.w + _GAP) / columns, _WIDEST + _GAP)
    down = min((box.h + _GAP) / rows, tallest + _GAP)
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(count - row * columns, columns)
        x, y = (column + 0.5 - in_row / 2) * across, (row + 0.5 - rows / 2) * down
        yield FRect(box.center, (0, 0)).move(x, y).inflate(across - _GAP, down - _GAP)


@steady
def side_by_side(frame: Frame, box: FRect) -> None:
    """They are dealt from below, one after another."""
    # Once it is turned, the truth is on the board.
    cards = [card for card in frame.picture.cards if card.kind != CardKind.TRUTH]
    if not cards:
        return
    is_decided = any(card.kind == CardKind.FAVOURITE for card in cards)
    places = list(_grid(box, len(cards), _TALLEST))
    inside = places[0].inflate(_MARGINS)
    size = min(frame.canvas.paragraph_size(card.text, inside, _WRITTEN) for card in cards)
    for index, (card, place) in enumerate(zip(cards, places, strict=True)):
        start = max(frame.time.since(("dealt", card.text)), frame.entered) + index * _DEAL_APART
        dealt = frame.time.motion(start, 0.35)
        lost = is_decided and card.kind != CardKind.FAVOURITE
        faded = frame.time.glide(("lost", card.id), lost, 0.3)
        rise = 90 * (1 - easing.overshoot(dealt))
        if dealt:  # So that no one frame has to set them all.
            with frame.canvas.group(dy=rise, opacity=min(3 * dealt, 1 - 0.55 * faded)):
                _lying(frame, place, card, _edge(frame, index), size)


@steady
def _lying(frame: Frame, box: FRect, card: ShownCard, edge: Colour, size: float) -> None:
    """A favourite jumps, and is crowned. Voters stand along the lower edge."""
    canvas, theme, has_won = frame.canvas, frame.theme, card.kind == CardKind.FAVOURITE
    crowned = frame.time.motion(frame.picture.cards_since, 0.5) if has_won else 0
    with canvas.group(dy=-30 * easing.bump(crowned)):
        if has_won:
            canvas.glow(box, theme.gold, 40, 36)
        paper(frame, box, theme.gold if has_won else edge, 0.3 if has_won else 0.1)
        writing(frame, card, box.inflate(_MARGINS), size)
        _faces(frame, card.authors[:3], (box.left + 34, box.top), 68)
        hearts(frame, card, (box.right - 38, box.top), 72)
        if card.kind in (CardKind.PLAIN, CardKind.FAVOURITE) and not frame.view.initials:
            voters = card.voters[: int(box.w / 64) - 1]
            _faces(frame, voters, (box.centerx - 32 * (len(voters) - 1), box.bottom + 4), 80)
        with canvas.group(zoom=easing.overshoot(crowned), about=box.midtop):
            canvas.icon("crown", (box.centerx, box.top - 10), 92, theme.gold, theme.ink)


def signed_pages(frame: Frame, box: FRect) -> list[tuple[ShownCard, ...]]:
    columns, rows = (
        max(int(room / least), 1) for room, least in zip(box.size, _SIGNED, strict=True)
    )
    return paging.split(frame.picture.cards, columns * min(rows, 2))


@steady
def signed(frame: Frame, box: FRect, cards: tuple[ShownCard, ...], since: float) -> None:
    """Each with its caption and its writer. They turn up one after another."""
    for index, (card, place) in enumerate(zip(cards, _grid(box, len(cards), 340), strict=True)):
        turned = frame.time.motion(since + index * 2 * _DEAL_APART, 0.2)
        with frame.canvas.tilted(turned, place.centery):
            _signed(frame, place, card, _edge(frame, index))


@steady
def _signed(frame: Frame, box: FRect, card: ShownCard, edge: Colour) -> None:
    canvas, theme = frame.canvas, frame.theme
    paper(frame, box, edge)
    inside = box.inflate(-40, -20)
    caption = FRect(inside.topleft, (inside.w, max(inside.h * 0.34, 84)))
    writer = FRect(inside.x, inside.bottom - 50, inside.w, 50)
    faint = theme.ink if theme.large_print else mix(theme.ink, WHITE, 0.25)
    canvas.paragraph(card.caption, caption, Style(40, faint, "Medium"))
    writing(frame, card, FRect(caption.bottomleft, (inside.w, writer.top - caption.bottom)), 68)
    for author in card.authors[:1]:
        portraits.with_name(canvas, author, writer, Style(36, faint), "right")
