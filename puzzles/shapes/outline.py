"""Reads lines that have no columns: a plain list, sections, or clues and phrases in turn."""

from collections.abc import Sequence

from engine.errors import SetupError
from puzzles.records import Columns, Entry, Fault, Findings, Line, sample
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.headings import (
    Item,
    marked_headings,
    named_headings,
    refuse_doubtful_headings,
    unmarked_headings,
)
from puzzles.shapes.pairs import could_alternate, guess_pairs, in_pairs

_MOST_TITLE_LINES = 2


def read_outline(lines: Sequence[Line], given: Columns | None) -> Findings:
    items = _items(lines)
    labelled = is_labelled(lines)
    if not labelled and (headings := marked_headings(items)):
        return _sections(items, headings)
    items = [item for item in items if not marks.is_comment(item.raw)]
    start = _title_lines(items)
    found = _labelled(items[start:]) if labelled else _unmarked(items[start:], given)
    found.notes += [f"line {item.line} is a title" for item in items[:start]]
    return found


def _unmarked(items: Sequence[Item], given: Columns | None) -> Findings:
    if given and given.category is not None:
        return in_pairs(items, category_first=given.category < given.phrase)
    has_header = bool(items) and vocabulary.names_phrase(items[0].text)
    if not given and (found := _guessed(items, has_header)):
        return found
    return Findings(["one phrase a line"], [Entry(i.line, i.text) for i in items[has_header:]])


def _guessed(items: Sequence[Item], has_header: bool) -> Findings | None:
    """Whatever structure the lines show. A header says that there is none, short of good signs."""
    if aside := _with_asides(items[has_header:]):
        return aside
    headings = unmarked_headings(items)
    if not headings and not could_alternate(items, named := named_headings(items)):
        headings = named
    if headings and not (has_header and len(headings) == 1):
        return _sections(items, headings)
    if paired := guess_pairs(items, settled=has_header):
        return paired
    if not has_header:
        refuse_doubtful_headings(items)
    if items and vocabulary.fold(items[0].text) == "category":
        raise SetupError(f"line {items[0].line} heads a column of categories, and no phrases")
    return None


def _with_asides(items: Sequence[Item]) -> Findings | None:
    """Lines such as "A hat (Thing)" or "[Thing] A hat"."""
    if len(items) < 2 or share(marks.aside, [item.text for item in sample(items)]) < 0.8:
        return None
    entries = [Entry(item.line, *(marks.aside(item.text) or (item.text, None))) for item in items]
    return Findings(["one phrase a line, with its category in brackets"], entries)


def _items(lines: Sequence[Line]) -> list[Item]:
    """Lines without their markers, each knowing what parts it from its neighbours."""
    texts = [line.text for line in sample(lines) if not marks.is_divider(line.text)]
    numbered = share(marks.is_listed, texts) > 0.3
    # What a spreadsheet leaves after its only column, or a list copied from code after each line.
    ends = [text.rstrip()[-1:] for text in texts]
    trailing = "".join(end for end in ",;|" if ends.count(end) > 0.6 * len(ends))
    items: list[Item] = []
    parted = True
    for number, raw, after_blank in lines:
        if marks.is_divider(raw):
            if items and not after_blank:
                items[-1] = items[-1]._replace(underline=raw.strip()[0])
            parted = True
            continue
        text = marks.without_marker(raw, numbered=numbered).strip().rstrip(trailing)
        if text:
            items.append(Item(number, marks.unquoted(text), raw, parted or after_blank))
        parted = not text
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
            found.entries.append(Entry(item.line, item.text, category))
        elif item.line in titles and not vocabulary.could_be_title(item.text):
            reason = "taken for a title, since it is above the first heading"
            found.faults.append(Fault(item.line, reason))
    return found


def is_labelled(lines: Sequence[Line]) -> bool:
    """Whether lines say what they are, as "Category: Things" and "Answer: A HAT" do."""
    texts = [line.text for line in lines[:2000] if ":" in line.text or "=" in line.text]
    labels = [label for text in texts if (label := marks.label(text))]
    categories = [value for name, value in labels if vocabulary.names_category(name)]
    # A lone "Category: Phrase" is the header of a table.
    is_header = len(categories) == 1 and vocabulary.names_phrase(categories[0])
    return bool(categories) and not is_header and len(labels) > len(texts) / 2


def _labelled(items: Sequence[Item]) -> Findings:
    labelled = [(item, *(marks.label(item.text) or ("", item.text))) for item in items]
    names = [name for _, name, _ in labelled]
    # Of a category and a hint, the category is shown.
    best = [vocabulary.fold(names[place]) for place in vocabulary.category_places(names)[:1]]
    phrases = vocabulary.phrase_places(names)
    category_first = not phrases or min(vocabulary.category_places(names), default=0) <= min(
        phrases
    )
    found = Findings(["lines labelled as category or phrase"])
    category = None
    for item, name, value in labelled:
        value = marks.unquoted(value)
        if vocabulary.fold(name) in best:
            if category_first:
                category = value
            elif found.entries:
                found.entries[-1] = found.entries[-1]._replace(category=value)
        elif vocabulary.names_phrase(name) or (not name and category and not phrases):
            found.entries.append(Entry(item.line, value, category))
        elif not name and not marks.heading(item.text):
            found.faults.append(Fault(item.line, "the line is not labelled as the others are"))
    return found
