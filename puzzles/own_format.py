"""The game's own text format. It says what it is, so nothing is guessed or cleaned.

Format 1 has no first line to know it by, and is read as any other list with headings. Format 3
adds `story:` and `notes:`, which in format 2 would be phrases, and format 4 adds photos.
"""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles.rows import ListRow

_DETAILS = {
    "2": ("clue",),
    "3": ("clue", "story", "notes"),
    "4": ("clue", "story", "notes", "photo", "photo clue"),
}
"""For each format, the lines that add to the phrase above them."""
_DAMAGE = "\ufffd"
_FORMAT = re.compile(r"(?:\s*+#.*+)*+\s*+format: *(\d+)[ \t]*(?:\n|\Z)", re.IGNORECASE)
_SETTING = re.compile(r"(format|language|clue|story|notes|photo|photo clue) *:(.*)", re.IGNORECASE)


def write_list(rows: Iterable[ListRow], closing: Sequence[str] = ()) -> str:
    """Text that reads back as exactly these rows, with the `closing` comments after them."""
    rows = list(rows)
    version = max((4 if r.photo else 3 if r.story or r.notes else 2 for r in rows), default=2)
    lines = [f"format: {version}"]
    category = language = None
    for row in rows:
        if row.language and row.language != language:
            lines.append(f"language: {(language := row.language)}")
        if (row.category or None) != category:
            category = row.category or None
            lines += ["", f"[{_quoted(category) if category else ''}]"]
        is_markup = row.phrase.startswith(("#", "[")) or _SETTING.match(row.phrase)
        lines += [*map(_comment, row.comments), _quoted(row.phrase, always=bool(is_markup))]
        details = {"clue": row.clue, "story": row.story, "notes": row.notes}
        details["photo clue" if row.photo_is_clue else "photo"] = row.photo
        lines += [f"  {name}: {_quoted(text)}" for name, text in details.items() if text]
    return "\n".join([*lines, *map(_comment, closing), ""])


def own_format_of(text: str) -> str | None:
    """The number on the text's `format:` line, if it has one."""
    first = _FORMAT.match(text)
    if first and first[1] not in _DETAILS:
        raise ProblemError(t("reader.unknown_format", version=first[1][:9], known=max(_DETAILS)))
    return first[1] if first else None


def read_own_format(text: str, version: str) -> tuple[list[ListRow], tuple[str, ...]]:
    """The rows, and the comments after the last of them."""
    rows: list[ListRow] = []
    comments: list[str] = []
    category = language = None
    below_phrase = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        setting = _SETTING.match(line)
        name, value = (setting[1].lower(), _unquoted(setting[2])) if setting else ("", "")
        if not line:
            continue
        if line.startswith("#"):
            comments.append(line)
        elif name in _DETAILS[version]:
            # A second clue for one phrase is as stray as one with no phrase.
            field = name.removesuffix(" clue")
            if below_phrase and getattr(rows[-1], field) is None:
                detail = {
                    field: value or None,
                    **({"photo_is_clue": True} if field != name else {}),
                }
                rows[-1] = rows[-1]._replace(**detail)  # type: ignore[arg-type]
            else:
                rows.append(ListRow(number, "", category, value, language, t("reader.stray_clue")))
                below_phrase = False
        elif name in ("format", "language"):
            language, below_phrase = language_code(value) if name == "language" else language, False
        elif line.startswith("[") and line.endswith("]"):
            category, below_phrase = _unquoted(line[1:-1]) or None, False
        else:
            problem = t("reader.damaged") if _DAMAGE in line else None
            phrase, above = _unquoted(line), tuple(comments)
            rows.append(ListRow(number, phrase, category, None, language, problem, comments=above))
            comments, below_phrase = [], True
    return rows, tuple(comments)


def _comment(text: str) -> str:
    line = " ".join(text.splitlines()).strip()
    return line if line.startswith("#") else f"# {line}"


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
