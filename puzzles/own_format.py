"""Format 2 of the game's own text format. It says what it is, so nothing is guessed or cleaned.

Format 1 has no first line to know it by, and is read as any other list with headings.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle
from puzzles.records import Entry

_VERSION = "2"
_DAMAGE = "\ufffd"
_FORMAT = re.compile(r"(?:\s*+#.*+)*+\s*+format: *(\d+)[ \t]*(?:\n|\Z)", re.IGNORECASE)
_SETTING = re.compile(r"(format|language|clue) *:(.*)", re.IGNORECASE)


def write_list(rows: Iterable[Puzzle | Entry]) -> str:
    """Text that reads back as exactly these rows, whether or not they can be played."""
    lines = [f"format: {_VERSION}"]
    category = language = None
    for row in rows:
        if row.language and row.language != language:
            lines.append(f"language: {(language := row.language)}")
        if (row.category or None) != category:
            category = row.category or None
            lines += ["", f"[{_quoted(category) if category else ''}]"]
        is_markup = row.phrase.startswith(("#", "[")) or _SETTING.match(row.phrase)
        lines.append(_quoted(row.phrase, always=bool(is_markup)))
        if row.clue:
            lines.append(f"  clue: {_quoted(row.clue)}")
    return "\n".join([*lines, ""])


def is_own_format(text: str) -> bool:
    first = _FORMAT.match(text)
    if first and first[1] != _VERSION:
        raise ProblemError(t("reader.unknown_format", version=first[1][:9], known=_VERSION))
    return bool(first)


def read_own_format(text: str) -> list[Entry]:
    entries: list[Entry] = []
    category = language = None
    takes_clue = False
    for number, line in _lines(text):
        setting = _SETTING.match(line)
        is_heading = line.startswith("[") and line.endswith("]")
        name, value = (setting[1].lower(), _unquoted(setting[2])) if setting else ("", "")
        if name == "language":
            language = language_code(value)
        elif name == "clue" and takes_clue:
            entries[-1] = entries[-1]._replace(clue=value or None)
        elif name == "clue":
            entries.append(Entry(number, "", category, value, problem=t("reader.stray_clue")))
        elif is_heading:
            category = _unquoted(line[1:-1]) or None
        elif not name:
            problem = t("reader.damaged") if _DAMAGE in line else None
            entries.append(Entry(number, _unquoted(line), category, None, language, problem))
        takes_clue = not name and not is_heading
    return entries


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line and not line.startswith("#"):
            yield number, line


def _quoted(text: str, *, always: bool = False) -> str:
    """As it is if it would read back so, and otherwise as a JSON string."""
    is_safe = text.isprintable() and _DAMAGE not in text
    if text and is_safe and _unquoted(text) == text and not always:
        return text
    return json.dumps(text, ensure_ascii=not is_safe)


def _unquoted(text: str) -> str:
    text = text.strip()
    if text.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text
