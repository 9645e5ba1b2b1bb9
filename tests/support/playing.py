"""A guest who knows the list of puzzles, and plays from the public state like any controller."""

import re

from tests.support.table import PHRASES

LISTED = [("Phrase", phrase) for phrase in PHRASES]


def answer(board):
    """The first listed phrase that the board could be."""
    pattern = board.replace("_", "[A-Z]")
    return next(phrase for phrase in PHRASES if re.fullmatch(pattern, phrase))


def choose_move(state, chance, solve_chance=0.15):
    """A legal move, as its type and its fields."""
    actions = state["actions"]
    if "solve" in actions and (state["step"] == "solve" or chance.random() < solve_chance):
        return "solve", {"text": answer(state["board"])}
    kind = chance.choice([a for a in actions for _ in range(1 if a in ("pass", "solve") else 6)])
    if kind in ("call", "buy"):
        used = state["called"] + state["picks"]
        letters = [c for c in state["alphabet"] if (c in state["vowels"]) == (kind == "buy")]
        return kind, {"letter": chance.choice([c for c in letters if c not in used] or letters)}
    return kind, {"text": "A WILD GUESS"} if kind == "solve" else {}
