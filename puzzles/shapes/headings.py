"""Finds the lines of a list that are headings."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from puzzles.records import sample
from puzzles.shapes import marks
from puzzles.shapes.evidence import CONVINCING, differ_in_style, share
from puzzles.shapes.items import Item, blocks_between_gaps
from puzzles.shapes.vocabulary import has_title_word, is_usual_category, names_category


def marked_headings(items: Sequence[Item]) -> dict[int, str]:
    """The headings that say they are headings, by their place in `items`."""
    named = {at: name for at, item in enumerate(items) if (name := marks.heading(item.text))}
    if bracketed := {at: n for at, n in named.items() if marks.is_bracketed(items[at].text)}:
        return bracketed
    # Only a line with phrases under it heads anything.
    named = {at: n for at, n in named.items() if at + 1 not in named and at + 1 < len(items)}
    hashed = {at: name for at, name in named.items() if marks.is_comment(items[at].raw)}
    others = {at: name for at, name in named.items() if at not in hashed}
    hashed = _without_labels(hashed)
    if others and not _is_only_a_title(others):
        # One colon in the midst of a list is only the end of a phrase.
        first = min(others)
        if len(others) > 1 or items[first].starts_block or is_usual_category(others[first]):
            return others
    if hashed and not _is_only_a_title(hashed) and _are_names(list(hashed.values())):
        return hashed
    return _underlined(items)


def _without_labels(hashed: dict[int, str]) -> dict[int, str]:
    """A lone "# Theme: Breakfast" is a remark, but a series of them are headings."""
    labels = {at: label for at, name in hashed.items() if (label := marks.label(name))}
    series = {at: value for at, (name, value) in labels.items() if names_category(name)}
    return series if len(series) > 1 else {at: n for at, n in hashed.items() if at not in labels}


def _is_only_a_title(headings: dict[int, str]) -> bool:
    name, *others = headings.values()
    return not others and not is_usual_category(name) and has_title_word(name)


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


def unmarked_headings(items: Sequence[Item]) -> dict[int, str]:
    """Headings known only by how they are set apart from the other lines."""
    for places, support in _candidates(items):
        if not _could_head_sections(places, len(items)):
            continue
        headings = {at: items[at].text for at in places}
        names = sample(list(headings.values()))
        rest = [items[at].text for at in sample(range(len(items))) if at not in headings]
        if len(names) > 1:
            support += 1.3 * differ_in_style(names, rest) + 0.7 * _are_shorter(names, rest)
        # Categories among the rest mean that the lines alternate, in groups.
        is_evident = support + 4 * share(is_usual_category, names) >= CONVINCING
        if is_evident and share(is_usual_category, rest) < 0.15:
            return headings
    return {}


def named_headings(items: Sequence[Item]) -> dict[int, str]:
    """Headings known only by being usual categories."""
    texts = [item.text for item in sample(items)]
    if not texts or not is_usual_category(texts[0]) or share(is_usual_category, texts) >= 0.45:
        return {}
    usual = {at: item.text for at, item in enumerate(items) if is_usual_category(item.text)}
    plural = all(name[-1] in "sS" for name in usual.values())
    # In a list of single words, "Music" is as likely to be one of them.
    is_evident = plural or (len(usual) > 1 and share(lambda text: " " in text, texts) > 0.4)
    return usual if is_evident and _could_head_sections(list(usual), len(items)) else {}


def _are_shorter(names: Sequence[str], rest: Sequence[str]) -> bool:
    return fmean(map(len, names)) < 0.7 * fmean(map(len, rest))


def _candidates(items: Sequence[Item]) -> Iterator[tuple[list[int], float]]:
    """Sets of lines that stand out, each with how far that alone shows them to be headings."""
    places = range(len(items))
    outer = [at for at in places if not items[at].raw[0].isspace()]
    unlisted = [at for at in outer if not marks.is_listed(items[at].raw)]
    capitals = [at for at in places if items[at].text.isupper()]
    lower = [at for at in places if items[at].text != items[at].text.upper()]
    for group in (unlisted, outer):
        # A stray space or bullet on a few lines makes no outline.
        if len(group) <= len(items) / 2:
            yield group, CONVINCING * (len(group) > 1)
    if len(alone := _alone_between_blocks(items)) > 1:
        yield alone, CONVINCING if len(alone) > 2 else 1.3
    if len(starts := _block_starts(items)) > 1:
        yield starts, CONVINCING if starts in (capitals, lower) else 0.7
    # Half the lines or so would be clues in turn with phrases, which is judged elsewhere.
    if len(lower) < 0.45 * len(items):
        yield lower, CONVINCING * (len(lower) > 1 and lower[0] == 0)
    if len(capitals) < 0.45 * len(items):
        yield capitals, len(capitals) > 1


def _alone_between_blocks(items: Sequence[Item]) -> list[int]:
    """Lines with a gap above and below, if one stands before every longer block."""
    starts, sizes = blocks_between_gaps(items)
    return starts[::2] if set(sizes[::2]) == {1} and min(sizes[1::2], default=0) > 1 else []


def _block_starts(items: Sequence[Item]) -> list[int]:
    """The first line of each block, but for a title at the top that is a block by itself."""
    starts, _ = blocks_between_gaps(items)
    if len(items) - len(starts) <= len(starts):
        return []
    return starts[1:] if starts[1:2] == [1] else starts


def _could_head_sections(places: Sequence[int], count: int) -> bool:
    """Whether these could be headings: one near the top, and a phrase under each but a title."""
    return (
        bool(places)
        and places[0] <= 1
        and all(after - at > 1 for at, after in pairwise([*places, count]) if at)
        and (places[0] == 0 or len(places) > 1)
    )


def doubtful_headings(items: Sequence[Item]) -> list[int]:
    """Short lines that open blocks, or capitals that open long runs, may or may not be headings."""
    starts = _block_starts(items)
    # The more blocks there are, the less a pattern among them can be chance.
    ratio = 0.6 if len(starts) < 3 else 1
    if _each_opens_a_section(
        starts, items, lambda top, rest: len(top) < ratio * fmean(map(len, rest))
    ):
        return starts
    capitals = [at for at, item in enumerate(items) if item.text.isupper()]
    return capitals if _each_opens_a_section(capitals, items, lambda _, rest: len(rest) > 2) else []


def _each_opens_a_section(
    places: Sequence[int], items: Sequence[Item], fits: Callable[[str, list[str]], bool]
) -> bool:
    sections = ([i.text for i in items[at:end]] for at, end in pairwise([*places, len(items)]))
    return (
        len(places) > 1
        and _could_head_sections(places, len(items))
        and all(len(rest) > 1 and fits(first, rest) for first, *rest in sections)
    )
