"""Writes the phone page's protocol types from the engine's: `python -m scripts.page_types`."""

import json
from pathlib import Path

from msgspec import Struct, inspect

from engine.protocol.private import Claiming, You
from engine.protocol.show import Show
from engine.protocol.view import View

TARGET = Path(__file__).parents[1] / "controller" / "web" / "protocol.d.ts"
HEADING = "// Written by `python -m scripts.page_types` from engine/protocol. Do not edit it.\n"
PLAIN = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
}

Record = inspect.DataclassType | inspect.StructType


def declarations() -> str:
    interfaces: dict[str, str] = {}
    for root in inspect.multi_type_info([View, You, Claiming, Show]):
        _spell(root, interfaces)
    body = "\n".join(interfaces[name] for name in sorted(interfaces))
    return f"{HEADING}\ndeclare namespace Protocol {{\n{body}}}\n"


def _spell(kind: inspect.Type, interfaces: dict[str, str]) -> str:
    """The TypeScript for a type. Each record that it meets is added to `interfaces`."""
    if isinstance(kind, Record):
        if kind.cls.__name__ not in interfaces:
            interfaces[kind.cls.__name__] = ""  # It may hold others of its own kind.
            interfaces[kind.cls.__name__] = _interface(kind, interfaces)
        return kind.cls.__name__
    if isinstance(kind, inspect.UnionType):
        return " | ".join(_spell(each, interfaces) for each in kind.types)
    if isinstance(kind, inspect.EnumType):
        return " | ".join(json.dumps(member.value) for member in kind.cls)
    if isinstance(kind, inspect.VarTupleType):
        item = _spell(kind.item_type, interfaces)
        return f"({item})[]" if "|" in item else f"{item}[]"
    return PLAIN[type(kind)]


def _interface(record: Record, interfaces: dict[str, str]) -> str:
    omits_defaults = issubclass(record.cls, Struct) and record.cls.__struct_config__.omit_defaults
    lines = [f"  interface {record.cls.__name__} {{\n"]
    for field in record.fields:
        mark = "?" if omits_defaults and not field.required else ""
        lines.append(f"    {field.encode_name}{mark}: {_spell(field.type, interfaces)};\n")
    return "".join([*lines, "  }\n"])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
