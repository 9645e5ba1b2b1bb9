"""Which letters can be called, and which tiles each one turns.

A character is hidden only if it has a key, so no puzzle can hide a letter that nobody can call.
"""

import tomllib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files

from engine.language.text import t
from engine.words.problem import ProblemError

# Letters that Unicode does not decompose. The first letter of the spelling is the key.
SPELLINGS = {
    "Æ": "AE", "Œ": "OE", "Þ": "TH", "Ĳ": "IJ", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Ħ": "H",
}  # fmt: skip


@dataclass(frozen=True)
class Alphabet:
    name: str
    letters: str
    vowels: str
    common: str = "RSTLNE"
    """Five frequent consonants and a vowel, which the bonus round gives away."""

    @cached_property
    def consonants(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    def key(self, character: str) -> str:
        """The letter to call for an upper-case character, or "" if it shows from the start."""
        return self.spelling(character)[:1]

    def spelling(self, character: str) -> str:
        """An upper-case character in this alphabet's letters: É is E, Œ is OE, 7 is nothing."""
        return _spelling(self.letters, character)


@lru_cache(maxsize=4096)
def _spelling(letters: str, character: str) -> str:
    if not character.isalpha():
        return ""
    if character in letters:
        return character
    bare = unicodedata.normalize("NFD", character)[0]
    spelt = SPELLINGS.get(bare, bare)
    return spelt if all(letter in letters for letter in spelt) else ""


_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

ALPHABETS = {
    "en": Alphabet("English", _LATIN, "AEIOU"),
    "es": Alphabet("Spanish", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU"),
    "fr": Alphabet("French", _LATIN, "AEIOUY"),
    "de": Alphabet("German", _LATIN + "ÄÖÜ", "AEIOUÄÖÜ"),
    "pl": Alphabet("Polish", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", "AĄEĘIOÓUY", "RSZWNE"),
    "da": Alphabet("Danish", _LATIN + "ÆØÅ", "AEIOUYÆØÅ"),
    "no": Alphabet("Norwegian", _LATIN + "ÆØÅ", "AEIOUYÆØÅ"),
    "sv": Alphabet("Swedish", _LATIN + "ÅÄÖ", "AEIOUYÅÄÖ"),
    "fi": Alphabet("Finnish", _LATIN + "ÅÄÖ", "AEIOUYÅÄÖ", "KSTLNE"),
    "tr": Alphabet("Turkish", "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", "AEIİOÖUÜ", "RNLKMA"),
    "ru": Alphabet("Russian", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕИОУЫЭЮЯ", "РСТЛНЕ"),
    "uk": Alphabet("Ukrainian", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ", "РСТЛНЕ"),
    "el": Alphabet("Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΡΣΤΛΝΕ"),
}
# A translator adds any other without code: see docs/translating.md.
ALPHABETS |= {
    folder.name: Alphabet(**tomllib.loads(file.read_text(encoding="utf-8")))
    for folder in (files("assets") / "words").iterdir()
    if (file := folder / "alphabet.toml").is_file()
}

_CODES = {alphabet.name.lower(): code for code, alphabet in ALPHABETS.items()} | {"nordic": "no"}
# The letters beyond A to Z that each language writes. French needs no keys of its own, but keeps
# a list with NOËL and CAPHARNAÜM from being taken for German.
_WRITTEN = {
    "fr": "àâçéèêëîïôùûüÿœ", "de": "äöüß", "es": "ñáéíóúü¿¡", "sv": "åäöé", "no": "æøåé",
    "pl": "ąćęłńóśźż", "tr": "çğıİöşüâ",
}  # fmt: skip
_TELLING = {
    "de": "äöüß", "es": "ñ", "sv": "å", "no": "æøå", "pl": "ąćęłńśźż", "tr": "ğıİş", "fr": "",
}  # fmt: skip


def language_code(name: str) -> str:
    """The code of a language given as "es", "es-MX" or "Spanish"."""
    wanted = name.strip().lower().replace("_", "-").partition("-")[0]
    code = _CODES.get(wanted, wanted)
    if code not in ALPHABETS:
        known = ", ".join(f"{code} ({alphabet.name})" for code, alphabet in ALPHABETS.items())
        raise ProblemError(t("reader.no_alphabet", name=repr(name), known=known))
    return code


def language_of(phrase: str, preferred: str = "en") -> str:
    """The preferred language, unless another script's keys turn more of the phrase."""
    if phrase.isascii() and "A" in ALPHABETS[preferred].letters:
        return preferred
    candidates = (preferred, "en", "ru", "uk", "el")
    return max(candidates, key=lambda code: sum(bool(ALPHABETS[code].key(c)) for c in phrase))


def language_spelt_in(phrases: Sequence[str], usual: str = "en") -> str:
    """The language whose own letters a list uses. A few borrowed words leave it the usual one."""
    marked = [phrase for phrase in phrases if not phrase.isascii()]
    text = "".join(c if c == "İ" else c.lower() for phrase in marked for c in phrase)
    counts = {code: sum(map(text.count, letters)) for code, letters in _WRITTEN.items()}
    told = [code for code, letters in _TELLING.items() if any(c in text for c in letters)]
    best = max([*told, "fr"], key=lambda code: (counts[code], code == "de"))
    has_keys = set(ALPHABETS[best].letters) <= set(ALPHABETS[usual].letters)
    return usual if has_keys or counts[best] * 20 < len(phrases) else best
