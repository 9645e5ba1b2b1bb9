"""What the room knows of clients, whether or not they are guests: who owns the room, who asks for
someone's place, and who has been sent away and why.

Always true: a client has at most one claim, and no two claims share a code.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct

from engine.protocol.private import Reason
from engine.room.parts.changes import without
from engine.room.parts.saving import Unsaved
from engine.words.names import skeleton

MOST_CLAIMS = 8
INVITE_SECONDS = 300.0
_MOST_DEPARTURES = 400
_MOST_BANS = 300


class OpenClaim(Struct, frozen=True):
    """A client asks for the place of the guest `player` or, with None, to become an owner."""

    player: str | None
    client: str
    code: str
    name: str = ""
    """What a new owner wants to play as."""


class Ban(Struct, frozen=True):
    client: str
    name: str


class Access(Struct):
    owners: tuple[str, ...] = ()
    presenters: tuple[str, ...] = ()
    """The owners who ran the last party without playing."""
    inviting_until: Unsaved[float | None] = None
    """Until then, any client may ask the laptop to make it an owner."""
    one_time_key: Unsaved[tuple[str, float] | None] = None
    """It makes one owner, if it is used before this time."""
    claims: tuple[OpenClaim, ...] = ()
    departures: Mapping[str, Reason] = {}
    """Oldest first."""
    bans: tuple[Ban, ...] = ()

    def claim_of(self, client: str) -> OpenClaim | None:
        return next((claim for claim in self.claims if claim.client == client), None)

    def add_claim(
        self, player: str | None, client: str, secret_below: Callable[[int], int], name: str = ""
    ) -> None:
        self.drop_claim(client)
        while (code := f"{secret_below(10_000):04}") in [claim.code for claim in self.claims]:
            pass
        self.claims = (*self.claims, OpenClaim(player, client, code, name))
        self.note_arrival(client)

    def drop_claim(self, client: str) -> None:
        self.claims = tuple(claim for claim in self.claims if claim.client != client)

    def note_departure(self, client: str, reason: Reason) -> None:
        kept = list(without(self.departures, client).items())[1 - _MOST_DEPARTURES :]
        self.departures = dict([*kept, (client, reason)])
        self.drop_claim(client)

    def note_arrival(self, client: str) -> None:
        self.departures = without(self.departures, client)

    def ban(self, client: str, name: str) -> None:
        self.bans = (*self.bans, Ban(client, skeleton(name)))[-_MOST_BANS:]

    def is_banned(self, client: str) -> bool:
        return any(ban.client == client for ban in self.bans)

    def is_banned_name(self, name: str) -> bool:
        return any(ban.name == skeleton(name) for ban in self.bans)

    def lift_bans(self) -> None:
        self.bans = ()

    def invite_owners(self, until: float | None) -> None:
        self.inviting_until = until

    def set_one_time_key(self, key: tuple[str, float] | None) -> None:
        self.one_time_key = key

    def add_owner(self, client: str) -> None:
        self.owners = tuple(dict.fromkeys((*self.owners, client)))

    def drop_owner(self, client: str) -> None:
        self.owners = tuple(owner for owner in self.owners if owner != client)
