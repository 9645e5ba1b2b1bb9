"""Bytes to text. Only Unicode says what its letters are, so of other files the host may be asked.

`chardet` weighs whole sentences. In a list with a few accents its odds are near chance, and the
patterns here say when there is a question and in which order to offer the answers.
"""

import re
from itertools import combinations
from typing import NamedTuple

import chardet

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.plan import ENCODINGS

_MARKED = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "cp1252"
_HEAD_START = 1.2
"""Multiplies its odds, since most files that are not Unicode are Western."""

# Western text needs no question if it has a spelling that is nonsense in the Mac and DOS code
# pages, and no character that another Windows page gives to another letter.
_ONLY_WINDOWS = re.compile(
    r"(?:[a-z]|[A-Z](?=.[a-z]))(?:ä(?!e)|[éóöüßñ])|[A-Z][ÄÜ][A-Z]|(?i:n’t|café|fiancé)\b"
)
_ALSO_EASTERN = re.compile(r"(?i:[^\0-\x7fáäéíóöúüßñ\xa0‘’“”–—…¡¿]|ñ(?![aeiouáéíóú]))|¿(?![A-Z])")
_UTF8_BY_CHANCE = re.compile("[\u0240-\u02af\u0370-\u07ff](?<=[A-Zß].)|[\u07c0-\u07ff]")
"""Two letters of a code page can be one of UTF-8, which then makes no word: GĘŚ becomes Gʌ."""
_ODD = re.compile(r"[^\w ’“”…—¿¡£]|[²³¹¼-¾ƒ]|[a-z][À-Þ]|[A-Z]{2}[à-ÿ]|[À-ÿ]{3}|[A-Za-z][Ͱ-ӿ]")
"""What is seldom in a word."""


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
    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=("ascii", *_MARKED, *ENCODINGS),
        compat_names=False,
        max_bytes=len(data) + 1,
    )
    if not (found := guesses[0]["encoding"]):
        raise ProblemError(t("reader.not_text"))
    certain = found if data.isascii() or found in _MARKED else _certain_encoding(data)
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
    spellings = [] if certain else _spellings(data, odds)
    encoding = certain or chosen or spellings[0].encoding
    text = _read(data, encoding).replace("\ufeff", "")
    text = re.sub("\r\r?\n|\r", "\n", text) if "\r" in text else text
    return FileText(text, encoding, spellings)


def _certain_encoding(data: bytes) -> str | None:
    if (text := _read(data, "utf-8")).encode() == data:
        return None if _UTF8_BY_CHANCE.sub("", text).isascii() else "utf-8"
    text = _read(data, _WESTERN)
    return _WESTERN if _ONLY_WINDOWS.search(text) and not _ALSO_EASTERN.search(text) else None


def _spellings(data: bytes, odds: dict[str | None, float]) -> list[Spelling]:
    words = dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]{1,40}", data))
    firsts = {*{byte: word for word in reversed(words) for byte in word if byte > 127}.values()}
    examples = [word for word in words if word in firsts]
    # Of code pages that agree, the commonest gives its name.
    ways = {tuple(_read(word, name) for word in examples): name for name in reversed(ENCODINGS)}

    def likelihood(way: tuple[str, ...]) -> float:
        chance = (odds.get(ways[way], 0) + 0.01) * (_HEAD_START if ways[way] == _WESTERN else 1)
        return chance / (1 + len(_ODD.findall(" ".join(way))))

    telling = {next(at for at, w in enumerate(a) if w != b[at]) for a, b in combinations(ways, 2)}
    shown = sorted(telling.union(range(len(examples))[:2]))
    ranked = sorted(ways, key=likelihood)[::-1]
    return [Spelling(ways[way], ", ".join(way[at] for at in shown)) for way in ranked]


def _read(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "replace")
