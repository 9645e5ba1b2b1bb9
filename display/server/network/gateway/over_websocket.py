"""A guest on a WebSocket, which is the usual way."""

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from display.server.network.gateway.connection_limits import LARGEST_MESSAGE, Connection
from display.server.network.gateway.deflate import Deflater, can_inflate
from display.server.network.gateway.guest import LARGEST_BACKLOG, GuestSession
from display.server.network.gateway.relay import Relay
from display.server.network.packets import ViolationError

_COMPRESSED = 0x40


class WebSocketGuest(GuestSession):
    def __init__(self, relay: Relay, connection: Connection, key: str) -> None:
        super().__init__(relay, connection.address, key)
        self._connection = connection
        self._deflater: Deflater | None = None

    async def run(self, request: web.BaseRequest) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            protocols=["mqtt"],
            compress=can_inflate(request),
            autoping=False,
            max_msg_size=LARGEST_MESSAGE,
            timeout=1,
        )
        self._connection.upgrade()
        try:
            await socket.prepare(request)
        except ValueError:  # aiohttp's answer to a handshake that is not ASCII.
            return web.Response(status=400)
        if socket.compress:
            self._deflater = Deflater(socket)
            self._connection.expect_compression()
        try:
            async for message in socket:
                if message.type is WSMsgType.BINARY:
                    await self.receive(message.data)
                else:
                    self._receive_other(message)
                if self.is_closed:
                    break
        except ViolationError as violation:
            self.refuse(violation)
        finally:
            self.close(WSCloseCode.OK)
        return socket

    def _receive_other(self, message: WSMessage) -> None:
        self._heard(cost=1)
        if message.type is WSMsgType.PING:
            self._write(WSMsgType.PONG, message.data)
        elif message.type is not WSMsgType.PONG:
            raise ViolationError("MQTT travels in binary frames")

    def _send(self, packet: bytes) -> None:
        if self._deflater:
            self._write(_COMPRESSED | WSMsgType.BINARY, self._deflater.pack(packet))
        else:
            self._write(WSMsgType.BINARY, packet)

    def _ping(self) -> None:
        self._write(WSMsgType.PING, b"")

    def _welcome(self) -> None:
        if self._connection.transport.is_closing():
            raise ViolationError("the connection has ended")
        self._connection.admit()

    def _hang_up(self, code: int, reason: str) -> None:
        self._write(WSMsgType.CLOSE, code.to_bytes(2) + reason.encode())
        self._connection.close()

    def _write(self, opcode: int, payload: bytes) -> None:
        """Writes a frame directly: aiohttp's way is a coroutine, which would cost a task each."""
        transport = self._connection.transport
        if not transport.is_closing():
            transport.write(_frame_header(opcode, len(payload)) + payload)
            if transport.get_write_buffer_size() > LARGEST_BACKLOG:
                self._connection.abort()


def _frame_header(opcode: int, length: int) -> bytes:
    """The start of a final, unmasked WebSocket frame (RFC 6455, section 5.2)."""
    if length < 126:
        return bytes((0x80 | opcode, length))
    if length < 65536:
        return bytes((0x80 | opcode, 126, length >> 8, length & 0xFF))
    return bytes((0x80 | opcode, 127)) + length.to_bytes(8)
