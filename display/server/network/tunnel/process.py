"""The board's handle on a tunnel."""

import json
from collections.abc import Callable
from pathlib import Path

from display.server.network.children import Child


class Tunnel:
    """Launches at once. Its fields change on another thread, which then calls `on_change`."""

    def __init__(
        self,
        command: list[str],
        fixed_address: str | None,
        on_change: Callable[[], None],
        on_warning: Callable[[str], None],
    ) -> None:
        self.address: str | None = None
        """None while it does not work."""
        self.has_failed = False
        self.is_closing = False
        self.is_quick = Path(command[0]).stem == "cloudflared" and not fixed_address
        self._reason: str | None = None
        self._on_change, self._on_warning = on_change, on_warning
        self.child = Child(
            "The tunnel",
            __name__.rpartition(".")[0],
            [],
            on_warning=on_warning,
            on_report=self._on_report,
            on_exit=self._on_exit,
        )
        settings = {"command": command, "address": fixed_address, "is_quick": self.is_quick}
        self.child.configure(json.dumps(settings))

    def close(self) -> None:
        """Returns at once; `is_closed` follows."""
        self.is_closing = True
        self.child.release()

    @property
    def is_closed(self) -> bool:
        return self.is_closing and self.child.has_ended

    def _on_report(self, word: str, detail: str) -> None:
        if word == "up":
            self.address, self._reason = detail, None
        elif word == "down":
            self.address, self.has_failed = None, True
            if detail != self._reason and not self.is_closing:
                self._on_warning(f"The tunnel is down, and will be tried again: {detail}")
            self._reason = detail
        self._on_change()

    def _on_exit(self) -> None:
        self.address, self.has_failed = None, True
        self._on_change()
