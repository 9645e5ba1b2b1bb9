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
FAILURES_BETWEEN_PAUSES = 100
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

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
    failures = 0
    with listener:
        while True:
            try:
                sock, _ = await loop.sock_accept(listener)
            except OSError as error:
                # Any other error is one connection's, and the next may be waiting behind it.
                is_shortage = error.errno in _SHORTAGES
                if is_shortage and not failures:
                    log.warning("A connection could not be accepted (%s).", error)
                failures += 1
                if is_shortage or failures % FAILURES_BETWEEN_PAUSES == 0:
                    await asyncio.sleep(PAUSE_SECONDS)
            else:
                failures = 0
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
    """Windows has many numbers for it, and these loops ask Windows for nothing but sockets."""
    return isinstance(error, ConnectionError) or bool(getattr(error, "winerror", None))
