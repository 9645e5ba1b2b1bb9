"""Picks, guesses and the leaderboard.

Always true: what a pick or a guess is worth is fixed when it is made, and stays secret until
`follow` pays it, which is only when the TV has shown the letter or the phrase.
"""

from collections import Counter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game.state import Round
from engine.room.parts.changes import without
from engine.room.parts.saving import ByKey, Unsaved

TRIES = 3
PICK_SHARE = 10
"""A pick earns one part in this many of the spin's value, for each appearance."""


class Pick(Struct, frozen=True):
    letter: str
    spin_number: int
    worth: int
    earned: int | None = None
    called: bool = False
    """Made on the guest's own turn."""


class Solve(Struct, frozen=True):
    worth: int
    hidden: int
    """The percentage of the letters that were still hidden."""
    order: int


class Entry(Struct, frozen=True):
    """One guest's points, and what they have tried on this puzzle."""

    points: int = 0
    before: int = 0
    """Their points when this puzzle opened."""
    picks: tuple[Pick, ...] = ()
    tries: int = 0
    guess: str | None = None
    solve: Solve | None = None
    earned: int | None = None
    """By solving, once they may know it."""

    def pick_on(self, spin_number: int) -> Pick | None:
        last = self.picks[-1] if self.picks else None
        return last if last and last.spin_number == spin_number else None


NO_ENTRY = Entry()


class Ledger(Struct):
    entries: ByKey[str, Entry] = {}
    puzzle: int = 0
    author: str | None = None
    """The guest who wrote this puzzle."""
    unseen: tuple[int, ...] = ()
    """The places that the room has never seen turned, whatever has been undone."""
    called: tuple[str, ...] = ()
    """The letters that the room has ever seen called."""
    closed_spin: int = 0
    """No spin up to this one can be picked on again."""
    solves: int = 0
    """How many have solved this puzzle."""
    team_means: tuple[float, ...] = ()
    """For each seat, as this puzzle opened."""
    followed: Unsaved[Round | None] = None

    def entry(self, guest: str) -> Entry:
        return self.entries.get(guest, NO_ENTRY)

    def votes(self, spin_number: int) -> Counter[str]:
        picks = (entry.pick_on(spin_number) for entry in self.entries.values())
        return Counter(pick.letter for pick in picks if pick and not pick.called)

    def known_solves(self) -> int:
        """How many have been told that they solved this puzzle."""
        return sum(bool(entry.earned) for entry in self.entries.values())

    def open_puzzle(
        self, puzzle: int, round_: Round, author: str | None, team_means: tuple[float, ...]
    ) -> None:
        self.puzzle, self.author, self.unseen, self.called = puzzle, author, round_.hidden, ()
        self.solves, self.team_means = 0, team_means
        self.entries = {
            guest: Entry(entry.points, entry.points) for guest, entry in self.entries.items()
        }

    def pick(self, guest: str, letter: str, spin_number: int, worth: int, called: bool) -> None:
        """It takes the place of an earlier pick on the same spin. A letter pays a guest once."""
        entry = self.entry(guest)
        earlier = entry.picks[:-1] if _is_replaceable(entry.pick_on(spin_number)) else entry.picks
        if any(pick.letter == letter and pick.worth for pick in earlier):
            worth = 0
        self._change(guest, picks=(*earlier, Pick(letter, spin_number, worth, called=called)))

    def guess(self, guest: str, text: str) -> None:
        self._change(guest, tries=self.entry(guest).tries + 1, guess=text)

    def solve(self, guest: str, worth: int, hidden: int) -> None:
        """Only a guest's first right answer counts."""
        if self.entry(guest).solve is None:
            self.solves += 1
            self._change(guest, solve=Solve(worth, hidden, self.solves))

    def pay_solve_now(self, guest: str) -> None:
        self.entries = {**self.entries, guest: _with_solve_paid(self.entry(guest))}

    def follow(self, shown: Round, spin_number: int, void: bool) -> None:
        """Pays for whatever the TV has now shown. A `void` spin has landed on a penalty."""
        self.followed = shown
        if not set(shown.called) <= set(self.called):
            self.called = tuple(dict.fromkeys(self.called + shown.called))
        if not set(self.unseen) <= set(shown.hidden):
            self.unseen = tuple(place for place in self.unseen if place in shown.hidden)
        settled = {
            guest: paid
            for guest, entry in self.entries.items()
            if (paid := _settled(entry, shown, spin_number if void else None)) is not entry
        }
        if settled:
            self.entries = {**self.entries, **settled}

    def take_back(self, guest: str | None, shown: Round, spin_number: int) -> None:
        """After an undo. The room has seen how its spins came out, so they stay closed."""
        self.closed_spin = max(self.closed_spin, spin_number)
        entry = self.entry(guest or "")
        last = entry.picks[-1] if entry.picks else None
        if guest and last and last.called and last.letter not in shown.called:
            self._change(guest, picks=entry.picks[:-1], points=entry.points - (last.earned or 0))

    def drop_picks(self, spin_number: int) -> None:
        for guest, entry in self.entries.items():
            if _is_replaceable(entry.pick_on(spin_number)):
                self._change(guest, picks=entry.picks[:-1])

    def forget(self, guest: str) -> None:
        self.entries = without(self.entries, guest)

    def clear(self) -> None:
        self.entries, self.author, self.followed, self.team_means = {}, None, None, ()

    def _change(self, guest: str, **changes: Any) -> None:
        self.entries = {**self.entries, guest: replace(self.entry(guest), **changes)}


def _is_replaceable(pick: Pick | None) -> bool:
    return pick is not None and pick.earned is None and not pick.called


def _settled(entry: Entry, shown: Round, void_spin: int | None) -> Entry:
    for at, pick in enumerate(entry.picks):
        known = shown.finished or pick.letter in shown.called or pick.spin_number == void_spin
        if pick.earned is None and known:
            picks = (*entry.picks[:at], replace(pick, earned=pick.worth), *entry.picks[at + 1 :])
            entry = replace(entry, picks=picks, points=entry.points + pick.worth)
    return _with_solve_paid(entry) if shown.finished else entry


def _with_solve_paid(entry: Entry) -> Entry:
    earned = entry.solve.worth if entry.solve else 0 if entry.tries else None
    if earned == entry.earned:
        return entry
    return replace(entry, earned=earned, points=entry.points + (earned or 0) - (entry.earned or 0))
