"""Spots words that a host would not want on the TV.

It knows English only, and errs towards letting a name through: the host can rename or remove.
"""

import codecs
import re
import unicodedata


def _words(scrambled: str) -> list[str]:
    """The lists are in ROT13, to spare the reader."""
    return codecs.decode(scrambled, "rot13").split()


# No everyday word or name holds one of these.
_ANYWHERE = _words("shpx avttre avttn snttbg ovgpu nffubyr nefrubyr juber qvyqb oybjwbo ohyyfuvg")
# These also occur inside innocent words (Scunthorpe, Hancock, Matsushita, grape).
_ALONE = _words(
    "fuvg fuvggl fuvgurnq phag pbpx pbpxfhpxre qvpxurnq nff nefr gjng jnax jnaxre fyhg chffl "
    "cevpx onfgneq cravf intvan gvgf phz wvmm cbea encr encvfg anmv uvgyre snt ergneq xvxr fcvp "
    "puvax cnxv genaal shx spx cvff nany nahf obyybpxf"
)
_LOOKALIKES = str.maketrans("013457@$", "oieastas")


def _stretchable(words: list[str]) -> str:
    return "|".join("".join(f"{letter}+" for letter in word) for word in words)


_OFFENSIVE = re.compile(rf"{_stretchable(_ANYWHERE)}|\b(?:{_stretchable(_ALONE)})s?\b")


def is_offensive(text: str) -> bool:
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    for reading in (plain, plain.translate(_LOOKALIKES)):
        words = re.sub(r"[^a-z]+", " ", reading)
        spelt_out = re.sub(r"(?<=\b[a-z]) (?=[a-z]\b)", "", words)
        if _OFFENSIVE.search(spelt_out):
            return True
    return False
