"""The gateway's event loop: accepts connections, routes requests, and keeps time."""

import asyncio
import logging
import socket
import time
from collections.abc import Callable
from contextlib import closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from controller.endpoint import Endpoint
from display.host.network.gateway.connection_limits import Connection, ConnectionLimits
from display.host.network.gateway.listener import BACKLOG
from display.host.network.gateway.origin import is_own_page
from display.host.network.gateway.packets import ViolationError
from display.host.network.gateway.page import Page
from display.host.network.gateway.relay import Guest, Relay

# One WebSocket message may hold several packets.
LARGEST_MESSAGE = 32 * 1024
TICK_SECONDS = 1


class Server:
    def __init__(
        self, room: str, broker: Endpoint, own_name: str | None, report: Callable[[str, str], None]
    ) -> None:
        self._own_name = own_name
        self._report = report
        self._visited = False
        self._page = Page(room)
        self._limits = ConnectionLimits()
        self._relay = Relay(room, broker, report)

    async def run(self, listener: socket.socket) -> None:
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        logging.getLogger("aiohttp.websocket").disabled = True
        http = web.Server(self._handle, access_log=None, auto_decompress=False)
        server = await asyncio.get_running_loop().create_server(
            lambda: Connection(self._limits, http()), sock=listener, backlog=BACKLOG
        )
        self._report("ready", str(listener.getsockname()[1]))
        with closing(server):
            # On Windows, asyncio closes the listener if an accept fails. Ending gets a new one.
            while listener.fileno() >= 0:
                await asyncio.sleep(TICK_SECONDS)
                self.tick()

    def tick(self) -> None:
        self._limits.tick()
        self._relay.tick()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None or request.transport.is_closing():
            return web.Response(status=400)
        connection = request.transport.get_protocol()
        assert isinstance(connection, Connection)
        try:
            connection.rate.spend(1, time.monotonic())
        except ViolationError:
            connection.abort()
            return web.Response(status=429)
        connection.renew()
        if not self._visited:
            self._visited = True
            self._report("visited", "")
        if request.path == "/mqtt" and "Upgrade" in request.headers:
            return await self._open_socket(request, connection)
        response = self._page.respond(request)
        response.headers["Server"] = "whirling-disk"
        return response

    async def _open_socket(
        self, request: web.BaseRequest, connection: Connection
    ) -> web.StreamResponse:
        origin, host = request.headers.get("Origin"), request.headers.get("Host", "")
        if not is_own_page(origin, host, self._own_name):
            return web.Response(status=403, text="Only the game's own page may connect.")
        websocket = web.WebSocketResponse(
            protocols=["mqtt"],
            compress=False,
            autoping=False,
            max_msg_size=LARGEST_MESSAGE,
            timeout=1,
        )
        connection.upgrade()
        try:
            await websocket.prepare(request)
        except ValueError:  # aiohttp's answer to a handshake that is not ASCII.
            return web.Response(status=400)
        await Guest(self._relay, connection).run(websocket)
        return websocket


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A guest's junk must not fill the host's terminal."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
