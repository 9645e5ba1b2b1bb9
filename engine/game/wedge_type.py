"""What a kind of wedge has to provide. Each module in `wedges` registers one."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.game.play import Play
from engine.rules.traits import WEDGES, WedgeTraits
from engine.rules.wedge import POINTS


@dataclass(frozen=True, kw_only=True)
class WedgeType(WedgeTraits):
    """The catalogue's `wedge.NAME` is painted on it, and `wedge.NAME.event` tells its own event,
    which it notes as a `WEDGE` with its name for the text."""

    on_landing: Callable[[Play, int], None] = lambda play, index: None
    """It is given the wedge's index on the disk."""
    ends_turn: bool = False
    """If not, a consonant is called."""
    on_hit: Callable[[Play], None] = lambda play: None
    """After a correct consonant, on top of paying the wedge's value."""
    sound: str | None = None
    """The cue that plays with its own event."""


WEDGE_TYPES: dict[str, WedgeType] = {}


def register(wedge_type: WedgeType) -> None:
    WEDGES[wedge_type.name] = WEDGE_TYPES[wedge_type.name] = wedge_type


register(WedgeType(name=POINTS, listable=False))
