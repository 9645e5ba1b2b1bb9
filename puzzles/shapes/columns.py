"""What the cells of a column look like, and so which column is likeliest to be the phrase."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from puzzles import names
from puzzles.grid import share
from puzzles.plan import CellRole


def asks(text: str) -> bool:
    return text.rstrip().endswith("?") or "__" in text


@dataclass(frozen=True)
class Column:
    """Each figure but the last two is a share of its cells."""

    at: int
    cells: list[str]
    filled: float
    distinct: float
    usual: float
    questions: float
    capitals: float
    length: float
    words: float

    @property
    def holds_categories(self) -> bool:
        return self.usual >= 0.75 or (len(self.cells) >= 4 and self.distinct <= 0.5)

    @property
    def holds_phrases(self) -> bool:
        return self.distinct > 0.75 and max(self.usual, self.questions) < 0.5 and self.length < 60


def worded_columns(rows: Sequence[Sequence[str]]) -> list[Column]:
    """Without those that hold numbers, dates, codes or pronunciations."""
    columns = []
    for at, column in enumerate(zip_longest(*(row[:50] for row in rows), fillvalue="")):
        cells = [cell.strip() for cell in column if cell.strip()]
        if share(lambda cell: not names.is_data(cell), cells) >= 0.5:
            columns.append(
                Column(
                    at,
                    cells,
                    filled=len(cells) / len(rows),
                    distinct=len(set(map(str.casefold, cells))) / len(cells),
                    usual=share(names.is_usual_category, cells),
                    questions=share(asks, cells),
                    capitals=share(str.isupper, cells),
                    length=sum(map(len, cells)) / len(cells),
                    words=sum(len(cell.split()) for cell in cells) / len(cells),
                )
            )
    return columns


def likeliest_phrases(columns: list[Column], term_first: bool) -> list[Column]:
    """Best first. `term_first` breaks a tie as flash cards would."""
    questions = [column.at for column in columns if column.questions > 0.5]
    after = min((c.at for c in columns if questions and c.at > questions[0]), default=None)
    wordiest = max((column.words for column in columns), default=0)

    def score(column: Column) -> float:
        is_term = column.words < 1.4 and wordiest >= 2.5
        signs = 2 * column.capitals + 2 * (column.at == after) + is_term + 3 * column.filled
        against = 3 * column.usual + 3 * column.questions + 4 * column.holds_categories
        against += 4 * (1 - column.distinct) if column.distinct < 0.7 else 0
        order = -column.at if term_first else column.at
        return signs - against - max(0, column.length - 25) / 20 + order / 100

    return sorted(columns, key=score, reverse=True)


def roles_around(
    phrase: Column, columns: list[Column], under_headings: bool
) -> dict[int, CellRole]:
    """The roles that suit the other columns, if this one is the phrase."""
    others = [column for column in columns if column is not phrase]
    # Beside other columns, one that never changes says nothing of a puzzle.
    others = [column for column in others if len(set(column.cells)) > 1] or others
    categories = [
        c
        for c in others
        if c.distinct < 0.7 or c.usual > 0.7 or (c.filled < 0.5 and c.at < phrase.at)
    ]
    category = max(categories, key=lambda c: (c.usual, c.distinct), default=None)
    clues = [c for c in others if c not in categories]
    clue = max(clues, key=lambda c: (c.questions, -c.at), default=None)
    if clue and not category and not under_headings:
        earlier = [column for column in clues if column.at < clue.at < phrase.at]
        later = [column for column in clues if clue.at < column.at < phrase.at]
        category, clue = (earlier[0], clue) if earlier else (clue, later[0] if later else None)
    chosen = ((phrase, CellRole.PHRASE), (category, CellRole.CATEGORY), (clue, CellRole.CLUE))
    return {column.at: role for column, role in chosen if column}


def in_order(roles: dict[int, CellRole], width: int) -> tuple[CellRole, ...]:
    return tuple(roles.get(at, CellRole.UNUSED) for at in range(max(width, max(roles) + 1)))
