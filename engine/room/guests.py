"""Who is in the room, where they sit, and whether their phone is there.

Dropping and leaving are different things: a guest whose connection drops is absent and keeps
everything, while one who leaves is forgotten as soon as no game needs their seat.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from engine.errors import RefusedError

GONE_HOME_AFTER = 300.0
"""Seconds of absence after which a guest's place may go to someone who is there."""


@dataclass(frozen=True)
class Guesses:
    """One member of the audience's tries at one puzzle."""

    puzzle: int
    tries: int
    latest: str
    worth: int
    """Secret until `settled`."""
    settled: bool = False


@dataclass(frozen=True)
class Guest:
    number: int
    name: str
    kind: str = "phone"
    """`phone`, `bot` or `keyboard`."""
    client: str | None = None
    direct: bool = True
    """Not known to come through the gateway, so nobody will report their return after a restart."""
    level: str = ""
    seat: int | None = None
    left: bool = False
    standing: bool = False
    """Has given up their seat, which stays on the TV until the finale is cleared away."""
    queued_at: int | None = None
    """A place in the queue for a seat; lower is sooner."""
    points: int = 0
    guesses: Guesses | None = None

    @property
    def id(self) -> str:
        return f"p{self.number}"

    @property
    def wants_seat(self) -> bool:
        """Whether they have one, or are in the queue, for the next game."""
        keeps_seat = self.seat is not None and not self.standing
        return not self.left and (keeps_seat or self.queued_at is not None)

    @property
    def called(self) -> str:
        """The name to use in a sentence: a bot's is without its level."""
        return self.name.removesuffix(f" ({self.level})") if self.level else self.name


class Guests:
    """The guests in order of arrival. `version` rises with any change, for those who cache."""

    def __init__(self) -> None:
        self.version = 0
        self.unsaved: set[str] = set()
        self.untold: set[str] = set()
        """Ids whose private message may be out of date."""
        self._by_id: dict[str, Guest] = {}
        self._by_client: dict[str, str] = {}
        self._absent_since: dict[str, float] = {}
        self._members: dict[int, list[Guest]] | None = None

    def __iter__(self) -> Iterator[Guest]:
        return iter(list(self._by_id.values()))

    def __len__(self) -> int:
        return len(self._by_id)

    def __getitem__(self, guest_id: str) -> Guest:
        if guest_id not in self._by_id:
            raise RefusedError("bad_command", "There is no such guest.")
        return self._by_id[guest_id]

    def get(self, guest_id: str | None) -> Guest | None:
        return self._by_id.get(guest_id or "")

    def with_client(self, client: str) -> Guest | None:
        return self.get(self._by_client.get(client))

    def named(self, name: str) -> Guest | None:
        wanted = name.casefold()
        return next((g for g in self._by_id.values() if g.name.casefold() == wanted), None)

    def members(self, seat: int) -> list[Guest]:
        if self._members is None:
            self._members = {}
            for guest in self._by_id.values():
                if guest.seat is not None:
                    self._members.setdefault(guest.seat, []).append(guest)
        return self._members.get(seat, [])

    def put(self, guest: Guest) -> Guest:
        if old := self.get(guest.id):
            self._by_client.pop(old.client or "", None)
        self._by_id[guest.id] = guest
        if guest.client:
            self._by_client[guest.client] = guest.id
        self._changed(guest.id)
        return guest

    def change(self, guest: Guest, **changes: Any) -> Guest:
        current = self[guest.id]
        changed = replace(current, **changes)
        return current if changed == current else self.put(changed)

    def remove(self, guest: Guest) -> None:
        self._by_client.pop(self._by_id.pop(guest.id).client or "", None)
        self._absent_since.pop(guest.id, None)
        self._changed(guest.id)

    def is_present(self, guest: Guest) -> bool:
        return not guest.left and guest.id not in self._absent_since

    def absent_for(self, guest: Guest, now: float) -> float:
        return float("inf") if guest.left else now - self._absent_since.get(guest.id, now)

    def has_gone_home(self, guest: Guest, now: float) -> bool:
        return self.absent_for(guest, now) > GONE_HOME_AFTER

    def mark(self, guest: Guest, present: bool, now: float) -> bool:
        """Notes whether the guest's phone is there. True if that is news."""
        if present == (guest.id not in self._absent_since):
            return False
        if present:
            del self._absent_since[guest.id]
        else:
            self._absent_since[guest.id] = now
        self.version += 1
        return True

    def _changed(self, guest_id: str) -> None:
        self.version += 1
        self._members = None
        self.unsaved.add(guest_id)
        self.untold.add(guest_id)
