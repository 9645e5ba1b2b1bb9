"""A command as it arrives: nothing in it is trusted until it has been read through this class."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.errors import RefusedError
from engine.protocol.topics import LARGEST_PACKET


@dataclass(frozen=True)
class Command:
    fields: Mapping[str, object]

    @classmethod
    def parse(cls, payload: bytes) -> "Command":
        if len(payload) > LARGEST_PACKET:
            raise RefusedError("bad_command", f"A command is at most {LARGEST_PACKET} bytes.")
        try:
            fields = json.loads(payload.decode())
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise RefusedError("bad_command", "A command is a JSON object, in UTF-8.")
        return cls(fields)

    @property
    def type(self) -> str:
        return self.text("type")

    @property
    def echoed_id(self) -> int | None:
        """An id of the wrong kind that can still tell the sender which command was refused."""
        value = self.fields.get("id")
        return value if isinstance(value, int) else None

    def has(self, name: str) -> bool:
        return self.fields.get(name) is not None

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str):
            raise _needs(name, "text")
        return value

    def flag(self, name: str) -> bool:
        value = self.fields.get(name)
        if not isinstance(value, bool):
            raise _needs(name, "true or false")
        return value

    def number(self, name: str, least: int, most: int) -> int:
        value = self.fields.get(name)
        if type(value) is not int or not least <= value <= most:
            raise _needs(name, f"a whole number from {least} to {most}")
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str) or value not in choices:
            raise _needs(name, f"one of {', '.join(choices)}")
        return value

    def choices(self, name: str, choices: Collection[str]) -> tuple[str, ...]:
        value = self.fields.get(name)
        chosen = value if isinstance(value, list) else []
        if not chosen or not all(isinstance(item, str) and item in choices for item in chosen):
            raise _needs(name, f"a list of at least one of {', '.join(choices)}")
        return tuple(dict.fromkeys(chosen))


def _needs(name: str, what: str) -> RefusedError:
    return RefusedError("bad_command", f"The command needs '{name}' to be {what}.")
