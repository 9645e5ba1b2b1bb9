"""Finds the files that a host means, and sends each to the reader of its format."""

import re
from pathlib import Path

from engine.errors import SetupError
from puzzles.decode import decode
from puzzles.formats.json_text import looks_like_json
from puzzles.formats.json_tree import read_json
from puzzles.formats.text import read_text
from puzzles.records import MOST_BYTES, Columns, Findings

_JSON = (".json", ".jsonl", ".ndjson")
_SUFFIXES = (
    ".txt",
    ".csv",
    ".tsv",
    ".psv",
    ".tab",
    ".md",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    *_JSON,
)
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
    """What a file holds. Its content decides the format, since names are often wrong."""
    data = _bytes(path)
    if data.startswith(_WORKBOOK_SIGNATURES):
        from puzzles.formats.workbook import read_workbook  # Most parties never need calamine.

        return read_workbook(data, columns)
    text, encoding = decode(data, language)
    text = _FENCE.sub("", re.sub("\r\r?\n|\r", "\n", text) if "\r" in text else text)
    if _DOCUMENT.match(text):
        raise SetupError("it is rich text or a web page; save the list as plain text or .csv")
    is_json = looks_like_json(text) or (path.suffix.lower() in _JSON and text.lstrip()[:1] in "[{")
    found = (read_json if is_json else read_text)(text, columns)
    found.notes.insert(0, encoding)
    return found


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read has a limit as well.
            data = b"" if (large := path.stat().st_size > MOST_BYTES) else file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SetupError(f"it cannot be opened: {error.strerror}") from None
    if large or len(data) > MOST_BYTES:
        raise SetupError("it is larger than 20 MB, which is the limit; split it into smaller files")
    return data
