"""A guest whose browser cannot open a WebSocket: the same packets, in plain HTTP requests.

    POST /mqtt               opens a session; Location names it, and the body is the first answers
    POST /mqtt/ID            sends packets
    GET  /mqtt/ID?read=N     waits for packets; N counts the bytes read so far

As on a socket, nothing is sent twice: a request that fails ends the session.
"""

import asyncio
import secrets

from aiohttp import WSCloseCode, web

from display.server.network.gateway.connection_limits import LARGEST_MESSAGE, Connection
from display.server.network.gateway.guest import LARGEST_BACKLOG, GuestSession
from display.server.network.gateway.relay import Relay
from display.server.network.packets import ViolationError

WORTH_COMPRESSING = 500
_HEADERS = {"Content-Type": "application/octet-stream", "Cache-Control": "no-store"}


class HttpSessions:
    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._open: dict[str, HttpGuest] = {}

    def __contains__(self, path: str) -> bool:
        return path in self._open

    async def respond(
        self, request: web.BaseRequest, connection: Connection, key: str
    ) -> web.Response:
        if request.method == "POST" and request.path == "/mqtt":
            return await HttpGuest(self._relay, connection, key, self._open).open(request)
        if not (guest := self._open.get(request.path)):
            return web.Response(status=410, text="There is no such session.")
        if request.method == "POST":
            return await guest.post(request)
        if request.method == "GET":
            return await guest.poll(request)
        return web.Response(status=405, headers={"Allow": "GET, POST"})


class HttpGuest(GuestSession):
    def __init__(
        self, relay: Relay, opener: Connection, key: str, sessions: dict[str, "HttpGuest"]
    ) -> None:
        super().__init__(relay, opener.address, key)
        self._opener = opener
        self._sessions = sessions
        self._path = f"/mqtt/{secrets.token_hex(16)}"
        self._unread = bytearray()
        self._bytes_read = 0
        self._news = asyncio.Event()
        self._is_polling = False
        self._farewell = ""

    async def open(self, request: web.BaseRequest) -> web.Response:
        await self.post(request)
        if self._path not in self._sessions:
            self.refuse(ViolationError("the first request must hold the whole CONNECT"))
        response = self._answer()
        response.headers["Location"] = self._path
        return response

    async def post(self, request: web.BaseRequest) -> web.Response:
        if request.content_length is None or request.content_length > LARGEST_MESSAGE:
            self.refuse(ViolationError(f"a body states its length, at most {LARGEST_MESSAGE}"))
        else:
            await self.receive(await request.read())
        return self._gone() if self.is_closed else web.Response(status=204)

    async def poll(self, request: web.BaseRequest) -> web.Response:
        if self._is_polling or request.query.get("read") != str(self._bytes_read):
            self.refuse(ViolationError("an answer was lost"))
            return self._gone()
        self._heard(cost=0)
        self._is_polling = True
        try:
            await self._news.wait()
        finally:
            self._is_polling = False
        return self._answer()

    def _answer(self) -> web.Response:
        if self.is_closed:
            return self._gone()
        body, self._unread = bytes(self._unread), bytearray()
        self._bytes_read += len(body)
        self._news.clear()
        response = web.Response(body=body, headers=_HEADERS)
        if len(body) > WORTH_COMPRESSING:
            response.enable_compression()
        return response

    def _gone(self) -> web.Response:
        return web.Response(status=410, text=self._farewell, headers={"Cache-Control": "no-store"})

    def _send(self, packet: bytes) -> None:
        self._unread += packet
        self._news.set()
        if len(self._unread) > LARGEST_BACKLOG:
            self.close(WSCloseCode.POLICY_VIOLATION, "too much was left unread")

    def _ping(self) -> None:
        """An empty answer brings the next poll."""
        self._news.set()

    def _welcome(self) -> None:
        if self._opener.transport.is_closing():
            raise ViolationError("the connection has ended")
        self._sessions[self._path] = self

    def _hang_up(self, code: int, reason: str) -> None:
        self._farewell = f"{code} {reason}"
        self._sessions.pop(self._path, None)
        self._news.set()
