"""Whose a save is, and which of a folder's saves a board takes."""

import itertools
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from display.server.saving.save_file import LABEL, UnreadableError, read_copy
from engine.protocol.codec import decode

PARTY_LASTS = 12 * 60 * 60
"""How long a room may be left before its guests are sent home and its game is ended."""


@dataclass(frozen=True)
class Label:
    """Where phones last found this room, and when. A browser is known by both room and port."""

    room: Annotated[str, Meta(pattern=r"\A[A-Z]{4}\Z")] | None = None
    port: Annotated[int, Meta(ge=0, le=65535)] | None = None
    saved_at: Annotated[float, Meta(ge=0, le=1e10)] = 0.0
    named: bool = False
    """Whether `--room` chose the code."""
    closed: bool = False
    """Whether the host quit with no game unfinished."""

    def is_over(self, now: float) -> bool:
        return self.closed or self.is_stale(now)

    def is_stale(self, now: float) -> bool:
        return self.room is not None and now - self.saved_at > PARTY_LASTS

    def suits(self, room: str | None, now: float) -> bool:
        """A board with a code of its own takes no other named room's save, and no live party's."""
        return room is None or self.room in (None, room) or (not self.named and self.is_over(now))


def label_of(parts: Mapping[str, bytes]) -> Label:
    """Raises `ValueError`."""
    return decode(Label, parts[LABEL]) if LABEL in parts else Label()


def saves_to_try(folder: Path, room: str | None, now: float) -> Iterator[Path]:
    """A room's own come first, so that a venue's boards find theirs in any order of starting."""
    labels = {path: label for path, label, _ in copies_of_saves(folder)} if room else {}
    yield from (path for path, label in labels.items() if label.room == room)
    names = itertools.chain(["game"], (f"game-{number}" for number in itertools.count(2)))
    paths = (folder / f"{name}.sqlite3" for name in names)
    yield from (path for path in paths if labels.get(path, Label()).suits(room, now))


def copies_of_saves(
    folder: Path, but: Path | None = None
) -> Iterator[tuple[Path, Label, dict[str, bytes]]]:
    """Those that can be read. None is locked, since its own board may be about to start."""
    for path in sorted(path for path in folder.glob("game*.sqlite3") if path != but):
        with suppress(OSError, sqlite3.Error, UnreadableError, ValueError):
            parts = read_copy(path)
            yield path, label_of(parts), parts
