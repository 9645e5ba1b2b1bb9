"""A room as named parts of JSON, so that a move rewrites only the parts that it changed.

`schema` says what the parts are. The beats still to be shown are not kept: a restart goes straight
to where they lead.
"""

from engine.room.save.layout import HISTORY
from engine.room.save.save import Changes, DamagedError, Save
from engine.room.save.upgrades import FORMAT

__all__ = ["FORMAT", "HISTORY", "Changes", "DamagedError", "Save"]
