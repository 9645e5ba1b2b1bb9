"""Opens a saved room, and says which rows have to be written."""

from collections.abc import Mapping

import msgspec

from engine.game.round_type import current_step
from engine.protocol.codec import encode
from engine.protocol.result import RESULTS
from engine.room.flow.opening import new_room
from engine.room.parts.changes import changed_keys
from engine.room.parts.replies import Replies, Reply
from engine.room.parts.state import RoomState
from engine.room.save.rows import LAYOUTS, read_keyed
from engine.room.save.upgrades import FORMAT, upgraded
from engine.room.setup import Setup
from engine.rules.traits import ROUNDS, WEDGES

Changes = dict[str, bytes | None]
"""Rows to write, or with None to delete."""


class DamagedError(Exception):
    """The saved rows do not make a room."""


class Save:
    def __init__(self, replies: Replies) -> None:
        self._replies = replies
        self._written: RoomState | None = None
        self._rev = 0
        self._unwritten: Changes = {}

    def open(self, setup: Setup, now: float, saved: Mapping[str, bytes]) -> tuple[RoomState, int]:
        """The room, and the `rev` of its last state."""
        try:
            rows = upgraded(saved)
            if "options" in rows:
                room = RoomState(setup, now, **{each.name: each.read(rows) for each in LAYOUTS})
                self._written = room.checkpoint()
                room.roster.reopen(now)
                room.table.reopen(now)
                _check(room)
            else:
                room = new_room(setup, now, read_keyed(rows, "played", Mapping[str, int]))
            replies = read_keyed(rows, "reply", Mapping[str, Reply])
            self._rev = msgspec.json.decode(rows.get("rev", b"0"), type=int)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DamagedError(str(error)) from error
        for name in sorted(replies, key=lambda name: replies[name].number):
            key, _, client = name.partition("/")
            self._replies.restore(client, key, replies[name])
        self._unwritten = {name: rows.get(name) for name in changed_keys(saved, rows)}
        self._unwritten["format"] = encode(FORMAT)
        return room, self._rev

    def changes(self, room: RoomState, rev: int) -> Changes:
        """What has changed since the last call."""
        changes, self._unwritten, before = self._unwritten, {}, self._written
        for (client, key), reply in self._replies.take_unsaved().items():
            changes[f"reply/{key}/{client}"] = encode(reply) if reply else None
        if rev != self._rev:
            changes["rev"], self._rev = encode(rev), rev
        if before and room.is_same_as(before):
            return changes
        for layout in LAYOUTS:
            part, written = getattr(room, layout.name), getattr(before, layout.name, None)
            if part != written:
                changes |= layout.changes(part, written)
        recorded = room.results.recorded
        if recorded and recorded is not (before and before.results.recorded):
            changes[RESULTS + recorded[0]] = encode(recorded[1])
        self._written = room.checkpoint()
        return changes


def _check(room: RoomState) -> None:
    roster, game = room.roster, room.table.game
    if any(key != guest.id for key, guest in roster.guest.items()):
        raise ValueError("a guest is filed under another's id")
    named = (roster.host, roster.stand_in, *(claim.player for claim in room.access.claims))
    if any(guest and not room.guests.get(guest) for guest in named):
        raise ValueError("the host or a claim has no guest")
    if game is None:
        return
    if len(game.contestants) != len(roster.seats):
        raise ValueError("the seats do not match the game")
    wedges = {wedge.kind for wedge in game.rules.wedges}
    kinds = ({*game.rules.order} - ROUNDS.keys()) | (wedges - WEDGES.keys())
    if kinds or not current_step(game.round) or not game.round.puzzle.alphabet:
        raise ValueError(f"it needs {', '.join(kinds)}")
