"""Removes what other programs leave in text, and makes a puzzle of each row."""

import html
import html.entities
import re
from dataclasses import replace

from engine.language.text import t
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, make_puzzle
from puzzles.rows import ListRow

UNSHOWN = "\ufffc"
"""Starts a workbook's cell whose text, as its author saw it, is not known."""

_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});", re.IGNORECASE)
_LEFTOVERS = re.compile(
    r"\x1b\[[\d;]*m|</?(?:a|b|i|u|p|em|strong|span|div|font|li|td|img)(?: [^<>]{0,200})?>"
    r"|\[sound:[^][]{0,200}\]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br ?/?>|_x000D_", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__|`)(\w[^*`]{0,200}?)\1(?![\w*])")
_LINK = re.compile(r"\[([^][]{1,200})\]\(\w+:[^()\s]{0,500}\)")
_DAMAGED = re.compile("\ufffd|[ÃÂ][\x80-\xbf‰“‘–œ]|â€|ï»¿")
"""A byte that could not be decoded, or UTF-8 that some program once read as Western text."""
_SUSPECT = re.compile(r"[&<*_`\[{}#/ÃÂâï\ufffc\ufffd]")
_NOT_A_PHRASE = re.compile(r"[{}]|= ?\[|://|</\w|^#(?:N/A$|[A-Z/0]+[!?]$)")


def unescape(text: str) -> str:
    """Resolve HTML entities. Only whole ones, so that R&D and CUT&COPY stay as they are."""
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    if name.startswith("#"):
        character = html.unescape(f"&{name};")
    else:
        known = html.entities.html5
        character = known.get(f"{name};") or known.get(f"{name.lower()};") or entity[0]
    # A line break or a straight quote would end a cell. The curly quote is straightened later.
    return " " if character.isspace() else character.replace('"', "”")


def _clean(text: str) -> str:
    text = _LEFTOVERS.sub("", _BREAK.sub(" ", unescape(text)))
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text)).replace(UNSHOWN, "")


def cleaned(row: ListRow) -> ListRow:
    """For rows of any file but the game's own format."""
    whole = " ".join(filter(None, (row.phrase, row.category, row.clue, row.story, row.notes)))
    if not _SUSPECT.search(whole):
        return row
    phrase, problem = _clean(row.phrase), row.problem
    if UNSHOWN in f"{row.phrase}{row.category}{row.clue}":
        problem = problem or t("reader.unshown")
    elif _DAMAGED.search(whole):
        problem = problem or t("reader.damaged")
    elif _NOT_A_PHRASE.search(phrase):
        problem = problem or t("reader.code")
    category, clue, story, notes = (
        text and _clean(text) for text in (row.category, row.clue, row.story, row.notes)
    )
    return row._replace(
        phrase=phrase, category=category, clue=clue, problem=problem, story=story, notes=notes
    )


def puzzles_of(rows: list[ListRow], language: str) -> list[Puzzle]:
    """A row that makes no puzzle is given its problem, in place."""
    puzzles = []
    for at, (_, phrase, category, clue, own, problem, story, notes, _, photo, shown) in enumerate(
        rows
    ):
        if not problem:
            try:
                made = make_puzzle(phrase, category, own or language, clue, story, notes)
                puzzles.append(replace(made, photo=photo, photo_is_clue=shown) if photo else made)
            except ProblemError as error:
                rows[at] = rows[at]._replace(problem=error.text)
    return puzzles
