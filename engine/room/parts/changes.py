"""Changing a mapping without touching the old one, and finding out what changed."""

import operator
from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeVar, TypeVarTuple

K = TypeVar("K")
V = TypeVar("V")
Arguments = TypeVarTuple("Arguments")


def without(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    return {k: value for k, value in mapping.items() if k != key} if key in mapping else mapping


def changed_keys(old: Mapping[K, object], new: Mapping[K, object]) -> list[K]:
    """Those that were added, replaced or removed."""
    if old is new:
        return []
    replaced = [key for key, value in new.items() if old.get(key) is not value]
    return replaced + list(old.keys() - new.keys())


def remembered(function: Callable[[*Arguments], V]) -> Callable[[*Arguments], V]:
    """Keeps the latest result while the arguments are the very same objects.

    No value of a part is changed in place, so this is safe for any function of such values alone.
    """
    latest: list[tuple[tuple[object, ...], V]] = []

    @wraps(function)
    def call(*arguments: *Arguments) -> V:
        for known, result in latest:
            if all(map(operator.is_, known, arguments)):
                return result
        result = function(*arguments)
        latest[:] = [(arguments, result)]
        return result

    return call
