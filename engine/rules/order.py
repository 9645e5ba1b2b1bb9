"""Drawing the order of a game's rounds."""

import random
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from engine.rules.rules import Rules

Order = tuple[str, ...]
_DRAWS = 60


def with_order_drawn(
    rules: Rules, fits: Callable[[Sequence[str], str], bool], recent: Collection[Order], seed: int
) -> Rules:
    """`fits` says whether a kind can be played after those drawn so far.

    Of `rules.varied`, the first opens the game, and the second is played if it can be. The last
    is much like the final round, so it is kept few and away from it.
    """
    if not rules.varied or len(rules.order) < 2:
        return rules
    chance = random.Random(seed)

    def draw() -> Order:
        order = [rules.varied[0]]
        for _ in rules.order[1:-1]:
            kinds = [kind for kind in rules.varied if kind != order[-1] and fits(order, kind)]
            order.append(kinds[int(chance.random() * len(kinds))])
        return (*order, rules.order[-1])

    def faults(order: Order) -> tuple[bool, ...]:
        """The worst first."""
        middle, (_, main, *_, filler) = order[1:-1], rules.varied
        lacks = [kind not in middle for kind in rules.varied]
        is_padded = middle[-1:] == (filler,) or middle.count(filler) > middle.count(main)
        return main not in middle, order in recent, *lacks, is_padded

    return replace(rules, order=min((draw() for _ in range(_DRAWS)), key=faults))
