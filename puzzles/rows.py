"""A puzzle as its list spells it, before it is known to be playable."""

from typing import NamedTuple

from engine.language.text import Text

MOST_BYTES = 20 * 1024 * 1024


class ListRow(NamedTuple):
    line: int
    phrase: str
    category: str | None = None
    clue: str | None = None
    language: str | None = None
    problem: Text | None = None
    """Why it cannot be played."""
    story: str | None = None
    notes: str | None = None
    comments: tuple[str, ...] = ()
    """Whole lines that stand above it when the list is saved, each with its `#`."""
    photo: str | None = None
    """Its name in the event's folder."""
    photo_is_clue: bool = False
