"""Brings the parts of an older save up to date, one format at a time.

A step works on plain JSON, so that it goes on working however the room changes.
"""

import json
from collections.abc import Callable, Mapping

from engine.room.save.format_1 import Documents, from_format_1

_STEPS: dict[int, Callable[[Documents], Documents]] = {1: from_format_1}
"""Each makes the next format of the one that it is listed under."""

FORMAT = max(_STEPS) + 1


def upgraded(parts: Mapping[str, bytes]) -> Mapping[str, bytes]:
    version = json.loads(parts.get("format", b"1"))
    if version == FORMAT:
        return parts
    before = {name: json.loads(part) for name, part in parts.items()}
    documents = before
    while version != FORMAT:
        documents, version = _STEPS[version](documents), version + 1
    return {
        name: parts[name] if document is before.get(name) else json.dumps(document).encode()
        for name, document in documents.items()
    }
