"""What the host remembers of tonight. It follows the TV, so none of it is a secret."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.room.parts.saving import ByKey, Unsaved


class Deed(StrEnum):
    """Something that a guest did. Those in `MEASURED` keep their largest size; the rest add up."""

    BIG_SPIN = auto()
    FALL = auto()
    BOLD_SOLVE = auto()
    HAUL = auto()
    STREAK = auto()
    CLIMB = auto()
    STAKE_WON = auto()

    BANKRUPT = auto()
    LOST_TURN = auto()
    PLAYED = auto()
    GOOD_PICK = auto()
    WRONG_TRY = auto()
    SOLVED = auto()
    SOLVED_FIRST = auto()
    SOLVED_ALONE = auto()
    SOLVED_AT_LAST = auto()
    LED = auto()
    SECOND = auto()
    WROTE = auto()
    FOOLED = auto()
    BELIEVED = auto()
    FOUND_TRUTH = auto()
    LOVED_BLUFF = auto()
    FAVOURITE = auto()
    NAMED_AUTHOR = auto()
    ALL_IN_LOST = auto()
    PRESENTED = auto()
    CAME = auto()


MEASURED = frozenset(
    {Deed.BIG_SPIN, Deed.FALL, Deed.BOLD_SOLVE, Deed.HAUL, Deed.STREAK, Deed.CLIMB, Deed.STAKE_WON}
)


class Tale(Struct, frozen=True, omit_defaults=True):
    """One guest's evening."""

    this_game: Mapping[Deed, int] = {}
    tonight: Mapping[Deed, int] = {}
    run: int = 0
    """How many puzzles they have solved since they last missed one."""
    lowest_place: int = 0
    """Since this game began, or since they last led it."""
    fooled_by: Mapping[str, int] = {}
    quips: int = 0
    """How many have been about them."""
    award: Deed | None = None
    """At the latest finale."""

    def did(self, deed: Deed, size: int = 1) -> "Tale":
        def with_it(deeds: Mapping[Deed, int]) -> Mapping[Deed, int]:
            before = deeds.get(deed, 0)
            return {**deeds, deed: max(before, size) if deed in MEASURED else before + size}

        if size <= (self.this_game.get(deed, 0) if deed in MEASURED else 0):
            return self
        return replace(self, this_game=with_it(self.this_game), tonight=with_it(self.tonight))


BLANK_TALE = Tale()


class Mention(NamedTuple):
    """Something that the host could remark on."""

    quip: str
    guest: str
    number: int = 0
    other: str | None = None


class Quipped(NamedTuple):
    """A mention as it is on the TV."""

    mention: Mention
    wording: int
    beat: int | None
    """None in the finale."""
    adjustments: int
    """The table's. A change of score could make it untrue."""


class Memory(Struct):
    tales: ByKey[str, Tale] = {}
    games: int = 0
    """How many have begun tonight."""
    seed: int = 0
    """Sets which wording of each quip comes first, so that evenings differ."""
    said: Mapping[str, int] = {}
    """How many wordings of each quip have been used up."""
    jokes: frozenset[int] = frozenset()
    """A checksum of each wrong answer that has been the favourite."""

    game: int = 0
    said_this_game: frozenset[str] = frozenset()
    has_given_awards: bool = False

    puzzle: int = 0
    has_counted_puzzle: bool = False
    counted_cards: frozenset[str] = frozenset()
    before_moves: tuple[tuple[int, str, Tale], ...] = ()
    """For undo: a `prompt`, who answered it, and their tale until then."""

    beat: Unsaved[int] = -1
    """The latest that has been looked at."""
    mentions: Unsaved[tuple[Mention, ...]] = ()
    quipped: Unsaved[Quipped | None] = None

    def tale(self, guest: str) -> Tale:
        return self.tales.get(guest, BLANK_TALE)

    def open_game(self, number: int, seed: int, guests: Iterable[str]) -> None:
        self.seed = self.seed if self.games else seed
        self.games, self.game = self.games + 1, number
        self.said_this_game, self.has_given_awards, self.quipped = frozenset(), False, None
        staying = (guest for guest in guests if guest in self.tales)
        self.tales = {g: replace(self.tales[g], this_game={}, lowest_place=0) for g in staying}

    def open_puzzle(self, number: int) -> None:
        self.puzzle, self.has_counted_puzzle, self.counted_cards = number, False, frozenset()
        self.before_moves, self.mentions = (), ()

    def add(self, tales: Mapping[str, Tale], mentions: Iterable[Mention] = ()) -> None:
        self.tales = {**self.tales, **tales}
        self.mentions += tuple(mentions)

    def note_beat(self, number: int) -> None:
        self.beat = number

    def note_move(self, prompt: int, guest: str) -> None:
        self.before_moves += ((prompt, guest, self.tale(guest)),)

    def note_cards(self, keys: Iterable[str]) -> None:
        self.counted_cards = self.counted_cards.union(keys)

    def note_joke(self, checksum: int) -> None:
        self.jokes |= {checksum}

    def note_puzzle_counted(self) -> None:
        self.has_counted_puzzle, self.before_moves = True, ()

    def give_awards(self, awards: Mapping[str, Deed]) -> None:
        self.has_given_awards = True
        self.tales = {g: replace(tale, award=awards.get(g)) for g, tale in self.tales.items()}

    def drop_mentions(self, spent: Iterable[Mention]) -> None:
        gone = set(spent)
        self.mentions = tuple(mention for mention in self.mentions if mention not in gone)

    def say(self, quipped: Quipped) -> None:
        name, guest, *_ = quipped.mention
        self.said = {**self.said, name: self.said.get(name, 0) + 1}
        self.said_this_game |= {name}
        self.add({guest: replace(self.tale(guest), quips=self.tale(guest).quips + 1)})
        self.quipped = quipped

    def take_back(self, prompt: int) -> None:
        """After an undo of the move that answered it."""
        undone = [move for move in self.before_moves if move[0] >= prompt]
        self.add({guest: tale for _, guest, tale in reversed(undone)})
        self.before_moves = tuple(move for move in self.before_moves if move[0] < prompt)

    def start_new_evening(self) -> None:
        blank = Memory()
        for field in self.__struct_fields__:
            setattr(self, field, getattr(blank, field))
