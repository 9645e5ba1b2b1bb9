"""Rows of an event's list as the page shows them: each as its tiles, or with its problem."""

import zlib
from collections.abc import Sequence

from display.server.owner.requests.request import Answer
from engine.language.catalogue import Catalogue
from engine.language.text import Text, t
from engine.words.layout import lay_out
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, make_puzzle, upper
from puzzles.rows import ListRow

_LONGEST_SHOWN = 2000
"""Far past what can be played. A misread file can have a whole book in one row."""


def _puzzle_of(row: ListRow) -> Puzzle:
    return make_puzzle(
        row.phrase, row.category, row.language or "en", row.clue, row.story, row.notes
    )


def problems(rows: Sequence[ListRow]) -> dict[int, Text]:
    """Why a row will not be played, by its index."""
    found: dict[int, Text] = {}
    first: dict[str, int] = {}
    for at, row in enumerate(rows):
        if row.problem:
            found[at] = row.problem
        elif (earlier := first.setdefault(upper(row.phrase), at)) != at:
            found[at] = t("owner.repeated", number=earlier + 1)
    return found


def keepable(rows: Sequence[ListRow]) -> tuple[ListRow, ...]:
    """Without the rows whose problem lay in the file's shape, such as a line with no partner.

    A list holds only a row's text, so once kept these would be played.
    """
    return tuple(row for row in rows if not (row.problem and _has_playable_text(row)))


def _has_playable_text(row: ListRow) -> bool:
    try:
        _puzzle_of(row)
    except ProblemError:
        return False
    return True


def shown(at: int, row: ListRow, problem: Text | None, words: Catalogue) -> Answer:
    try:
        tiles = lay_out(_puzzle_of(row).phrase)
    except ProblemError as error:
        tiles, problem = (), problem or error.text
    return {
        "at": at,
        "mark": mark_of(row),
        "phrase": _one_line(row.phrase),
        "category": _one_line(row.category),
        "clue": _one_line(row.clue),
        "story": _one_line(row.story),
        "notes": _one_line(row.notes),
        "photo": row.photo,
        "photo_is_clue": row.photo_is_clue,
        "tiles": tiles,
        "problem": words.render(problem) if problem else None,
    }


def mark_of(row: ListRow) -> int:
    """Lets an edit find its row, wherever another browser has moved it."""
    return zlib.crc32(ascii((row.phrase, row.category, row.clue, row.story, row.notes)).encode())


def _one_line(text: str | None) -> str:
    """A browser's field drops line breaks, which would join two words."""
    return " ".join((text or "")[:_LONGEST_SHOWN].split())
