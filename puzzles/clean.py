"""Removes what other programs leave in text."""

import html
import html.entities
import re
from collections.abc import Iterator
from contextlib import suppress

from engine.language.text import t
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, make_puzzle
from puzzles.records import Entry, Findings

_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});", re.IGNORECASE)
_LEFTOVERS = re.compile(
    r"\x1b\[[\d;]*m|</?(?:a|b|i|u|p|em|strong|span|div|font|li|td|img)(?: [^<>]{0,200})?>"
    r"|\[sound:[^][]{0,200}\]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"<br ?/?>|_x000D_", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__|`)(\w[^*`]{0,200}?)\1(?![\w*])")
_LINK = re.compile(r"\[([^][]{1,200})\]\(\w+:[^()\s]{0,500}\)")
_READ_AS_WESTERN = re.compile("[ÃÂ][^\0-\x7f]|â€")
_QUOTED = re.compile("^['‘“„«](.+)['’”“»]$")
_SUSPECT = re.compile(r"[&<\x1b*_`\[ÃÂâ]")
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


def clean(text: str, in_quotes: bool) -> str:
    if in_quotes:
        text = _QUOTED.sub(r"\1", text)
    if not _SUSPECT.search(text):
        return text
    if _READ_AS_WESTERN.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    text = _LEFTOVERS.sub("", _BREAK.sub(" ", unescape(text)))
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def judged(found: Findings, language: str | None) -> Iterator[tuple[Entry, Puzzle | None]]:
    """Each row once cleaned, with its puzzle or else with its problem."""
    phrases = [entry.phrase for entry in found.entries if not entry.problem]
    # Quotes round every phrase in a file are not part of the phrases, whichever kind they are.
    in_quotes = len(phrases) > 1 and all(map(_QUOTED.fullmatch, phrases))
    for row in found.entries:
        line, phrase, category, clue, own_language, problem = row[:6]
        if not found.is_exact:
            phrase = clean(phrase, in_quotes)
            category = category and clean(category, in_quotes)
            clue = clue and clean(clue, in_quotes)
            if "\ufffd" in f"{phrase}{category}{clue}":
                problem = problem or t("reader.damaged")
            if _NOT_A_PHRASE.search(phrase):
                problem = problem or t("reader.code")
        code, puzzle = own_language or found.language or language or "en", None
        try:
            puzzle = None if problem else make_puzzle(phrase, category, code, clue)
        except ProblemError as error:
            problem = error.text
        yield Entry(line, phrase, category, clue, code, problem, *row[6:]), puzzle
