"""What the room knows of clients, whether or not they are guests: who owns the room, who asks for
someone's place, and who has been sent away and why.

Always true: a client has at most one claim, and no two claims share a code.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.private import Reason
from engine.room.parts.changes import without
from engine.words.names import skeleton

MOST_CLAIMS = 8
INVITE_SECONDS = 300.0
_MOST_DEPARTURES = 400
_MOST_BANS = 300
_WRONG_CODES = 5


class Claim(Struct, frozen=True):
    player: str
    client: str
    code: str


class Ban(Struct, frozen=True):
    client: str
    name: str


class Invite(Struct, frozen=True):
    code: str
    expires: float
    wrong: int = 0


class Access(Struct):
    owners: tuple[str, ...] = ()
    invite: Invite | None = None
    claims: tuple[Claim, ...] = ()
    departures: Mapping[str, Reason] = {}
    """Oldest first."""
    bans: tuple[Ban, ...] = ()

    def claim_of(self, client: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.client == client), None)

    def add_claim(self, player: str, client: str, secret_below: Callable[[int], int]) -> None:
        self.drop_claim(client)
        while (code := f"{secret_below(10_000):04}") in [claim.code for claim in self.claims]:
            pass
        self.claims = (*self.claims, Claim(player, client, code))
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

    def is_banned(self, client: str, name: str = "") -> bool:
        return any(ban.client == client or ban.name == skeleton(name) for ban in self.bans)

    def lift_bans(self) -> None:
        self.bans = ()

    def open_invite(self, secret_below: Callable[[int], int], now: float) -> None:
        self.invite = Invite(f"{secret_below(1_000_000):06}", now + INVITE_SECONDS)

    def close_invite(self) -> None:
        self.invite = None

    def note_wrong_code(self) -> None:
        """A few wrong tries end the invitation, so that its code cannot be searched for."""
        if self.invite:
            invite = replace(self.invite, wrong=self.invite.wrong + 1)
            self.invite = invite if invite.wrong < _WRONG_CODES else None

    def add_owner(self, client: str) -> None:
        self.owners, self.invite = tuple(dict.fromkeys((*self.owners, client))), None

    def drop_owner(self, client: str) -> None:
        self.owners = tuple(owner for owner in self.owners if owner != client)
