"""What a room is given when the board starts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.language.catalogue import Catalogue
from engine.protocol.view import Settings
from engine.room.saved_event import SavedEvent
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle


@dataclass(frozen=True, eq=False)
class Setup:
    packs: Mapping[str, Sequence[Puzzle]]
    settings: Settings
    """Those that a new room opens with."""
    seed: int
    catalogue: Callable[[str], Catalogue]
    languages: Mapping[str, str]
    """The code of each language on offer, and its name for itself."""
    secret_below: Callable[[int], int]
    """A number that nobody can guess, even from the seed."""
    given: frozenset[str] = frozenset(vars(Settings()))
    """The names of the settings that the command line gave."""
    own_packs: tuple[str, ...] = ()
    """Those of `packs` that the command line brought. The rest are bundled."""
    lists: Mapping[str, Sequence[Puzzle]] = field(default_factory=dict)
    """The packs of the owner's events."""
    events: Sequence[SavedEvent] = ()
    event: str | None = None
    """The id of the one that the command line asks for."""
    rule_sets: Mapping[str, Rules] = field(default_factory=lambda: RULE_SETS)
    laptop_language: str | None = None
    """Offered in the first lobby, if there is a translation and the room is in another."""
    owner_key: str = ""
    """Whoever sends it becomes an owner."""
    public: bool = False
    """Whether guests can come from the internet."""
    tunnel: bool = False
    pace: float = 1.0
    bots: int = 0
    demo: bool = False
    kiosk: bool = False
    """Nobody is in charge: no guest is host, and games start and end by themselves."""
    repeatable: bool = False
    """Ignore what earlier parties played, so that the seed alone decides the puzzles."""
    boot: str = ""

    @property
    def bundled(self) -> list[str]:
        return [name for name in self.packs if name not in self.own_packs]
