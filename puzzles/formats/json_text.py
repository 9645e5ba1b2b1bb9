"""Parses JSON or JSON Lines so that every string knows its line, and repeated keys are kept."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from engine.language.text import t
from engine.words.problem import ProblemError

DEEPEST = 20

_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_TOKEN = re.compile(rf'"(?:[^"\\]++|\\.)*+"?|[][{{}}]|{_COMMENT}|,(?=\s*+[]}}])')
# A list of strings shows by its comma or line break; ["I Do"] alone is a heading.
_OPENING = re.compile(
    rf"""(?:\s|{_COMMENT})*+
    (?: \{{\s*+["}}/] | \[\s*+(?:[{{\]]|\[\s*+["\[\d]|"[^\n]*?"\s*+(?:,|\]\s*\Z)) | \[\ *\n )""",
    re.VERBOSE,
)
_SPACE = re.compile(r"[\s,]*")


@dataclass(frozen=True, slots=True)
class Text:
    value: str
    line: int


@dataclass(frozen=True, slots=True)
class Object:
    members: list[tuple[Text, "Value"]]


Value: TypeAlias = "Text | Object | list[Value] | None"
"""Numbers, booleans and null are all None: none of them is a phrase or a category."""


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> Value:
    strict, lines = _scan(text)
    # Numbers are never used, and int() refuses very long ones.
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=float, strict=False)
    values, at = [], 0
    while (gap := _SPACE.match(strict, at)) and gap.end() < len(strict):
        try:
            value, at = decoder.raw_decode(strict, gap.end())
        except json.JSONDecodeError as error:
            where = {"line": str(error.lineno), "column": str(error.colno)}
            cause = error.msg.removesuffix(" at")
            raise ProblemError(t("reader.broken_json", cause=cause, **where)) from None
        values.append(_located(value, lines))
    return values[0] if len(values) == 1 else values


def _scan(text: str) -> tuple[str, Iterator[int]]:
    """The text without comments and trailing commas, and the line of each string in turn."""
    lines: list[int] = []
    line, counted_to, depth = 1, 0, 0

    def visit(match: re.Match[str]) -> str:
        nonlocal line, counted_to, depth
        token = match[0]
        if token[0] in "/,":
            return re.sub(".", " ", token)
        if token[0] == '"':
            line += text.count("\n", counted_to, match.start())
            counted_to = match.start()
            lines.append(line)
        elif (depth := depth + (1 if token in "[{" else -1)) > DEEPEST:
            raise ProblemError(t("reader.deep_json", most=DEEPEST))
        return token

    return _TOKEN.sub(visit, text), iter(lines)


def _located(value: object, lines: Iterator[int]) -> Value:
    if isinstance(value, str):
        return Text(value, next(lines))
    if isinstance(value, tuple):
        return Object([(Text(key, next(lines)), _located(item, lines)) for key, item in value])
    if isinstance(value, list):
        return [_located(item, lines) for item in value]
    return None
