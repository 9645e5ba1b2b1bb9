"""A room as named rows of JSON, so that a move rewrites only the rows that it changed."""

from engine.room.save.rows import HISTORY
from engine.room.save.save import Changes, DamagedError, Save
from engine.room.save.upgrades import FORMAT

__all__ = ["FORMAT", "HISTORY", "Changes", "DamagedError", "Save"]
