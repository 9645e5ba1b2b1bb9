"""Reads lines that have no columns: a plain list, sections, or clues and phrases in turn."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.records import AmbiguousError, Columns, Entry, Findings, Line, sample
from puzzles.shapes import marks, rhythm, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.headings import (
    Item,
    doubtful_headings,
    marked_headings,
    named_headings,
    unmarked_headings,
)
from puzzles.shapes.pairs import could_alternate, guess_pairs, in_pairs

_MOST_TITLE_LINES = 2


def read_outline(lines: Sequence[Line], given: Columns | None) -> Findings:
    items = items_of(lines)
    labelled = is_labelled(lines)
    if not labelled and (headings := marked_headings(items)):
        rest = [item for at, item in enumerate(items) if at not in headings]
        is_settled = marks.is_bracketed(items[min(headings)].text) or (given and given.layout)
        # Headings such as "# Round one" may stand over clues and phrases in turn.
        if is_settled or len(rest) < 6 or not rhythm.unlike_places(rest, 2):
            return _sections(items, headings)
        items = rest
    items = [item for item in items if not marks.is_comment(item.raw)]
    start = _title_lines(items)
    found = _labelled(items[start:]) if labelled else _unmarked(items[start:], given)
    found.notes += [f"line {item.line} is a title" for item in items[:start]]
    return found


def _unmarked(items: Sequence[Item], given: Columns | None) -> Findings:
    if given and given.width > 1:
        if given.width == rhythm.block_size(items) or (
            given.width > 2 and given.category is not None
        ):
            return rhythm.read_groups(items, given)
        if given.category is not None:
            return in_pairs(items, category_first=given.category < given.phrase)
    if given and given.layout == "blocks":
        texts = ((b[0].line, " ".join(item.text for item in b)) for b in rhythm.blocks(items))
        return Findings(["one phrase a block"], [Entry(*text) for text in texts])
    if given and given.layout == "headings" and items:
        groups = rhythm.blocks(items) if rhythm.blocks(items)[1:] else rhythm.groups(items, 3)
        places = doubtful_headings(items) or accumulate(map(len, groups[:-1]), initial=0)
        return _sections(items, {at: items[at].text for at in places})
    has_header = bool(items) and vocabulary.names_phrase(items[0].text)
    if not given and (found := _guessed(items, has_header)):
        return found
    return Findings(["one phrase a line"], [Entry(i.line, i.text) for i in items[has_header:]])


def _guessed(items: Sequence[Item], has_header: bool) -> Findings | None:
    """Whatever structure the lines show. A header says that there is none, short of good signs."""
    if aside := _with_asides(items[has_header:]):
        return aside
    if not has_header:
        rhythm.ask_about_groups(items, unless_headed=True)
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
            more = rhythm.orders(items, size) if (size := rhythm.block_size(items)) else []
            edit = "put each heading in [brackets]"
            raise AmbiguousError(question, ["headings", *more, "phrase"], edit)
        rhythm.ask_about_groups(items, unless_headed=False)
    return None


def _with_asides(items: Sequence[Item]) -> Findings | None:
    """Lines such as "A hat (Thing)" or "[Thing] A hat"."""
    if len(items) < 2 or share(marks.aside, [item.text for item in sample(items)]) < 0.8:
        return None
    entries = [Entry(item.line, *(marks.aside(item.text) or (item.text, None))) for item in items]
    return Findings(["one phrase a line, with its category in brackets"], entries)


def items_of(lines: Sequence[Line]) -> list[Item]:
    """Lines without their markers, each knowing what parts it from its neighbours."""
    texts = [line.text for line in sample(lines) if not marks.is_divider(line.text)]
    numbered = share(marks.is_listed, texts) > 0.3
    # What a spreadsheet leaves after its only column, or a list copied from code after each line.
    ends = [text.rstrip()[-1:] for text in texts]
    trailing = "".join(end for end in ",;|" if ends.count(end) > 0.6 * len(ends))
    items: list[Item] = []
    parted, ruled = True, False
    for number, raw, after_blank in lines:
        if marks.is_divider(raw):
            if items and not after_blank:
                items[-1] = items[-1]._replace(underline=raw.strip()[0])
            parted = ruled = True
            continue
        text = marks.without_marker(raw, numbered=numbered).strip().rstrip(trailing)
        if text:
            items.append(Item(number, marks.unquoted(text), raw, parted or after_blank, ruled))
        parted, ruled = not text, False
    return items


def _title_lines(items: Sequence[Item]) -> int:
    """How many lines at the top only name or count the list."""
    if len(items) < 2:
        return 0
    start = int(_is_title(items[0], items[1:50]))
    while start < len(items) - 1 and vocabulary.is_count(items[start].text):
        start += 1
    return start


def _is_title(item: Item, below: Sequence[Item]) -> bool:
    if vocabulary.is_usual_category(item.text) or marks.label(item.text):
        return False
    if vocabulary.is_count(below[0].text) and not below[0].text.isdigit():
        return True
    if item.underline and any(other.underline == item.underline for other in below):
        return False
    capitals = all(other.text.isupper() or vocabulary.is_count(other.text) for other in below)
    odd_one_out = capitals and not item.text.isupper() and len(below) > 1
    # Where every line stands apart, the first is nothing special.
    set_apart = below[0].starts_block and not all(other.starts_block for other in below)
    if set_apart or below[0].text.isdigit():
        return odd_one_out or vocabulary.could_be_title(item.text)
    is_about_puzzles = "puzzles" in item.text.lower() and (odd_one_out or below[0].starts_block)
    return is_about_puzzles and not vocabulary.names_phrase(item.text)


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
        elif item.line in titles and not vocabulary.could_be_title(item.text):
            found.entries.append(Entry(item.line, item.text, problem=t("reader.title")))
    return found


def is_labelled(lines: Sequence[Line]) -> bool:
    """Whether lines say what they are, as "Category: Things" and "Answer: A HAT" do."""
    top = [line.text for line in lines[:2000] if not marks.is_comment(line.text)]
    texts = [text for text in top if ":" in text or "=" in text]
    labels = [label for text in texts if (label := marks.label(text))]
    if any(map(marks.is_bracketed, top)) and not vocabulary.phrase_places(n for n, _ in labels):
        return False
    categories = [value for name, value in labels if vocabulary.names_category(name)]
    # A lone "Category: Phrase" is the header of a table.
    is_header = len(categories) == 1 and vocabulary.names_phrase(categories[0])
    return bool(categories) and not is_header and len(labels) > len(texts) / 2


def _labelled(items: Sequence[Item]) -> Findings:
    labelled = [(item, *(marks.label(item.text) or ("", item.text))) for item in items]
    names = [name for _, name, _ in labelled]
    phrases, places = vocabulary.phrase_places(names), vocabulary.category_places(names)
    clues = [place for place in places if vocabulary.names_clue(names[place])]
    # The first place of each field's best label. A lone clue is the category.
    firsts = {"category": places[:1], "clue": clues[:1] if clues[:1] != places[:1] else []}
    fields = {vocabulary.fold(names[at]): (f, at) for f, first in firsts.items() for at in first}
    first_phrase = min(phrases, default=len(names))
    found = Findings(["lines labelled as category or phrase"])
    above: dict[str, str] = {}
    for item, name, value in labelled:
        value = marks.unquoted(value)
        field, first = fields.get(vocabulary.fold(name), ("", 0))
        if field and first < first_phrase:
            above[field] = value
        elif field and found.entries:
            below: dict[str, Any] = {field: value}
            found.entries[-1] = found.entries[-1]._replace(**below)
        elif vocabulary.names_phrase(name) or (not name and above and not phrases):
            found.entries.append(
                Entry(item.line, value, above.get("category"), above.pop("clue", None))
            )
        elif not name and not marks.heading(item.text):
            found.entries.append(Entry(item.line, value, problem=t("reader.unlabelled")))
    return found
