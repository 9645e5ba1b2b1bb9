"""What the room hands the TV: the public view, and what it takes to animate towards the next.

A picture knows where the disk will stop and which tiles will turn, so it never leaves the process.
Times are on the clock that drives the room.
"""

from dataclasses import dataclass, field

from engine.game.cards import CardKind
from engine.game.events import Event
from engine.language.bundled import catalogue
from engine.language.catalogue import Catalogue
from engine.protocol.offer import Offer
from engine.protocol.private import HostMenu, You
from engine.protocol.view import View


@dataclass(frozen=True)
class Beat:
    """One event being played out. Its `number` rises with each."""

    number: int
    event: Event
    started: float
    seconds: float
    next_tiles: tuple[str, ...]
    """The board as it will be when this beat ends."""
    sound: str | None = None
    """The name of a cue, for an event that is a wedge's own."""


@dataclass(frozen=True)
class WedgeFace:
    """A wedge as it is painted."""

    kind: str
    value: int
    label: str
    colours: tuple[str, str] | None = None
    """The names of its paint and its ink in the theme. A plain value takes the next in turn."""


@dataclass(frozen=True)
class Named:
    """A guest or a team, as the TV shows them. A team has no face."""

    id: str
    name: str
    face: int | None
    seat: int | None = None
    present: bool = True


@dataclass(frozen=True)
class ShownCard:
    id: str
    text: str
    kind: CardKind = CardKind.PLAIN
    caption: str = ""
    authors: tuple[Named, ...] = ()
    voters: tuple[Named, ...] = ()
    """The first few of `votes`."""
    votes: int = 0
    hearts: int = 0
    points: int = 0
    """For each author."""
    reward: int = 0
    """For each voter."""
    about: Named | None = None


@dataclass(frozen=True)
class Rank:
    """One row of the leaderboard. Equal points share a place."""

    id: str
    name: str
    points: int
    place: int
    seat: int | None = None
    before: int = 0
    """The points when this puzzle began."""
    face: int = 0


@dataclass(frozen=True)
class Leader:
    name: str
    seat: int | None = None
    """None when it is the leaderboard that they lead."""


@dataclass(frozen=True)
class Vote:
    letter: str
    count: int
    times: int = 1
    """What a twist multiplies this pick by."""
    lucky: Named | None = None
    """The first of those whose pick is multiplied."""


@dataclass(frozen=True)
class Tally:
    """How someone, or a team, has done over the evening's games."""

    name: str
    wins: int
    points: int
    face: int | None = None
    id: str = ""
    team: bool = False
    place: int = 0
    """Among the guests, or among the teams. Equal wins and points share one."""


@dataclass(frozen=True)
class Accolade:
    """An award, as the TV shows it."""

    who: Named
    title: str
    detail: str


@dataclass(frozen=True)
class PuzzlePhoto:
    name: str
    """Of its file."""
    address: str | None = None
    """Where phones fetch what the TV shows of it. None while it is secret."""
    squares: int | None = None
    """While it is the clue, how many squares its longer side is cut into."""


@dataclass(frozen=True)
class Reaction:
    number: int
    kind: str
    at: float


@dataclass(frozen=True)
class Picture:
    view: View = field(default_factory=View)
    beat: Beat | None = None
    deadline: float | None = None
    """When `view.timer` runs out."""
    disk: tuple[WedgeFace, ...] = ()
    lesson: tuple[str, ...] = ()
    """The rules in force, in a few short lines for a kiosk."""
    menu: HostMenu = field(default_factory=HostMenu)
    reactions: tuple[Reaction, ...] = ()
    """The latest few."""
    words: Catalogue = field(default_factory=catalogue)
    puzzle_language: str = "en"
    photo: PuzzlePhoto | None = None
    """From the puzzle's start, so that the board can load it in time."""
    offers: tuple[Offer, ...] = ()
    """What whoever is at the TV's keyboard may do."""
    keyboard: tuple[You, ...] = ()
    """The guests who play from the TV's keyboard."""
    ranking: tuple[Rank, ...] = ()
    """The top twelve of the leaderboard, and whoever has their stake in the spotlight."""
    votes: tuple[Vote, ...] = ()
    """What the room picked on the latest spin, most first, once picking has closed."""
    solvers: tuple[str, ...] = ()
    """The names of those known to have solved this puzzle, in order."""
    guests: tuple[Named, ...] = ()
    """Everyone who plays, bots too, in order of arrival."""
    winners: tuple[Named, ...] = ()
    new_leader: Leader | None = None
    """During the standings, whoever has just taken the lead at the podiums or the leaderboard."""
    evening: tuple[Tally, ...] = ()
    """In the finale of a second or later game, every guest or every team, over all of them."""
    awards: tuple[Accolade, ...] = ()
    """In the finale, each for a different guest, the most notable first."""
    quip: str = ""
    """A remark about tonight. During a beat it is `view.line` too."""
    team_means: tuple[int, ...] = ()
    """While a card has the spotlight, each team's score as it stands, by seat."""
    boosts: tuple[tuple[str, int], ...] = ()
    """As a round opens, the ids of the guests whose points it multiplies, and by what."""
    subject: Named | None = None
    """The guest whom the clue is about."""
    cards: tuple[ShownCard, ...] = ()
    spotlight: str | None = None
    """The id of the card that has the stage. With none, they lie side by side."""
    cards_since: float = 0.0
    cards_seconds: float = 0.0
    """When the cards came to lie as they do, and how long they will; 0 if that is not known."""
    answered: tuple[str, ...] = ()
    """The ids of those who have answered the open step or, in a race, have solved it."""
    terms: str = ""
    """In a kiosk, the `GameResult.terms` of a game on the present settings."""
