"""What a room is given when the board starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.protocol.view import Settings
from engine.rules.rules import Rules
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import Puzzle


@dataclass(frozen=True)
class Setup:
    packs: Mapping[str, Sequence[Puzzle]]
    settings: Settings
    """Those that the lobby opens with."""
    seed: int
    rule_sets: Mapping[str, Rules] = field(default_factory=lambda: RULE_SETS)
    pace: float = 1.0
    bots: int = 0
    demo: bool = False
    repeatable: bool = False
    """Ignore what earlier parties played, so that the seed alone decides the puzzles."""
    boot: str = ""
