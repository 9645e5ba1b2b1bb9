"""House rules: a TOML text that starts from a rule set and changes what it names."""

import difflib
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.errors import SetupError
from engine.rules.extras import EXTRAS, with_prizes
from engine.rules.rules import MOST_ROUNDS, Rules
from engine.rules.sets import KNOCKOUT, PARTY, RULE_SETS
from engine.rules.traits import ROUNDS, WEDGES
from engine.rules.wedge import POINTS, Prize, Wedge, points
from engine.words.puzzle import tidy

T = TypeVar("T")

LARGEST_AMOUNT = 100_000
LONGEST_NAME = 24
_PODIUM_KEYS = {
    *("extras", "prizes", "vowel_price", "solve_bonus", "solve_minimum", "banks"),
    *("bankrupt_takes", "toss_up_values", "bonus_prizes", "tie_break"),
}
_PLAIN_TEXT = '; type plain spaces and straight quotes ("), not those of a word processor'
# Python's parser takes seconds over a very long dotted key, and cannot print a very long number.
_TOO_LONG = {
    re.compile(r"(?m)^[ \t]*[^#\s][^\n]{10000}"): "is over 10,000 characters long",
    re.compile(r"(?m)^[^#\n.]*(?:\.[^#\n.]*){200}"): "has over 200 dots",
    re.compile(r"(?m)^[^#\n]*?\b\d\w{200}"): "has a number of over 200 digits",
}


def house_rules(text: str, name: str = "house") -> Rules:
    """The rules that a TOML text describes, or a `SetupError` that names what is wrong in it."""
    table = _parse(text)
    _check_keys(table, [*_FIELDS, "base", "prizes", "rounds", "extras"], "")
    base = RULE_SETS[one_of(RULE_SETS, "base", table.get("base", "classic"))]
    if base is PARTY and not _PODIUM_KEYS.isdisjoint(table):
        base = KNOCKOUT  # Party has no podiums, so the file means the one of its kind that has.
    if "order" in table:
        base = replace(base, varied=())
    named = {key: read(key, table[key]) for key, read in _FIELDS.items() if key in table}
    rules = replace(base, **{"name": name[:LONGEST_NAME], **named})
    if "prizes" in table:
        rules = with_prizes(rules, _prizes("prizes", table["prizes"]))
    extras = _table("extras", table.get("extras", {}))
    _check_keys(extras, EXTRAS, "extras.")
    for extra, on in extras.items():
        rules = EXTRAS[extra](rules, _flag(f"extras.{extra}", on))
    if "rounds" in table:
        rules = rules.with_rounds(_number("rounds", table["rounds"], 1, MOST_ROUNDS))
    # A key that is spelt out wins over what an extra implies.
    return replace(rules, tie_break=named.get("tie_break", rules.tie_break))


def _parse(text: str) -> dict[str, Any]:
    for pattern, fault in _TOO_LONG.items():
        if found := pattern.search(text):
            line = text.count("\n", 0, found.start()) + 1
            raise SetupError(f"line {line} {fault}")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        hint = _PLAIN_TEXT if re.search("[“”‘’\xa0]", text) else ""
        raise SetupError(f"this is not valid TOML: {error}{hint}") from None


def one_of(choices: Collection[str], key: str, value: object) -> str:
    if isinstance(value, str) and value.lower() in choices:
        return value.lower()
    raise SetupError(f"{key} cannot be {value!r}; {_nearest(value, choices)}")


def _nearest(wrong: object, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(str(wrong).lower(), choices, n=1, cutoff=0.5)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}"


def _check_keys(table: Mapping[str, object], known: Collection[str], within: str) -> None:
    for key in table:
        if key in known:
            continue
        if within == "extras." and key in (*_FIELDS, "base", "rounds"):
            raise SetupError(f"{key} must come before the [extras] line")
        if not within and key in EXTRAS:
            raise SetupError(f"{key} belongs under an [extras] line")
        raise SetupError(f"there is no key {within + key!r}; {_nearest(key, known)}")


def _table(key: str, value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise SetupError(f"{key} must be a table, not {value!r}")
    return value


def _flag(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise SetupError(f"{key} must be true or false, not {value!r}")
    return value


def _number(key: str, value: object, least: int = 0, most: int = LARGEST_AMOUNT) -> int:
    if type(value) is not int or not least <= value <= most:
        raise SetupError(f"{key} must be a whole number from {least} to {most}, not {value!r}")
    return value


def _name(key: str, value: object) -> str:
    if not isinstance(value, str) or not 0 < len(tidy(value)) <= LONGEST_NAME:
        raise SetupError(f"{key} must be text of 1 to {LONGEST_NAME} characters, not {value!r}")
    return tidy(value)


def _list(
    read: Callable[[str, object], T], least: int, most: int, key: str, value: object
) -> tuple[T, ...]:
    if not isinstance(value, list) or not least <= len(value) <= most:
        found = f"{len(value)}" if isinstance(value, list) else repr(value)
        raise SetupError(f"{key} must be a list of {least} to {most} items, not {found}")
    return tuple(read(f"item {at} of {key}", item) for at, item in enumerate(value, 1))


def _prize(key: str, value: object) -> Prize:
    table = {"name": value} if isinstance(value, str) else _table(key, value)
    _check_keys(table, ("name", "value"), "prizes.")
    return Prize(
        _name(f"the name in {key}", table.get("name", "")),
        _number(f"the value in {key}", table.get("value", 0)),
    )


def _prizes(key: str, value: object) -> tuple[Prize, ...]:
    prizes = _list(_prize, 0, 4, key, value)
    for prize in prizes:
        if prizes.count(prize) > 1:
            raise SetupError(f"{key} lists {prize.name!r} twice")
    return prizes


def _wedge(key: str, value: object) -> Wedge:
    if isinstance(value, str) and not value.isdecimal():
        kind = one_of([name for name, traits in WEDGES.items() if traits.listable], key, value)
        return Wedge(kind, WEDGES[kind].value)
    return points(_number(key, value, 1))


def _wedges(key: str, value: object) -> tuple[Wedge, ...]:
    wedges = _list(_wedge, 4, 36, key, value)
    if not any(wedge.kind == POINTS for wedge in wedges):
        raise SetupError(f"{key} needs at least one number")
    return wedges


def _order(key: str, value: object) -> tuple[str, ...]:
    order = _list(partial(one_of, ROUNDS), 1, MOST_ROUNDS, key, value)
    if not any(ROUNDS[kind].numbered for kind in order):
        raise SetupError(f"{key} needs at least one numbered round, such as 'standard'")
    return order


_amounts = partial(_list, partial(_number, least=1), 1, 20)

_FIELDS: dict[str, Callable[[str, object], Any]] = {
    "name": _name,
    "unit": partial(one_of, ("points", "dollars")),
    "wedges": _wedges,
    "vowel_price": _number,
    "solve_bonus": _number,
    "solve_minimum": _number,
    "banks": partial(one_of, ("everyone", "solver")),
    "bankrupt_takes": partial(one_of, ("round", "everything")),
    "order": _order,
    "toss_up_values": _amounts,
    "bonus_prizes": _amounts,
    "tie_break": _flag,
    "double_last": _flag,
}
