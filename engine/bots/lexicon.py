"""A word list that answers "which words fit these tiles?", commonest first.

Words of one length and of about one frequency share a string. That keeps the list small, needs no
sorting, and keeps every search short, so that a bot never holds up another thread.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.words.puzzle import HIDDEN

# Word lists count everyday talk, and puzzles use rarer words than talk does.
_FLATTENING = 0.5
_COMMON_SHELVES = 4


@dataclass(frozen=True)
class _Shelf:
    words: str
    """Each with a space before it."""
    rank: int
    """How many words of any length are commoner."""
    chance: float
    """Of each word, among all the words of its length."""


class Lexicon:
    def __init__(self, counts: Iterable[tuple[str, int]] = ()) -> None:
        """`counts` holds words, spelt in the letters that can be called, and how common each is."""
        texts: defaultdict[tuple[int, int], bytearray] = defaultdict(bytearray)
        for word, count in counts:
            texts[count.bit_length(), len(word)] += f" {word}".encode()

        sizes = {place: text.count(b" ") for place, text in texts.items()}
        by_band: Counter[int] = Counter()
        by_length: defaultdict[int, float] = defaultdict(float)
        for (band, length), size in sizes.items():
            by_band[band] += size
            by_length[length] += size * _weight(band)

        self._shelves: dict[int, list[_Shelf]] = {length: [] for length in by_length}
        for band, length in sorted(sizes, reverse=True):
            rank = sum(size for other, size in by_band.items() if other > band)
            words = texts.pop((band, length)).decode()
            self._shelves[length].append(_Shelf(words, rank, _weight(band) / by_length[length]))

    def fitting(self, tiles: str, letters: str, vocabulary: int) -> Iterator[tuple[str, float]]:
        """Among about the `vocabulary` commonest words, those that `letters` can make of `tiles`.

        Each comes with its chance among all words of that length.
        """
        if not letters:
            return
        blank = f"[{re.escape(letters)}]"
        pattern = re.compile(" " + re.escape(tiles).replace(HIDDEN, blank))
        for shelf in self._shelves.get(len(tiles), ()):
            if shelf.rank >= vocabulary:
                return
            for match in pattern.finditer(shelf.words):
                yield match[0][1:], shelf.chance

    def commonest(self, length: int) -> list[str]:
        shelves = self._shelves.get(length, [])[:_COMMON_SHELVES]
        return [word for shelf in shelves for word in shelf.words.split()]


def _weight(band: int) -> float:
    return float(2 ** (band * _FLATTENING))
