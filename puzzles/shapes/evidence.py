"""Which of two groups of texts holds the categories."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from puzzles.records import T
from puzzles.shapes.vocabulary import is_usual_category

CONVINCING = 2.0

Pairs = Sequence[tuple[str, str]]


def share(test: Callable[[T], object], texts: Sequence[T]) -> float:
    return sum(bool(test(text)) for text in texts) / max(len(texts), 1)


def differ_in_style(names: Sequence[str], rest: Sequence[str]) -> bool:
    """Whether the names are In Title Case, while the rest are not."""
    long_names, long_rest = ([text for text in group if " " in text] for group in (names, rest))
    return (
        share(_is_title_case, long_names) > 0.8
        and len(long_rest) > 1
        and share(_is_title_case, long_rest) < 0.2
    )


def _is_title_case(text: str) -> bool:
    return not text.isupper() and any(word[0].isupper() for word in text.split()[1:])


def category_evidence(pairs: Pairs, *, surely_paired: bool) -> float:
    """Above zero if the first of each pair looks like a category, below zero if the second does.

    Categories have usual names and repeat; clues ask questions; phrases are often in capitals and
    often longer. Length alone never convinces, since a clue may be longer than its answer.

    Cells between tabs are `surely_paired`. Neighbouring lines, or the halves of "Paris, France",
    may have nothing to do with each other, so there a few coincidences count for less.
    """
    distinct = list(dict.fromkeys(pairs))
    firsts = [first for first, _ in distinct if first]
    seconds = [second for _, second in distinct if second]
    if not firsts or not seconds:
        return 0
    ratio = fmean(map(len, seconds)) / fmean(map(len, firsts))
    shorter = (ratio >= 1.5) - (ratio <= 1 / 1.5)
    return (
        _likeness(firsts, surely_paired)
        - _likeness(seconds, surely_paired)
        + shorter * (1 if surely_paired else 0.6)
    )


def _likeness(texts: Sequence[str], surely_paired: bool) -> float:
    count = len(texts)
    usual = sum(map(is_usual_category, texts))
    times = Counter(texts)
    repeats = count - len(times)
    # A vocabulary list has a word twice now and then, and words such as "Music".
    if repeats < count / 2 and share(lambda text: times[text] > 1, list(times)) < 0.5:
        repeats = 0
    if surely_paired and usual < count / 3:
        usual = sum(" " in text and is_usual_category(text) for text in texts)
    asks = share(lambda text: text.endswith("?"), texts) > 0.7
    capitals = share(lambda text: text.isupper() and not is_usual_category(text), texts)
    style = 3.5 * asks - 2.5 * capitals
    if surely_paired:
        return (8 * usual + 10 * repeats) / count + style
    return 4 * max(usual - 0.5, 0) / (count - 0.5) + 6 * max(repeats - 1, 0) / count + style
