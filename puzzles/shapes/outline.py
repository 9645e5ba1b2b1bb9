"""Reads lines that have no columns: a plain list, sections, or clues and phrases in turn."""

from collections.abc import Sequence
from itertools import accumulate

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.records import AmbiguousError, Columns, Entry, Findings, Line, sample
from puzzles.shapes import grouping, marks, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.headings import (
    doubtful_headings,
    marked_headings,
    named_headings,
    unmarked_headings,
)
from puzzles.shapes.items import Item, items_of
from puzzles.shapes.labels import is_labelled, read_labelled
from puzzles.shapes.pairs import could_alternate, guess_pairs, in_pairs
from puzzles.shapes.preamble import title_items

_MOST_TITLE_LINES = 2


def read_outline(lines: Sequence[Line], given: Columns | None) -> Findings:
    items = items_of(lines)
    labelled = is_labelled(lines)
    if not labelled and (headings := marked_headings(items)):
        rest = [item for at, item in enumerate(items) if at not in headings]
        is_settled = marks.is_bracketed(items[min(headings)].text) or (given and given.layout)
        # Headings such as "# Round one" may stand over clues and phrases in turn.
        if is_settled or len(rest) < 6 or not grouping.unlike_places(rest, 2):
            return _sections(items, headings)
        items = rest
    items = [item for item in items if not marks.is_comment(item.raw)]
    start = title_items(items)
    found = read_labelled(items[start:]) if labelled else _unmarked(items[start:], given)
    found.notes += [f"line {item.line} is a title" for item in items[:start]]
    return found


def _unmarked(items: Sequence[Item], given: Columns | None) -> Findings:
    has_header = bool(items) and vocabulary.names_phrase(items[0].text)
    found = _as_given(items, given) if given else _guessed(items, has_header)
    plain = (Entry(item.line, item.text) for item in items[has_header:])
    return found or Findings(["one phrase a line"], list(plain))


def _as_given(items: Sequence[Item], given: Columns) -> Findings | None:
    if given.layout == "blocks":
        texts = ((b[0].line, " ".join(item.text for item in b)) for b in grouping.blocks(items))
        return Findings(["one phrase a block"], [Entry(*text) for text in texts])
    if given.layout == "headings" and items:
        blocks = grouping.blocks(items)
        groups = blocks if len(blocks) > 1 else grouping.groups(items, 3)
        places = doubtful_headings(items) or accumulate(map(len, groups[:-1]), initial=0)
        return _sections(items, {at: items[at].text for at in places})
    in_blocks = 1 < given.width == grouping.block_size(items)
    if given.category is not None and given.width == 2 and not in_blocks:
        return in_pairs(items, category_first=given.category < given.phrase)
    return grouping.read_groups(items, given) if in_blocks or given.category is not None else None


def _guessed(items: Sequence[Item], has_header: bool) -> Findings | None:
    """Whatever structure the lines show. Under a header, weak evidence means a plain list."""
    if aside := _with_asides(items[has_header:]):
        return aside
    if not has_header:
        grouping.ask_about_groups(items, unless_headed=True)
    headings = unmarked_headings(items)
    if not headings and not could_alternate(items, named := named_headings(items)):
        headings = named
    if headings and not (has_header and len(headings) == 1):
        return _sections(items, headings)
    if paired := guess_pairs(items, settled=has_header):
        return paired
    if items and vocabulary.fold(items[0].text) == "category":
        raise ProblemError(t("reader.only_categories", line=str(items[0].line)))
    if not has_header:
        for first in (items[at] for at in doubtful_headings(items)[:1]):
            question = t("reader.ask.heading", text=repr(first.text[:40]), line=str(first.line))
            more = grouping.orders(items, size) if (size := grouping.block_size(items)) else []
            edit = "put each heading in [brackets]"
            raise AmbiguousError(question, ["headings", *more, "phrase"], edit)
        grouping.ask_about_groups(items, unless_headed=False)
    return None


def _with_asides(items: Sequence[Item]) -> Findings | None:
    """Lines such as "A hat (Thing)" or "[Thing] A hat"."""
    if len(items) < 2 or share(marks.aside, [item.text for item in sample(items)]) < 0.8:
        return None
    entries = [Entry(item.line, *(marks.aside(item.text) or (item.text, None))) for item in items]
    return Findings(["one phrase a line, with its category in brackets"], entries)


def _sections(items: Sequence[Item], headings: dict[int, str]) -> Findings:
    found = Findings(["phrases under headings"])
    category = None
    above = [item for item in items[: min(headings)] if not marks.is_comment(item.raw)]
    titles = {item.line for item in above if not vocabulary.is_count(item.text)}
    are_titles = len(titles) <= _MOST_TITLE_LINES
    for at, item in enumerate(items):
        if at in headings:
            category = headings[at]
        elif marks.is_comment(item.raw):
            continue
        elif category is not None or (item.line in titles and not are_titles):
            problem = t("reader.clue_in_format_1") if item.text.startswith("clue:") else None
            found.entries.append(Entry(item.line, item.text, category, problem=problem))
        elif item.line in titles and not vocabulary.has_title_word(item.text):
            found.entries.append(Entry(item.line, item.text, problem=t("reader.title")))
    return found
