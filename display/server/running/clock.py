"""The room's clock, which stands still while the laptop sleeps."""

import threading
import time
from collections.abc import Callable

LONGEST_GAP = 2.0
"""The room reads the clock several times a second, so a longer gap means that it was asleep."""


class WakingClock:
    def __init__(self, source: Callable[[], float] = time.perf_counter) -> None:
        self._source = source
        self._lock = threading.Lock()
        self._last = source()
        self._now = 0.0

    def __call__(self) -> float:
        with self._lock:
            reading = self._source()
            gap, self._last = reading - self._last, reading
            if gap <= LONGEST_GAP:
                self._now += gap
            return self._now
