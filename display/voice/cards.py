"""What the host says about the cards on the TV. It reads only what the TV has turned."""

from collections.abc import Iterator
from dataclasses import replace

from display.voice.line import Priority
from display.voice.remark import Remark, quotation
from display.voice.wording import plain
from engine.game.cards import CardKind
from engine.protocol.picture import Picture, ShownCard

FACE_UP = (CardKind.PLAIN, CardKind.LIE, CardKind.FAVOURITE)
"""These come into the spotlight with their text showing."""
_STAMPED_AFTER, _TOLD_AFTER = 0.9, 2.0
"""Seconds until the TV has given a card's news: if it was already in the spotlight, and if not."""


def in_the_spotlight(picture: Picture) -> ShownCard | None:
    return next((card for card in picture.cards if card.id == picture.spotlight), None)


def about_the_spotlight(before: Picture, after: Picture) -> Iterator[tuple[float, Remark]]:
    """Each remark, with the seconds that it has to wait from `cards_since`."""
    old, card = in_the_spotlight(before), in_the_spotlight(after)
    if card is None or (old and (old.id, old.kind) == (card.id, card.kind)):
        return
    has_just_come = old is None or old.id != card.id or after.beat is not None
    if has_just_come and card.kind in FACE_UP:
        yield 0.2, replace(quotation(card.text), rank=Priority.NEWS)
    if card.kind != CardKind.PLAIN:
        wait = _TOLD_AFTER if has_just_come else _STAMPED_AFTER
        yield wait, Remark(plain(after.view.line), needs=card.text)


def side_by_side(picture: Picture) -> Iterator[Remark]:
    return (quotation(card.text) for card in picture.cards)
