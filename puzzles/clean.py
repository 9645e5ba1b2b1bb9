"""Removes what other programs leave in text."""

import html
import html.entities
import re
from contextlib import suppress

from engine.errors import SetupError
from engine.words.puzzle import Puzzle, make_puzzle
from puzzles.records import Entry

_ENTITY = re.compile(r"&(?:amp;)*(#?\w{1,10});", re.IGNORECASE)
_LEFTOVERS = re.compile(
    r"\x1b\[[\d;]*m|</?(?:a|b|i|u|p|em|strong|span|div|font|li|td)(?: [^<>]{0,200})?>",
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
    # Neither a line break nor a quote that would end a cell. Curly ones are straightened later.
    return " " if character.isspace() else character.replace('"', "”")


def clean(text: str) -> str:
    if not _SUSPECT.search(text):
        return text
    if _READ_AS_WESTERN.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    text = _LEFTOVERS.sub("", _BREAK.sub(" ", unescape(text)))
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def without_quotes(entries: list[Entry]) -> list[Entry]:
    """Quotes round every phrase in a file are packaging, whichever kind they are."""
    if len(entries) < 2 or not all(_QUOTED.fullmatch(entry.phrase) for entry in entries):
        return entries
    return [
        entry._replace(
            phrase=_QUOTED.sub(r"\1", entry.phrase),
            category=_QUOTED.sub(r"\1", entry.category or ""),
        )
        for entry in entries
    ]


def to_puzzle(entry: Entry, language: str) -> Puzzle:
    """The entry's puzzle, or a `SetupError` with the reason to skip it."""
    phrase, category = clean(entry.phrase), clean(entry.category or "")
    if "\ufffd" in phrase or "\ufffd" in category:
        raise SetupError("a character is damaged; type it again and save the file as UTF-8")
    if _NOT_A_PHRASE.search(phrase):
        raise SetupError("this is code, a link or a formula's error, not a phrase")
    return make_puzzle(phrase, category, language)
