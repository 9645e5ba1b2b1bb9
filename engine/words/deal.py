"""Chooses a game's puzzles."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping

from engine.words.puzzle import Puzzle

# How far past the next puzzle to look for a new category.
_LOOKAHEAD = 200


def deal(
    puzzles: Iterable[Puzzle],
    count: int,
    seed: int,
    played: Mapping[str, int],
    *,
    rounds: int = 0,
    bonus: bool = False,
) -> tuple[Puzzle, ...]:
    """Up to `count` different puzzles, mixing categories.

    `played` says when each phrase was last played. Those come last, oldest first.
    The first `rounds` will be played in order, and with `bonus` the last of them is a bonus round.
    """
    pile = list({puzzle.phrase: puzzle for puzzle in puzzles}.values())
    random.Random(seed).shuffle(pile)
    fresh = [puzzle for puzzle in pile if puzzle.phrase not in played][: count + _LOOKAHEAD]
    hand: list[Puzzle] = []
    categories: Counter[str | None] = Counter()
    while fresh and len(hand) < count:
        choice = min(fresh, key=lambda puzzle: categories[puzzle.category])
        fresh.remove(choice)
        categories[choice.category] += 1
        hand.append(choice)
    if len(hand) < count:
        hand += sorted((p for p in pile if p.phrase in played), key=lambda p: played[p.phrase])
    return tuple(hand[:count])
