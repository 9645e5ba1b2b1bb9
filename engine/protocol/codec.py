"""Typed values to JSON and back."""

import json
from typing import Any, TypeVar

import msgspec

from engine.game.state import RoundState

T = TypeVar("T")

_encode = msgspec.json.Encoder().encode


def encode(value: object) -> bytes:
    try:
        return _encode(value)
    except UnicodeEncodeError:
        # A lone surrogate from a guest has no UTF-8 form, but its escape is valid JSON.
        return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()


def decode(kind: type[T], payload: bytes) -> T:
    """Raises `ValueError` unless the JSON has the right shape. Unknown fields are ignored."""
    return msgspec.json.decode(payload, type=kind, dec_hook=_round_state)


def _round_state(_: type, saved: dict[str, Any]) -> RoundState:
    """Each kind of round has its own, which names itself."""
    kinds: list[Any] = RoundState.__subclasses__()
    kind = {kind.__struct_config__.tag: kind for kind in kinds}[saved["type"]]
    state: RoundState = msgspec.convert(saved, kind)
    return state
