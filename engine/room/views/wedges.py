"""What is written on a wedge."""

from functools import lru_cache

from engine.language.catalogue import Catalogue
from engine.language.text import Text, t
from engine.protocol.picture import WedgeFace
from engine.rules.traits import WEDGES
from engine.rules.wedge import POINTS, Prize, Wedge


def prize_name(prize: Prize) -> Text | str:
    return t(prize.key) if prize.key else prize.name


def label(wedge: Wedge, words: Catalogue) -> str:
    """Empty for a wedge that is only a value."""
    if wedge.prize:
        return words.render(prize_name(wedge.prize))
    return "" if wedge.kind == POINTS else words.say(f"wedge.{wedge.kind}")


@lru_cache(maxsize=4)
def faces(disk: tuple[Wedge, ...], words: Catalogue) -> tuple[WedgeFace, ...]:
    return tuple(
        WedgeFace(w.kind, w.value, label(w, words).upper() or str(w.value), WEDGES[w.kind].colours)
        for w in disk
    )
