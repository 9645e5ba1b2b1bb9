"""Finds the files that a host means, and sends each to the reader of its format."""

import re
from pathlib import Path
from typing import NamedTuple

from engine.language.text import t
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle
from puzzles.clean import judged
from puzzles.decode import decode
from puzzles.formats.json_text import looks_like_json
from puzzles.formats.json_tree import read_json
from puzzles.formats.text import read_text
from puzzles.own_format import own_format_of, read_own_format
from puzzles.records import MOST_BYTES, Columns, Findings
from puzzles.rows import ListRow

_JSON = (".json", ".jsonl", ".ndjson")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SUFFIXES = (".txt", ".csv", ".tsv", ".psv", ".tab", ".md", *_WORKBOOKS, *_JSON)
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ABOUT = ("readme", "license", "licence", "changelog")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_DOCUMENT = re.compile(r"\s*(?:\{\\rtf|<(?:\?xml|!doctype|html|table))", re.IGNORECASE)


def files_in(folder: Path) -> list[Path]:
    """The lists in a folder and below it, without hidden files, lock files or a README."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _SUFFIXES
        and path.stem.lower() not in _ABOUT
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    ]


def read_file(path: Path, language: str | None, columns: Columns | None) -> Findings:
    try:
        with path.open("rb") as file:
            _check_size(path.stat().st_size)
            # A pipe has no size, so the read has a limit as well.
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ProblemError(t("reader.cannot_open", cause=str(error.strerror))) from None
    return read_bytes(data, path.name, language, columns)


def read_bytes(data: bytes, name: str, language: str | None, columns: Columns | None) -> Findings:
    """What a file holds. Its content decides the format, since names are often wrong."""
    _check_size(len(data))
    if data.startswith(_WORKBOOK_SIGNATURES):
        from puzzles.formats.workbook import read_workbook  # Most parties never need calamine.

        return read_workbook(data, columns)
    text, encoding = decode(data, language)
    text = re.sub("\r\r?\n|\r", "\n", text) if "\r" in text else text
    if version := own_format_of(text):
        rows, closing = read_own_format(text, version)
        return Findings([encoding, f"format {version}"], rows, closing=closing, is_exact=True)
    text = _FENCE.sub("", text)
    if _DOCUMENT.match(text):
        raise ProblemError(t("reader.rich_text"))
    is_json = looks_like_json(text) or (name.lower().endswith(_JSON) and text.lstrip()[:1] in "[{")
    found = (read_json if is_json else read_text)(text, columns)
    found.notes.insert(0, encoding)
    return found


class StoredList(NamedTuple):
    rows: tuple[ListRow, ...]
    """In the file's order, with repeats and those that have a `problem`."""
    puzzles: tuple[Puzzle, ...]
    """Each phrase once."""
    closing: tuple[str, ...]
    """The comments after the last row."""


def read_stored(data: bytes) -> StoredList:
    """A list in the data folder, with all that `write_list` needs to save it again."""
    found = read_bytes(data, "", None, None)
    results = list(judged(found, None))
    firsts: dict[str, Puzzle] = {}
    for _, puzzle in results:
        if puzzle:
            firsts.setdefault(puzzle.phrase, puzzle)
    return StoredList(tuple(row for row, _ in results), tuple(firsts.values()), found.closing)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise ProblemError(t("reader.too_large", megabytes=MOST_BYTES >> 20))
