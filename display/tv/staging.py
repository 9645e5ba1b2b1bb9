"""When each thing happens to the card in the spotlight. The picture and the sound keep to it."""

import math
from typing import NamedTuple

from assets.sounds.cues import ROLL_SECONDS
from display.tv.timeline import LONG_AGO
from engine.game.cards import CardKind
from engine.protocol.picture import Picture, ShownCard

NEVER = math.inf
STAMP_FALLS = 0.14
"""How long the stamp is in the air before it lands."""
_SLOWEST_STEP = 0.45
_READING = 1.0
"""How long a card lies alone before the first face comes."""


class Staging(NamedTuple):
    """Times on the room's clock. What has always been so is `LONG_AGO`."""

    card: ShownCard
    dealt: float
    faces: tuple[float, ...]
    """When each of its voters lands under it."""
    rolled: float
    """When the drum roll starts."""
    flipped: float
    """Until then it lies face down."""
    stamped: float
    named: float
    """When its authors come out from behind it."""
    paid: float
    told: float
    """Nothing else may give its news away before this."""


class _Plan(NamedTuple):
    """Seconds after the picture came, at the ordinary pace."""

    seconds: float
    stamped: float
    told: float
    paid: float
    dealt: float = 0
    faces: tuple[float, float] = (LONG_AGO, LONG_AGO)
    rolled: float = NEVER
    flipped: float = LONG_AGO
    named: float = NEVER


_TURNED_IN_PLACE = _Plan(3.4, STAMP_FALLS, told=0.9, paid=1.25, dealt=LONG_AGO, named=0.9)
_COMES_TURNED = _Plan(3.8, 1.3, told=2, paid=2.4, named=2)
_PLANS = {
    CardKind.TRUTH: _Plan(
        3.4, 0.5, told=0.5, paid=1.3, dealt=LONG_AGO, flipped=STAMP_FALLS, named=1
    ),
    CardKind.AUTHOR: _Plan(
        4.5, 1.7, told=1.6, paid=3.1, faces=(2.2, 3), rolled=0.4, flipped=1.3, named=3
    ),
    CardKind.STAKE: _Plan(3.8, 1.8, told=1.8, paid=2, rolled=0.4, flipped=1.3, named=0.2),
}


def staging(picture: Picture) -> Staging | None:
    card = next((card for card in picture.cards if card.id == picture.spotlight), None)
    if card is None:
        return None
    plan = _plan(card)
    tempo = min(picture.cards_seconds / plan.seconds, 1)

    def at(seconds: float) -> float:
        return seconds if seconds in (LONG_AGO, NEVER) else picture.cards_since + seconds * tempo

    first, last = plan.faces
    count = 0 if card.kind == CardKind.FAVOURITE else len(card.voters)
    step = min((last - first) / max(count - 1, 1), _SLOWEST_STEP)
    faces = tuple(at(first + step * index) for index in range(count))
    rolled = at(plan.rolled)
    if card.kind == CardKind.PLAIN and tempo == 1:  # The roll runs into the next picture's stamp.
        rolled = picture.cards_since + picture.cards_seconds + STAMP_FALLS - ROLL_SECONDS
    moments = plan.flipped, plan.stamped, plan.named, plan.paid, plan.told
    return Staging(card, at(plan.dealt), faces, rolled, *map(at, moments))


def _plan(card: ShownCard) -> _Plan:
    if card.kind == CardKind.PLAIN:
        last = _READING + 0.3 * min(card.votes, 6)
        return _Plan(last + 1, NEVER, told=last, paid=NEVER, faces=(_READING, last))
    if card.kind == CardKind.LIE and card.votes:
        return _TURNED_IN_PLACE
    return _PLANS.get(card.kind, _COMES_TURNED)
