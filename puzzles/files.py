"""Reads one file: by the plans that the host gave, or else by the likeliest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from engine.language.text import Text, t
from engine.words.alphabet import language_spelt_in
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, tidy
from puzzles import names
from puzzles.clean import cleaned, puzzles_of
from puzzles.follow import Followed, follow
from puzzles.formats.encoding import Spelling, decode
from puzzles.formats.json_records import json_sheet, looks_like_json
from puzzles.formats.text import text_sheet
from puzzles.grid import WHOLE, CellGrid, Worksheet, sample
from puzzles.own_format import own_format_of, read_own_format
from puzzles.plan import ANY_SHEET, CellRole, SheetPlan
from puzzles.rows import MOST_BYTES, ListRow
from puzzles.shapes.judge import Judge

_JSON = (".json", ".jsonl", ".ndjson")
_SUFFIXES = (".txt", ".csv", ".tsv", ".psv", ".tab", ".md", ".xlsx", ".xlsm", ".xls", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FILES_ABOUT = ("readme", "license", "licence", "changelog")
_SHEETS_ABOUT = re.compile("note|read ?me|instruction|about|info|rule")
_UNNAMED_SHEET = re.compile(
    r"(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|blad|arkusz|лист|data) ?\d*"
)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_ASSIGNMENT = re.compile(r"\s*(?:\w+ ){0,2}\w+ = ([\[{].*[]}]);?\s*", re.DOTALL)
_DOCUMENT = re.compile(r"\s*(?:\{\\rtf|<(?:\?xml|!doctype|html|table))", re.IGNORECASE)


@dataclass
class SheetReading:
    judge: Judge
    plan: SheetPlan
    doubt: Text | None
    """Set if the plan is only the likeliest of the judge's."""
    grid: CellGrid
    followed: Followed

    def first_rows(self, plan: SheetPlan) -> list[ListRow]:
        """The first few puzzles that a plan would give."""
        followed = self.followed
        if plan is not self.plan:
            followed = follow(self.judge.apply(plan), plan.roles, None, keeps=False)
        return [row for row in followed.rows[:100] if row.phrase and not row.problem][:3]


@dataclass
class FileReading:
    kind: str
    """Such as its encoding."""
    language: str
    rows: list[ListRow]
    """In the file's order, with repeats and those that have a `problem`."""
    puzzles: list[Puzzle]
    closing: tuple[str, ...] = ()
    """The comments after the last row."""
    sheets: list[SheetReading] = field(default_factory=list)
    """The game's own format has none."""
    spellings: list[Spelling] = field(default_factory=list)
    """The ways to read the letters of a file that does not settle them."""
    asks_spelling: bool = False
    """Whether the host has yet to choose one."""

    @property
    def doubt(self) -> Text | None:
        if self.asks_spelling:
            return t("reader.ask.letters", word=self.spellings[0].words)
        return next((sheet.doubt for sheet in self.sheets if sheet.doubt), None)

    @property
    def unused(self) -> list[str]:
        """The columns that hold something and are not played."""
        used = (sheet for sheet in self.sheets if sheet.followed.rows)
        return list({tidy(name)[:40]: None for sheet in used for name in sheet.followed.unused})


class StoredList(NamedTuple):
    rows: tuple[ListRow, ...]
    puzzles: tuple[Puzzle, ...]
    """Each phrase once."""
    closing: tuple[str, ...]


def files_in(folder: Path) -> list[Path]:
    """The lists in a folder and below it, without hidden files, lock files or a README."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in _SUFFIXES + _JSON
        and path.stem.lower() not in _FILES_ABOUT
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        and path.is_file()
    ]


def contents_of(path: Path) -> bytes:
    """Enough to tell that a file is too large, and no more."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ProblemError(t("reader.cannot_open", cause=str(error.strerror))) from None


def read_stored(data: bytes) -> StoredList:
    """A list in the data folder, with all that `write_list` needs to save it again."""
    read = read_file(data, keeps_all=True)
    if read.doubt:
        raise ProblemError(read.doubt)
    firsts: dict[str, Puzzle] = {}
    for puzzle in read.puzzles:
        firsts.setdefault(puzzle.phrase, puzzle)
    return StoredList(tuple(read.rows), tuple(firsts.values()), read.closing)


def read_file(
    data: bytes,
    name: str = "",
    plans: Mapping[int, SheetPlan] | None = None,
    *,
    encoding: str | None = None,
    language: str | None = None,
    usual_language: str = "en",
    keeps_all: bool = False,
) -> FileReading:
    """Raises `ProblemError` only if nothing can be read at all.

    A file's own language comes first, then `language`, then one that its letters show, and last
    `usual_language`. With `keeps_all`, each row has what it takes to save the list again.
    """
    if len(data) > MOST_BYTES:
        raise ProblemError(t("reader.too_large", megabytes=MOST_BYTES >> 20))
    if data.startswith(_WORKBOOK_SIGNATURES):
        from puzzles.formats.workbook import workbook_sheets  # Most parties never need calamine.

        read = _read_sheets("workbook", workbook_sheets(data), plans or {}, keeps_all)
    else:
        text, kind, spellings = decode(data, encoding)
        if version := own_format_of(text):
            rows, closing = read_own_format(text, version)
            read = FileReading(f"{kind}; format {version}", "", rows, [], closing)
        else:
            read = _read_sheets(kind, [_sheet_of(text, name)], plans or {}, keeps_all)
        read.spellings, read.asks_spelling = spellings, bool(spellings) and not encoding
    parts = [sheet.followed.rows for sheet in read.sheets] or [read.rows]
    if read.sheets:
        phrases = [row.phrase for rows in parts for row in sample(rows)]
        usual_language = language_spelt_in(phrases, usual_language)
    read.language = read.language or language or usual_language
    read.puzzles = [puzzle for rows in parts for puzzle in puzzles_of(rows, read.language)]
    read.rows = [row for rows in parts for row in rows]
    if keeps_all:
        read.rows = [row._replace(language=row.language or read.language) for row in read.rows]
    return read


def _sheet_of(text: str, name: str) -> Worksheet:
    """The content decides the format, since names are often wrong."""
    text = _FENCE.sub("", text) if "```" in text else text
    if _DOCUMENT.match(text):
        raise ProblemError(t("reader.rich_text"))
    if (code := _ASSIGNMENT.fullmatch(text)) and looks_like_json(code[1]):
        return json_sheet(code[1])
    is_named_json = name.lower().endswith(_JSON) and text.lstrip().startswith(("[", "{"))
    return json_sheet(text) if is_named_json or looks_like_json(text) else text_sheet(text)


def _read_sheets(
    kind: str, sheets: list[Worksheet], plans: Mapping[int, SheetPlan], keeps_all: bool
) -> FileReading:
    language = next((sheet.language for sheet in sheets if sheet.language), "")
    read = FileReading(kind, language, [], [])
    lists = [s for s in sheets if not _SHEETS_ABOUT.fullmatch(names.fold(s.name or ""))] or sheets
    for number, sheet in enumerate(sheets, 1):
        judge = Judge(sheet)
        if number in plans or any(sheet is other for other in lists):
            plan, doubt = _plan_for(judge, plans, number, has_others=len(lists) > 1)
        else:
            plan, doubt = SheetPlan((CellRole.UNUSED,)), None
        grid = judge.apply(plan := judge.completed(plan))
        followed = follow(grid, plan.roles, _topic(sheet, plan, len(lists) > 1), keeps_all)
        if not (keeps_all or doubt):  # A long file's cells take as much memory as its puzzles.
            sheet.lines, sheet.cells = [], None
            judge, grid = Judge(sheet), replace(grid, rows=[])
        followed.rows = _finished(followed.rows, sheet)
        read.sheets.append(SheetReading(judge, plan, doubt, grid, followed))
        read.closing += tuple(followed.closing)
    return read


def _plan_for(
    judge: Judge, plans: Mapping[int, SheetPlan], number: int, has_others: bool
) -> tuple[SheetPlan, Text | None]:
    """A plan for any sheet yields to what this one states, unless it names rows or a separator."""
    if number in plans:
        return plans[number], None
    verdict, given = judge.verdict, plans.get(ANY_SHEET)
    likeliest = verdict.plans[0]
    if not given or (has_others and not verdict.doubt):
        return likeliest, verdict.doubt
    if verdict.is_stated and not (given.marks or given.split):
        if not verdict.doubt:
            return likeliest, None
        stated = next((plan for plan in verdict.plans if not plan.marks), likeliest)
        if judge.split_for(stated) != WHOLE or judge.sheet.cells is not None:
            return replace(stated, layout=given.layout), None
    return given, None


def _topic(sheet: Worksheet, plan: SheetPlan, has_others: bool) -> str | None:
    """Where each sheet holds bare phrases, its name is their category."""
    name = sheet.name or ""
    is_bare = {CellRole.CATEGORY, CellRole.CLUE}.isdisjoint(plan.roles)
    if not is_bare or names.role_of(name) is CellRole.PHRASE:
        return None
    is_chosen = not (_UNNAMED_SHEET.fullmatch(names.fold(name)) or names.is_data(name))
    return name if names.is_usual_category(name) or (has_others and is_chosen) else None


def _finished(rows: list[ListRow], sheet: Worksheet) -> list[ListRow]:
    rows = list(map(cleaned, rows))
    if sheet.hidden and rows:
        rows += (ListRow(at + 1, "", problem=t("reader.hidden_row")) for at in sheet.hidden)
        rows.sort(key=lambda row: row.line)
    if sheet.language:
        rows = [row._replace(language=sheet.language) for row in rows]
    return rows
