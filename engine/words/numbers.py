"""The ways in which a number may be spelt out: Unicode's rules, and what people say besides."""

import re
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_MOST_DIGITS = 15
# Each is applied to every spelling so far, and adds to them.
_VARIANTS = {
    "en": [
        ("^one (?=hundred|thousand|.illion)", "a "),
        ("^a ", ""),
        ("zero", "oh"),
        (r"\b(\w+) \1\b", r"double \1"),
    ],
    "es": [("(?<=mil) (?=un[ao]?$)", " y ")],
    "fr": [("(?<=cent|ille) (?=une?$)", " et "), ("^mille ", "mil ")],
    "de": [
        ("^ein(?=hundert|tausend)", ""),
        ("(hundert|tausend)(?!.*(hundert|und))(?=.)", r"\1und"),
    ],
}


def cardinals(digits: str, language: str) -> set[str]:
    """In every gender and case, as a year, and digit by digit."""
    if len(digits) > _MOST_DIGITS:
        return set()
    number = int(digits)
    spellings = _by_rule(number, language, "spellout-(cardinal|numbering)")
    spellings.add(" ".join(_plainly(int(digit), language) for digit in digits))
    if language == "en" and 100 < number < 10_000 and number % 100:
        # Twenty twenty, nineteen oh five, seven forty-seven.
        hundreds, rest = (_plainly(part, language) for part in divmod(number, 100))
        spellings.add(f"{hundreds} {'oh ' * (number % 100 < 10)}{rest}")
    return _with_variants(spellings, language)


def ordinals(digits: str, language: str) -> set[str]:
    if len(digits) > _MOST_DIGITS:
        return set()
    return _with_variants(_by_rule(int(digits), language, "spellout-ordinal"), language)


def _with_variants(spellings: set[str], language: str) -> set[str]:
    for pattern, replacement in _VARIANTS.get(language, ()):
        spellings |= {re.sub(pattern, replacement, spelling) for spelling in spellings}
    return spellings


def _plainly(number: int, language: str) -> str:
    return min(_by_rule(number, language, "spellout-numbering$"), default=str(number))


def _by_rule(number: int, language: str, names: str) -> set[str]:
    from unicode_rbnf.engine import RbnfError

    rules, spellings = _rules(language), set[str]()
    if rules is None:
        return spellings
    for name in filter(re.compile(names).match, rules.rulesets):
        with suppress(RbnfError):
            spellings.add("".join(rules.iter_format_number(number, name)).replace("\xad", ""))
    return spellings


@cache
def _rules(language: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine  # Few puzzles hold a number.

    is_known = language in RbnfEngine.get_supported_languages()
    return RbnfEngine.for_language(language) if is_known else None
