"""Holds back a crowd's commands, so that a contestant's move finds no queue on its way.

Only so many are with the room at once, and replies let others go. So a burst drains as fast as
the room can answer, on any machine. This is courtesy and not a guard: it only glances at a packet,
and a guest could disguise one.
"""

import asyncio
import re
from collections.abc import Callable

AT_ONCE = 32
PATIENCE_SECONDS = 0.05
"""How long held commands wait for a room that is not answering."""
_CAN_WAIT = re.compile(rb'"type": ?"(join|react|pick|guess|write|vote)"')


class BurstPacer:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self._unanswered: set[str] = set()
        self._held: dict[str, bytes] = {}
        self._timer: asyncio.TimerHandle | None = None

    def submit(self, client: str, command: bytes) -> None:
        """A guest's next command releases its last, so they stay in order and never pile up."""
        self.release(client)
        if not _CAN_WAIT.search(command):
            self._send(command)
        else:
            self._held[client] = command
            self._advance()

    def release(self, client: str) -> None:
        if command := self._held.pop(client, None):
            self._send(command)

    def answered(self, client: str) -> None:
        self._unanswered.discard(client)
        if len(self._unanswered) <= AT_ONCE // 2:  # Several at a time cost fewer system calls.
            self._advance()

    def _advance(self) -> None:
        """Sends what there is room for, in one write."""
        due = []
        while self._held and len(self._unanswered) < AT_ONCE:
            client = next(iter(self._held))
            self._unanswered.add(client)
            due.append(self._held.pop(client))
        if due:
            self._send(b"".join(due))
            if self._timer:
                self._timer.cancel()
                self._timer = None
        if self._held and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(
                PATIENCE_SECONDS, self._stop_waiting
            )

    def _stop_waiting(self) -> None:
        self._timer = None
        self._unanswered.clear()
        self._advance()
