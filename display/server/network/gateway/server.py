"""The gateway's event loop: accepts connections, routes requests, and keeps time."""

import asyncio
import logging
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from controller.endpoint import Endpoint
from display.server.network.accepting import accept_forever
from display.server.network.gateway import owner_requests, photos
from display.server.network.gateway.admission import Admission
from display.server.network.gateway.connection_limits import Connection, ConnectionLimits
from display.server.network.gateway.doorkeeper import Doorkeeper
from display.server.network.gateway.forwarding import forwarded_address, is_from_this_machine
from display.server.network.gateway.listener import is_neighbour
from display.server.network.gateway.origin import is_own_page, is_public_page
from display.server.network.gateway.over_http import HttpSessions
from display.server.network.gateway.over_websocket import WebSocketGuest
from display.server.network.gateway.page import Page
from display.server.network.gateway.relay import Relay

TICK_SECONDS = 1


class Server:
    def __init__(
        self, room: str, broker: Endpoint, own_name: str | None, report: Callable[[str, str], None]
    ) -> None:
        self._own_name = own_name
        self._report = report
        self._visited = False
        self._doorkeeper = Doorkeeper(room)
        self._page = Page(room)
        self._limits = ConnectionLimits()
        self._relay = Relay(room, broker, report)
        self._http_sessions = HttpSessions(self._relay)
        self.owner = owner_requests.OwnerRequests(report, self._relay.is_in)
        self.photo = photos.PhotoOnShow()

    def admit(self, admission: Admission | None) -> None:
        before, self._relay.admission = self._relay.admission, admission
        # Otherwise it waits for the tick, so that a guest who was removed first hears why.
        if admission and not (before and before.key == admission.key):
            self._relay.shut_out_strangers()

    async def run(self, listener: socket.socket, ipv6: socket.socket | None = None) -> None:
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        logging.getLogger("aiohttp.websocket").disabled = True
        http = web.Server(self._handle, access_log=None, auto_decompress=False)

        def connection() -> Connection:
            return Connection(self._limits, http())

        self._relay.upstream()  # The first visitor's page already needs the room's state.
        self._report("ready", str(listener.getsockname()[1]))
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(accept_forever(listener, connection))
            if ipv6:
                tasks.create_task(accept_forever(ipv6, connection, only=is_neighbour))
            while True:
                await asyncio.sleep(TICK_SECONDS)
                self.tick()

    def tick(self) -> None:
        self._doorkeeper.tick()
        self._limits.tick()
        self._relay.tick()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None or request.transport.is_closing():
            return web.Response(status=400)
        connection = request.transport.get_protocol()
        assert isinstance(connection, Connection)
        admission = self._relay.admission
        if admission and is_from_this_machine(request):
            # A proxy sends many guests' requests down one connection, so no rate fits it.
            connection.address = forwarded_address(request) or request.remote or ""
        elif not connection.is_within_rate():
            connection.abort()
            return web.Response(status=429)
        connection.renew()
        if admission and request.path not in self._http_sessions:
            response = await self._answer_in_public(request, connection, admission)
        else:
            connection.is_invited = bool(admission)
            response = await self._answer(request, connection)
        response.headers["Server"] = "whirling-disk"
        return response

    async def _answer_in_public(
        self, request: web.BaseRequest, connection: Connection, admission: Admission
    ) -> web.StreamResponse:
        keeper = self._doorkeeper
        connection.is_invited = await keeper.lets_through(request, connection.address, admission)
        if connection.is_invited:
            return await self._answer(request, connection)
        if keeper.spares_a_file(request):
            return self._page.respond(request)
        return keeper.refuse(request, connection.address, admission)

    async def _answer(self, request: web.BaseRequest, connection: Connection) -> web.StreamResponse:
        if not self._visited:
            self._visited = True
            self._report("visited", "")
        if request.path == "/mqtt" or request.path.startswith("/mqtt/"):
            return await self._carry_mqtt(request, connection)
        if request.path == owner_requests.PATH:
            return await self.owner.respond(request, connection)
        if request.path.startswith(photos.FOLDER):
            return await self.photo.respond(request)
        response = self._page.respond(request, self._relay.retained.values())
        if admission := self._relay.admission:
            self._doorkeeper.hand_on_key(request, response, admission)
        return response

    async def _carry_mqtt(
        self, request: web.BaseRequest, connection: Connection
    ) -> web.StreamResponse:
        origin, host = request.headers.get("Origin"), request.headers.get("Host", "")
        public_url = self._relay.admission.url if self._relay.admission else None
        if not (is_own_page(origin, host, self._own_name) or is_public_page(origin, public_url)):
            return web.Response(status=403, text="Only the game's own page may connect.")
        key = self._doorkeeper.key_of(request)
        if request.path == "/mqtt" and "Upgrade" in request.headers:
            return await WebSocketGuest(self._relay, connection, key).run(request)
        return await self._http_sessions.respond(request, connection, key)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A guest's junk must not fill the host's terminal."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
