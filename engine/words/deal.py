"""Chooses a game's puzzles, and the order in which they are played."""

import random
from collections import Counter
from collections.abc import Container, Iterable, Mapping

from engine.words.puzzle import Puzzle

# How far past the next puzzle to look for a new category.
_LOOKAHEAD = 200
# Near the middle of the bundled puzzles, for a host's own that are mixed in with them.
_UNMEASURED_DIFFICULTY = 70
_FAIR_ODDS = range(25, 76)
_MOST_FREE_SHARE = 0.5
# With fewer different letters left than this, the bonus round's four picks could turn them all.
_FEWEST_LETTERS_LEFT = 5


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

    `played` says when each phrase was last played. Those come last, and the oldest are chosen.
    The first `rounds` will be played in order, so they go from easy to hard. With `bonus`, the
    last of them suits a bonus round. So do the spares, which a skip or a tie-break moves up to it.
    """
    pile = list({puzzle.phrase: puzzle for puzzle in puzzles}.values())
    random.Random(seed).shuffle(pile)
    bonus = bonus and rounds > 0
    ordinary = rounds - 1 if bonus else rounds
    fresh = [puzzle for puzzle in pile if puzzle.phrase not in played][: count + _LOOKAHEAD]
    hand = _mixed(fresh, count, bonus_from=ordinary if bonus else count)
    if len(hand) < count:
        repeats = sorted((p for p in pile if p.phrase in played), key=lambda p: played[p.phrase])
        hand += repeats[: count - len(hand)]
    if bonus and ordinary < len(hand):
        _improve_bonus(hand, ordinary, played)
    hand[:ordinary] = sorted(hand[:ordinary], key=lambda p: (p.phrase in played, _difficulty(p)))
    return tuple(hand)


def is_given_away(puzzle: Puzzle) -> bool:
    """Whether the bonus round's free letters leave too little to work out."""
    keys = puzzle.keys().values()
    left = [key for key in keys if key not in puzzle.alphabet.common]
    turned = len(keys) - len(left)
    return turned > _MOST_FREE_SHARE * len(keys) or len(set(left)) < _FEWEST_LETTERS_LEFT


def suits_bonus(puzzle: Puzzle) -> bool:
    """Neither given away nor, if it has been measured, nearly always won or lost."""
    fair = puzzle.bonus_odds is None or puzzle.bonus_odds in _FAIR_ODDS
    return fair and not is_given_away(puzzle)


def _difficulty(puzzle: Puzzle) -> int:
    return _UNMEASURED_DIFFICULTY if puzzle.difficulty is None else puzzle.difficulty


def _mixed(pile: list[Puzzle], count: int, bonus_from: int) -> list[Puzzle]:
    """Takes each puzzle from the category that has been dealt least."""
    hand: list[Puzzle] = []
    categories: Counter[str | None] = Counter()
    suitable: list[Puzzle] = []
    while pile and len(hand) < count:
        if len(hand) == bonus_from:
            suitable = list(filter(suits_bonus, pile))
        choice = min(suitable or pile, key=lambda puzzle: categories[puzzle.category])
        pile.remove(choice)
        if suitable:
            suitable.remove(choice)
        categories[choice.category] += 1
        hand.append(choice)
    return hand


def _improve_bonus(hand: list[Puzzle], place: int, played: Container[str]) -> None:
    """For a list that is short or used up: swaps in a better bonus puzzle that is just as fresh."""
    repeat = hand[place].phrase in played
    places = (*range(place, len(hand)), *range(place))
    best = min(
        (at for at in places if (hand[at].phrase in played) == repeat),
        key=lambda at: (not suits_bonus(hand[at]), is_given_away(hand[at])),
    )
    hand[place], hand[best] = hand[best], hand[place]
