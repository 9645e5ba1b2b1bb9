"""One guest's score sheet: their points, and what they have done on this puzzle."""

from msgspec import Struct
from msgspec.structs import replace

from engine.game.state import Round

TRIES = 3


class LetterPick(Struct, frozen=True):
    letter: str
    spin_number: int
    worth: int
    earned: int | None = None
    """None until the TV has shown whether it is there."""
    called: bool = False
    """Made aloud, on the guest's own turn."""


class Solve(Struct, frozen=True):
    worth: int
    hidden: int
    """The percentage of the letters that were still hidden."""


class Sheet(Struct, frozen=True):
    before: int = 0
    """Their points when this puzzle opened."""
    awarded: int = 0
    """Since then, by the round or by the host."""
    picks: tuple[LetterPick, ...] = ()
    guesses: tuple[str, ...] = ()
    guessed_on: int | None = None
    """The `spin_number` at the latest of them."""
    wrong_aloud: tuple[str, ...] = ()
    """Wrong solutions given from a podium."""
    wrong_choices: tuple[str, ...] = ()
    """What they voted for as the solution."""
    solve: Solve | None = None
    earned: int | None = None
    """By solving, once they may know it."""
    has_verdict: bool = False
    """Whether they have been told if their latest guess was right."""
    answer: tuple[int, str] | None = None
    """To the step that followed this many of the round's `collections`."""
    unanswered: int = 0
    """How many questions in a row they have let run out, on this puzzle or before it."""

    @property
    def points(self) -> int:
        picked = sum(pick.earned or 0 for pick in self.picks)
        return self.before + self.awarded + picked + (self.earned or 0)

    @property
    def knows_it_is_solved(self) -> bool:
        return self.has_verdict and self.solve is not None

    @property
    def tries_left(self) -> int:
        return 0 if self.knows_it_is_solved else TRIES - len(self.guesses)

    @property
    def has_played(self) -> bool:
        return bool(self.picks or self.guesses or self.wrong_aloud or self.answer)

    def pick_on(self, spin_number: int) -> LetterPick | None:
        last = self.picks[-1] if self.picks else None
        return last if last and last.spin_number == spin_number else None

    def answer_to(self, collections: int | None) -> str | None:
        return self.answer[1] if self.answer and self.answer[0] == collections else None

    def without_open_pick(self, spin_number: int) -> "Sheet":
        pick = self.pick_on(spin_number)
        is_open = pick is not None and pick.earned is None and not pick.called
        return replace(self, picks=self.picks[:-1]) if is_open else self

    def with_solve_paid(self) -> "Sheet":
        earned = self.solve.worth if self.solve else 0 if self.guesses else None
        return self if earned == self.earned else replace(self, earned=earned)

    def paid_for(self, shown: Round, void_spin: int | None) -> "Sheet":
        """With whatever the TV has now shown paid."""
        sheet = self
        for at, pick in enumerate(self.picks):
            known = shown.finished or pick.letter in shown.called or pick.spin_number == void_spin
            if pick.earned is None and known:
                paid = replace(pick, earned=pick.worth)
                sheet = replace(sheet, picks=(*sheet.picks[:at], paid, *sheet.picks[at + 1 :]))
        return sheet.with_solve_paid() if shown.finished else sheet


BLANK_SHEET = Sheet()
