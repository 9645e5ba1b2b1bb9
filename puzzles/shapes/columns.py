"""Finds a table's header, and the columns that hold the phrase and the category."""

from collections.abc import Sequence

from engine.language.text import Text, t
from puzzles.records import AmbiguousError, Columns, Row
from puzzles.shapes import vocabulary
from puzzles.shapes.evidence import CONVINCING, category_evidence, share
from puzzles.shapes.vocabulary import is_data, is_usual_category

HEADER_WITHIN = 30
_MOST_COLUMNS = 50
_ADD_A_HEADER = "add a header line that names the Category and Phrase columns"


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row names its columns. One name is not enough: "Phrase" is also a category."""
    filled = [cell for cell in cells[:_MOST_COLUMNS] if cell.strip()]
    if len(cells) < 2 or not vocabulary.phrase_places(filled):
        return False
    names = [c for c in filled if vocabulary.names_phrase(c) or vocabulary.names_category(c)]
    # "Phrase,CAT" and "Phrase,THE ANSWER" are puzzles, as the change of case shows.
    if any(map(is_usual_category, names)) and len({name.isupper() for name in names}) > 1:
        return False
    return bool(vocabulary.category_places(filled)) or all(map(vocabulary.names_column, filled))


def is_vague_header(cells: Sequence[str]) -> bool:
    """Whether a row such as "key,value" heads the columns without saying which is which."""
    named = (vocabulary.is_placeholder(c) or vocabulary.names_column(c) for c in cells if c.strip())
    is_in_one_case = len({cell.isupper() for cell in cells if cell.strip()}) == 1
    return any(map(vocabulary.is_placeholder, cells)) and all(named) and is_in_one_case


def names_only_the_category(first: Row, rows: Sequence[Row]) -> Columns | None:
    """The columns under a header such as "Movie,Genre", where one column is left for the phrase."""
    for category in vocabulary.category_places(first.cells)[:1]:
        others = [column for column in worded_columns(rows) if column != category]
        if len(others) == 1 and _usual_share(rows, others[0]) < 0.3:
            columns = Columns(others[0], category, len(first.cells))
            return columns if _heads_categories(first, rows, columns) else None
    return None


def _heads_categories(row: Row, rows: Sequence[Row], columns: Columns) -> bool:
    """Whether the category's cell names its column, unlike in "Pet,cat" or "Theme,THE SEA"."""
    phrase, category = row.cell(columns.phrase), row.cell(columns.category)
    return (
        vocabulary.names_category(category)
        and vocabulary.fold(category) != "cat"
        and phrase.isupper() == category.isupper()
        and not any(
            _recurs_below(row, rows, column) for column in columns[:2] if column is not None
        )
    )


def _recurs_below(row: Row, rows: Sequence[Row], column: int) -> bool:
    return row.cell(column) in _texts(rows, column)


def stands_out(row: Row, rows: Sequence[Row], columns: Columns) -> bool:
    """Whether a row above these is a title or a header in its own words, rather than a puzzle."""
    phrase, category = row.cell(columns.phrase), row.cell(columns.category)
    if _heads_categories(row, rows, columns):
        return True
    if is_usual_category(category) or (
        category and _recurs_below(row, rows, columns.category or 0)
    ):
        return False
    if vocabulary.names_phrase(phrase):
        return True
    unused = set(range(min(len(row.cells), _MOST_COLUMNS))) - {columns.phrase, columns.category}
    if any(vocabulary.names_other_column(row.cell(c)) and not is_data(row.cell(c)) for c in unused):
        return not any(_recurs_below(row, rows, column) for column in unused)
    phrases = _texts(rows, columns.phrase)
    return len(phrases) > 1 and all(map(str.isupper, phrases)) and phrase != phrase.upper()


def named_columns(header: Row, rows: Sequence[Row]) -> Columns:
    worded = worded_columns(rows)
    phrases = vocabulary.phrase_places(header.cells)
    # A column called "Puzzle" may only number them.
    phrase = next((column for column in phrases if column in worded), phrases[0])
    named = vocabulary.category_places(header.cells)
    filled = [column for column in named if any(row.cell(column) for row in rows)]
    evident = [column for column in worded if column != phrase and _usual_share(rows, column) > 0.3]
    category = next(iter([c for c in filled if c in worded] + evident + filled), None)
    clues = [column for column in filled if vocabulary.names_clue(header.cell(column))]
    # A lone clue is the category, and a second one is left out.
    clue = clues[0] if clues and category not in clues else None
    return Columns(phrase, category, len(header.cells), clue)


def guessed_columns(rows: Sequence[Row], width: int, *, surely_paired: bool) -> Columns:
    """The columns of a table with no header, or an `AmbiguousError`."""
    worded = worded_columns(rows)
    filled = {column: len(_texts(rows, column)) for column in worded}
    full = [column for column in worded if filled[column] > max(filled.values()) / 2]

    def labels(category: int, phrase: int) -> bool:
        pairs = [(row.cell(category), row.cell(phrase)) for row in rows]
        # The usual order counts for a little. So does a third column, which is often a long hint.
        support = 0.5 * (category < phrase or len(full) > 2)
        return category_evidence(pairs, surely_paired=surely_paired) + support >= CONVINCING

    phrase = next((a for a in full if all(labels(b, a) for b in full if b != a)), None)
    if phrase is None and full:
        rivals = sorted(full, key=lambda column: _usual_share(rows, column))[:2]
        question = _question("reader.ask.phrase", rows, rivals)
        raise AmbiguousError(question, possible_orders(rows, full), _ADD_A_HEADER)
    if phrase is None:
        return Columns(0, None, width)
    # A column with many gaps may be categories, each written once, or only remarks.
    others = [
        column
        for column in worded
        if column != phrase
        and (column in full or column < phrase or _usual_share(rows, column) > 0.3)
    ]
    others.sort(key=lambda column: -_usual_share(rows, column))
    if len(others) > 1 and _usual_share(rows, others[0]) - _usual_share(rows, others[1]) < 0.15:
        question = _question("reader.ask.category", rows, others[:2])
        choices = [order for c in others[:3] for order in _orders(phrase, c, others)]
        raise AmbiguousError(question, choices, _ADD_A_HEADER)
    return Columns(phrase, others[0] if others else None, width)


def worded_columns(rows: Sequence[Row]) -> list[int]:
    """The columns of words, leaving out those of dates, numbers and codes."""
    width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
    texts = {column: _texts(rows, column) for column in range(width)}
    return [column for column, cells in texts.items() if cells and share(is_data, cells) <= 0.6]


def _texts(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cell(column))]


def _usual_share(rows: Sequence[Row], column: int) -> float:
    return share(is_usual_category, _texts(rows, column))


def possible_orders(rows: Sequence[Row], columns: Sequence[int], width: int = 0) -> list[str]:
    """A `--columns` for each column that could be the phrase, the likeliest first."""
    by_usual = sorted(columns, key=lambda column: -_usual_share(rows, column))
    phrases = [c for c in by_usual if len(by_usual) < 3 or _usual_share(rows, c) < 0.5] or by_usual
    # Clues run longer than their answers.
    phrases.sort(key=lambda column: sum(map(len, _texts(rows, column))))
    orders = []
    for phrase in phrases[:4]:
        others = [column for column in by_usual if column != phrase]
        orders += _orders(phrase, others[0] if others else None, others, width)
    return orders


def _orders(phrase: int, category: int | None, others: Sequence[int], width: int = 0) -> list[str]:
    """With the next of the other columns as the clue, and with none."""
    clues = [column for column in others if column != category][:1]
    width = max(width, phrase + 1, *(column + 1 for column in others))
    return [",".join(Columns(phrase, category, width, clue).roles) for clue in (*clues, None)]


def _question(key: str, rows: Sequence[Row], columns: Sequence[int]) -> Text:
    row = next((row for row in rows if all(map(row.cell, columns))), rows[0])
    first, second = (repr(row.cell(column)[:40]) for column in sorted(columns))
    return t(key, line=str(row.line), first=first, second=second)
