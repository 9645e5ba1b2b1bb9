"""The puzzles on offer, those that guests have written, and those that have been played."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.view import Settings
from engine.room.parts.changes import without
from engine.room.parts.saving import ByKey, Unsaved
from engine.room.saved_event import SavedEvent
from engine.words.puzzle import Puzzle

_MOST_CATEGORIES = 60


@dataclass(frozen=True, eq=False)
class Pack:
    """Compared by identity, since a host's list may be very long."""

    puzzles: Sequence[Puzzle]


class Person(Struct, frozen=True):
    """A guest, who is known by name if they leave and join again, or come to the next party."""

    id: str | None
    name: str


class Submission(Struct, frozen=True):
    number: int
    puzzle: Puzzle
    author: Person
    allowed: bool
    readers: tuple[Person, ...] = ()
    """Those who were shown it, to approve it."""


class Library(Struct):
    packs: Unsaved[Mapping[str, Pack]] = {}
    kept: ByKey[str, Pack] = {}
    """Those of the packs that are not in the data folder, and so are saved with the room."""
    events: Unsaved[Mapping[str, SavedEvent]] = {}
    """The owner's, by id."""
    submissions: tuple[Submission, ...] = ()
    """Until each has been played."""
    submitted: int = 0
    played: ByKey[str, int] = {}
    """For each phrase ever played, a number that is higher the more recent it was."""
    played_before: int = 0
    """Where those numbers stood when this room opened."""

    def chosen(self, settings: Settings) -> tuple[Puzzle, ...]:
        """The different puzzles of the chosen packs and categories, in the order written."""
        return _chosen(tuple(self.packs[name] for name in settings.packs), settings.categories)

    def written(self, settings: Settings) -> list[Puzzle]:
        """What guests have written for the next game, unless a chosen pack has it too."""
        allowed = [each.puzzle for each in self.submissions if each.allowed]
        packed = {puzzle.phrase for puzzle in self.chosen(settings)} if allowed else ()
        return [puzzle for puzzle in allowed if puzzle.phrase not in packed]

    def categories(self, packs: Sequence[str]) -> Counter[str]:
        """How many puzzles each has."""
        return _categories(tuple(self.packs[name] for name in packs))

    def common_categories(self, packs: Sequence[str]) -> list[str]:
        """A category of one puzzle is a clue, which a host who plays should not see early."""
        return _common_categories(tuple(self.packs[name] for name in packs))

    def submission_of(self, puzzle: Puzzle) -> Submission | None:
        return next((s for s in self.submissions if s.puzzle.phrase == puzzle.phrase), None)

    def stock(self, packs: Mapping[str, Sequence[Puzzle]], to_keep: Collection[str]) -> None:
        """What the board starts with takes the place of anything kept under the same name."""
        new = {name: Pack(puzzles) for name, puzzles in packs.items()}
        self.kept = {n: p for n, p in self.kept.items() if n not in new} | {
            name: new[name] for name in to_keep
        }
        self.packs = {**self.kept, **new}

    def add_pack(self, name: str, puzzles: Sequence[Puzzle], kept: bool) -> None:
        pack = Pack(puzzles)
        self.packs = {name: pack, **without(self.packs, name)}
        self.kept = {**self.kept, name: pack} if kept else without(self.kept, name)

    def remove_pack(self, name: str) -> None:
        self.packs, self.kept = without(self.packs, name), without(self.kept, name)

    def shelve(self, *events: SavedEvent) -> None:
        self.events = {**self.events, **{event.id: event for event in events}}

    def unshelve(self, event: SavedEvent) -> None:
        self.events = without(self.events, event.id)

    def submit(self, puzzle: Puzzle, author: Person, allowed: bool) -> None:
        self.submitted += 1
        self.submissions += (Submission(self.submitted, puzzle, author, allowed),)

    def allow(self, submission: Submission) -> None:
        self._revise(replace(submission, allowed=True))

    def show_to(self, submission: Submission, reader: Person) -> None:
        self._revise(replace(submission, readers=(*submission.readers, reader)))

    def drop(self, submission: Submission) -> None:
        self.submissions = tuple(s for s in self.submissions if s is not submission)

    def note_played(self, puzzle: Puzzle) -> None:
        self.played = {**self.played, puzzle.phrase: max(self.played.values(), default=0) + 1}
        if submission := self.submission_of(puzzle):
            self.drop(submission)

    def _revise(self, new: Submission) -> None:
        self.submissions = tuple(new if s.number == new.number else s for s in self.submissions)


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
