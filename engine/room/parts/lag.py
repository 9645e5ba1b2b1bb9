"""A fair buzzer needs each phone's lag: the earlier thumb wins, not the faster link.

No phone's clock is trusted. These are measurements, so they are neither saved nor taken back.
"""

import statistics
from collections import deque

WINDOW = 0.15
"""Buzzes are collected for this long after the first. It exceeds the largest allowance."""
LONGEST_ROUND_TRIP = 0.25
"""Slower links are treated as this slow, so faking lag gains at most half of it."""
PING_INTERVAL = 1.0
_SAMPLES = 5


class Lag:
    def __init__(self) -> None:
        self.pinged_at = float("-inf")
        self._nonce = 0
        self._unsent: list[str] = []
        self._unanswered: set[str] = set()
        self._round_trips: dict[str, deque[float]] = {}

    def measure(self, clients: list[str], now: float) -> None:
        self._round_trips = {
            client: self._round_trips.get(client) or deque(maxlen=_SAMPLES) for client in clients
        }
        self._unsent, self._unanswered = clients, set(clients)
        self._nonce += 1
        self.pinged_at = now

    def take_pings(self) -> list[tuple[str, object]]:
        clients, self._unsent = self._unsent, []
        return [(client, {"id": None, "type": "ping", "nonce": self._nonce}) for client in clients]

    def pong(self, client: str, nonce: object, now: float) -> None:
        if nonce == self._nonce and client in self._unanswered:
            self._unanswered.remove(client)
            self._round_trips[client].append(now - self.pinged_at)

    def allowance(self, client: str | None) -> float:
        """How much earlier than its arrival a buzz was pressed."""
        round_trip = statistics.median(self._round_trips.get(client or "") or [0.0])
        return min(round_trip, LONGEST_ROUND_TRIP) / 2
