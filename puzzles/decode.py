"""From bytes to text.

A list of puzzles may hold only two or three bytes outside ASCII, too few for a statistical
detector. So each code page is judged by whether it spells words that one language could write.
"""

import codecs
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)

_WESTERN = "Windows-1252"
_WESTERN_LETTERS = (
    "àâæçéèêëîïôœùûü", "áéíñóúü", "äöüßé", "àèéìòù", "áàâãçéêíóôõú", "æøåé", "åäöé", "áðéíóúýþæö",
)  # fmt: skip
# Each code page, likeliest first, with the letters beyond ASCII of each language that uses it.
_LATIN_PAGES = {
    _WESTERN: _WESTERN_LETTERS,
    "Windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäľô", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "Windows-1254": ("çğıİöşüâ",),
    "Windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "Mac-Roman": _WESTERN_LETTERS,
}
# Other scripts fill the same bytes with letters, so their commonest ones tell them apart.
_SCRIPT_PAGES = {"Windows-1251": "оеаинтсрвлкіяыь", "Windows-1253": "αοιετσνηυρκςάέίόή"}
_PAGE_OF_LANGUAGE = {
    "pl": "Windows-1250", "ru": "Windows-1251", "uk": "Windows-1251", "el": "Windows-1253",
}  # fmt: skip
_PUNCTUATION = "\xa0‘’‚“”„–—…«»•€°®™©№½"
_OPENERS = "¿¡£"


def decode(data: bytes, language: str | None = None) -> tuple[str, str]:
    """The text and the name of its encoding. Damaged bytes become U+FFFD."""
    encoding = _unicode_encoding(data)
    text = data.decode(encoding or "latin-1", "replace")
    head = text[:8192].rstrip("\0")
    controls = len(re.findall("[\0-\x08\x0e-\x19]", head))
    if controls > max(len(head) // 20, 2) or head.startswith("%PDF"):
        raise ProblemError(t("reader.not_text"))
    if encoding is None:
        encoding = _code_page(data, language)
        text = data.decode(encoding, "replace")
    return text.replace("\ufeff", ""), encoding


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16, every other byte of Latin, Greek or Cyrillic text is below 5.
    head = data[:4096]
    even, odd = (sum(byte < 5 for byte in head[start::2]) for start in (0, 1))
    if abs(even - odd) > len(head) / 4:
        return "UTF-16-BE" if even > odd else "UTF-16-LE"
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return "UTF-8" if damaged <= sound else None


def _code_page(data: bytes, language: str | None) -> str:
    if named := re.search(rb"(?im)^[# ]*language: *([a-z_-]+)\s*$", data[:4096]):
        with suppress(ProblemError):
            language = language_code(named[1].decode())
    words = re.findall(rb"[A-Za-z\x80-\xff]+", data)
    marked = [word[:40] for word in words if not word.isascii()][:2000]
    scores = {page: _fit(marked, page) for page in (*_LATIN_PAGES, *_SCRIPT_PAGES)}
    if language:
        scores[_PAGE_OF_LANGUAGE.get(language, _WESTERN)] += 0.4
    if len(marked) < len(words) / 5:
        # Mostly plain words: an English list, whose few loan words come from many languages.
        scores[_WESTERN] += 0.25
    page = max(scores, key=scores.__getitem__)
    if scores[page] < 0.4:
        raise ProblemError(t("reader.encoding"))
    return page


def _fit(words: list[bytes], page: str) -> float:
    """From 0 to 1, how well a code page spells these words."""
    letters: Counter[str] = Counter()
    total = punctuation = 0
    for word in (raw.decode(page, "replace") for raw in words):
        beyond = [character for character in word if not character.isascii()]
        total += len(beyond)
        punctuation += sum(c in _PUNCTUATION for c in beyond) + (word[0] in _OPENERS)
        if _is_plausible(word, page):
            letters.update(c if c == "İ" else c.lower() for c in beyond if c.isalpha())
    languages = _LATIN_PAGES.get(page) or (_SCRIPT_PAGES[page],)
    typical = max(sum(letters[letter] for letter in language) for language in languages)
    return (punctuation + (letters.total() + typical) / 2) / total


def _is_plausible(word: str, page: str) -> bool:
    letters = [character for character in word if character.isalpha()]
    plain = sum(letter.isascii() for letter in letters)
    if page in _SCRIPT_PAGES:
        return not plain
    odd_case = any(
        (a.islower() and b.isupper() and a != "ß" and not (a + b).isascii())
        for a, b in pairwise(word)
    )
    return not odd_case and (plain > 0 or len(letters) < 3)
