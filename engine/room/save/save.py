"""Opens a saved room, and says which parts have to be written."""

from collections.abc import Mapping
from typing import Any

import msgspec

from engine.protocol.codec import encode
from engine.protocol.result import RESULTS
from engine.room.parts.changes import changed_keys
from engine.room.parts.replies import Replies, Reply
from engine.room.parts.state import RoomState
from engine.room.save import schema
from engine.room.save.layout import FAMILIES, REPLIES, SINGLES
from engine.room.save.reading import family, new_room, saved_room, to_internal
from engine.room.save.upgrades import FORMAT, upgraded
from engine.room.setup import Setup

Changes = dict[str, bytes | None]
"""Parts to write, or with None to delete."""


class DamagedError(Exception):
    """The saved parts do not make a room."""


class Save:
    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._before: RoomState | None = None
        self._written: dict[str, bytes | None] = {}
        """The single parts, as they are on disk."""
        self._unwritten: Changes = {}

    def open(self, setup: Setup, now: float, saved: Mapping[str, bytes]) -> tuple[RoomState, int]:
        """The room, and the `rev` of its last state."""
        try:
            parts = upgraded(saved)
            is_new = "options" not in parts
            room = new_room(setup, now, parts) if is_new else saved_room(setup, now, parts)
            replies = family(parts, REPLIES, schema.Reply)
            rev = msgspec.json.decode(parts.get("rev", b"0"), type=int)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DamagedError(str(error)) from error
        for name in sorted(replies, key=lambda name: replies[name].number):
            key, _, client = name.partition("/")
            self._replies.restore(client, key, to_internal(Reply, replies[name]))
        self._unwritten = {name: parts.get(name) for name in changed_keys(saved, parts)}
        self._unwritten["format"] = encode(FORMAT)
        self._written = {name: parts.get(name) for name in SINGLES if name in parts}
        self._before = room.checkpoint()
        room.options.relaunch(setup.settings)
        return room, rev

    def changes(self, room: RoomState, rev: int) -> Changes:
        """What has changed since the last call."""
        changes, self._unwritten = self._unwritten, {}
        for (client, key), reply in self._replies.take_unsaved().items():
            changes[f"{REPLIES}{key}/{client}"] = _encoded(schema.Reply, reply)
        before, singles = self._before, {"rev": _encoded(int, rev)}
        assert before
        if "options" not in self._written or not room.is_same_as(before):
            for name, (kind, value) in SINGLES.items():
                if name not in self._written or value(room) != value(before):
                    singles[name] = _encoded(kind, value(room))
            changes |= _family_changes(room, before)
            self._before = room.checkpoint()
        changes |= {name: new for name, new in singles.items() if new != self._written.get(name)}
        self._written |= singles
        return changes


def _family_changes(room: RoomState, before: RoomState) -> Changes:
    changes = {
        f"{prefix}{key}": _encoded(kind, values(room).get(key))
        for prefix, (kind, values) in FAMILIES.items()
        for key in changed_keys(values(before), values(room))
    }
    if (finished := room.results.finished) and finished is not before.results.finished:
        changes[RESULTS + finished[0]] = encode(finished[1])
    return changes


def _encoded(kind: Any, value: object) -> bytes | None:
    return None if value is None else encode(msgspec.convert(value, kind, from_attributes=True))
