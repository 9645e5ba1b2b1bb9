"""A connection to an MQTT broker, driven by polling.

One thread owns a link; only `wake` may be called from another. Messages are read and written on
that thread, so nothing waits for a hand-over. Dialling alone happens in the background, because
DNS, TCP and TLS can each block for seconds.
"""

import select
import socket
import ssl
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, Protocol
from urllib.parse import urlencode

from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from controller.endpoint import Endpoint

__all__ = ["Connected", "Disconnected", "Endpoint", "Event", "Link", "Message", "MqttLink", "Will"]

KEEPALIVE_SECONDS = 10
DIAL_SECONDS = 4.0
FLUSH_SECONDS = 1.0
FIRST_RETRY_SECONDS = 0.05
LONGEST_RETRY_SECONDS = 0.4
MOST_PACKETS_PER_POLL = 256


@dataclass(frozen=True)
class Message:
    topic: str
    payload: bytes
    retained: bool = False


@dataclass(frozen=True)
class Connected:
    """The link is up and its subscriptions are in place. Comes before any message."""


@dataclass(frozen=True)
class Disconnected:
    """The link is down. Repeated only when the reason changes."""

    reason: str


@dataclass(frozen=True)
class Will:
    topic: str
    payload: bytes
    retain: bool = False


Event = Message | Connected | Disconnected
Idle = Callable[[], AbstractContextManager[object]]


class Link(Protocol):
    def subscribe(self, topic: str) -> None:
        """Receive `topic`, now and after every reconnection."""

    def publish(self, topic: str, payload: bytes, *, retain: bool = False) -> None:
        """Send at once, at QoS 0. Dropped while disconnected."""

    def poll(self, timeout: float) -> list[Event]:
        """Wait until something has happened, connecting and reconnecting as needed."""

    def wake(self) -> None:
        """End the current poll, or else the next. Safe from any thread."""

    def close(self) -> None:
        """Send what is still queued, and leave without setting off the will."""


class MqttLink:
    def __init__(
        self, endpoint: Endpoint, client_id: str, will: Will | None = None, idle: Idle = nullcontext
    ) -> None:
        """The thread is inside `idle()` whenever it sleeps waiting for a message."""
        self._idle = idle
        self._endpoint = endpoint
        self._client_id = client_id
        self._will = will
        self._topics: list[str] = []
        self._events: list[Event] = []
        self._session: _Session | None = None
        self._dialling: Future[_Session] | None = None
        self._retry_at = 0.0
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._reason: str | None = None
        self._closed = False
        self._woken = False
        self._bell, self._bell_pull = socket.socketpair()
        self._bell_pull.setblocking(False)
        with suppress(OSError):  # Only on Windows is the pair made of TCP sockets.
            self._bell.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def subscribe(self, topic: str) -> None:
        if topic not in self._topics:
            self._topics.append(topic)
            if self._session and self._session.client.is_connected():
                self._session.subscribe([topic])

    def publish(self, topic: str, payload: bytes, *, retain: bool = False) -> None:
        if self._session and self._session.ready:
            self._session.client.publish(topic, payload, retain=retain)

    def poll(self, timeout: float) -> list[Event]:
        deadline = time.monotonic() + timeout
        while not self._closed:
            self._tend()
            self._exchange(0 if self._events or self._woken else deadline - time.monotonic())
            self._tend()
            if self._events or self._woken or time.monotonic() >= deadline:
                break
        self._woken = False
        events, self._events = self._events, []
        return events

    def wake(self) -> None:
        self._woken = True
        self._ring()

    def close(self) -> None:
        self._closed = True
        if self._session:
            self._session.close()
        if self._dialling:
            self._dialling.add_done_callback(_hang_up)
        self._session = self._dialling = None
        self._bell.close()
        self._bell_pull.close()

    def _ring(self) -> None:
        with suppress(OSError):  # Already ringing, or closed.
            self._bell_pull.send(b"!")

    def _tend(self) -> None:
        """Move on from dialling to a session, from a session's end to a pause, and round again."""
        if session := self._session:
            if session.ready:
                self._events += session.take_events()
                self._reason, self._retry_seconds = None, FIRST_RETRY_SECONDS
            if failure := session.failure():
                session.abandon()
                self._fail(failure)
        elif self._dialling is None:
            if time.monotonic() >= self._retry_at:
                self._dialling = Future()
                threading.Thread(target=self._dial, args=[self._dialling], daemon=True).start()
        elif self._dialling.done():
            try:
                self._session = self._dialling.result()
                self._dialling = None
            except OSError as error:
                self._fail(_explain(error, self._endpoint))

    def _dial(self, result: "Future[_Session]") -> None:
        try:
            result.set_result(_Session(self._endpoint, self._client_id, self._will, self._topics))
        except Exception as error:  # Raised again on the owner's thread.
            result.set_exception(error)
        self._ring()

    def _fail(self, reason: str) -> None:
        self._session = self._dialling = None
        self._retry_at = time.monotonic() + self._retry_seconds
        self._retry_seconds = min(self._retry_seconds * 2, LONGEST_RETRY_SECONDS)
        if reason != self._reason:
            self._reason = reason
            self._events.append(Disconnected(reason))

    def _exchange(self, timeout: float) -> None:
        if self._session:
            rung = self._session.exchange(min(timeout, 1.0), self._bell, idle=self._idle)
        else:
            pause = DIAL_SECONDS if self._dialling else self._retry_at - time.monotonic()
            rung = bool(select.select([self._bell], [], [], max(0, min(timeout, pause)))[0])
        if rung:
            self._bell.recv(4096)


class _Session:
    """One connection, from dialling to its end. Nothing carries over to the next."""

    def __init__(
        self, endpoint: Endpoint, client_id: str, will: Will | None, topics: list[str]
    ) -> None:
        self.ready = False
        self._endpoint = endpoint
        self._topics = topics
        self._subscribed: list[str] = []
        self._unconfirmed = 0
        self._events: list[Event] = [Connected()]
        self._refusal: str | None = None
        self.client = client = paho.Client(
            CallbackAPIVersion.VERSION2,
            client_id,
            transport="websockets" if endpoint.is_websocket else "tcp",
            reconnect_on_failure=False,
        )
        client.connect_timeout = DIAL_SECONDS
        query = f"?{urlencode({'key': endpoint.key})}" if endpoint.key else ""
        client.ws_set_options((endpoint.path or "/mqtt") + query)
        client.username_pw_set(endpoint.user, endpoint.password)
        if tls := endpoint.tls():
            client.tls_set_context(tls)
        if will:
            client.will_set(will.topic, will.payload, retain=will.retain)
        client.on_socket_open = _send_without_delay
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_message = self._on_message
        client.connect(endpoint.host, endpoint.port, KEEPALIVE_SECONDS)
        self._ready_by = time.monotonic() + DIAL_SECONDS

    def subscribe(self, topics: list[str]) -> None:
        for topic in topics:
            self._subscribed.append(topic)
            self._unconfirmed += 1
            self.client.subscribe(topic)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def failure(self) -> str | None:
        if self._refusal:
            return f"{self._endpoint} refused {self._refusal}"
        if self.client.socket() is None:
            return f"{self._endpoint} closed the connection"
        if not self.ready and time.monotonic() > self._ready_by:
            return f"{self._endpoint} does not answer as an MQTT broker"
        return None

    def exchange(self, timeout: float, *bells: socket.socket, idle: Idle = nullcontext) -> bool:
        """Wait for the socket, then write and read what it allows. True if a bell rang."""
        sock: Any = self.client.socket()
        if sock is None:
            return False
        writers = [sock] if self.client.want_write() else []
        timeout = 0 if _has_decrypted(sock) else max(0, timeout)
        with idle() if timeout else nullcontext():
            readable = select.select([sock, *bells], writers, [], timeout)[0]
        more = sock in readable or _has_decrypted(sock)
        for _ in range(MOST_PACKETS_PER_POLL):
            if not more or self.client.loop_read() or self.client.socket() is None:
                break
            more = _has_decrypted(sock) or bool(select.select([sock], [], [], 0)[0])
        if self.client.want_write():
            self.client.loop_write()
        self.client.loop_misc()
        return any(bell in readable for bell in bells)

    def close(self) -> None:
        if self.ready:
            # Closing a socket with unread data resets it, which can lose what was last sent.
            # An answered request shows that all before it was read.
            answers: list[object] = []
            self.client.on_unsubscribe = lambda *answer: answers.append(answer)
            self.client.unsubscribe(self._subscribed[-1] if self._subscribed else "nothing")
            deadline = time.monotonic() + FLUSH_SECONDS
            while not answers and self.client.socket() and time.monotonic() < deadline:
                self.exchange(deadline - time.monotonic())
        self.client.disconnect()
        self.abandon()

    def abandon(self) -> None:
        if sock := self.client.socket():
            sock.close()

    def _on_connect(self, _client: Any, _data: Any, _flags: Any, code: ReasonCode, _: Any) -> None:
        if code.is_failure:
            login = code in ("Not authorized", "Bad user name or password")
            self._refusal = f"the {'login' if login else 'connection'} ({str(code).lower()})"
            if login and self._endpoint.is_websocket and not self._endpoint.user:
                self._refusal = "this link. Ask the host for the new one"
        else:
            self.subscribe(self._topics)
            self.ready = not self._unconfirmed

    def _on_subscribe(
        self, _client: Any, _data: Any, _id: int, codes: list[ReasonCode], _: Any
    ) -> None:
        self._unconfirmed -= 1
        if any(code.is_failure for code in codes):
            self._refusal = "a subscription (not authorized)"
        elif not self._unconfirmed and not self._refusal:
            self.ready = True

    def _on_message(self, _client: Any, _data: Any, message: paho.MQTTMessage) -> None:
        self._events.append(Message(message.topic, bytes(message.payload), bool(message.retain)))


def _hang_up(dialled: "Future[_Session]") -> None:
    if not dialled.exception():
        dialled.result().close()


def _send_without_delay(_client: Any, _data: Any, sock: Any) -> None:
    _unwrapped(sock).setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _unwrapped(sock: object) -> Any:
    """The socket inside paho's WebSocket wrapper."""
    return getattr(sock, "_socket", sock)


def _has_decrypted(sock: object) -> bool:
    """TLS may hold bytes that it has already taken from the socket, where select cannot see."""
    sock = _unwrapped(sock)
    return isinstance(sock, ssl.SSLSocket) and sock.pending() > 0


def _explain(error: OSError, endpoint: Endpoint) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"the certificate of {endpoint} is not trusted ({error.verify_message})"
    if isinstance(error, ssl.SSLError):
        return f"TLS with {endpoint} failed ({error.reason or error})"
    return f"cannot reach {endpoint} ({error.strerror or error})"
