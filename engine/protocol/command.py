"""A command as it arrives: nothing in it is trusted until it has been read through this class."""

import json
from collections.abc import Collection, Mapping

from msgspec import Struct

from engine.errors import RefusedError
from engine.language.text import Argument, t
from engine.protocol.topics import LARGEST_PACKET


class Command(Struct, frozen=True):
    fields: Mapping[str, object]

    @classmethod
    def parse(cls, payload: bytes) -> "Command":
        if len(payload) > LARGEST_PACKET:
            raise RefusedError("bad_command", t("refusal.command_size", most=LARGEST_PACKET))
        try:
            fields = json.loads(payload.decode())
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise RefusedError("bad_command", t("refusal.command_form"))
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
            raise _needs("text", name)
        return value

    def flag(self, name: str) -> bool:
        value = self.fields.get(name)
        if not isinstance(value, bool):
            raise _needs("flag", name)
        return value

    def number(self, name: str, least: int, most: int) -> int:
        value = self.fields.get(name)
        if type(value) is not int or not least <= value <= most:
            raise _needs("number", name, least=least, most=most)
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str) or value not in choices:
            raise _needs("choice", name, choices=tuple(choices))
        return value

    def choices(self, name: str, choices: Collection[str]) -> tuple[str, ...]:
        """The refusal does not list them, since they may be clues."""
        value = self.fields.get(name)
        if not isinstance(value, list) or not all(
            isinstance(item, str) and item in choices for item in value
        ):
            raise _needs("choices", name)
        return tuple(dict.fromkeys(value))


def _needs(kind: str, name: str, **details: Argument) -> RefusedError:
    return RefusedError("bad_command", t(f"refusal.needs.{kind}", field=name, **details))
