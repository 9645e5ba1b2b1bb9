"""A game at one instant. It is plain data, so it can be compared, kept and saved."""

import hashlib
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.game.cards import Card, CardKind
from engine.language.text import Text
from engine.rules.rules import Rules
from engine.rules.traits import ROUNDS, RoundTraits
from engine.rules.wedge import Prize, Wedge, points
from engine.words.alphabet import ALPHABETS
from engine.words.puzzle import Puzzle

SPINS_A_PUZZLE = 1000
"""More than any puzzle has, so that a spin's number can tell its puzzle."""


class Move(Struct, frozen=True):
    """A contestant's move, such as `Move("call", 0, "T")`, or a ruling, such as `Move("end")`."""

    type: str
    seat: int | None = None
    text: str = ""
    amount: int = 0
    guest: str = ""
    """Who made it, at a step that asks everyone."""


class Company(Struct, frozen=True):
    """What the room tells the game as a round for everyone opens."""

    scores: Mapping[str, int] = {}
    """Of each guest who plays it, best first."""
    writers: tuple[str, ...] = ()
    """Those of them whose words may go on the TV."""
    language: str = "en"
    in_order: bool = False
    """Whether the puzzles have to stay in their order."""
    devices: tuple[tuple[str, ...], ...] = ()
    """Groups who share a screen, and so must gain nothing by each other's secrets."""
    on_tv: tuple[str, ...] = ()
    """Those whose only screen is the TV."""
    away: Mapping[str, int] = {}
    """The scores of guests who had gone. One who comes back is no newcomer."""

    def score_of(self, guest: str) -> int:
        return self.scores.get(guest, self.away.get(guest, 0))

    def device_of(self, guest: str) -> tuple[str, ...]:
        """This guest, with any who may have seen their screen."""
        return next((group for group in self.devices if guest in group), (guest,))


class Written(Struct, frozen=True):
    """A puzzle that a guest wrote during the game, to a prompt about another."""

    puzzle: Puzzle
    prompt: Text
    author: str
    subject: str
    played: bool = False


class Status(StrEnum):
    PLAYING = auto()
    AWAY = auto()
    WAITING = auto()
    """For the next round."""
    VACANT = auto()


class StepName(StrEnum):
    """The decisions that controllers know how to draw. A round type may name others."""

    CHOOSE = auto()
    SPIN = auto()
    CONSONANT = auto()
    VOWEL = auto()
    LETTER = auto()
    SOLVE = auto()
    FREE_SPIN = auto()
    BUZZ = auto()
    PICK = auto()
    WRITE = auto()
    VOTE = auto()
    RACE = auto()


class Contestant(Struct, frozen=True):
    round_points: int = 0
    total: int = 0
    status: Status = Status.PLAYING
    free_spins: int = 0
    prizes: tuple[Prize, ...] = ()
    """Picked up this round, and not yet won."""


class OnShow(NamedTuple):
    """What the whole room may see of a round's own state."""

    chosen_letters: tuple[str, ...] = ()
    locked_out: tuple[int, ...] = ()
    initials: str = ""


class RoundState:
    """What one kind of round has to remember. It is secret, but for `on_show`.

    Each kind's is a frozen `msgspec.Struct` as well, with a default for every field, and with the
    tag that it is saved under.
    """

    __slots__ = ()

    def on_show(self) -> OnShow:
        return OnShow()


State = TypeVar("State", bound=RoundState)


class Round(Struct, frozen=True, dict=True):
    kind: str
    puzzle: Puzzle
    hidden: tuple[int, ...]
    """Places in the phrase."""
    step: str = ""
    """The decision being asked for. Each round type names its own."""
    turn: int | None = None
    turns: int = 0
    called: tuple[str, ...] = ()
    spin: Wedge | None = None
    barren_turns: int = 0
    """Whole turns since a tile last turned."""
    wrong: tuple[str, ...] = ()
    disputed: int | None = None
    """The seat whose wrong solution, the last in `wrong`, could still be accepted."""
    finished: bool = False
    solver: int | None = None
    skipped: bool = False
    """Finished by the host, to be played again on another puzzle."""
    banked: bool = False
    spins: int = 0
    """Rises with each chance to pick a letter."""
    benched: tuple[int, ...] = ()
    """Seats that know the answer, and sit this puzzle out."""
    owed: tuple[tuple[int, int], ...] = ()
    """Spins that were taken back: each a seat, and the wedge that its next spin lands on."""
    collections: int = 0
    """How many times everyone's answers have been collected."""
    intervals: int = 0
    """How many have passed, at a step that asks everyone."""
    hold: float | None = None
    """The seconds of this interval, in place of the step's own."""
    state: RoundState | None = None

    twist: str | None = None
    cover: str | None = None
    """What the board shows while even the shape of the puzzle is secret."""
    written: Written | None = None
    """The puzzle, if it is one of those. Its author is secret until a card names them."""
    cards: tuple[Card, ...] = ()
    spotlight: str | None = None
    """The id of the card that has the stage."""
    caption: Text | None = None
    """What the TV says in place of the step's question."""

    encores: int = 0
    """How many of the things that follow a finished puzzle have begun."""
    in_encore: bool = False
    """Whether `step` is being asked although the puzzle is finished."""
    cut_short: bool = False
    """The host wants to get on, so nothing more is asked."""
    stopped: bool = False
    """The host finished the puzzle while it was still in play."""

    @property
    def is_asking(self) -> bool:
        return self.in_encore or not self.finished

    @property
    def has_puzzle(self) -> bool:
        """Not while it has yet to be chosen or written, nor once it has been struck."""
        return bool(self.puzzle.phrase)

    @cached_property
    def cards_on_show(self) -> tuple[Card, ...]:
        return tuple(filter(None, (card.as_seen() for card in self.cards)))

    @cached_property
    def cards_by_kind(self) -> Mapping[CardKind, tuple[Card, ...]]:
        return {kind: tuple(c for c in self.cards if c.kind is kind) for kind in CardKind}

    def card(self, card_id: str | None) -> Card | None:
        return next((card for card in self.cards if card.id == card_id), None)

    def own(self, kind: type[State]) -> State:
        return self.state if isinstance(self.state, kind) else kind()

    @property
    def on_show(self) -> OnShow:
        return self.state.on_show() if self.state else OnShow()

    @property
    def chosen_letters(self) -> tuple[str, ...]:
        """Chosen, and not yet turned."""
        return tuple(each for each in self.on_show.chosen_letters if each not in self.called)

    @property
    def traits(self) -> RoundTraits:
        return ROUNDS[self.kind]

    @property
    def board(self) -> str:
        return self.puzzle.masked(self.hidden) if self.cover is None else self.cover

    def places(self, letters: str) -> tuple[int, ...]:
        """The hidden places that these letters would turn."""
        keys = _keys(self.puzzle.phrase, self.puzzle.language)
        return tuple([place for place in self.hidden if keys[place] in letters])

    @property
    def hides_vowel(self) -> bool:
        return not self._hidden_letters.isdisjoint(self.puzzle.alphabet.vowels)

    @property
    def hides_consonant(self) -> bool:
        return not self._hidden_letters.issubset(self.puzzle.alphabet.vowels)

    @cached_property
    def _hidden_letters(self) -> frozenset[str]:
        keys = _keys(self.puzzle.phrase, self.puzzle.language)
        return frozenset([keys[place] for place in self.hidden])


@lru_cache(maxsize=8)
def _keys(phrase: str, language: str) -> tuple[str, ...]:
    return tuple(map(ALPHABETS[language].key, phrase))


class Game(Struct, frozen=True):
    rules: Rules
    contestants: tuple[Contestant, ...]
    round: Round
    deck: tuple[Puzzle, ...]
    """The puzzles to come, and a few to spare."""
    seed: int
    draws: int = 0
    """With the seed, this is the whole random state."""
    stage: int = 0
    """An index into `rules.order`."""
    puzzle_number: int = 0
    starter: int = 0
    prizes_won: tuple[Prize, ...] = ()
    tie_breaks: int = 0
    tied: tuple[int, ...] = ()
    """The seats in this tie-break, if it is one."""
    over: bool = False
    company: Company = Company()
    written: tuple[Written, ...] = ()

    @property
    def round_number(self) -> int:
        return max(1, sum(ROUNDS[kind].numbered for kind in self.rules.order[: self.stage + 1]))

    @property
    def to_come(self) -> tuple[str, ...]:
        return self.rules.order[self.stage + 1 :]

    @property
    def is_last_round(self) -> bool:
        return self.round.traits.numbered and not any(ROUNDS[k].numbered for k in self.to_come)

    @property
    def multiplier(self) -> int:
        return 2 if self.rules.double_last and self.is_last_round else 1

    @property
    def before_podiums(self) -> bool:
        """Whether only the leaderboard has counted so far."""
        return self.stage < self.rules.opening_rounds and self.round.traits.for_everyone

    @property
    def has_contest_to_come(self) -> bool:
        """Whether a later round can change who leads."""
        return not all(ROUNDS[kind].for_leader for kind in self.to_come)

    @property
    def spin_number(self) -> int:
        return self.puzzle_number * SPINS_A_PUZZLE + self.round.spins

    def lot(self, *things: object) -> bytes:
        """Settles a tie, so that neither the alphabet nor who came first decides anything."""
        # A checksum would not do: it is linear, so it favours some of a set of similar ids.
        return hashlib.blake2s(repr((self.seed, self.puzzle_number, things)).encode()).digest()

    @property
    def disk(self) -> tuple[Wedge, ...]:
        """The wedges as they lie now. A prize that someone holds or has won leaves its value."""
        gone = (*self.prizes_won, *(prize for c in self.contestants for prize in c.prizes))
        return _disk(self.rules, gone, self.round.kind, self.multiplier)

    def seats(self, *statuses: Status) -> tuple[int, ...]:
        return tuple(seat for seat, c in enumerate(self.contestants) if c.status in statuses)

    @property
    def playing(self) -> tuple[int, ...]:
        seats = self.seats(Status.PLAYING)
        return tuple(seat for seat in seats if seat not in self.round.benched) or seats

    @property
    def buzzers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.playing if seat not in self.round.on_show.locked_out)

    @property
    def leaders(self) -> tuple[int, ...]:
        taken = self.seats(Status.PLAYING, Status.AWAY, Status.WAITING)
        best = max((self.contestants[seat].total for seat in taken), default=0)
        return tuple(seat for seat in taken if self.contestants[seat].total == best)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.over else ()

    @property
    def spare_puzzles(self) -> int:
        return len(self.deck) - len(self.to_come)

    @property
    def spare_answers(self) -> int:
        """Of those that guests have written, beyond one for each such round to come."""
        return sum(not each.played for each in self.written) - self.to_come.count(self.round.kind)

    @property
    def can_replace_puzzle(self) -> bool:
        return (self.spare_answers if self.round.written else self.spare_puzzles) > 0

    def first_playing(self, start: int) -> int:
        """The first seat in play from `start` on, going round the table."""
        count = len(self.contestants)
        return min(self.playing, key=lambda seat: (seat - start) % count, default=start % count)


@lru_cache(maxsize=8)
def _disk(rules: Rules, gone: tuple[Prize, ...], kind: str, multiplier: int) -> tuple[Wedge, ...]:
    left = (points(wedge.value) if wedge.prize in gone else wedge for wedge in rules.wedges)
    return tuple(replace(w, value=w.value * multiplier) for w in map(ROUNDS[kind].repaint, left))
