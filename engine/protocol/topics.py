"""Topic names, and the form of the names inside them."""

import re
from dataclasses import dataclass

ROOM_CODE = re.compile(r"[A-Z]{4}")
CLIENT_ID = re.compile(r"[0-9a-f]{32}")
LARGEST_PACKET = 4096
MOST_GUESTS = 300


@dataclass(frozen=True)
class Topics:
    room: str

    @property
    def state(self) -> str:
        return self.named("state")

    @property
    def online(self) -> str:
        return self.named("online")

    @property
    def show(self) -> str:
        return self.named("show")

    @property
    def retained(self) -> tuple[str, ...]:
        """Those that any guest may read."""
        return self.state, self.show, self.online

    def commands(self, client: str) -> str:
        return self.named(f"in/{client}")

    def replies(self, client: str) -> str:
        return self.named(f"out/{client}")

    def named(self, name: str) -> str:
        return f"whirling-disk/v1/{self.room}/{name}"
