"""What a room is given when the board starts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.language.catalogue import Catalogue
from engine.protocol.view import Settings
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle


@dataclass(frozen=True, eq=False)
class Setup:
    packs: Mapping[str, Sequence[Puzzle]]
    settings: Settings
    """Those that the lobby opens with."""
    seed: int
    catalogue: Callable[[str], Catalogue]
    languages: Mapping[str, str]
    """The code of each language on offer, and its name for itself."""
    secret_below: Callable[[int], int]
    """A number that nobody can guess, even from the seed."""
    rule_sets: Mapping[str, Rules] = field(default_factory=lambda: RULE_SETS)
    laptop_language: str | None = None
    """Offered in the first lobby, if there is a translation and the room is in another."""
    laptop_packs: tuple[str, ...] = ()
    """The packs that go with it, unless the host has named some."""
    pace: float = 1.0
    bots: int = 0
    demo: bool = False
    kiosk: bool = False
    """Nobody is in charge: no guest is host, and games start and end by themselves."""
    repeatable: bool = False
    """Ignore what earlier parties played, so that the seed alone decides the puzzles."""
    boot: str = ""
