"""A fair buzzer needs each phone's lag: the earlier thumb wins, not the faster link.

No phone's clock is trusted. These are measurements, so they are neither saved nor taken back.
"""

import statistics
from collections import deque

LEAST_WINDOW = 0.15
"""Buzzes are collected for at least this long after the first."""
LONGEST_ROUND_TRIP = 0.25
"""Slower links are treated as this slow, which limits what faking lag can gain."""
LONGEST_PUBLIC_ROUND_TRIP = 0.4
PING_INTERVAL = 1.0
_SAMPLES = 5
_JITTER = 0.025


class Lag:
    def __init__(self) -> None:
        self.pinged_at = float("-inf")
        self._nonce = 0
        self._unsent: list[str] = []
        self._unanswered: set[str] = set()
        self._delays: dict[str, deque[float]] = {}

    def measure(self, clients: list[str], now: float) -> None:
        self._delays = {c: self._delays.get(c) or deque(maxlen=_SAMPLES) for c in clients}
        self._unsent, self._unanswered = clients, set(clients)
        self._nonce += 1
        self.pinged_at = now

    def take_pings(self) -> list[tuple[str, object]]:
        clients, self._unsent = self._unsent, []
        return [(client, {"id": None, "type": "ping", "nonce": self._nonce}) for client in clients]

    def pong(self, client: str, nonce: object, now: float, public: bool, far: bool) -> None:
        """Someone who is `far` from the TV sees each tile late, as well as being heard late."""
        if nonce == self._nonce and client in self._unanswered:
            self._unanswered.remove(client)
            longest = LONGEST_PUBLIC_ROUND_TRIP if public else LONGEST_ROUND_TRIP
            round_trip = min(now - self.pinged_at, longest)
            self._delays[client].append(round_trip if public and far else round_trip / 2)

    def allowance(self, client: str | None) -> float:
        """How much earlier a command would have come, had its sender been in the room."""
        return statistics.median(self._delays.get(client or "") or [0.0])

    @property
    def window(self) -> float:
        """How long to wait after a buzz for an earlier one that is still on its way."""
        return max([LEAST_WINDOW, *(self.allowance(client) + _JITTER for client in self._delays)])
