"""The rule sets in the box."""

from functools import reduce

from msgspec.structs import replace

from engine.rules.extras import EXTRAS
from engine.rules.rules import MOST_SEATS, Rules
from engine.rules.wedge import BANKRUPT, LOSE_TURN, points

_LARGEST_PARTY = 19

# Wedges 0 to 24, taken in steps of nine so that large and small values alternate round the disk.
_NUMBERED = tuple(
    {0: BANKRUPT, 13: LOSE_TURN}.get(number) or points(number * 100)
    for number in (place * 9 % 25 for place in range(25))
)

_DOLLARS = (
    BANKRUPT,
    *map(points, (2500, 350, 700, 450, 900, 300, 600)),
    LOSE_TURN,
    *map(points, (800, 400, 650, 500, 1000)),
    BANKRUPT,
    *map(points, (550, 750, 300, 850, 500, 600, 400, 950, 450)),
)

CLASSIC = Rules("classic", _NUMBERED, unit="points", solve_bonus=2000, banks="everyone")
CUTTHROAT = Rules("cutthroat", _DOLLARS, vowel_price=50, bankrupt_takes="everything")
SHOW = reduce(
    lambda rules, switch: switch(rules, True),
    EXTRAS.values(),
    Rules("show", _DOLLARS, solve_minimum=1000),
)
KNOCKOUT = replace(
    SHOW,
    name="knockout",
    order=("all_play", "all_play", "toss_up", "standard", "standard", "bonus"),
    double_last=True,
)
EVERYONE = Rules("everyone", _DOLLARS, unit="points", order=("all_play",) * 5, double_last=True)
PARTY = Rules(
    "party",
    _DOLLARS,
    unit="points",
    order=("all_play", "bluff", "race", "all_play", "bluff", "wager"),
    varied=("all_play", "bluff", "race"),
    wrong_answers=True,
)
ABOUT_US = Rules("about_us", _DOLLARS, unit="points", order=("about_us",) * 8, wrong_answers=True)

RULE_SETS = {
    rules.name: rules for rules in (CLASSIC, CUTTHROAT, SHOW, KNOCKOUT, PARTY, ABOUT_US, EVERYONE)
}
VARIATIONS = (CUTTHROAT.name, SHOW.name, KNOCKOUT.name)
"""The lobby keeps these one tap further away."""


def suggested_for(people: int) -> Rules:
    """Podiums for all while there are enough; beyond that, rounds in which nobody waits."""
    if people <= MOST_SEATS:
        return CLASSIC
    return PARTY if people <= _LARGEST_PARTY else EVERYONE
