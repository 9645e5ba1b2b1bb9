"""The five extras. Each switches itself on or off in any rule set."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.errors import SetupError
from engine.rules.rules import Rules
from engine.rules.wedge import FREE_SPIN, POINTS, Prize, Wedge, points, prize_wedge

PRIZES = (Prize("Island trip", 6000, "prize.island"), Prize("Ski weekend", 3500, "prize.ski"))


def with_prizes(rules: Rules, prizes: Sequence[Prize]) -> Rules:
    return _with_wedges(rules, "prize", [prize_wedge(prize) for prize in prizes])


def _with_wedges(rules: Rules, kind: str, wanted: Sequence[Wedge]) -> Rules:
    """Puts these wedges, evenly spread, in place of the disk's wedges of that kind."""
    wedges = [points(wedge.value) if wedge.kind == kind else wedge for wedge in rules.wedges]
    plain = [at for at, wedge in enumerate(wedges) if wedge.kind == POINTS]
    if len(wanted) >= len(plain):
        raise SetupError(f"the disk has too few value wedges to hold {len(wanted)} {kind} wedges")
    for number, wedge in enumerate(wanted):
        wedges[plain[(2 * number + 1) * len(plain) // (2 * len(wanted))]] = wedge
    return replace(rules, wedges=tuple(wedges))


def _wedge_extra(kind: str, usual: Sequence[Wedge]) -> Callable[[Rules, bool], Rules]:
    def switch(rules: Rules, on: bool) -> Rules:
        if on == any(wedge.kind == kind for wedge in rules.wedges):
            return rules
        return _with_wedges(rules, kind, usual if on else ())

    return switch


def _speed_wheel(rules: Rules, on: bool) -> Rules:
    if on == ("speed" in rules.order):
        return rules
    order = ["standard" if kind == "speed" else kind for kind in rules.order]
    if on:
        if "standard" not in order:
            raise SetupError("speed_wheel needs a 'standard' round in the order to replace")
        order[max(at for at, kind in enumerate(order) if kind == "standard")] = "speed"
    return replace(rules, order=tuple(order))


def _toss_ups(rules: Rules, on: bool) -> Rules:
    if not on:
        return replace(rules, order=_without(rules, "toss_up"), tie_break=False)
    added = () if "toss_up" in rules.order else ("toss_up", "toss_up")
    at = rules.opening_rounds
    return replace(rules, order=rules.order[:at] + added + rules.order[at:], tie_break=True)


def _bonus_round(rules: Rules, on: bool) -> Rules:
    return replace(rules, order=_without(rules, "bonus") + (("bonus",) if on else ()))


def _without(rules: Rules, kind: str) -> tuple[str, ...]:
    return tuple(other for other in rules.order if other != kind)


EXTRAS: dict[str, Callable[[Rules, bool], Rules]] = {
    "free_spin": _wedge_extra("free_spin", [FREE_SPIN]),
    "prizes": _wedge_extra("prize", [prize_wedge(prize) for prize in PRIZES]),
    "speed_wheel": _speed_wheel,
    "toss_ups": _toss_ups,
    "bonus_round": _bonus_round,
}
