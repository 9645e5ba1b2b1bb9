"""Choosing the port and opening it."""

import errno
import socket
import time
from collections.abc import Sequence
from ipaddress import IPv6Address

from engine.errors import SetupError

DEFAULT_PORT = 8484
FALLBACK_PORTS = 100
# The gateway of a board that was just killed takes a moment to let go.
PATIENCE_SECONDS = 1.0
BACKLOG = 1024


def ports_to_try(required: int | None, preferred: int | None = None) -> list[int]:
    if required is None:
        usual = range(DEFAULT_PORT, DEFAULT_PORT + FALLBACK_PORTS)
        return [*([preferred] if preferred else []), *usual, 0]
    if not 0 <= required <= 65535:
        raise SetupError(f"--port takes a number from 0 to 65535, not {required}.")
    return [required]


def listen(bind: str | None, ports: Sequence[int]) -> socket.socket:
    """Listen on the first of `ports` that is free."""
    host = bind or "0.0.0.0"
    # A first port that is not the start of the usual run was asked for, and is worth a wait.
    asked_for = list(ports[:2]) != [DEFAULT_PORT, DEFAULT_PORT + 1]
    deadline = time.monotonic() + (PATIENCE_SECONDS if asked_for else 0)
    remaining = list(ports)
    while True:
        try:
            return _open(host, remaining[0])
        except (OSError, UnicodeError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code == errno.EADDRINUSE and time.monotonic() < deadline:
                time.sleep(0.02)
            elif code in (errno.EADDRINUSE, errno.EACCES) and len(remaining) > 1:
                remaining.pop(0)
            else:
                raise SetupError(_explain(code, host, remaining[0])) from error


def listen_on_ipv6_too(port: int) -> socket.socket | None:
    """For a hotspot that has no IPv4. Most parties never need it, so failing is no error."""
    try:
        return socket.create_server(("::", port), family=socket.AF_INET6, backlog=BACKLOG)
    except OSError:
        return None


def is_neighbour(connection: socket.socket) -> bool:
    """An IPv6 address may be reachable from the whole internet, so only its own /64 gets in."""
    ours, theirs = connection.getsockname()[0], connection.getpeername()[0]
    return IPv6Address(ours).packed[:8] == IPv6Address(theirs).packed[:8]


def _open(host: str, port: int) -> socket.socket:
    return socket.create_server(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        backlog=BACKLOG,
    )


def _explain(code: int | None, host: str, port: int) -> str:
    if code == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop the program that has it, or choose another --port."
    if code == errno.EACCES:
        return f"This user may not listen on port {port}. Choose another --port, above 1023."
    return f"Cannot listen on {host!r}. --bind takes one of this machine's own addresses."
