"""Carries the owner's requests up the pipe to the board, and its answers back.

The gateway does not know who the owner is, and reads neither the request nor the answer. A request
is the report `owner TICKET CLIENT BASE64`, and its answer is the line `TICKET STATUS JSON`. Once
the board has accepted a request from a client, that client may send larger ones, and wait longer.
"""

import asyncio
import base64
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

from aiohttp import web

from display.server.network.gateway.connection_limits import Connection
from engine.protocol.topics import CLIENT_ID

PATH = "/owner"
LARGEST_BODY = 30 * 1024
"""With its headers, a request fits the limit on every connection."""
LARGEST_OWNERS_BODY = 600 * 1024
"""Files come in pieces, each under the megabyte that nginx allows unless told otherwise."""
PATIENCE_SECONDS, OWNERS_PATIENCE_SECONDS = 7, 60
PIECE_SECONDS = 0.025
"""Keeps the pieces of a file under the limit on requests a second."""
REFUSAL_SECONDS = 0.25
"""So that a guest cannot keep the board busy saying no."""
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class OwnerRequests:
    def __init__(self, report: Callable[[str, str], None], is_in: Callable[[str], bool]) -> None:
        self._report, self._is_in = report, is_in
        self._waiting: dict[str, asyncio.Future[tuple[int, bytes]]] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._accepted: set[str] = set()

    async def respond(self, request: web.BaseRequest, connection: Connection) -> web.Response:
        if request.method != "POST":
            return web.Response(status=405, headers={"Allow": "POST"})
        client = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not CLIENT_ID.fullmatch(client):
            return web.Response(status=403)
        largest, patience = LARGEST_BODY, PATIENCE_SECONDS
        if client in self._accepted:
            largest, patience = LARGEST_OWNERS_BODY, OWNERS_PATIENCE_SECONDS
            connection.allow(largest, patience)
        if request.content_length is None or request.content_length > largest:
            return web.Response(status=413)
        try:
            async with asyncio.timeout(patience):
                status, answer = await self._ask(connection.address, client, await request.read())
        except TimeoutError:
            return web.Response(status=504)
        if status == 200:
            self._accepted.add(client)
        elif status == 403:
            self._accepted.discard(client)
        return web.Response(
            status=status, body=answer, content_type="application/json", headers=_HEADERS
        )

    def hear(self, line: bytes) -> None:
        """Takes a line from the board, on the event loop."""
        ticket, status, answer = line.split(b" ", 2)
        waiting = self._waiting.get(ticket.decode())
        if waiting and not waiting.done():
            waiting.set_result((int(status), answer))

    async def _ask(self, address: str, client: str, body: bytes) -> tuple[int, bytes]:
        """The board has one request at a time from an address, or from a client that is in."""
        ticket = secrets.token_hex(8)
        sender = client if self._is_in(client) else address
        async with self._turns.setdefault(sender, asyncio.Lock()):
            self._waiting[ticket] = asyncio.get_running_loop().create_future()
            try:
                self._report("owner", f"{ticket} {client} {base64.b64encode(body).decode()}")
                status, answer = await self._waiting[ticket]
            finally:
                del self._waiting[ticket]
            await asyncio.sleep(REFUSAL_SECONDS if status == 403 else PIECE_SECONDS)
        return status, answer
