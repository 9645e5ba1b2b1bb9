"""Dataclasses to JSON, and back again by their type hints."""

import dataclasses
import json
import types
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")

_ENCODER = json.JSONEncoder(
    default=vars, ensure_ascii=False, separators=(",", ":"), check_circular=False
)
_hints = cache(get_type_hints)


def encode(value: object) -> bytes:
    # A lone surrogate from a guest has no UTF-8 form, but its escape is valid JSON.
    return _ENCODER.encode(value).encode("utf-8", "backslashreplace")


def decode(kind: type[T], payload: bytes) -> T:
    """Raises `ValueError` unless the JSON has the right shape. Absent fields take defaults."""
    built: T = _build(kind, json.loads(payload))
    return built


def _build(hint: Any, data: Any) -> Any:
    origin = get_origin(hint)
    if origin is types.UnionType:
        return None if data is None else _build(get_args(hint)[0], data)
    if origin is tuple and isinstance(data, list):
        return tuple(_build(get_args(hint)[0], item) for item in data)
    if dataclasses.is_dataclass(hint) and isinstance(hint, type) and isinstance(data, dict):
        hints = _hints(hint)
        try:
            return hint(**{name: _build(hints[name], item) for name, item in data.items()})
        except (KeyError, TypeError) as error:
            raise ValueError(f"not a {hint.__name__}: {error}") from None
    if type(data) is hint or (hint is float and type(data) is int):
        return data
    raise ValueError(f"expected {getattr(hint, '__name__', hint)}, found {data!r:.40}")
