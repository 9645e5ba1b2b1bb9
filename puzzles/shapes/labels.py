"""Reads lines that say what they are, as "Category: Things" and "Answer: A HAT" do."""

from collections.abc import Sequence
from typing import Any

from engine.language.text import t
from puzzles.records import Entry, Findings, Line
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.items import Item


def is_labelled(lines: Sequence[Line]) -> bool:
    top = [line.text for line in lines[:2000] if not marks.is_comment(line.text)]
    texts = [text for text in top if ":" in text or "=" in text]
    labels = [label for text in texts if (label := marks.label(text))]
    if any(map(marks.is_bracketed, top)) and not vocabulary.phrase_places(n for n, _ in labels):
        return False
    categories = [value for name, value in labels if vocabulary.names_category(name)]
    # A lone "Category: Phrase" is the header of a table.
    is_header = len(categories) == 1 and vocabulary.names_phrase(categories[0])
    return bool(categories) and not is_header and len(labels) > len(texts) / 2


def read_labelled(items: Sequence[Item]) -> Findings:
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
