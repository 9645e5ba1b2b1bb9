"""Holds back a crowd's commands, so that a contestant's move finds no queue on its way.

A burst is read to its end first, since the move may be the last of it. Then only so many are with
the room at once, and replies let others go. So a burst drains as fast as the room can answer, on
any machine. This is courtesy and not a guard: it only glances at a packet, and a guest could
disguise one.
"""

import asyncio
import re
from collections.abc import Callable
from itertools import islice

AT_ONCE = 32
LULL_TURNS = 3
"""A burst is over after this many turns of the event loop. It takes two to read a command."""
PATIENCE_SECONDS = 0.05
"""How long held commands wait for a burst that does not end, or a room that is not answering."""
_CAN_WAIT = re.compile(rb'"type": ?"(join|react|pick|guess|write|vote)"')


class BurstPacer:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self._held: dict[str, bytes] = {}
        self._unanswered: set[str] = set()
        self._mover: str | None = None
        """Whoever has overtaken the held commands, until they are answered."""
        self._lull = 0
        self._patience: asyncio.TimerHandle | None = None

    def submit(self, client: str, command: bytes) -> None:
        """A guest's next command releases its last, so they stay in order and never pile up."""
        self.release(client)
        if not _CAN_WAIT.search(command):
            self._mover = client if self._held else None
            self._send(command)
            return
        if not self._lull:
            asyncio.get_running_loop().call_soon(self._wait_for_lull)
        self._held[client], self._lull = command, LULL_TURNS
        self._advance()

    def release(self, client: str) -> None:
        if command := self._held.pop(client, None):
            self._send(command)

    def answered(self, client: str) -> None:
        self._unanswered.discard(client)
        if client == self._mover:
            self._mover = None
        if len(self._unanswered) <= AT_ONCE // 2:  # Several at a time cost fewer system calls.
            self._advance()

    def _wait_for_lull(self) -> None:
        self._lull -= 1
        if self._lull:
            asyncio.get_running_loop().call_soon(self._wait_for_lull)
        else:
            self._advance()

    def _advance(self, is_out_of_patience: bool = False) -> None:
        if is_out_of_patience:
            self._unanswered.clear()
            self._mover = self._patience = None
        if is_out_of_patience or not (self._lull or self._mover):
            self._send_some()
        if self._held and not self._patience:
            loop = asyncio.get_running_loop()
            self._patience = loop.call_later(PATIENCE_SECONDS, self._advance, True)

    def _send_some(self) -> None:
        """As many as there is room for, in one write."""
        due = list(islice(self._held, AT_ONCE - len(self._unanswered)))
        if due:
            self._unanswered.update(due)
            self._send(b"".join(map(self._held.pop, due)))
            if self._patience:
                self._patience.cancel()
                self._patience = None
