"""Plans for a sheet that has columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from engine.language.text import t
from puzzles import names
from puzzles.grid import NAMED_SEPARATORS, CellGrid, filled, is_divider, share
from puzzles.plan import CellRole, Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.columns import Column, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import is_comment, is_known_header

_OPTION_KEY = re.compile(r"[A-Ea-e1-5]\W?")
_SEPARATOR = re.compile(": | - ")
_MANY = 4
"""So many cells on a file's only line are a list of phrases."""


def judge_table(grid: CellGrid) -> Verdict:
    """A row of one cell may be a phrase, a heading, or the end of the row above."""
    verdict, short = _judge(grid), short_rows(grid)
    plan, texts = verdict.plans[0], [grid.text(at).strip() for at in short]
    is_pair = CellRole.PHRASES not in plan.roles and set(plan.roles[1:]) - {CellRole.UNUSED}
    are_numbered = any(map(names.is_numbered_heading, texts))
    would_play = plan.roles[0] is CellRole.PHRASE and any(len(grid.rows[at]) == 1 for at in short)
    if not (short and is_pair and (are_numbered or would_play or verdict.doubt)):
        return verdict
    under = _judge(grid.marking({at + 1: Mark.HEADING for at in short})).plans
    headed = [replace(each, layout=Grouping.HEADINGS) for each in under[:2]]
    joined = replace(plan, layout=Grouping.BLOCKS)
    if are_numbered or short[0] == grid.body[0] or not any(grid.rows[at - 1] for at in short):
        plans = [*headed, plan]
    elif share(lambda text: text[:1].islower(), texts) > 0.5:
        plans = [joined, *verdict.plans, *headed]
    else:
        plans = [*verdict.plans[:2], *headed, joined]
    doubt = verdict.doubt or t("reader.ask.short_row", line=str(short[0] + 1))
    return replace(verdict, plans=plans, doubt=doubt)


def short_rows(grid: CellGrid) -> list[int]:
    """Rows with only their first cell, in a table where that is not the rule."""
    short = [at for at in grid.body if not any(grid.rows[at][1:])]
    return short if len(short) < 0.6 * len(grid.body) and not grid.sheet.has_keys else []


def _judge(grid: CellGrid) -> Verdict:
    roles = names.roles_in(grid.labels)
    has_one_name = CellRole.PHRASE in roles and (len(roles) == 1 or grid.sheet.has_keys)
    return _named(grid, roles) if has_one_name or is_known_header(grid.labels) else _unnamed(grid)


def _named(grid: CellGrid, roles: tuple[CellRole, ...]) -> Verdict:
    """A header of known names is believed, unless it is unclear what the answers point at."""
    rows, plan, header = grid.sampled(), SheetPlan(roles), grid.header or 0
    answers = _cells_at(rows, roles.index(CellRole.PHRASE))

    def with_role(role: CellRole, places: list[int]) -> SheetPlan:
        changed = tuple(role if at in places else old for at, old in enumerate(roles))
        return SheetPlan(changed, marks={header + 1: Mark.HEADER})

    spare = [c.at for c in worded_columns(rows) if CellRole.UNUSED in roles[c.at : c.at + 1]]
    if CellRole.OPTION in roles and share(str.isdecimal, answers) == 1:
        from_zero = with_role(CellRole.INDEX, [roles.index(CellRole.PHRASE)])
        if "0" in answers:
            return Verdict([from_zero], is_stated=True)
        if str(roles.count(CellRole.OPTION)) not in answers:
            plans = [from_zero, plan] if grid.sheet.has_keys else [plan, from_zero]
            return Verdict(plans, t("reader.ask.counting"), is_stated=True)
    elif CellRole.OPTION not in roles and spare[1:] and share(_OPTION_KEY.fullmatch, answers) > 0.8:
        return Verdict([with_role(CellRole.OPTION, spare)], t("reader.ask.columns"), is_stated=True)
    later = [at for at in grid.rows_marked(Mark.HEADER) if at > header and roles[1:]]
    unknown = [at for at in later if not is_known_header(grid.rows[at])]
    doubt = t("reader.ask.header", line=str(unknown[0] + 1)) if unknown else None
    return Verdict([plan], doubt, is_stated=True)


def _unnamed(grid: CellGrid) -> Verdict:
    rows = [row for row in grid.sampled() if 1 < len(row) <= grid.width]
    if not (columns := worded_columns(rows)):
        return Verdict([SheetPlan()])
    top, below = grid.body[0] + 1, worded_columns(rows[1:])
    header = {top: Mark.HEADER} if grid.header is None else {}
    if header and len(grid.body) == 1 and filled(rows[0]) >= _MANY:
        return Verdict([SheetPlan((CellRole.PHRASES,))], t("reader.ask.split", line=str(top)))
    has_odd_top = bool(header and below and _is_odd_first_row(grid, below))
    columns = below if has_odd_top else columns
    named = names.roles_in(grid.rows[top - 1] if has_odd_top else grid.labels)
    orders = [*_quiz(grid, columns), *_orders(grid, columns, named)]
    plans = [SheetPlan(order, marks=header if has_odd_top else {}) for order in orders]
    is_sure = CellRole.OPTION not in orders[0] and _has_one_reading(grid, columns, named)
    plans = plans[:1] if is_sure else plans
    plans[2:2] = [SheetPlan(orders[0])] if has_odd_top else []
    if is_sure:
        return Verdict(plans, t("reader.ask.header", line=str(top)) if has_odd_top else None)
    # With a column for each topic the cells are alike, and the header may have usual names.
    are_topics = len(columns) > 2 or share(names.is_usual_category, rows[0]) > 0.5
    if are_topics and columns[1:] and orders[0].count(CellRole.PHRASE) == 1:
        lengths = [column.length for column in below or columns]
        are_alike = max(lengths) < 2 * min(lengths) and all(c.holds_phrases for c in below)
        is_ragged = grid.split == "comma" and len(set(map(len, grid.sampled()))) > 1
        topics = SheetPlan((CellRole.PHRASES,), marks={} if is_ragged else header)
        plans.insert(0 if are_alike else 2, topics)
    return Verdict(plans, t("reader.ask.columns"))


def _has_one_reading(grid: CellGrid, columns: list[Column], named: tuple[CellRole, ...]) -> bool:
    """Phrases alone beside numbers or dates, or else beside categories that repeat."""
    rows, (phrase, *others) = grid.sampled(), likeliest_phrases(columns)
    if share(lambda row: row[1:], rows) < 0.8 or not phrase.holds_phrases or len(others) > 1:
        return False
    if len(rows) > 2 and share(_SEPARATOR.search, phrase.cells) > 0.8:
        return False
    if others:
        agrees = all(role is CellRole.UNUSED or at == others[0].at for at, role in enumerate(named))
        return agrees and others[0].holds_categories
    # "Summer, 1969" and "10,000 steps" are phrases.
    is_prose = any(re.match(r" |\d{3}\b", cell) for row in rows for cell in row[1:])
    return not grid.splits_at_punctuation or (grid.split in ("comma", "semicolon") and not is_prose)


def _is_odd_first_row(grid: CellGrid, below: list[Column]) -> bool:
    """Whether the first row is unlike the rest, as a header or a title would be."""
    (top, *rest), lines = grid.body[:3], grid.sheet.lines
    is_parted = not lines[top + 1] or is_divider(lines[top + 1])
    if is_comment(lines[top]) or (is_parted and rest[1:] == [rest[0] + 1]):
        return True
    worded, rows = {column.at: column for column in below}, grid.sampled()[1:]

    def is_odd(at: int, cell: str) -> bool:
        if (column := worded.get(at)) is None:
            return not names.is_data(cell) and bool(_cells_at(rows, at))
        is_name = column.holds_categories or (names.names_column(cell) and not cell.isupper())
        lacks_question = column.questions > 0.9 and len(rows) > 2 and not cell.endswith("?")
        return lacks_question or (is_name and cell not in column.cells)

    cells = enumerate(map(str.strip, grid.rows[top]))
    return any(is_odd(at, cell) for at, cell in cells if cell and not names.is_usual_category(cell))


def _orders(
    grid: CellGrid, columns: list[Column], named: tuple[CellRole, ...]
) -> Iterator[tuple[CellRole, ...]]:
    """Roles for the columns, likeliest first. Tables side by side all get the same."""
    dense = {column.at: column for column in columns if column.filled > 0.4}
    runs = groupby(range(grid.width), dense.__contains__)
    tables = [[dense[at] for at in run] for is_dense, run in runs if is_dense]
    if len(tables) < 2 or set(map(len, tables)) not in ({2}, {3}):
        tables = [columns]
    is_flash_card = grid.split not in (None, *NAMED_SEPARATORS) or (
        grid.split == "brackets" and grid.sheet.lines[grid.body[0]][0] not in "[("
    )
    ranked = likeliest_phrases(tables[0], term_first=is_flash_card or len(tables[0]) > 2)
    ranks = {CellRole.PHRASE: -1, CellRole.UNUSED: 0}
    by_name = {at: ranks.get(role, 1) for at, role in enumerate(named)}
    shifts = [table[0].at - tables[0][0].at for table in tables]
    for phrase in sorted(ranked, key=lambda column: by_name.get(column.at, 0))[:3]:
        roles = roles_around(phrase, tables[0], Mark.HEADING in grid.marks.values())
        yield in_order({at + by: role for at, role in roles.items() for by in shifts}, grid.width)


def _quiz(grid: CellGrid, columns: list[Column]) -> list[tuple[CellRole, ...]]:
    """A question, then its options, and the right one again or its letter."""
    question = next((column.at for column in columns if column.questions > 0.5), grid.width)
    options = {column.at: CellRole.OPTION for column in columns if column.at > question}
    for at in range(question + 1, min(grid.width, question + 10)) if len(options) > 1 else ():
        rows = [row for row in grid.sampled() if len(row) > at]
        points = [_OPTION_KEY.fullmatch(row[at].strip()) or row[at] in row[:at] for row in rows]
        if share(bool, points) > 0.8:
            rest = {columns[0].at: CellRole.CATEGORY, question: CellRole.CLUE, at: CellRole.PHRASE}
            return [in_order(options | rest, grid.width)]
    return []


def _cells_at(rows: list[list[str]], at: int) -> list[str]:
    return [cell for row in rows for cell in map(str.strip, row[at : at + 1]) if cell]
