"""Finds the list in a chat assistant's answer, and leaves out what it says around it.

The request in `starters.po` asks for a table of `_ASKED_FOR`, so rows with no header need no
question. Any answer that is neither a table nor labelled lines is left to the reader.
"""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzles import names
from puzzles.plan import CellRole

_ASKED_FOR = CellRole.CATEGORY, CellRole.PHRASE, CellRole.STORY
_KEPT = {*_ASKED_FOR, CellRole.CLUE}

_ORNAMENT = re.compile(r"\*\*|\[\d{1,2}]|[\u2600-\u27bf\ufe0f\u200d\u20e3\U0001f000-\U0001faff]")
"""Bold, footnote marks and emoji."""
_MARKER = re.compile(r"(?:(?:\d{1,3}[.)]|[-*+•>]|#{1,6})\s+)+")
_BORDER = re.compile(r"(?<!\\)\||\t")
_RULE = re.compile(r"[-–—=:|+\s]+")
_LABEL = re.compile(r"\b([^\W\d_]{3,12}) ?:(?: |$)")
_QUOTED = re.compile(r"""^["“„«] ?([^"“”«»]*?) ?["”“»]$""")

_Record = dict[CellRole, str]


def list_in(answer: bytes) -> bytes:
    """As a file for the reader."""
    text = _ORNAMENT.sub("", answer.decode(errors="replace")).replace("\xa0", " ")
    lines = [line.strip() for line in text.splitlines()]
    bare = [_unmarked(line) for line in lines]
    readings = (list(filter(_has_a_phrase, read(bare))) for read in (_tabled, _labelled))
    if records := max(readings, key=len):
        return json.dumps([_tidied(record) for record in records]).encode()
    return "\n".join(_without_chatter(lines)).encode()


def _has_a_phrase(record: _Record) -> bool:
    return bool(record.get(CellRole.PHRASE))


def _unmarked(line: str) -> str:
    return line[marker.end() :] if (marker := _MARKER.match(line)) else line


def _tidied(record: _Record) -> dict[str, str]:
    kept = {role: text for role, text in record.items() if role in _KEPT}
    return {role: _QUOTED.sub(r"\1", text.replace("\\|", "|")) for role, text in kept.items()}


def _labelled(lines: Sequence[str]) -> Iterator[_Record]:
    """A puzzle ends at a label that it already has."""
    record: _Record = {}
    for role, text in (field for line in lines for field in _fields(line) if field[1]):
        if role in record:
            yield record
            record = {}
        record[role] = text
    yield record


def _fields(line: str) -> Iterator[tuple[CellRole, str]]:
    """Copying can join a puzzle's lines into one. A story runs to the end of its line."""
    labels = [(names.role_of(found[1]), found) for found in _LABEL.finditer(line)]
    labels = [(role, found) for role, found in labels if role in _KEPT]
    if not labels or labels[0][1].start():
        return
    for at, (role, found) in enumerate(labels, 1):
        is_last = at == len(labels) or role is CellRole.STORY
        yield role, line[found.end() : None if is_last else labels[at][1].start()].strip(" |–—-")
        if is_last:
            return


def _tabled(lines: Sequence[str]) -> Iterator[_Record]:
    roles: Sequence[CellRole] = _ASKED_FOR
    for line, below in pairwise([*lines, ""]):
        cells = [cell.strip() for cell in _BORDER.split(line.removeprefix("|").removesuffix("|"))]
        if len(cells) < 2 or line.endswith(":") or _RULE.fullmatch(line):
            continue
        if len(cells) > len(roles) and cells[0].rstrip(".)").isdigit():
            del cells[0]
        named = names.roles_in(cells)
        if sum(role in _KEPT for role in named) > 1:
            roles = _with_a_phrase(named)
        elif not ("|" in below and _RULE.fullmatch(below)):
            yield dict(zip(roles, cells, strict=False))


def _with_a_phrase(roles: Sequence[CellRole]) -> list[CellRole]:
    """If the assistant has found a word of its own for that column, it follows the category."""
    found = list(roles)
    if CellRole.PHRASE not in found and CellRole.CATEGORY in found[:-1]:
        found[found.index(CellRole.CATEGORY) + 1] = CellRole.PHRASE
    return found


def _without_chatter(lines: Sequence[str]) -> Sequence[str]:
    """What is fenced as code, or else from the first heading or item to the last."""
    if len(fences := [at for at, line in enumerate(lines) if line.startswith("```")]) > 1:
        return lines[fences[0] + 1 : fences[1]]
    marked = [at for at, line in enumerate(lines) if _MARKER.match(line)]
    return lines[marked[0] : marked[-1] + 1] if len(marked) > 1 else lines
