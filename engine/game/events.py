"""What can happen in a game. A move gives a list of these, in order."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.language.text import Text


class Kind(StrEnum):
    ROUND_OPENED = auto()
    """A new puzzle is on the board."""
    UNCOVERED = auto()
    """The round began with a question, and now its puzzle is on the board."""
    SPUN = auto()
    """The disk is turning towards `wedge`. It is followed by one of the next four."""
    LANDED = auto()
    """On a wedge that pays `amount` for each consonant."""
    BANKRUPT = auto()
    """`amount` was lost."""
    LOSE_TURN = auto()
    RESPIN = auto()
    """The Speed Wheel met a penalty, and spins again."""
    CALLED = auto()
    """The letter in `text` was called, and its `count` tiles are about to turn."""
    FOUND = auto()
    """They have turned, earning `amount`."""
    MISSED = auto()
    REPEATED = auto()
    GIVEN = auto()
    """The board is about to turn `count` tiles for nothing: the letters in `text`."""
    SHOWN = auto()
    """Given tiles, or one tile of a toss-up, have turned."""
    NO_CONSONANTS = auto()
    FREE_SPIN_WON = auto()
    FREE_SPIN_USED = auto()
    PRIZE_TAKEN = auto()
    """The prize named in `text`, worth `amount`, was picked up."""
    PASSED = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    BUZZED = auto()
    PICKED = auto()
    """A letter was picked for the bonus round."""
    GUESSED = auto()
    """A solution was offered; the verdict follows."""
    WRONG = auto()
    """The guess in `text` is not the phrase."""
    SOLVED = auto()
    """The solver takes `amount` from this round."""
    UNSOLVED = auto()
    """The phrase is shown, with no solver."""
    BONUS_WON = auto()
    """The hidden prize was `amount`."""
    BONUS_LOST = auto()
    TIME_CALLED = auto()
    """The rest of this round is a Speed Wheel."""
    WEDGE = auto()
    """A wedge of the kind in `text` did something of its own, worth `amount`."""
    SAID = auto()
    """A round has something of its own to say, in `words`."""
    VOTED = auto()
    """`count` of `amount` picks were for the first letter in `text`."""
    LAST_CHANCE = auto()
    """A round that everyone plays is about to end."""
    REVEALED = auto()
    """A round that everyone played is over, and its phrase is shown."""
    QUALIFIED = auto()
    """The top of the leaderboard have taken the podiums."""
    ENVELOPE = auto()
    """The bonus round's phrase is shown, and the hidden prize is about to be."""
    STANDINGS = auto()
    """The round's points are banked."""
    GAME_OVER = auto()


class Event(Struct, frozen=True):
    kind: Kind
    seat: int | None = None
    text: str = ""
    count: int = 0
    amount: int = 0
    wedge: int | None = None
    """An index into the disk, for a spin and its landing."""
    words: Text | None = None
