"""Gathers changes to many guests' tales, and makes them in one go."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec.structs import replace

from engine.room.memory.quips import QUIPS
from engine.room.parts.memory import Deed, Memory, Mention, Tale


class Chronicle:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._tales: dict[str, Tale] = {}
        self._mentions: list[Mention] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._memory.add(self._tales, self._mentions)

    def tale(self, guest: str) -> Tale:
        return self._tales.get(guest) or self._memory.tale(guest)

    def change(self, guest: str, **changes: Any) -> None:
        self._tales[guest] = replace(self.tale(guest), **changes)

    def note(self, guest: str, deed: Deed, size: int = 1) -> None:
        """A deed that has a quip of the same name is mentioned, with tonight's count."""
        if size > 0:
            self._tales[guest] = tale = self.tale(guest).did(deed, size)
            if deed in QUIPS:
                self.mention(deed, guest, tale.tonight[deed])

    def note_each(self, guests: Iterable[str], deed: Deed, size: int = 1) -> None:
        for guest in dict.fromkeys(guests):
            self.note(guest, deed, size)

    def mention(self, quip: str, guest: str, number: int = 0, other: str | None = None) -> None:
        if number >= QUIPS[quip].least:
            self._mentions.append(Mention(str(quip), guest, number, other))
