"""Everything between the room and its guests: broker, room code, gateway, address and discovery."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Self

from controller.endpoint import Endpoint, authority
from controller.link import MqttLink
from display.server.network.addresses import Addresses, is_everywhere, named_host
from display.server.network.broker.choice import Broker
from display.server.network.discovery_responder import DiscoveryResponder
from display.server.network.gateway.admission import Admission
from display.server.network.gateway.listener import ports_to_try
from display.server.network.gateway.process import Gateway
from display.server.network.room_code import candidates, claim_room, parse_code


class Network:
    """Entering launches the children and returns at once. Call `wait_ready` before reading it.

    `room` and `port` must be had; `preferred_room` and `preferred_port`, from a resumed game, are
    taken if they are free. The callbacks come from background threads and must not block.
    `describe` gives the `rules`, `phase` and `players` (names) that discovery shows.
    """

    def __init__(
        self,
        broker: str,
        bind: str | None,
        port: int | None,
        address: str | None,
        *,
        room: str | None = None,
        preferred_room: str | None = None,
        preferred_port: int | None = None,
        on_presence: Callable[[str, bool], None] = lambda client, connected: None,
        on_warning: Callable[[str], None] = lambda text: None,
        describe: Callable[[], Mapping[str, Any]] = dict,
    ) -> None:
        self._broker_choice = broker
        self._bind = bind
        self._ports = ports_to_try(port, preferred_port)
        self._named_host = named_host(bind, address)
        self._required_room = None if room is None else parse_code(room)
        self._preferred_room = preferred_room
        self._on_presence = on_presence
        self._on_warning = on_warning
        self._describe = describe
        self.on_new_address: Callable[[], None] = lambda: None
        """Called when `join_url` has followed the network to another address."""

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            self.broker = Broker(self._broker_choice, self._on_warning)
            cleanup.callback(self.broker.stop)
            self.gateway = Gateway(self._bind, self._ports, self._on_presence, self._on_warning)
            cleanup.callback(self.gateway.child.stop)
            self._addresses = Addresses(self._named_host)
            self._addresses.start()
            cleanup.callback(self._addresses.stop)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        for child in filter(None, [self.gateway.child, self.broker.child]):
            child.release()  # Both wind down at the same time.
        self._cleanup.close()

    def wait_ready(self, admission: Admission | None = None) -> None:
        """Return once a phone can connect, or raise SetupError."""
        self._is_public = admission is not None
        self.broker.wait_ready()
        self.room = self._settle_room()
        self.gateway.serve(self.room, self.endpoint, self._named_host, admission)
        self._addresses.on_change = self._announce_address
        with suppress(OSError):  # Bound to IPv6, or out of ports: the URL still works.
            self._cleanup.callback(DiscoveryResponder(self._bind, self._description).stop)

    def admit(self, admission: Admission | None) -> None:
        """None makes the room local, and open to anyone who can reach it."""
        self._is_public = admission is not None
        self.gateway.admit(admission)

    @property
    def endpoint(self) -> Endpoint:
        return self.broker.endpoint

    @property
    def broker_name(self) -> str:
        """Completes the sentence "Using ..."."""
        return self.broker.name

    @property
    def port(self) -> int:
        return self.gateway.port

    @property
    def visited(self) -> bool:
        """Whether anyone has fetched the page or connected."""
        return self.gateway.visited

    @property
    def local_url(self) -> str:
        """The gateway, for a phone on the same network."""
        return f"http://{authority(self._addresses.current.host, self.port)}"

    @property
    def own_url(self) -> str:
        """The gateway, for a program on this machine."""
        host = "127.0.0.1" if is_everywhere(self._bind) else str(self._bind)
        return f"http://{authority(host, self.port)}"

    @property
    def join_url(self) -> str:
        """While the room is local."""
        return f"{self.local_url}/{self.room}"

    @property
    def has_network(self) -> bool:
        """False when the board had to choose an address, and found none on a real network."""
        return self._addresses.has_network

    def next_address(self) -> None:
        self._addresses.pick_next()

    def _announce_address(self) -> None:
        if self.has_network:
            self._on_warning(f"The network has changed. This machine is now at {self.local_url}")
        else:
            self._on_warning("The network has gone. Phones can join again when it returns.")
        self.on_new_address()

    def _settle_room(self) -> str:
        wishes = self._required_room, self._preferred_room
        if not self.broker.is_shared:
            return next(candidates(*wishes))
        claim = claim_room(partial(MqttLink, self.endpoint), *wishes, self._on_warning)
        self._cleanup.callback(claim.release)
        return claim.room

    def _description(self) -> dict[str, Any] | None:
        if self._is_public:
            return None
        return {**self._describe(), "room": self.room, "url": self.join_url}
