"""The crowd's commands, waiting their turn so that a contestant's need not."""

from collections import deque
from collections.abc import Iterator

MOST_CLIENTS = 600
MOST_EACH = 128
MOST_BYTES = 8_000_000
"""Past any of these a command is dropped, and its sender sends it again."""


class Backlog:
    """Each client's commands stay in order, and clients take turns."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[bytes]] = {}
        self._bytes = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __contains__(self, client: str) -> bool:
        return client in self._waiting

    def add(self, client: str, payload: bytes) -> None:
        if client not in self._waiting and len(self._waiting) >= MOST_CLIENTS:
            return
        if len(self._waiting.get(client, ())) < MOST_EACH and self._bytes < MOST_BYTES:
            self._waiting.setdefault(client, deque()).append(payload)
            self._bytes += len(payload)

    def take(self, most: int) -> Iterator[tuple[str, bytes]]:
        for _ in range(most):
            if not self._waiting:
                return
            client = next(iter(self._waiting))
            payloads = self._waiting.pop(client)
            payload = payloads.popleft()
            self._bytes -= len(payload)
            if payloads:
                self._waiting[client] = payloads
            yield client, payload
