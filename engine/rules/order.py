"""Drawing the order of a game's rounds."""

import random
from collections.abc import Callable, Collection
from dataclasses import replace

from engine.rules.rules import Rules

Order = tuple[str, ...]
_DRAWS = 60


def with_order_drawn(
    rules: Rules, fits: Callable[[int, str], bool], recent: Collection[Order], seed: int
) -> Rules:
    """It opens with the first of `rules.varied`. `fits` says if a kind can be played at a stage."""
    if not rules.varied or len(rules.order) < 2:
        return rules
    chance = random.Random(seed)

    def draw() -> Order:
        order = [rules.varied[0]]
        for stage in range(1, len(rules.order) - 1):
            kinds = [kind for kind in rules.varied if kind != order[-1] and fits(stage, kind)]
            order.append(kinds[int(chance.random() * len(kinds))])
        return (*order, rules.order[-1])

    def faults(order: Order) -> tuple[bool, ...]:
        """The worst first. The last round is a race already, so another is not wanted before it."""
        middle = order[1:-1]
        lacks = [kind not in middle for kind in rules.varied]
        return lacks[1], order in recent, *lacks, middle[-1:] == rules.varied[-1:]

    return replace(rules, order=min((draw() for _ in range(_DRAWS)), key=faults))
