"""What the host says about the cards on the TV. It reads only what the TV has turned."""

from collections.abc import Iterator

from display.voice.line import Priority
from display.voice.remark import Remark, quotation
from display.voice.wording import Wording, plain
from engine.game.cards import CardKind
from engine.protocol.picture import Picture, ShownCard

FACE_UP = (CardKind.PLAIN, CardKind.LIE, CardKind.FAVOURITE)
"""These come into the spotlight with their text showing."""
_STAMPED_AFTER, _TOLD_AFTER = 0.9, 2.0
"""Seconds until the TV has given a card's news: if it was already in the spotlight, and if not."""


def in_the_spotlight(picture: Picture) -> ShownCard | None:
    return next((card for card in picture.cards if card.id == picture.spotlight), None)


def about_the_spotlight(
    before: Picture, after: Picture, wording: Wording
) -> Iterator[tuple[float, Remark]]:
    """Each remark, with the seconds that it has to wait from `cards_since`.

    None is news, which is dropped if it is late: a long bluff delays the next, and all are read.
    """
    old, card = in_the_spotlight(before), in_the_spotlight(after)
    if card is None or (old and (old.id, old.kind) == (card.id, card.kind)):
        return
    has_just_come = old is None or old.id != card.id or after.beat is not None
    if has_just_come and card.kind in FACE_UP:
        yield 0.2, quotation(card.text)
    if card.kind == CardKind.PLAIN:
        return
    news = plain(after.view.line)
    if has_just_come and card.kind == CardKind.LIE and card.authors:  # There is little time.
        news = wording.say("voice.lie_by", names=tuple(author.name for author in card.authors))
    wait = _TOLD_AFTER if has_just_come else _STAMPED_AFTER
    yield wait, Remark(news, Priority.DETAIL, needs=card.text)


def side_by_side(picture: Picture) -> Iterator[Remark]:
    return (quotation(card.text) for card in picture.cards)
