"""Cards that lie still: side by side for a vote, or a few at a time."""

import math
from collections.abc import Sequence

from pygame import FRect

from assets.theme import WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint import easing
from display.tv.paint.canvas import Point
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import portraits
from engine.game.cards import CardKind
from engine.protocol.picture import Named, ShownCard
from engine.rules.traits import RoundStyle

_DEAL_APART = 0.12
_GAP = 32
_WIDEST, _TALLEST = 850, 300
_MARGINS = (-56, -44)
_WRITTEN = Style(82, weight="Black")
_PAGED, _PAGE_SECONDS = (440, 200), 7


def paper(frame: Frame, box: FRect, edge: Colour, tint: float = 0.1) -> None:
    """A blank card."""
    canvas, theme, radius = frame.canvas, frame.theme, min(box.h / 7, 36)
    fill = (
        mix(WHITE, edge, tint / 2),
        mix(theme.cream, edge, tint),
        mix(theme.cream, edge, tint * 2),
    )
    canvas.panel(box, *fill, radius=radius, edge=edge, edge_width=max(radius / 4, 4))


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
            canvas.icon("heart", centre, size * 1.12, theme.ink)
            canvas.icon("heart", centre, size, theme.alarm)
            count = FRect(centre, (0, 0)).inflate(size * 0.66, size * 0.66)
            style = Style(size * 0.5, theme.ink, "Black")
            canvas.text(frame.number(card.hearts), count.move(0, -size * 0.06), style)


def _edge(frame: Frame, index: int) -> Colour:
    return frame.theme.party[index % len(frame.theme.party)]


def _faces(frame: Frame, guests: Sequence[Named], first: Point, size: float) -> None:
    for place, guest in enumerate(guests):
        portraits.draw(frame.canvas, guest, (first[0] + 0.8 * size * place, first[1]), size)


@steady
def side_by_side(frame: Frame, box: FRect) -> None:
    """They are dealt from below, one after another."""
    # Once it is turned, the truth is on the board.
    cards = [card for card in frame.picture.cards if card.kind != CardKind.TRUTH]
    if not cards:
        return
    is_decided = any(card.kind == CardKind.FAVOURITE for card in cards)
    rows = 1 if len(cards) <= 3 else 2
    columns = math.ceil(len(cards) / rows)
    across = min((box.w + _GAP) / columns, _WIDEST + _GAP)
    down = min((box.h + _GAP) / rows, _TALLEST + _GAP)
    inside = FRect(0, 0, across - _GAP, down - _GAP).inflate(_MARGINS)
    size = min(frame.canvas.paragraph_size(card.text, inside, _WRITTEN) for card in cards)
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        in_row = min(len(cards) - row * columns, columns)
        x, y = (column + 0.5 - in_row / 2) * across, (row + 0.5 - rows / 2) * down
        place = FRect(box.center, (0, 0)).move(x, y).inflate(across - _GAP, down - _GAP)
        start = max(frame.time.since(("dealt", card.text)), frame.entered) + index * _DEAL_APART
        dealt = frame.time.motion(start, 0.35)
        lost = is_decided and card.kind != CardKind.FAVOURITE
        faded = frame.time.glide(("lost", card.id), lost, 0.3)
        rise = 90 * (1 - easing.overshoot(dealt))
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
            canvas.icon("crown", (box.centerx, box.top - 10), 92, theme.ink)
            canvas.icon("crown", (box.centerx, box.top - 9), 78, theme.gold)


@steady
def in_turn(frame: Frame, box: FRect) -> None:
    """As many cards as fit, each with its caption and its writer, and then the next few."""
    cards, time = frame.picture.cards, frame.time
    if not cards:
        return
    columns = min(max(int((box.w + _GAP) / (_PAGED[0] + _GAP)), 1), len(cards))
    rows = min(max(int((box.h + _GAP) / (_PAGED[1] + _GAP)), 1), math.ceil(len(cards) / columns))
    pages = math.ceil(len(cards) / (rows * columns))
    first = time.since("cards in turn")
    page = int((time.now - first) / _PAGE_SECONDS) if pages > 1 else 0
    start = first + page * _PAGE_SECONDS
    if pages > 1:
        time.until(start + _PAGE_SECONDS)
    across, down = (box.w + _GAP) / columns, (box.h + _GAP) / rows
    for index in range(min(rows * columns, len(cards))):
        row, column = divmod(index, columns)
        place = FRect(box.x + column * across, box.y + row * down, across - _GAP, down - _GAP)
        card = cards[(page * rows * columns + index) % len(cards)]
        with frame.canvas.tilted(time.motion(start + index * _DEAL_APART, 0.2), place.centery):
            _signed(frame, place, card, _edge(frame, index))


@steady
def _signed(frame: Frame, box: FRect, card: ShownCard, edge: Colour) -> None:
    canvas, theme = frame.canvas, frame.theme
    paper(frame, box, edge)
    inside = box.inflate(-40, -20)
    caption = FRect(inside.topleft, (inside.w, max(inside.h * 0.3, 74)))
    writer = FRect(inside.x, inside.bottom - 42, inside.w, 42)
    faint = theme.ink if theme.large_print else mix(theme.ink, WHITE, 0.25)
    canvas.paragraph(card.caption, caption, Style(36, faint, "Medium"))
    writing(frame, card, FRect(caption.bottomleft, (inside.w, writer.top - caption.bottom)), 60)
    for author in card.authors[:1]:
        portraits.with_name(canvas, author, writer, Style(32, faint), "right")
