"""Brings the rows of an older save up to date, one format at a time.

A step works on plain JSON, so that it goes on working however the room changes.
"""

import json
from collections.abc import Callable, Mapping

from engine.room.save.format_1 import Documents, from_format_1
from engine.room.save.format_2 import from_format_2

_STEPS: dict[int, Callable[[Documents], Documents]] = {1: from_format_1, 2: from_format_2}
"""Each makes the next format of the one that it is listed under."""

FORMAT = max(_STEPS) + 1


def upgraded(rows: Mapping[str, bytes]) -> Mapping[str, bytes]:
    version = json.loads(rows.get("format", b"1"))
    if version == FORMAT:
        return rows
    before = {name: json.loads(row) for name, row in rows.items()}
    documents = before
    while version != FORMAT:
        documents, version = _STEPS[version](documents), version + 1
    return {
        name: rows[name] if document is before.get(name) else json.dumps(document).encode()
        for name, document in documents.items()
    }
