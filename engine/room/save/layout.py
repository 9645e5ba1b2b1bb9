"""The names of the parts, what each holds, and where that is in the room."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from engine.room.parts.state import RoomState
from engine.room.save import schema

HISTORY = "played/"
"""These parts outlive the room."""
REPLIES = "reply/"
PACKS = "pack/"


class Single(NamedTuple):
    schema: Any
    value: Callable[[RoomState], object]


class Family(NamedTuple):
    """A part for each key of a mapping."""

    schema: Any
    values: Callable[[RoomState], Mapping[Any, object]]


SINGLES = {
    "options": Single(schema.Options, lambda room: room.options),
    "roster": Single(schema.Roster, lambda room: room.roster),
    "access": Single(schema.Access, lambda room: room.access),
    "table": Single(schema.Table, lambda room: room.table),
    "ledger": Single(schema.Ledger, lambda room: room.ledger),
    "results": Single(schema.Results, lambda room: room.results),
    "library": Single(schema.Library, lambda room: room.library),
    "game": Single(schema.Game, lambda room: room.table.game),
    "rules": Single(schema.Rules, lambda room: room.table.game and room.table.game.rules),
    "deck": Single(
        tuple[schema.Puzzle, ...], lambda room: room.table.game and room.table.game.deck
    ),
}
FAMILIES = {
    "guest/": Family(schema.Guest, lambda room: room.guests.by_id),
    "entry/": Family(schema.Entry, lambda room: room.ledger.entries),
    "undo/": Family(schema.UndoPoint, lambda room: room.table.undo_points),
    PACKS: Family(schema.Pack, lambda room: room.library.dropped),
    HISTORY: Family(int, lambda room: room.library.played),
}
