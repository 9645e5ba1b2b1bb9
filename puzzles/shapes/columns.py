"""Finds a table's header, and the columns that hold the phrase and the category."""

from collections.abc import Sequence

from puzzles.records import AmbiguousError, Columns, Row
from puzzles.shapes import vocabulary
from puzzles.shapes.evidence import CONVINCING, labelling, share
from puzzles.shapes.vocabulary import is_data, is_usual_category

HEADER_WITHIN = 30
_MOST_COLUMNS = 50


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row names its columns. One name is not enough: "Phrase" is also a category."""
    filled = [cell for cell in cells[:_MOST_COLUMNS] if cell.strip()]
    if len(cells) < 2 or not vocabulary.phrase_places(filled):
        return False
    names = [c for c in filled if vocabulary.names_phrase(c) or vocabulary.names_category(c)]
    # In "Phrase,CAT" and "Phrase,THE ANSWER", the change of case gives the puzzle away.
    if any(map(is_usual_category, names)) and len({name.isupper() for name in names}) > 1:
        return False
    return bool(vocabulary.category_places(filled)) or all(map(_is_name, filled))


def _is_name(cell: str) -> bool:
    return (
        vocabulary.names_phrase(cell)
        or vocabulary.names_category(cell)
        or vocabulary.names_other_column(cell)
    )


def is_loose_header(row: Row, columns: Columns) -> bool:
    """Whether a first row names one of the two columns, once it is known which they are."""
    category = row.cell(columns.category)
    if vocabulary.names_category(category):
        return vocabulary.fold(category) not in ("question", "cat")
    return vocabulary.names_phrase(row.cell(columns.phrase)) and not is_usual_category(category)


def named_columns(header: Row, rows: Sequence[Row]) -> Columns:
    worded = worded_columns(rows)
    phrases = vocabulary.phrase_places(header.cells)
    # A column called "Puzzle" may only number them.
    phrase = next((column for column in phrases if column in worded), phrases[0])
    named = vocabulary.category_places(header.cells)
    filled = [column for column in named if any(row.cell(column) for row in rows)]
    evident = [column for column in worded if column != phrase and _usual(rows, column) > 0.3]
    category = next(iter([c for c in filled if c in worded] + evident + filled), None)
    return Columns(phrase, category, len(header.cells))


def guessed_columns(rows: Sequence[Row], width: int, *, surely_paired: bool) -> Columns:
    """The columns of a table with no header, or an `AmbiguousError`."""
    worded = worded_columns(rows)
    filled = {column: len(_texts(rows, column)) for column in worded}
    full = [column for column in worded if filled[column] > max(filled.values()) / 2]

    def labels(category: int, phrase: int) -> bool:
        pairs = [(row.cell(category), row.cell(phrase)) for row in rows]
        return labelling(pairs, surely_paired=surely_paired) >= CONVINCING

    phrase = next((a for a in full if all(labels(b, a) for b in full if b != a)), None)
    if phrase is None and full:
        raise _ambiguity("phrase", rows, full)
    if phrase is None:
        return Columns(0, None, width)
    # A column with many gaps may be categories, each written once, or only remarks.
    others = [
        column
        for column in worded
        if column != phrase and (column in full or column < phrase or _usual(rows, column) > 0.3)
    ]
    others.sort(key=lambda column: -_usual(rows, column))
    if len(others) > 1 and _usual(rows, others[0]) - _usual(rows, others[1]) < 0.15:
        raise _ambiguity("category", rows, sorted(others))
    return Columns(phrase, others[0] if others else None, width)


def worded_columns(rows: Sequence[Row]) -> list[int]:
    """The columns of words, leaving out those of dates, numbers and codes."""
    width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
    texts = {column: _texts(rows, column) for column in range(width)}
    return [column for column, cells in texts.items() if cells and share(is_data, cells) <= 0.6]


def _texts(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cell(column))]


def _usual(rows: Sequence[Row], column: int) -> float:
    return share(is_usual_category, _texts(rows, column))


def _ambiguity(role: str, rows: Sequence[Row], columns: Sequence[int]) -> AmbiguousError:
    first, second = columns[:2]
    row = next((row for row in rows if row.cell(first) and row.cell(second)), rows[0])
    names = {first: "category", second: "phrase"}
    example = ",".join(names.get(column, "-") for column in range(second + 1))
    return AmbiguousError(
        f"cannot tell which column is the {role}: line {row.line} has {row.cell(first)[:40]!r} "
        f"and {row.cell(second)[:40]!r}; add a header line that names the Category and Phrase "
        f"columns, or give their order, as in --columns={example}"
    )
