"""What a tunnel's output says of its address, and of whether it works. No I/O.

Times are seconds since the program started.
"""

import math
import re

PROVING_SECONDS = 1.5
"""A program whose address is known may print nothing. It works if it is still running by then."""
DNS_SECONDS = 3.0
"""A phone that asks for a quick tunnel's name too soon remembers that there is none."""
UNSAID_SECONDS = 10.0
"""By then cloudflared has connected or complained, even if not in words that are known here."""
HOPELESS_SECONDS = 120.0
"""Cloudflare forgets a quick tunnel that stays away, and cloudflared would retry for ever."""

_ADDRESS = re.compile(r"https://[A-Za-z0-9.-]*[A-Za-z0-9](:[0-9]{1,5})?(/[\w/~-]*)?", re.ASCII)
_QUICK_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOST = re.compile(r"Retrying connection|Connection terminated|Unregistered tunnel connection")
_NOT_FOR_THE_HOST = re.compile(r"^\S+Z [A-Z]{3} |\x1b\[[0-9;]*[A-Za-z]|\?key=\S*|[\x00-\x1f]")


class TunnelOutput:
    """That of any program. Its address is the first that it prints, unless one is given."""

    def __init__(self, address: str | None = None) -> None:
        self.last_words = ""
        self._address = address
        self._works_from = PROVING_SECONDS if address else 0.0

    def hear(self, line: str, now: float) -> None:
        self.last_words = _NOT_FOR_THE_HOST.sub("", line).strip()[:200] or self.last_words
        self._weigh(line, now)

    def address(self, now: float) -> str | None:
        """None while the tunnel does not work."""
        return self._address if now >= self._works_from else None

    def is_hopeless(self, now: float) -> bool:
        return False

    def _weigh(self, line: str, now: float) -> None:
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[0].rstrip("/")


class QuickTunnelOutput(TunnelOutput):
    """cloudflared prints its terms' address first, then the tunnel's, and only then connects."""

    def __init__(self) -> None:
        super().__init__()
        self._named_at = self._lost_at = math.inf

    def is_hopeless(self, now: float) -> bool:
        return now - self._lost_at > HOPELESS_SECONDS

    def _weigh(self, line: str, now: float) -> None:
        if not self._address:
            if found := _QUICK_ADDRESS.search(line):
                self._address, self._named_at = found[0], now
                self._works_from = now + UNSAID_SECONDS
        elif _CONNECTED.search(line):
            self._works_from, self._lost_at = self._named_at + DNS_SECONDS, math.inf
        elif _LOST.search(line):
            self._works_from, self._lost_at = math.inf, min(self._lost_at, now)
