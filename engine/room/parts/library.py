"""The puzzles on offer, those that guests have written, and those that have been played."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.view import Settings
from engine.room.parts.changes import without
from engine.words.puzzle import Puzzle

_MOST_CATEGORIES = 60


class Pack:
    """Compared by identity, since a host's list may be very long."""

    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self.puzzles = puzzles


class Submission(Struct, frozen=True):
    number: int
    puzzle: Puzzle
    author: str
    """A guest's id."""
    author_name: str
    allowed: bool


class Library(Struct):
    packs: Mapping[str, Pack] = {}
    dropped: Mapping[str, Pack] = {}
    """Those of the packs that are in no file, and so are saved with the room."""
    submissions: tuple[Submission, ...] = ()
    """Until each has been played."""
    submitted: int = 0
    played: Mapping[str, int] = {}
    """For each phrase ever played, a number that is higher the more recent it was."""
    played_before: int = 0
    """Where those numbers stood when this room opened."""

    def chosen(self, settings: Settings) -> tuple[Puzzle, ...]:
        """The different puzzles of the chosen packs and categories, in the order written."""
        return _chosen(tuple(self.packs[name] for name in settings.packs), settings.categories)

    def categories(self, packs: Sequence[str]) -> Counter[str]:
        """How many puzzles each has."""
        return _categories(tuple(self.packs[name] for name in packs))

    def common_categories(self, packs: Sequence[str]) -> list[str]:
        """A category of one puzzle is a clue, which a host who plays should not see early."""
        return _common_categories(tuple(self.packs[name] for name in packs))

    def submission_of(self, puzzle: Puzzle) -> Submission | None:
        return next((s for s in self.submissions if s.puzzle.phrase == puzzle.phrase), None)

    def add_pack(self, name: str, puzzles: Sequence[Puzzle], dropped: bool) -> None:
        pack = Pack(puzzles)
        self.packs = {name: pack, **without(self.packs, name)}
        self.dropped = {**self.dropped, name: pack} if dropped else without(self.dropped, name)

    def remove_pack(self, name: str) -> None:
        self.packs, self.dropped = without(self.packs, name), without(self.dropped, name)

    def submit(self, puzzle: Puzzle, author: str, author_name: str, allowed: bool) -> None:
        self.submitted += 1
        self.submissions += (Submission(self.submitted, puzzle, author, author_name, allowed),)

    def allow(self, submission: Submission) -> None:
        allowed = replace(submission, allowed=True)
        self.submissions = tuple(allowed if s is submission else s for s in self.submissions)

    def drop(self, submission: Submission) -> None:
        self.submissions = tuple(s for s in self.submissions if s is not submission)

    def note_played(self, puzzle: Puzzle) -> None:
        self.played = {**self.played, puzzle.phrase: max(self.played.values(), default=0) + 1}
        if submission := self.submission_of(puzzle):
            self.drop(submission)


@lru_cache(maxsize=2)
def _chosen(packs: tuple[Pack, ...], categories: tuple[str, ...]) -> tuple[Puzzle, ...]:
    puzzles = (puzzle for pack in packs for puzzle in pack.puzzles)
    wanted = (puzzle for puzzle in puzzles if not categories or puzzle.category in categories)
    return tuple({puzzle.phrase: puzzle for puzzle in wanted}.values())


@lru_cache(maxsize=2)
def _categories(packs: tuple[Pack, ...]) -> Counter[str]:
    return Counter(puzzle.category for pack in packs for puzzle in pack.puzzles if puzzle.category)


@lru_cache(maxsize=2)
def _common_categories(packs: tuple[Pack, ...]) -> list[str]:
    return [name for name, count in _categories(packs).most_common(_MOST_CATEGORIES) if count > 1]
