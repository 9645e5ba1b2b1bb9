"""The leaderboard. Rounds say what things are worth, and only this adds them up.

Always true: what a pick, a guess or an award is worth is fixed when it is made, and stays secret
until the TV has shown the letter, the phrase or the moment.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.game.play import Award
from engine.game.state import Round
from engine.room.parts.changes import without
from engine.room.parts.saving import ByKey, Unsaved
from engine.room.parts.sheet import BLANK_SHEET, LetterPick, Sheet, Solve

_WRONG_SOLUTIONS_KEPT = 6


class Ledger(Struct):
    sheets: ByKey[str, Sheet] = {}
    owed: tuple[Award, ...] = ()
    """Each with the number of the beat that pays it, as its `moment`."""
    team_means: tuple[float, ...] = ()
    """For each seat, as this puzzle opened."""
    answers_seen: bool = False
    """Whether an owner has opened this game's list during it."""
    list_readers: frozenset[str] = frozenset()

    puzzle: int = 0
    author: str | None = None
    sitting_out: frozenset[str] = frozenset()
    """Guests who knew this puzzle's answer beforehand."""
    newcomers: frozenset[str] = frozenset()
    """Guests who joined during it. Extra names must buy no votes and no free tries."""
    solvers: tuple[str, ...] = ()
    """In order."""
    unseen: tuple[int, ...] = ()
    """The places that the room has never seen turned, whatever has been undone."""
    called: tuple[str, ...] = ()
    """The letters that the room has ever seen called."""
    closed_spin: int = 0
    """No spin up to this one can be picked on again."""
    followed: Unsaved[Round | None] = None

    def sheet(self, guest: str) -> Sheet:
        return self.sheets.get(guest, BLANK_SHEET)

    def picks_on(self, spin_number: int) -> dict[str, str]:
        """Each guest's private letter."""
        picks = ((guest, sheet.pick_on(spin_number)) for guest, sheet in self.sheets.items())
        return {guest: pick.letter for guest, pick in picks if pick and not pick.called}

    def known_solvers(self) -> list[str]:
        """Those who have been told that they solved this puzzle."""
        return [guest for guest in self.solvers if self.sheet(guest).earned is not None]

    def open_puzzle(
        self,
        puzzle: int,
        round_: Round,
        author: str | None,
        sitting_out: frozenset[str],
        team_means: tuple[float, ...],
    ) -> None:
        self.puzzle, self.unseen, self.called, self.solvers = puzzle, round_.hidden, (), ()
        self.author, self.sitting_out, self.newcomers = author, sitting_out, frozenset()
        self.team_means = team_means
        self.sheets = {
            guest: Sheet(sheet.points, unanswered=sheet.unanswered)
            for guest, sheet in self.sheets.items()
        }

    def note_newcomer(self, guest: str) -> None:
        self.newcomers |= {guest}

    def note_list_read(self, guests: frozenset[str]) -> None:
        self.answers_seen = True
        self.list_readers, self.sitting_out = self.list_readers | guests, self.sitting_out | guests

    def pick(self, guest: str, letter: str, spin_number: int, worth: int, called: bool) -> None:
        """It takes the place of an earlier pick on the same spin. A letter pays a guest once."""
        sheet = self.sheet(guest).without_open_pick(spin_number)
        if sheet.knows_it_is_solved or any(p.letter == letter and p.worth for p in sheet.picks):
            worth = 0
        pick = LetterPick(letter, spin_number, worth, called=called)
        self._change(guest, picks=(*sheet.picks, pick))

    def multiply_picks(self, times: Mapping[str, int]) -> None:
        """Each guest's latest."""
        for guest, factor in times.items():
            *earlier, pick = self.sheet(guest).picks
            self._change(guest, picks=(*earlier, replace(pick, worth=pick.worth * factor)))

    def answer(self, guest: str, collections: int, text: str) -> None:
        self._change(guest, answer=(collections, text))

    def void_answers(self, text: str) -> None:
        self._change_all(
            lambda s: replace(s, answer=None) if s.answer and s.answer[1] == text else s
        )

    def note_who_answered(self, answered: Collection[str], silent: Iterable[str]) -> None:
        counts = {guest: self.sheet(guest).unanswered + 1 for guest in silent}
        counts |= {guest: 0 for guest in answered if self.sheet(guest).unanswered}
        if changed := {g: replace(self.sheet(g), unanswered=n) for g, n in counts.items()}:
            self.sheets = {**self.sheets, **changed}

    def guess(self, guest: str, text: str, spin_number: int) -> None:
        self._change(guest, guesses=(*self.sheet(guest).guesses, text), guessed_on=spin_number)

    def note_wrong_aloud(self, guest: str, text: str) -> None:
        wrong = (*self.sheet(guest).wrong_aloud, text)
        self._change(guest, wrong_aloud=wrong[-_WRONG_SOLUTIONS_KEPT:])

    def solve(self, guest: str, solve: Solve) -> None:
        """Only a guest's first right answer counts."""
        if self.sheet(guest).solve is None:
            self.solvers += (guest,)
            self._change(guest, solve=solve)

    def give_verdict(self, guest: str) -> None:
        solve = self.sheet(guest).solve
        self._change(guest, has_verdict=True, earned=solve.worth if solve else None)

    def add(self, guest: str, points: int) -> None:
        """Nobody goes below nothing."""
        sheet = self.sheet(guest)
        self._change(guest, awarded=sheet.awarded + max(points, -sheet.points))

    def add_to_team(self, seat: int, points: int) -> None:
        means = enumerate(self.team_means)
        self.team_means = tuple(mean + points * (at == seat) for at, mean in means)

    def owe(self, awards: Iterable[Award]) -> None:
        self.owed += tuple(awards)

    def pay_owed(self, is_due: Callable[[Award], bool]) -> None:
        for award in filter(is_due, self.owed):
            self.add(award.guest, award.points)
            if award.solves:
                self.solve(award.guest, Solve(0, hidden=100))
            elif award.wrong_try:
                self._change(award.guest, wrong_choices=(award.wrong_try,))
        self.owed = tuple(award for award in self.owed if not is_due(award))

    def follow(self, shown: Round, void_spin: int | None) -> None:
        """Pays for whatever the TV has now shown. A void spin has landed on a penalty."""
        self.followed = shown
        self.called = tuple(dict.fromkeys(self.called + shown.called))
        self.unseen = tuple(place for place in self.unseen if place in shown.hidden)
        self._change_all(lambda sheet: sheet.paid_for(shown, void_spin))

    def take_back(self, shown: Round, spin_number: int) -> None:
        """After an undo. The room has seen how its spins came out, so they stay closed."""

        def without_calls_undone(sheet: Sheet) -> Sheet:
            picks = tuple(p for p in sheet.picks if not p.called or p.letter in shown.called)
            return sheet if picks == sheet.picks else replace(sheet, picks=picks)

        self.closed_spin = max(self.closed_spin, spin_number)
        self._change_all(without_calls_undone)

    def drop_picks(self, spin_number: int) -> None:
        self._change_all(lambda sheet: sheet.without_open_pick(spin_number))

    def forget(self, guest: str) -> None:
        self.sheets = without(self.sheets, guest)
        self.solvers = tuple(solver for solver in self.solvers if solver != guest)
        self.owed = tuple(award for award in self.owed if award.guest != guest)

    def clear(self) -> None:
        blank = Ledger(puzzle=self.puzzle)
        for field in self.__struct_fields__:
            setattr(self, field, getattr(blank, field))

    def _change(self, guest: str, **changes: Any) -> None:
        self.sheets = {**self.sheets, guest: replace(self.sheet(guest), **changes)}

    def _change_all(self, change: Callable[[Sheet], Sheet]) -> None:
        sheets = self.sheets.items()
        if changed := {guest: new for guest, old in sheets if (new := change(old)) is not old}:
            self.sheets = {**self.sheets, **changed}
