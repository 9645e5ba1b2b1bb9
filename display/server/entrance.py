"""The way in for guests. It keeps the tunnel, the gateway's key and the link in step with the room.

The key is always asked for before a tunnel opens, and until it has closed.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass

from display.server.network.gateway.admission import Admission
from display.server.network.internet_options import InternetOptions, how_to_get_cloudflared
from display.server.network.services import Network
from display.server.network.tunnel import cloudflared
from display.server.network.tunnel.process import Tunnel
from display.tv.backend import Reach
from engine.language.text import t
from engine.room.room import Room

NOBODY_CAME_SECONDS = 60.0
LOOK_AGAIN_SECONDS = 2.0
NEARLY_FULL = cloudflared.MOST_REQUESTS - 30
"""A phone that is loading the page takes a score of requests more."""


@dataclass(frozen=True)
class JoinLink:
    url: str = ""
    reach: Reach = Reach.LOCAL
    nobody_came: bool = False
    needs_cloudflared: bool = False
    is_nearly_full: bool = False


class Entrance:
    """Only the room's thread calls `follow`. Any may read `link`."""

    def __init__(
        self,
        options: InternetOptions,
        network: Network,
        wake: Callable[[], None],
        tell: Callable[[str], None],
    ) -> None:
        """`wake` has `follow` called soon."""
        self.link = JoinLink()
        self.watchers: list[Callable[[JoinLink], None]] = []
        """Each is called with every new link, on the room's thread."""
        self.tunnel: Tunnel | None = None
        self._options, self._network, self._wake, self._tell = options, network, wake, tell
        self._proxy_url = None if options.tunnel else options.public_url
        """An address that the board cannot close, so that the room is always public."""
        self._opened_at = time.monotonic()
        self._look_again_at: float | None = None
        """Set while cloudflared is wanted and missing."""
        self._admission: Admission | None = None
        self._address: str | None = None
        """The one last shown, if guests may have come over the internet. Empty if it is unknown."""
        self._is_cut_off: bool | None = None

    def first_admission(self, room: Room) -> Admission | None:
        """For the gateway to start with."""
        door = room.door
        if door.tunnel or (door.address and self._proxy_url):
            self._address = door.address or self._options.public_url or ""
        self._admission = self._admission_for(room, door.tunnel)
        return self._admission

    def follow(self, room: Room) -> None:
        door = room.door
        command = self._tunnel_to_open(door.tunnel)
        admission = self._admission_for(room, bool(command or self.tunnel))
        if admission != self._admission:
            self._admission = admission
            self._network.admit(admission)
        if command:
            self.tunnel = Tunnel(command, self._options.public_url, self._wake, self._tell)
        before, now = self.link, self._present_link()
        url = "" if now.reach is Reach.CONNECTING else now.url
        if (door.link, door.link_is_public) != (url, bool(admission)):
            room.set_link(url, bool(admission))
        if now != before:
            self._mind_far_guests(room, now)
            self._advise_the_host(room, before, now)
            self.link = now
            for watcher in self.watchers:
                watcher(now)

    def link_for_this_machine(self) -> str:
        """A browser remembers the owner by address, so it is given one that does not change."""
        if self._options.public_url and self.link.reach is Reach.PUBLIC:
            return self.link.url
        return self._link_at(self._network.own_url)

    def close(self) -> None:
        if self.tunnel:
            self.tunnel.child.stop()

    def _tunnel_to_open(self, is_wanted: bool) -> list[str] | None:
        """Closes one that is not wanted. Gives the command of one that is due."""
        if self.tunnel and not is_wanted and not self.tunnel.is_closing:
            self.tunnel.close()
        if self.tunnel and self.tunnel.is_closed:
            self.tunnel = None
        if self.tunnel or not is_wanted:
            self._look_again_at = None
            return None
        if own := self._options.tunnel_command:
            return [word.replace("{port}", str(self._network.port)) for word in own]
        if time.monotonic() < (self._look_again_at or 0):
            return None
        program = cloudflared.find()
        self._look_again_at = None if program else time.monotonic() + LOOK_AGAIN_SECONDS
        return cloudflared.quick_tunnel(program, self._network.own_url) if program else None

    def _admission_for(self, room: Room, has_tunnel: bool) -> Admission | None:
        if not (has_tunnel or self._proxy_url):
            return None
        url = self._options.public_url or (self.tunnel.address if self.tunnel else None)
        door = room.door
        return Admission(door.key, door.former_keys, room.clients, url)

    def _present_link(self) -> JoinLink:
        tunnel, local = self.tunnel, self._link_at(self._network.local_url)
        if tunnel and tunnel.is_closing:
            return JoinLink(local, Reach.CONNECTING)
        if tunnel and (address := tunnel.address):
            guests = len(self._admission.clients) if self._admission else 0
            is_nearly_full = tunnel.is_quick and guests >= NEARLY_FULL
            return JoinLink(self._link_at(address), Reach.PUBLIC, is_nearly_full=is_nearly_full)
        if tunnel:
            return JoinLink(local, Reach.DROPPED if tunnel.has_failed else Reach.CONNECTING)
        if self._proxy_url:
            return JoinLink(self._link_at(self._proxy_url), Reach.PUBLIC)
        has_waited = time.monotonic() - self._opened_at > NOBODY_CAME_SECONDS
        return JoinLink(
            local,
            nobody_came=has_waited and not self._network.visited,
            needs_cloudflared=self._look_again_at is not None,
        )

    def _link_at(self, address: str) -> str:
        key = f"?key={self._admission.key}" if self._admission else ""
        return f"{address}/{self._network.room}{key}"

    def _mind_far_guests(self, room: Room, now: JoinLink) -> None:
        """Play waits for them, and at another address they need their return codes."""
        address = now.url.rpartition("/")[0]
        if now.reach is not Reach.CONNECTING and self._address not in (None, address):
            room.address_changed()
            self._address = address
        if now.reach in (Reach.PUBLIC, Reach.LOCAL):
            self._address = address if now.reach is Reach.PUBLIC else None
        is_cut_off = self._address is not None and now.reach is not Reach.PUBLIC
        if is_cut_off != self._is_cut_off:
            self._is_cut_off = is_cut_off
            room.set_cut_off(is_cut_off)

    def _advise_the_host(self, room: Room, before: JoinLink, now: JoinLink) -> None:
        if now.needs_cloudflared and not before.needs_cloudflared:
            self._tell(f"The internet link needs cloudflared. {how_to_get_cloudflared()}")
            room.announce(t("internet.see_the_tv"))
        if now.is_nearly_full and not before.is_nearly_full:
            self._tell(f"Cloudflare's link takes about {cloudflared.MOST_REQUESTS} phones at most.")
            room.announce(t("internet.nearly_full", most=cloudflared.MOST_REQUESTS))
