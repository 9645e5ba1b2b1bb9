"""A guest's side of the protocol, with no user interface.

Commands go out one at a time and are resent until answered, so each takes effect once and in order,
whatever is lost on the way. One thread owns a session; only `wake` may be called from another.
"""

import json
import secrets
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from controller.join_url import Venue, locate
from controller.link import Connected, Disconnected, Link, Message, MqttLink, Will
from engine.errors import SetupError
from engine.protocol.private import Role
from engine.protocol.topics import LARGEST_PACKET, Topics

Json = dict[str, Any]

RESEND_SECONDS = 0.5
PATIENCE_SECONDS = 10.0
_LARGEST_COMMAND = LARGEST_PACKET - 128  # The topic and the header share the packet.


@dataclass
class _Command:
    id: str
    type: str
    payload: bytes
    quiet: bool = False
    """The session's own: its reply is passed on only if it is a refusal."""


def new_client_id() -> str:
    return secrets.token_hex(16)


def is_state(message: Json) -> bool:
    return "boot" in message


def is_reply(message: Json) -> bool:
    return "ok" in message


class Session:
    def __init__(
        self, link: Link, room: str, client_id: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.room = room
        self.client_id = client_id
        self.state: Json = {}
        """The latest public state. Empty until one arrives."""
        self.you: Json = {}
        """The latest `you`. Empty until one arrives."""
        self.show: Json = {}
        """What the TV shows beyond the state. Empty without `follow_show`."""
        self.player: str | None = None
        """This guest's public id, while the room has a place for it."""
        self._link = link
        self._clock = clock
        self._topics = Topics(room)
        self._unanswered: deque[_Command] = deque()
        self._news: list[Json] = []
        self._resend_at = clock()
        self._connected = False
        self._board_is_up = False
        self._link_trouble = "the board has not answered"
        self._has_place = False
        self._must_rejoin = False
        for topic in (self._topics.replies(client_id), self._topics.online, self._topics.state):
            link.subscribe(topic)

    @classmethod
    def open(cls, url: str | Venue, client_id: str | None = None) -> Self:
        """A session with the board at a join URL, or at `mqtt[s]://HOST:PORT/ROOM`."""
        venue = locate(url) if isinstance(url, str) else url
        client_id = client_id or new_client_id()
        # The gateway allows no will, and reports a guest's going itself.
        will = Will(Topics(venue.room).commands(client_id), _encoded({"type": "away"}))
        is_gateway = venue.endpoint.scheme in ("ws", "wss")
        link = MqttLink(venue.endpoint, client_id, None if is_gateway else will)
        return cls(link, venue.room, client_id)

    @property
    def online(self) -> bool:
        """Whether the link is up and the board is behind it."""
        return self._connected and self._board_is_up

    @property
    def trouble(self) -> str:
        """The likeliest reason for having no answer."""
        if not self._connected:
            return self._link_trouble
        return "the board has not answered" if self.online else f"no board is in room {self.room}"

    @property
    def waiting(self) -> bool:
        """Whether any command has yet to be answered."""
        return bool(self._unanswered)

    def follow_show(self) -> None:
        """Keep `show` up to date. A change ends a poll, but is not among its messages."""
        self._link.subscribe(self._topics.show)

    def send(self, /, type: str, **fields: object) -> str:
        """Queue a command and return its id. `fields` may set the `id` and the `prompt`."""
        command = self._command(type, fields)
        self._unanswered.append(command)
        self._transmit()
        return command.id

    def poll(self, timeout: float) -> list[Json]:
        """The states, replies and private messages since the last poll. It may return early."""
        self._pump(0 if self._news else timeout)
        news, self._news = self._news, []
        return news

    def ask(self, /, type: str, *, timeout: float = PATIENCE_SECONDS, **fields: object) -> Json:
        """Send a command and wait for its reply. The next `poll` still returns all that came."""
        start = len(self._news)
        command_id = self.send(type, **fields)

        def reply() -> Json:
            return next((m for m in self._news[start:] if m.get("id") == command_id), {})

        self.wait_until(reply, timeout)
        return reply()

    def wait_until(self, done: Callable[[], object], timeout: float = PATIENCE_SECONDS) -> None:
        """Keep the session going until `done()`, or raise a `SetupError` that names the trouble."""
        deadline = time.monotonic() + timeout
        while not done():
            if (left := deadline - time.monotonic()) <= 0:
                raise SetupError(f"Gave up after {timeout:g} s: {self.trouble}.")
            self._pump(left)

    def wake(self) -> None:
        """End the current poll, from any thread."""
        self._link.wake()

    def close(self) -> None:
        """Go, keeping the seat. A clean close sets off no will, so this says `away` itself."""
        if self._has_place:
            self._publish(_encoded({"type": "away"}))
        self._link.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _command(self, type: str, fields: Json) -> _Command:
        prompt = {"prompt": self.state["prompt"]} if self.state and type != "join" else {}
        command = {"id": secrets.token_hex(6), "type": type} | prompt | fields
        if not isinstance(command["id"], str):
            raise SetupError("A command's id is a string.")
        if len(payload := _encoded(command)) > _LARGEST_COMMAND:
            raise SetupError("That is too long to send.")
        return _Command(command["id"], type, payload)

    def _pump(self, timeout: float) -> None:
        if self._unanswered and self._connected:
            timeout = min(timeout, max(0, self._resend_at - self._clock()))
        for event in self._link.poll(timeout):
            match event:
                case Connected():
                    self._connected, self._resend_at = True, self._clock()
                case Disconnected(reason):
                    self._must_rejoin |= self._connected
                    self._connected = self._board_is_up = False
                    self._link_trouble = reason
                case Message(topic, payload):
                    self._receive(topic, _decoded(payload))
        self._transmit()

    def _transmit(self) -> None:
        if not self._connected:
            return
        # Rejoining ahead of a `leave` that had got through would undo it.
        leaving = any(command.type == "leave" for command in self._unanswered)
        if self._must_rejoin and self._has_place and not leaving:
            self._rejoin()
        if self._unanswered and self._clock() >= self._resend_at:
            self._publish(self._unanswered[0].payload)
            self._resend_at = self._clock() + RESEND_SECONDS

    def _rejoin(self) -> None:
        command = self._command("join", {})
        command.quiet = True
        self._unanswered = deque([command, *(c for c in self._unanswered if not c.quiet)])
        self._must_rejoin, self._resend_at = False, self._clock()

    def _publish(self, payload: bytes) -> None:
        self._link.publish(self._topics.commands(self.client_id), payload)

    def _receive(self, topic: str, message: object) -> None:
        if topic == self._topics.online:
            self._board_is_up = message is True
        elif not isinstance(message, dict):
            return
        elif topic == self._topics.state:
            self._receive_state(message)
        elif topic == self._topics.show:
            self.show = message
        elif is_reply(message):
            self._receive_reply(message)
        elif message.get("type") == "ping":
            self._publish(_encoded({"type": "pong", "nonce": message.get("nonce")}))
        else:
            self._receive_private(message)

    def _receive_state(self, state: Json) -> None:
        if not {"boot", "rev", "prompt"} <= state.keys():
            return
        if self.state and state["boot"] != self.state["boot"]:
            self._must_rejoin, self._resend_at = True, self._clock()
        elif self.state and state["rev"] <= self.state["rev"]:
            return
        self.state = state
        self._news.append(state)

    def _receive_reply(self, reply: Json) -> None:
        command = next((c for c in self._unanswered if c.id == reply.get("id")), None)
        if command is None:
            return
        self._unanswered.remove(command)
        self._resend_at = self._clock()
        if reply["ok"] and command.type == "join":
            self._has_place, self.player = True, reply.get("player")
        elif reply.get("error") == "not_joined" or (reply["ok"] and command.type == "leave"):
            self._has_place, self.player = False, None
        if not (command.quiet and reply["ok"]):
            self._news.append(reply)

    def _receive_private(self, message: Json) -> None:
        if message.get("type") == "you":
            self._has_place = message.get("role") != Role.NONE
            self.player = message.get("player") if self._has_place else None
            self.you = message
        self._news.append(message)


def _encoded(message: Json) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode()


def _decoded(payload: bytes) -> object:
    try:
        return json.loads(payload)
    except (ValueError, RecursionError):
        return None
