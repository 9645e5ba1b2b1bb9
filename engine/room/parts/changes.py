"""Changing a mapping without touching the old one, and finding out what changed."""

from collections.abc import Mapping
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def without(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    return {k: value for k, value in mapping.items() if k != key} if key in mapping else mapping


def changed_keys(old: Mapping[K, object], new: Mapping[K, object]) -> list[K]:
    """Those that were added, replaced or removed."""
    if old is new:
        return []
    replaced = [key for key, value in new.items() if old.get(key) is not value]
    return replaced + list(old.keys() - new.keys())
