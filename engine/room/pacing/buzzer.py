"""A fair buzzer: the earlier thumb wins, not the faster link. No phone's clock is trusted."""

import statistics
from collections import deque

WINDOW = 0.15
"""Buzzes are collected for this long after the first. It exceeds the largest allowance."""
LONGEST_ROUND_TRIP = 0.25
"""Slower links are treated as this slow, so faking lag gains at most half of it."""
PING_INTERVAL = 1.0
_SAMPLES = 5


class Buzzer:
    def __init__(self) -> None:
        self.closes_at: float | None = None
        self.leader: str | None = None
        """The guest whose thumb was earliest, so far."""
        self.pinged_at = float("-inf")
        self._pressed_at = 0.0
        self._nonce = 0
        self._unanswered: set[str] = set()
        self._round_trips: dict[str, deque[float]] = {}

    def ping(self, guest_ids: set[str], now: float) -> int:
        """Starts a measurement of these guests, and gives the nonce to send them."""
        self._round_trips = {
            guest_id: self._round_trips.get(guest_id) or deque(maxlen=_SAMPLES)
            for guest_id in guest_ids
        }
        self._unanswered = set(guest_ids)
        self._nonce += 1
        self.pinged_at = now
        return self._nonce

    def pong(self, guest_id: str, nonce: object, now: float) -> None:
        if nonce == self._nonce and guest_id in self._unanswered:
            self._unanswered.remove(guest_id)
            self._round_trips[guest_id].append(now - self.pinged_at)

    def press(self, guest_id: str, now: float, window: float) -> None:
        round_trip = statistics.median(self._round_trips.get(guest_id) or [0.0])
        pressed_at = now - min(round_trip, LONGEST_ROUND_TRIP) / 2
        if self.closes_at is None:
            self.closes_at = now + window
        if self.leader is None or pressed_at < self._pressed_at:
            self.leader, self._pressed_at = guest_id, pressed_at

    def reset(self) -> None:
        self.closes_at = self.leader = None
