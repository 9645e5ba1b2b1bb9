"""How a part of the room becomes rows, and comes back. The part's own annotations are the format.

Its fields share one row, named after the part, except as `parts.saving` marks them.
"""

from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from engine.protocol.codec import decode, encode
from engine.room.parts.changes import changed_keys
from engine.room.parts.saving import Saving
from engine.room.parts.state import SAVED_PARTS, RoomState

HISTORY = "played/"
"""These rows outlive the room."""


class Layout:
    def __init__(self, name: str, part: type[Struct]) -> None:
        self.name, self._part = name, part
        self.keyed: dict[str, Any] = {}
        """The type of each field that is saved by key."""
        shared: list[Any] = []
        for field in msgspec.structs.fields(part):
            kind, *marks = (
                get_args(field.type) if get_origin(field.type) is Annotated else [field.type]
            )
            if Saving.BY_KEY in marks:
                self.keyed[field.name] = kind
            elif Saving.NEVER not in marks:
                default = [] if field.required else [_default(field)]
                shared.append((field.name, kind, *default))
        self.row = msgspec.defstruct(part.__name__, shared, kw_only=True)
        """The type of the row that the other fields share."""

    def changes(self, part: Struct, before: Struct | None) -> dict[str, bytes | None]:
        """The rows to write, or with None to delete, if `before` is what was last written."""
        rows: dict[str, bytes | None] = {}
        shared = self._shared(part)
        if before is None or shared != self._shared(before):
            rows[self.name] = encode(shared)
        for field in self.keyed:
            values = getattr(part, field)
            for key in changed_keys(getattr(before, field, {}), values):
                rows[f"{field}/{key}"] = encode(values[key]) if key in values else None
        return rows

    def read(self, rows: Mapping[str, bytes]) -> Any:
        shared = decode(self.row, rows[self.name])
        keyed = {field: read_keyed(rows, field, kind) for field, kind in self.keyed.items()}
        return self._part(**msgspec.structs.asdict(shared), **keyed)

    def _shared(self, part: Struct) -> dict[str, object]:
        return {field: getattr(part, field) for field in self.row.__struct_fields__}


def _default(field: msgspec.structs.FieldInfo) -> object:
    return field.default_factory() if field.default is msgspec.NODEFAULT else field.default


def read_keyed(rows: Mapping[str, bytes], field: str, mapping: Any) -> dict[Any, Any]:
    (key_type, value_type), prefix = get_args(mapping), f"{field}/"
    return {
        key_type(name.removeprefix(prefix)): decode(value_type, row)
        for name, row in rows.items()
        if name.startswith(prefix)
    }


LAYOUTS = [Layout(name, get_type_hints(RoomState)[name]) for name in SAVED_PARTS]
