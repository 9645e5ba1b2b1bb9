"""Typed values to JSON and back."""

import json
from typing import TypeVar

import msgspec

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
    return msgspec.json.decode(payload, type=kind)
