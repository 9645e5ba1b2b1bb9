"""Finds the lines of a list that are headings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from puzzles.records import AmbiguousError, sample
from puzzles.shapes import marks
from puzzles.shapes.evidence import CONVINCING, share
from puzzles.shapes.vocabulary import could_be_title, is_usual_category


class Item(NamedTuple):
    """A line of a list: its `text` without markers, and `raw` as it was typed."""

    line: int
    text: str
    raw: str
    starts_block: bool
    underline: str = ""


def marked_headings(items: Sequence[Item]) -> dict[int, str]:
    """The headings that say they are headings, by their place in `items`."""
    named = {at: name for at, item in enumerate(items) if (name := marks.heading(item.text))}
    if bracketed := {at: n for at, n in named.items() if marks.is_bracketed(items[at].text)}:
        return bracketed
    # Only a line with phrases under it heads anything.
    named = {at: n for at, n in named.items() if at + 1 not in named and at + 1 < len(items)}
    hashed = {at: name for at, name in named.items() if marks.is_comment(items[at].raw)}
    others = {at: name for at, name in named.items() if at not in hashed}
    if others and min(others) <= 3 + len(hashed) and not _is_only_a_title(others):
        return others
    if hashed and not _is_only_a_title(hashed) and _are_names(list(hashed.values())):
        return hashed
    return _underlined(items)


def _is_only_a_title(headings: dict[int, str]) -> bool:
    name, *others = headings.values()
    return not others and not is_usual_category(name) and could_be_title(name)


def _are_names(texts: Sequence[str]) -> bool:
    """Whether lines that start with # are Markdown's headings rather than comments."""
    short = share(lambda text: not text[0].islower() and len(text.split()) <= 5, texts)
    return share(is_usual_category, texts) >= 0.5 or (len(texts) > 1 and short > 0.7)


def _underlined(items: Sequence[Item]) -> dict[int, str]:
    """Lines that stand alone above a divider, or between two."""
    headings: dict[int, str] = {}
    for at, item in enumerate(items[:-1]):
        usual = bool(item.underline) and is_usual_category(item.text)
        # Right under a heading, such a line is a section of one phrase.
        first_phrase = at - 1 in headings and items[at - 1].underline == item.underline
        if usual or (item.underline and item.starts_block and not first_phrase):
            headings[at] = item.text
        if at == 3 and not headings:
            break
    if not headings or all(item.underline for item in items[:-1]) or _is_only_a_title(headings):
        return {}
    return headings


def unmarked_headings(items: Sequence[Item], *, settled: bool) -> dict[int, str]:
    """Headings known only by how they differ from the other lines."""
    for places, support in _candidates(items):
        if _divide(places, len(items)):
            names = [items[at].text for at in sample(places)]
            if support + 4 * share(is_usual_category, names) >= CONVINCING:
                return {at: items[at].text for at in places}
    starts = _block_starts(items)
    if not settled and _divide(starts, len(items)) and _are_short(starts, items):
        raise AmbiguousError(
            f"cannot tell whether {items[starts[0]].text!r} on line {items[starts[0]].line} is a "
            "heading or a phrase; put each heading in [brackets], or use --columns=phrase"
        )
    return {}


def _candidates(items: Sequence[Item]) -> Iterator[tuple[list[int], float]]:
    """Sets of lines that stand out, each with how far that alone shows them to be headings."""
    places = range(len(items))
    outer = [at for at in places if not items[at].raw[0].isspace()]
    unlisted = [at for at in outer if not marks.is_listed(items[at].raw)]
    starts = _block_starts(items)
    capitals = [at for at in places if items[at].text.isupper()]
    others = [at for at in places if items[at].text != items[at].text.upper()]
    for group in (unlisted, outer):
        # A stray space or bullet on a few lines makes no outline.
        if len(group) <= len(items) / 2:
            yield group, CONVINCING if len(group) > 1 else 0
    if len(starts) > 1:
        yield starts, CONVINCING if starts in (capitals, others) else 0.7
    for group in (others, capitals):
        # Half the lines or so are clues in turn with phrases, which is judged elsewhere.
        if len(group) < 0.45 * len(items):
            yield group, 1 if len(group) > 1 else 0
    if items and is_usual_category(items[0].text):
        usual = [at for at in places if is_usual_category(items[at].text)]
        wordy = share(lambda text: " " in text, [item.text for item in sample(items)]) > 0.4
        plural = all(items[at].text[-1] in "sS" for at in usual)
        alone = len(usual) == 1 and items[0].text.lower().startswith("phrase")
        if len(usual) < 0.4 * len(items) and not alone and (plural or (wordy and len(usual) > 1)):
            yield usual, 0


def _block_starts(items: Sequence[Item]) -> list[int]:
    """The first line of each block, but for a title at the top that is a block by itself."""
    starts = [at for at, item in enumerate(items) if item.starts_block]
    if len(items) - len(starts) <= len(starts):
        return []
    return starts[1:] if starts[1:2] == [1] else starts


def _divide(places: Sequence[int], count: int) -> bool:
    """Whether these could be headings: one near the top, and a phrase under each but a title."""
    return (
        bool(places)
        and places[0] <= 1
        and all(after - at > 1 for at, after in pairwise([*places, count]) if at)
        and (places[0] == 0 or len(places) > 1)
    )


def _are_short(starts: Sequence[int], items: Sequence[Item]) -> bool:
    """Whether every block of several lines opens with one far shorter than the rest."""
    blocks = [items[at:end] for at, end in pairwise([*starts, len(items)])]
    return len(blocks) > 1 and all(
        len(rest) > 1 and len(first.text) < 0.6 * fmean(len(item.text) for item in rest)
        for first, *rest in blocks
    )
