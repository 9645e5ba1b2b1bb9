"""Answers `controller.discovery`, on the addresses where the board listens and no others."""

import json
import select
import socket
import sys
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from controller.discovery import PORTS, QUESTION, interfaces
from display.server.network.addresses import is_everywhere

# An answer is larger than its question, so a flood of them is met with a trickle.
PAUSE_SECONDS = 0.01
# One unfragmented datagram.
LARGEST_ANSWER = 1400


class DiscoveryResponder:
    """Raises OSError if none of the ports is free. It is silent while `describe` gives None."""

    def __init__(
        self,
        bind: str | None,
        describe: Callable[[], Mapping[str, Any] | None],
        ports: Iterable[int] = PORTS,
    ) -> None:
        self._describe = describe
        self._socket = _first_free("0.0.0.0" if is_everywhere(bind) else str(bind), ports)
        host, self.port = self._socket.getsockname()
        self._ears = [self._socket, *_broadcast_ears(host, self.port)]
        self._stopped = threading.Event()
        self._bell, self._bell_pull = socket.socketpair()
        self._thread = threading.Thread(target=self._serve, name="responder", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._bell_pull.close()
        self._thread.join()
        for sock in [*self._ears, self._bell]:
            sock.close()

    def _serve(self) -> None:
        for ear in self._ears:
            ear.setblocking(False)
        while not self._stopped.wait(PAUSE_SECONDS):
            for ear in select.select([*self._ears, self._bell], [], [])[0]:
                with suppress(OSError):
                    question, seeker = ear.recvfrom(64)
                    if question == QUESTION and (room := self._describe()) is not None:
                        self._socket.sendto(self._answer(room), seeker)

    def _answer(self, room: Mapping[str, Any]) -> bytes:
        answer = {"rules": "", "phase": "", **room}
        players = answer["players"] = list(answer.get("players", ()))[:32]
        while True:
            datagram = json.dumps(answer, ensure_ascii=False).encode(errors="replace")
            if len(datagram) <= LARGEST_ANSWER or not players:
                return datagram
            players.pop()


def _first_free(host: str, ports: Iterable[int]) -> socket.socket:
    sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    for port in ports:
        with suppress(OSError):
            sock.bind((host, port))
            return sock
    sock.close()
    raise OSError(f"no UDP port for discovery is free on {host}")


def _broadcast_ears(host: str, port: int) -> list[socket.socket]:
    """Outside Windows, a socket bound to one address is deaf to its network's broadcasts."""
    ears: list[socket.socket] = []
    for _, address in interfaces():
        if str(address.ip) == host and not address.is_loopback and sys.platform != "win32":
            ear = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
            ear.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                ear.bind((str(address.network.broadcast_address), port))
                ears.append(ear)
            except OSError:
                ear.close()
    return ears
