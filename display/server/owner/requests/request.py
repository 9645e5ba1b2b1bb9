"""What every request has in common."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from display.server.owner.belongings import Belongings
from engine.language.catalogue import Catalogue
from engine.room.room import Room

Answer = dict[str, object]


@dataclass(frozen=True)
class Context:
    own: Belongings
    client: str
    words: Catalogue
    in_room: Callable[[Callable[[Room], object]], object]
    """Runs a job on the room's thread, and waits until the TV and the phones have been told."""

    def offer(self, name: str, choose: bool = False) -> None:
        """Brings the room's packs up to date with a list."""
        if puzzles := self.own.lists.read(name).puzzles:
            pack = self.own.lists.pack_name(name)
            self.in_room(lambda room: room.offer_pack(pack, puzzles, choose))
        else:
            self.withdraw(name)

    def show(self, name: str) -> None:
        """Comes before any of a list's phrases are sent, so that the room can say who saw them."""
        pack = self.own.lists.pack_name(name)
        self.in_room(lambda room: room.show_list(self.client, pack))

    def withdraw(self, name: str) -> None:
        pack = self.own.lists.pack_name(name)
        self.in_room(lambda room: room.withdraw_pack(pack))


def _type_of(class_name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", class_name).lower()


class OwnerRequest(Struct, frozen=True, tag=_type_of):
    """`GetList` is sent as `{"type": "get_list", ...}` with its fields."""

    def answer(self, context: Context) -> Answer:
        """Raises `RefusedError`, or the reader's `ProblemError`, to refuse."""
        raise NotImplementedError
