"""The game as a library: pure, and deterministic under a seed.

The names below are the engine's public API; `docs/library.md` shows them in use.
"""

from engine.errors import RefusedError, SetupError
from engine.game.events import Event, Kind
from engine.game.referee import Outcome, actions, apply, new_game
from engine.game.state import Game, Move
from engine.rules.house import house_rules
from engine.rules.rules import Rules
from engine.rules.sets import CLASSIC, CUTTHROAT, SHOW
from engine.words.puzzle import Puzzle, make_puzzle

__all__ = [
    "CLASSIC",
    "CUTTHROAT",
    "SHOW",
    "Event",
    "Game",
    "Kind",
    "Move",
    "Outcome",
    "Puzzle",
    "RefusedError",
    "Rules",
    "SetupError",
    "actions",
    "apply",
    "house_rules",
    "make_puzzle",
    "new_game",
]
