"""The board's handle on the gateway process."""

import json
import threading
from collections.abc import Callable
from dataclasses import asdict

from controller.endpoint import Endpoint
from display.server.network.children import Child
from display.server.network.gateway.admission import Admission
from display.server.network.gateway.photo_copies import PhotoCopies, to_line


class Gateway:
    """Launches at once, so that its imports overlap the broker's start."""

    def __init__(
        self,
        bind: str | None,
        ports: list[int],
        on_presence: Callable[[str, bool], None],
        on_warning: Callable[[str], None],
    ) -> None:
        self.port = 0
        self.visited = False
        self.on_owner_request: Callable[[str], None] = lambda request: None
        """Must not block. The answer goes to `child.send_once`; see `owner_requests`."""
        self._bind = bind or ""
        self._present: set[str] = set()
        self._on_presence = on_presence
        self._photo: PhotoCopies | None = None
        self._photo_turn = threading.RLock()
        self.child = Child(
            "The gateway",
            "display.server.network.gateway",
            [self._bind, *map(str, ports)],
            on_warning=on_warning,
            on_report=self._on_report,
            on_exit=self._on_exit,
        )

    def serve(
        self, room: str, broker: Endpoint, host_name: str | None, admission: Admission | None
    ) -> None:
        self._settings = {"room": room, "broker": asdict(broker), "name": host_name}
        self.admit(admission)
        self.child.wait_ready()

    def admit(self, admission: Admission | None) -> None:
        """None lets anyone in. It shares a line with the rest, so no gateway starts without it."""
        fields = admission and admission.as_json()
        self.child.configure(json.dumps({**self._settings, "admission": fields}))

    def show_photo(self, copies: PhotoCopies | None) -> None:
        """A gateway that replaces this one gets it too."""
        with self._photo_turn:
            if copies or self._photo:
                self._photo = copies
                self.child.send_once(to_line(copies))

    def _on_report(self, word: str, detail: str) -> None:
        if word == "ready":
            self.port = int(detail)
            self.child.arguments = [self._bind, detail]
            with self._photo_turn:
                self.show_photo(self._photo)
        elif word == "visited":
            self.visited = True
        elif word == "owner":
            self.on_owner_request(detail)
        elif word == "came":
            self._present.add(detail)
            self._on_presence(detail, True)
        elif word == "went":
            self._present.discard(detail)
            self._on_presence(detail, False)

    def _on_exit(self) -> None:
        while self._present:
            self._on_presence(self._present.pop(), False)
