"""What every request has in common."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol, TypeVar

from msgspec import Struct

from display.server.events.folder import EventFolder
from display.server.owner.belongings import Belongings
from engine.errors import RefusedError
from engine.language.catalogue import Catalogue
from engine.language.text import t
from engine.room.room import Room
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle
from puzzles.rows import ListRow

Answer = dict[str, object]
T = TypeVar("T")


class InRoom(Protocol):
    def __call__(self, job: Callable[[Room], T]) -> T:
        """Runs a job on the room's thread, and waits until the TV and the phones have been told."""


@dataclass(frozen=True)
class Context:
    own: Belongings
    client: str
    words: Catalogue
    in_room: InRoom

    def create_event(
        self, name: str, rows: Sequence[ListRow], closing: Sequence[str] = ()
    ) -> EventFolder:
        self.offer(event := self.own.events.create(name, self.words.code, rows, closing))
        return event

    def offer(self, event: EventFolder) -> None:
        """Brings the room up to date with an event."""
        saved, puzzles = self.own.events.for_the_room(event)
        self.in_room(lambda room: room.shelve(saved, puzzles))

    def play_some(self, event_id: str | None, label: str, puzzles: Sequence[Puzzle]) -> None:
        """Sets up a round on each puzzle. Those that the event still has come with their photos."""
        shelf, own = self.own.events, {}
        with suppress(RefusedError, ProblemError, OSError):
            own = {puzzle.phrase: puzzle for puzzle in shelf.get(event_id or "").read().puzzles}
        chosen = [own.get(puzzle.phrase, puzzle) for puzzle in puzzles]
        pack = shelf.pack_name(shelf.free_name(label))
        if not self.in_room(lambda room: room.play_some(event_id, pack, chosen)):
            raise RefusedError("not_now", t("refusal.in_a_game"))

    def show(self, event: EventFolder) -> None:
        """Comes before any of its phrases are sent, so that the room can say who saw them."""
        pack = self.own.events.pack_name(event.details().name)
        self.in_room(lambda room: room.show_list(self.client, pack))

    def show_phrases(self, phrases: Collection[str]) -> None:
        """The results of an earlier game give away the event that it was played on."""
        for event in self.own.events.all():
            with suppress(ProblemError, OSError):
                if any(puzzle.phrase in phrases for puzzle in event.read().puzzles):
                    self.show(event)


def _type_of(class_name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", class_name).lower()


class OwnerRequest(Struct, frozen=True, tag=_type_of):
    """`GetEvent` is sent as `{"type": "get_event", ...}` with its fields."""

    def answer(self, context: Context) -> Answer:
        """Raises `RefusedError`, or the reader's `ProblemError`, to refuse."""
        raise NotImplementedError
