"""Tells systemd that the board has started, and that it has not hung. See sd_notify(3)."""

import math
import os
import socket
import time
from collections.abc import Callable, MutableMapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

_FEEDS_PER_LIMIT = 4


class Watchdog:
    """Does nothing unless systemd started the board."""

    def __init__(
        self,
        environment: MutableMapping[str, str] = os.environ,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Comes before any child starts: Mosquitto would speak on the socket in our name."""
        self._address = environment.pop("NOTIFY_SOCKET", "")
        limit, pid = (environment.pop(name, "") for name in ("WATCHDOG_USEC", "WATCHDOG_PID"))
        watched = self._address and limit.isdecimal() and pid in ("", str(os.getpid()))
        self._interval = int(limit) / 1e6 / _FEEDS_PER_LIMIT if watched else math.inf
        self._clock = clock
        self._asked_at = clock()

    def ready(self) -> None:
        self._notify(b"READY=1")

    def pulse(self, ask_room: Callable[[], Future[Any]]) -> None:
        """The main loop calls this, and the room's answer feeds the watchdog. So it takes both."""
        if (now := self._clock()) - self._asked_at >= self._interval:
            self._asked_at = now
            ask_room().add_done_callback(lambda _: self._notify(b"WATCHDOG=1"))

    def _notify(self, message: bytes) -> None:
        if not self._address:
            return
        abstract = self._address.startswith("@")
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(message, f"\0{self._address[1:]}" if abstract else self._address)
