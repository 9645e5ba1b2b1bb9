"""Accepting connections, in a way that no one connection can stop.

asyncio's own server closes its listener on Windows when a connection is reset while it is being
accepted (https://github.com/python/cpython/issues/93821).
"""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

PAUSE_SECONDS = 0.1
# Windows' "network name is no longer available" and "connection was aborted by the local system".
_WINDOWS_RESETS = (64, 1236)

Factory = Callable[[], asyncio.BaseProtocol]
Check = Callable[[socket.socket], bool]

log = logging.getLogger(__name__)


async def accept_forever(
    listener: socket.socket, protocol: Factory, only: Check = lambda sock: True
) -> NoReturn:
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_unless_hung_up)
    listener.setblocking(False)
    starting: set[asyncio.Task[None]] = set()
    failing = False
    with listener:
        while True:
            try:
                sock, _ = await loop.sock_accept(listener)
            except OSError as error:
                if not _is_hang_up(error):  # Out of open files, perhaps not for long.
                    if not failing:
                        log.warning("A connection could not be accepted (%s).", error)
                    failing = True
                    await asyncio.sleep(PAUSE_SECONDS)
            else:
                failing = False
                starting.add(task := loop.create_task(_start(sock, protocol, only)))
                task.add_done_callback(starting.discard)


async def _start(sock: socket.socket, protocol: Factory, only: Check) -> None:
    with suppress(OSError):  # Already reset.
        if only(sock):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(protocol, sock)
            return
    sock.close()


def _unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback for each phone that goes without a goodbye."""
    if not _is_hang_up(context.get("exception")):
        loop.default_exception_handler(context)


def _is_hang_up(error: object) -> bool:
    return isinstance(error, ConnectionError) or (
        isinstance(error, OSError)
        and (error.errno == errno.ENOTCONN or getattr(error, "winerror", 0) in _WINDOWS_RESETS)
    )
