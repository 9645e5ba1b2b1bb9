"""Whom a public room lets in. The board sends this to the gateway whenever it changes."""

import hmac
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

PASS_DIGITS = 16
"""A pass is this much of a client id: enough to prove that one is in, but not to take the seat."""


@dataclass(frozen=True)
class Admission:
    key: str
    former_keys: tuple[str, ...] = ()
    """Those that "New link" replaced. They still serve the clients that are in."""
    clients: frozenset[str] = frozenset()
    """The ids of those who are in."""
    url: str | None = None
    """The public address, once it is known."""

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        key, former_keys, clients, url = fields
        return cls(key, tuple(former_keys), frozenset(clients), url)

    def as_json(self) -> list[Any]:
        return [self.key, self.former_keys, list(self.clients), self.url]

    def is_key(self, key: str) -> bool:
        return hmac.compare_digest(key.encode(errors="replace"), self.key.encode())

    def is_pass(self, text: str) -> bool:
        return text in self._passes

    def is_in(self, client: str) -> bool:
        return client in self.clients

    def lets_in(self, client: str, key: str) -> bool:
        return self.is_in(client) or self.is_key(key)

    @cached_property
    def _passes(self) -> frozenset[str]:
        return frozenset(client[:PASS_DIGITS] for client in self.clients)
