"""A guest, and all of them together.

A guest's own record is the one place that says where they sit and whether they are there.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import cached_property, lru_cache

from msgspec import Struct, field

from engine.language.text import Text, t
from engine.protocol.view import Device
from engine.words.names import skeleton

BOT_NAMES = ("Gizmo", "Widget", "Pixel", "Bolt", "Cog", "Rivet")
_skeleton = lru_cache(maxsize=1024)(skeleton)


class Presence(StrEnum):
    PRESENT = auto()
    ASLEEP = auto()
    """Their connection has dropped. They keep everything."""
    MISSED_TURN = auto()
    """Asleep through a turn of their team's, so they are not given the next."""
    GONE = auto()
    """Asleep for so long that their place may go to someone who is there."""
    LEFT = auto()
    """They chose to go, and are forgotten as soon as no game needs their score."""


class Guest(Struct, frozen=True):
    number: int
    name: str
    kind: Device = Device.PHONE
    client: str | None = None
    direct: bool = True
    """Not known to come through the gateway, so nobody will report their return after a restart."""
    presence: Presence = Presence.PRESENT
    absent_since: float = 0.0
    face: int = 0
    level: str = ""
    compere: bool = False
    sees_answers: bool = False
    helped: bool = field(default=False, name="extra_time")
    """Whether the host has given them a helping hand."""
    added_by: str | None = None
    """The guest on whose device they play. Only that guest has the client."""
    may_add: bool = False
    """Whether the host lets them add guests to their device."""

    seat: int | None = None
    in_control: bool = False
    """Of the members of a seat, one makes its moves."""
    own_seat: int | None = None
    """The seat to go back to after a game in which the leaderboard gave out the podiums."""
    queued_at: int | None = None
    """A place in the queue for a seat; lower is sooner."""
    watching: bool = False
    """Chose not to have a seat. In a finale they keep it until that is cleared away."""
    chose_team: bool = False
    late: bool = False
    """Sat down after this game began."""
    last_up: int = 0
    """When they last had a turn for their team; higher is later."""

    news: Text | None = None
    news_number: int = 0

    @property
    def id(self) -> str:
        return f"p{self.number}"

    @property
    def is_bot(self) -> bool:
        return self.kind is Device.BOT

    @property
    def device(self) -> str:
        """The same for all who play on one device, or at the TV's keyboard."""
        return self.kind if self.kind is Device.KEYBOARD else self.added_by or self.id

    @property
    def podium_name(self) -> Text | str:
        """A bot's gives its level, unless the host has renamed it."""
        if self.is_bot and self.name in BOT_NAMES:
            return t("name.bot", name=self.name, level=t(f"level.{self.level}"))
        return self.name

    @property
    def present(self) -> bool:
        return self.presence is Presence.PRESENT

    @property
    def left(self) -> bool:
        return self.presence is Presence.LEFT

    @property
    def gone(self) -> bool:
        return self.presence is Presence.GONE

    @property
    def expected(self) -> bool:
        """Present, or likely to be back."""
        return not self.left and not self.gone

    @property
    def plays(self) -> bool:
        return not self.left and not self.compere

    def absent_for(self, now: float) -> float:
        return 0.0 if self.present else now - self.absent_since


class Guests:
    """The guests in order of arrival. It never changes, so each way of looking them up is kept."""

    def __init__(self, by_id: Mapping[str, Guest]) -> None:
        self.by_id = by_id

    def __iter__(self) -> Iterator[Guest]:
        return iter(self.by_id.values())

    def get(self, guest_id: str | None) -> Guest | None:
        return self.by_id.get(guest_id or "")

    def with_client(self, client: str) -> Guest | None:
        return self.get(self._clients.get(client))

    def named(self, name: str) -> Guest | None:
        """The person whose name is this, or looks like it."""
        wanted = _skeleton(name)
        return next((guest for guest in self.people if _skeleton(guest.name) == wanted), None)

    def members(self, seat: int) -> tuple[Guest, ...]:
        return self._members.get(seat, ())

    def holder(self, guest: Guest) -> Guest:
        """Whoever has the client of this guest's device: usually they do."""
        return self.get(guest.added_by) or guest

    def added_by(self, guest: Guest) -> tuple[Guest, ...]:
        """Without those who have left."""
        return tuple(other for other in self.shared.get(guest.id, ()) if other.added_by)

    @cached_property
    def shared(self) -> Mapping[str, tuple[Guest, ...]]:
        """Everyone on each device that has more than one guest."""
        groups: dict[str, list[Guest]] = {}
        for guest in self.people:
            if not guest.left:
                groups.setdefault(guest.device, []).append(guest)
        return {device: tuple(group) for device, group in groups.items() if len(group) > 1}

    @cached_property
    def confidants(self) -> tuple[tuple[str, ...], ...]:
        """The ids on each device whose guests are taken to know each other's secrets.

        Not at the keyboard, which shows none, nor where a presenter taps in for them. Nor if they
        outnumber the rest by two, as there would be no game left: that device is passed on trust.
        """
        playing = sum(guest.expected for guest in self.players)
        return tuple(
            tuple(guest.id for guest in group)
            for device, group in self.shared.items()
            if device != Device.KEYBOARD and not any(guest.compere for guest in group)
            if 2 * len(group) <= playing + 1
        )

    def with_confidants(self, ids: frozenset[str]) -> frozenset[str]:
        return ids.union(*(group for group in self.confidants if not ids.isdisjoint(group)))

    @cached_property
    def people(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self if not guest.is_bot)

    @cached_property
    def bots(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self if guest.is_bot)

    @cached_property
    def players(self) -> tuple[Guest, ...]:
        """The people who play, whether or not they have a seat."""
        return tuple(guest for guest in self.people if guest.plays)

    @cached_property
    def helped(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self if guest.helped)

    @cached_property
    def seated(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self if guest.seat is not None)

    @cached_property
    def controllers(self) -> Mapping[int | None, Guest]:
        """For each seat that has members, the one in control."""
        return {guest.seat: guest for guest in self.seated if guest.in_control}

    @cached_property
    def queue(self) -> tuple[Guest, ...]:
        """People come before bots."""
        queued = (guest for guest in self if guest.queued_at is not None)
        return tuple(sorted(queued, key=lambda guest: (guest.is_bot, guest.queued_at)))

    @cached_property
    def longest_absent(self) -> Guest | None:
        absent = (guest for guest in self if guest.expected and not guest.present)
        return min(absent, key=lambda guest: guest.absent_since, default=None)

    @cached_property
    def _clients(self) -> dict[str | None, str]:
        return {guest.client: guest_id for guest_id, guest in self.by_id.items()}

    @cached_property
    def _members(self) -> dict[int, tuple[Guest, ...]]:
        seats = {guest.seat for guest in self.seated if guest.seat is not None}
        return {seat: tuple(g for g in self.seated if g.seat == seat) for seat in seats}
