"""Carries the owner's requests up the pipe to the board, and its answers back.

The gateway does not know who the owner is, and reads neither the request nor the answer. A request
is the report `owner TICKET CLIENT BASE64`, and its answer is the line `TICKET STATUS JSON`.
"""

import asyncio
import base64
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

from aiohttp import web

from engine.protocol.topics import CLIENT_ID

PATH = "/owner"
LARGEST_BODY = 30 * 1024
"""With its headers, a request fits the limit on every connection. Files come in pieces."""
PATIENCE_SECONDS = 7.0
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

    async def respond(self, request: web.BaseRequest, address: str) -> web.Response:
        if request.method != "POST":
            return web.Response(status=405, headers={"Allow": "POST"})
        client = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if not CLIENT_ID.fullmatch(client):
            return web.Response(status=403)
        if request.content_length is None or request.content_length > LARGEST_BODY:
            return web.Response(status=413)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                status, answer = await self._ask(address, client, await request.read())
        except TimeoutError:
            return web.Response(status=504)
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
