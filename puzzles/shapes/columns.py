"""What the cells of a column look like, and so which column is likeliest to be the phrase."""

from collections.abc import Sequence
from itertools import zip_longest

from puzzles import names
from puzzles.grid import MOST_COLUMNS, share
from puzzles.plan import CellRole


def asks(text: str) -> bool:
    return text.rstrip().endswith("?") or "__" in text


class Column:
    def __init__(self, at: int, cells: list[str], rows: int) -> None:
        self.at, self.cells, self.filled = at, cells, len(cells) / rows
        self.distinct = len(set(map(str.casefold, cells))) / len(cells)
        self.usual, self.questions = share(names.is_usual_category, cells), share(asks, cells)
        self.length = sum(map(len, cells)) / len(cells)
        self.words = sum(len(cell.split()) for cell in cells) / len(cells)
        self.holds_categories = self.usual >= 0.75 or (len(cells) >= 4 and self.distinct <= 0.5)
        is_plain = max(self.usual, self.questions) < 0.5
        self.holds_phrases = is_plain and self.distinct > 0.75 and self.length < 60


def worded_columns(rows: Sequence[Sequence[str]]) -> list[Column]:
    """Without those that hold numbers, dates, codes or pronunciations."""
    columns = zip_longest(*(row[:MOST_COLUMNS] for row in rows), fillvalue="")
    return [
        Column(at, cells, len(rows))
        for at, cells in enumerate([cell.strip() for cell in c if cell.strip()] for c in columns)
        if cells and share(names.is_data, cells) <= 0.5
    ]


def likeliest_phrases(columns: list[Column], term_first: bool = False) -> list[Column]:
    """Best first. `term_first` breaks a tie as flash cards would."""
    questions = [column.at for column in columns if column.questions > 0.5]
    answer = min((c.at for c in columns if questions and c.at > questions[0]), default=None)
    wordiest = max((column.words for column in columns), default=0)

    def score(column: Column) -> float:
        is_term = column.words < 1.4 and wordiest >= 2.5
        signs = 2 * share(str.isupper, column.cells) + 2 * (column.at == answer) + is_term
        against = 3 * (column.usual + column.questions - column.filled)
        against += 4 * column.holds_categories + 4 * (1 - column.distinct) * (column.distinct < 0.7)
        order = -column.at if term_first else column.at
        return signs - against - max(0, column.length - 25) / 20 + order / 100

    return sorted(columns, key=score, reverse=True)


def roles_around(phrase: Column, columns: list[Column], has_headings: bool) -> dict[int, CellRole]:
    """The roles that suit the other columns, if this one is the phrase."""
    others = [column for column in columns if column is not phrase]
    # Beside other columns, one that never changes says nothing of a puzzle.
    others = [column for column in others if len(set(column.cells)) > 1] or others
    sparse = [c for c in others if c.filled < 0.5 and c.at < phrase.at]
    categories = [c for c in others if c.distinct < 0.7 or c.usual > 0.7 or c in sparse]
    clues = sorted((c for c in others if c not in categories), key=lambda c: -c.questions)
    category = max(categories, key=lambda c: (c.usual, c.distinct), default=None)
    if clues and not category and not has_headings:
        before = [column for column in clues if column.at < phrase.at]
        category = min(before or clues[:1], key=lambda column: column.at)
        clues = [column for column in before if column is not category]
    chosen = ((phrase, CellRole.PHRASE), (category, CellRole.CATEGORY))
    roles = {column.at: role for column, role in chosen if column}
    return roles | {column.at: CellRole.CLUE for column in clues[:1]}


def in_order(roles: dict[int, CellRole], width: int) -> tuple[CellRole, ...]:
    return tuple(roles.get(at, CellRole.UNUSED) for at in range(width))
