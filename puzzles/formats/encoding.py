"""Bytes to text. Only Unicode says what its letters are, so of other files the host is asked."""

import re
from itertools import combinations
from typing import NamedTuple

import chardet

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.plan import ENCODINGS

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "cp1252"

# Western text needs no question if it has a spelling that is nonsense in the Mac and DOS code
# pages, and no character that another Windows page gives to another letter.
_ONLY_WINDOWS = re.compile(
    r"(?:[a-z]|[A-Z](?=.[a-z]))(?:ä(?!e)|[éóöüßñ])|[A-Z][ÄÜ][A-Z]|(?i:n’t|café|fiancé)\b"
)
_ALSO_EASTERN = re.compile(r"(?i:[^\0-\x7fáäéíóöúüßñ\xa0‘’“”–—…¡¿]|ñ(?![aeiouáéíóú]))|¿(?![A-Z])")
_UTF8_BY_CHANCE = re.compile("[\u0240-\u02af\u0370-\u07ff](?<=[A-Zß].)|[\u07c0-\u07ff]")
"""Two letters of a code page can be one of UTF-8, which then makes no word: GĘŚ becomes Gʌ."""
_ODD = re.compile(r"[^\w ’“”…—¿¡£]|[²³¹ƒ]|[a-z][À-Þ]|[A-Z]{2}[à-ÿ]|[À-ÿ]{3}|[A-Za-z][Ͱ-ӿ]")
"""What is seldom in a word, and so puts a spelling lower in the list."""


class Spelling(NamedTuple):
    encoding: str
    words: str
    """A few that tell it from the other spellings."""


class FileText(NamedTuple):
    text: str
    """With plain line endings."""
    encoding: str
    spellings: list[Spelling]
    """If the letters are in doubt, each way to read them, likeliest first."""


def decode(data: bytes, chosen: str | None = None) -> FileText:
    """`chosen` is the host's answer. A file that raises no doubt ignores it."""
    known = (*_UNICODE, _WESTERN)
    found = chardet.detect(data, include_encodings=known, max_bytes=len(data) + 1)["encoding"]
    if not found:
        raise ProblemError(t("reader.not_text"))
    text = _read(data, found)
    spellings = [] if _is_certain(text, found, data) else _spellings(data)
    if spellings:
        text = _read(data, found := chosen or spellings[0].encoding)
    text = text.replace("\ufeff", "")
    return FileText(re.sub("\r\r?\n|\r", "\n", text) if "\r" in text else text, found, spellings)


def _is_certain(text: str, encoding: str, data: bytes) -> bool:
    if data.isascii() or encoding.lower().startswith(("utf-8-sig", "utf-16", "utf-32")):
        return True
    if encoding == "utf-8":
        return text.encode() == data and not _UTF8_BY_CHANCE.sub("", text).isascii()
    return bool(_ONLY_WINDOWS.search(text)) and not _ALSO_EASTERN.search(text)


def _spellings(data: bytes) -> list[Spelling]:
    words = dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]{1,40}", data))
    firsts = {*{byte: word for word in reversed(words) for byte in word if byte > 127}.values()}
    examples = [word for word in words if word in firsts]
    guesses = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False
    )
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
    # Of code pages that agree, the commonest gives its name.
    ways = {tuple(_read(word, name) for word in examples): name for name in reversed(ENCODINGS)}

    def unlikeliness(way: tuple[str, ...]) -> tuple[int, bool, float]:
        return len(_ODD.findall(" ".join(way))), ways[way] != _WESTERN, -odds.get(ways[way], 0)

    telling = {next(at for at, w in enumerate(a) if w != b[at]) for a, b in combinations(ways, 2)}
    shown = sorted(telling.union(range(len(examples))[:2]))
    ranked = sorted(ways, key=unlikeliness)
    return [Spelling(ways[way], ", ".join(way[at] for at in shown)) for way in ranked]


def _read(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace")
