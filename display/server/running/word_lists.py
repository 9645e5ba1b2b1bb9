"""The bots' word lists, from pyspellchecker.

The files are read directly and a little at a time. The library parses a list in one call, which
would freeze the room and the TV, and keeps it in a form that takes many times the memory.
"""

import gzip
import json
import time
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files

from engine.bots import Lexicon
from engine.protocol.view import View
from engine.words.alphabet import ALPHABETS

LISTED = ("en", "es", "fr", "de", "ru")
_LANGUAGES = {(ALPHABETS[code].letters, ALPHABETS[code].vowels): code for code in LISTED}
_BYTES_AT_A_TIME = 8192
_NO_WORDS = Lexicon()


def lexicon_for(view: View) -> Lexicon:
    """The list for the puzzle's alphabet. Without one, bots play by letter frequency alone."""
    language = _LANGUAGES.get((view.alphabet, view.vowels))
    return load(language) if language else _NO_WORDS


@lru_cache(maxsize=len(LISTED))
def load(language: str) -> Lexicon:
    alphabet = ALPHABETS[language]
    return Lexicon(
        (word if word.isascii() else "".join(alphabet.key(c) or c for c in word), count)
        for word, count in _entries(language)
    )


def _entries(language: str) -> Iterator[tuple[str, int]]:
    """Each file is one JSON object of counts by word, and no word holds a comma."""
    resource = files("spellchecker") / "resources" / f"{language}.json.gz"
    with resource.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as text:
        rest = ""
        while piece := text.read(_BYTES_AT_A_TIME):
            whole, _, rest = (rest + piece).rpartition(",")
            yield from _parsed(whole)
            time.sleep(0)  # Lets the room and the TV run.
        yield from _parsed(rest)


def _parsed(members: str) -> Iterator[tuple[str, int]]:
    for word, count in json.loads("{" + members.strip("{} \r\n") + "}").items():
        yield word.upper(), count
