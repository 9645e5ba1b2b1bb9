"""How to read a sheet, and the same in words, as `--columns` and the import grid give it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from urllib.parse import quote, unquote

from engine.language.text import Text, t
from engine.words.problem import ProblemError

ANY_SHEET = 0
ENCODINGS = (
    "cp1252", "mac-roman", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "cp850", "utf-8",
)  # fmt: skip
"""Those that a host may choose, where a file's letters are in doubt."""


class CellRole(StrEnum):
    """What a column is. Where lines are not split, what each line of a puzzle is."""

    PHRASE = auto()
    PHRASES = auto()
    """This column and every later one."""
    CATEGORY = auto()
    CLUE = auto()
    STORY = auto()
    NOTES = auto()
    OPTION = auto()
    """One of a quiz's choices. The phrase's column may then give its letter, or number from 1."""
    INDEX = auto()
    """The number of the right option, from 0."""
    UNUSED = "-"


ANSWERS = (CellRole.PHRASE, CellRole.PHRASES, CellRole.INDEX)


class Mark(StrEnum):
    """What a row is."""

    PUZZLE = auto()
    HEADER = auto()
    """Names the columns, or is a title."""
    HEADING = auto()
    COMMENT = auto()
    JOIN = auto()
    """The rest of the row above."""
    SKIP = auto()


class Grouping(StrEnum):
    """Marks many rows at once."""

    HEADINGS = auto()
    """Rows that are set apart, or else the first of each block, are headings."""
    BLOCKS = auto()
    """Each block of lines is one row. In a table, a row of one cell joins the row above."""


@dataclass(frozen=True)
class SheetPlan:
    roles: tuple[CellRole, ...] = (CellRole.PHRASE,)
    """With none, those that suit the separator."""
    split: str | None = None
    """A separator's name, or the mark itself. With None, the one that suits the roles."""
    layout: Grouping | None = None
    marks: Mapping[int, Mark] = field(default_factory=dict)
    """By row number, from 1. They outrank the marks that the file itself gives."""

    def __str__(self) -> str:
        is_implied = self.layout and self.roles == (CellRole.PHRASE,)
        words = [*(() if is_implied else self.roles), *filter(None, [self.layout])]
        split = [f"split-{quote(self.split)}"] if self.split else []
        return ",".join([*words, *split, *(f"{mark}-{row}" for row, mark in self.marks.items())])


@dataclass(frozen=True)
class Verdict:
    """What the reader makes of a sheet."""

    plans: list[SheetPlan]
    """Likeliest first. Without a `doubt` there is one."""
    doubt: Text | None = None
    is_stated: bool = False
    """Whether the file says what its columns are, or marks its headings."""


def option_for(plans: Mapping[int, SheetPlan]) -> str:
    """The `--columns` that gives these plans, by sheet number."""
    return ",".join(f"sheet-{at},{plan}" if at else str(plan) for at, plan in plans.items())


def choices_in(option: str) -> tuple[dict[int, SheetPlan], str | None]:
    """What a `--columns` gives: plans by sheet number, and an encoding."""
    named = {f"encoding-{name}": name for name in ENCODINGS}
    words = option.split(",")
    rest = ",".join(word for word in words if word not in named)
    return plans_in(rest) if rest else {}, next(filter(None, map(named.get, words)), None)


def plans_in(option: str) -> dict[int, SheetPlan]:
    """By sheet number. Words before any `sheet-N` are for `ANY_SHEET`."""
    words: dict[int, list[str]] = {}
    sheet = ANY_SHEET
    try:
        for word in map(str.strip, option.split(",")):
            if word.lower().startswith("sheet-"):
                sheet = int(word[6:])
            else:
                words.setdefault(sheet, []).append(word)
        plans = {at: _plan(each) for at, each in words.items()}
    except ValueError:
        plans = {}
    # A numbered sheet may have no phrase, which leaves it out.
    if not plans or set(plans.get(ANY_SHEET, SheetPlan()).roles or ANSWERS).isdisjoint(ANSWERS):
        raise ProblemError(t("reader.bad_columns", option=repr(option)))
    return plans


def _plan(words: list[str]) -> SheetPlan:
    roles, split, layout, marks = [], None, None, {}
    for word in words:
        name, _, value = word.partition("-")
        if name.lower() == "split" and value:
            split = unquote(value)
        elif name and value:
            marks[int(value)] = Mark(name.lower())
        elif word.lower() in tuple(Grouping):
            layout = Grouping(word.lower())
        else:
            roles.append(CellRole(word.lower()))
    return SheetPlan(tuple(roles or ([] if split else [CellRole.PHRASE])), split, layout, marks)
