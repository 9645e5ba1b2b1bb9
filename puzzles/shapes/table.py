"""Plans for a sheet that has columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from engine.language.text import t
from puzzles import names
from puzzles.grid import SEPARATORS, filled, share
from puzzles.plan import CellRole, Grouping, Mark, SheetPlan, Verdict
from puzzles.shapes.columns import Column, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import MarkedGrid, is_comment, is_divider, is_known_header

_OPTION_KEY = re.compile(r"[A-Ea-e1-5]\W?")
_MANY = 4
"""So many cells on a file's only line are a list of phrases."""


def judge_table(found: MarkedGrid) -> Verdict:
    roles = names.roles_in(found.labels)
    has_one_name = CellRole.PHRASE in roles and (len(roles) == 1 or found.grid.sheet.has_keys)
    is_named = has_one_name or is_known_header(found.labels)
    return _with_short_rows(found, _named(found, roles) if is_named else _unnamed(found))


def short_rows(found: MarkedGrid) -> list[int]:
    """Rows with only their first cell, in a table where that is not the rule."""
    rows = found.grid.rows
    short = [at for at in found.body if not any(rows[at][1:])]
    return short if len(short) < 0.6 * len(found.body) else []


def _named(found: MarkedGrid, roles: tuple[CellRole, ...]) -> Verdict:
    """A header of known names is believed, unless it is unclear what the answers point at."""
    rows, plan, header = found.sampled(), SheetPlan(roles), found.header or 0
    answers = _cells_at(rows, roles.index(CellRole.PHRASE))

    def with_role(role: CellRole, places: list[int]) -> SheetPlan:
        changed = tuple(role if at in places else old for at, old in enumerate(roles))
        return SheetPlan(changed, marks={header + 1: Mark.HEADER})

    if CellRole.OPTION in roles and share(str.isdecimal, answers) == 1:
        from_zero = with_role(CellRole.INDEX, [roles.index(CellRole.PHRASE)])
        if "0" in answers:
            return Verdict([from_zero], is_stated=True)
        if str(roles.count(CellRole.OPTION)) not in answers:
            plans = [from_zero, plan] if found.grid.sheet.has_keys else [plan, from_zero]
            return Verdict(plans, t("reader.ask.counting"), is_stated=True)
    spare = [c.at for c in worded_columns(rows) if CellRole.UNUSED in roles[c.at : c.at + 1]]
    if (
        CellRole.OPTION not in roles
        and len(spare) > 1
        and share(_OPTION_KEY.fullmatch, answers) > 0.8
    ):
        return Verdict([with_role(CellRole.OPTION, spare)], t("reader.ask.columns"), is_stated=True)
    later = [at for at, mark in found.marks.items() if mark is Mark.HEADER and at > header]
    unknown = [at for at in later if roles[1:] and not is_known_header(found.grid.rows[at])]
    doubt = t("reader.ask.header", line=str(unknown[0] + 1)) if unknown else None
    return Verdict([plan], doubt, is_stated=True)


def _unnamed(found: MarkedGrid) -> Verdict:
    rows = [row for row in found.sampled() if 1 < len(row) <= found.width]
    if not worded_columns(rows):
        return Verdict([SheetPlan()])
    top = found.body[0] + 1
    if len(found.body) == 1 and filled(rows[0]) >= _MANY and found.header is None:
        return Verdict([SheetPlan((CellRole.PHRASES,))], t("reader.ask.split", line=str(top)))
    header = {top: Mark.HEADER} if found.header is None else {}
    below = worded_columns(rows[1:])
    has_odd_top = bool(header and below and _is_odd_first_row(found, below))
    columns = below if has_odd_top else worded_columns(rows)
    named = names.roles_in(found.grid.rows[top - 1] if has_odd_top else found.labels, loosely=True)
    orders = [*_quiz(found, columns), *_orders(found, columns, named)]
    plans = [SheetPlan(order, marks=header if has_odd_top else {}) for order in orders]
    if CellRole.OPTION not in orders[0] and _has_one_reading(found, columns, named):
        if has_odd_top:
            return Verdict([plans[0], SheetPlan(orders[0])], t("reader.ask.header", line=str(top)))
        return Verdict(plans[:1])
    plans[2:2] = [SheetPlan(orders[0])] if has_odd_top else []
    if len(columns) > 1 and orders[0].count(CellRole.PHRASE) == 1:
        # A column for each topic has alike cells, and its header may have usual names.
        lengths = [column.length for column in below or columns]
        are_alike = max(lengths) < 2 * min(lengths) and all(c.holds_phrases for c in below)
        are_topics = len(columns) > 2 or share(names.is_usual_category, rows[0]) > 0.5
        is_ragged = found.grid.split == "comma" and len(set(map(len, found.sampled()))) > 1
        if are_topics:
            plans.insert(
                0 if are_alike else 2,
                SheetPlan((CellRole.PHRASES,), marks={} if is_ragged else header),
            )
    return Verdict(plans, t("reader.ask.columns"))


def _has_one_reading(found: MarkedGrid, columns: list[Column], named: tuple[CellRole, ...]) -> bool:
    """Phrases alone beside numbers or dates, or else beside categories that repeat."""
    grid, rows = found.grid, found.sampled()
    phrase, *others = likeliest_phrases(columns, term_first=False)
    if share(lambda row: row[1:], rows) < 0.8 or not phrase.holds_phrases or len(others) > 1:
        return False
    if others:
        agrees = all(role is CellRole.UNUSED or at == others[0].at for at, role in enumerate(named))
        return agrees and others[0].holds_categories
    # "Summer, 1969" and "10,000 steps" are phrases.
    is_prose = any(re.match(r" |\d{3}\b", cell) for row in rows for cell in row[1:])
    return not grid.splits_at_punctuation or (grid.split in ("comma", "semicolon") and not is_prose)


def _is_odd_first_row(found: MarkedGrid, below: list[Column]) -> bool:
    """Whether the first row is unlike the rest, as a header or a title would be."""
    (top, *rest), lines = found.body[:3], found.grid.sheet.lines
    is_parted = not lines[top + 1] or is_divider(lines[top + 1])
    if is_comment(lines[top]) or (is_parted and rest[1:] == [rest[0] + 1]):
        return True
    worded, rows = {column.at: column for column in below}, found.sampled()[1:]

    def is_odd(at: int, cell: str) -> bool:
        if (column := worded.get(at)) is None:
            return not names.is_data(cell) and bool(_cells_at(rows, at))
        is_name = column.holds_categories or (names.names_column(cell) and not cell.isupper())
        lacks_question = column.questions > 0.9 and len(rows) > 2 and not cell.endswith("?")
        return lacks_question or (is_name and cell not in column.cells)

    cells = enumerate(map(str.strip, found.grid.rows[top]))
    return any(is_odd(at, cell) for at, cell in cells if cell and not names.is_usual_category(cell))


def _orders(
    found: MarkedGrid, columns: list[Column], named: tuple[CellRole, ...]
) -> Iterator[tuple[CellRole, ...]]:
    """Roles for the columns, likeliest first. Tables side by side all get the same."""
    dense = {column.at: column for column in columns if column.filled > 0.4}
    runs = groupby(range(found.width), dense.__contains__)
    tables = [[dense[at] for at in run] for is_dense, run in runs if is_dense]
    if len(tables) < 2 or set(map(len, tables)) not in ({2}, {3}):
        tables = [columns]
    split, opening = found.grid.split, found.texts(found.body[:1])[0][:1]
    is_flash_card = split not in (None, *SEPARATORS) or (
        split == "brackets" and opening not in "[("
    )
    ranked = likeliest_phrases(tables[0], term_first=is_flash_card or len(tables[0]) > 2)
    ranks = {
        at: {CellRole.PHRASE: -1, CellRole.UNUSED: 0}.get(role, 1) for at, role in enumerate(named)
    }
    shifts = [table[0].at - tables[0][0].at for table in tables]
    for phrase in sorted(ranked, key=lambda column: ranks.get(column.at, 0))[:3]:
        roles = roles_around(phrase, tables[0], found.has_headings)
        yield in_order({at + by: role for at, role in roles.items() for by in shifts}, found.width)


def _quiz(found: MarkedGrid, columns: list[Column]) -> Iterator[tuple[CellRole, ...]]:
    """A question, then its options, and the right one again or its letter."""
    question = next((column.at for column in columns if column.questions > 0.5), found.width)
    roles = {column.at: CellRole.OPTION for column in columns if column.at > question}
    rows = found.sampled()
    for at in range(question + 1, found.width) if len(roles) > 1 else ():
        points = [
            bool(_OPTION_KEY.fullmatch(row[at].strip())) or row[at] in row[:at]
            for row in rows
            if len(row) > at
        ]
        if share(bool, points) > 0.8:
            roles |= {columns[0].at: CellRole.CATEGORY} | {
                question: CellRole.CLUE,
                at: CellRole.PHRASE,
            }
            yield in_order(roles, found.width)
            return


def _with_short_rows(found: MarkedGrid, verdict: Verdict) -> Verdict:
    """A row of one cell may be a phrase, a heading, or the end of the row above."""
    grid, plan = found.grid, verdict.plans[0]
    if (
        grid.sheet.has_keys
        or CellRole.PHRASES in plan.roles
        or set(plan.roles[1:]) <= {CellRole.UNUSED}
    ):
        return verdict
    short = short_rows(found)
    texts = [grid.text(at).strip() for at in short]
    are_numbered = any(map(names.is_numbered_heading, texts))
    would_play = plan.roles[0] is CellRole.PHRASE and any(len(grid.rows[at]) == 1 for at in short)
    if not short or not (are_numbered or would_play or verdict.doubt):
        return verdict
    headed = [_under_headings(found, each) for each in verdict.plans[:2]]
    joined = replace(plan, layout=Grouping.BLOCKS)
    if are_numbered or short[0] == found.body[0] or not any(grid.rows[at - 1] for at in short):
        plans = [*headed, plan]
    elif share(lambda text: text[:1].islower(), texts) > 0.5:
        plans = [joined, *verdict.plans, *headed]
    else:
        plans = [*verdict.plans[:2], *headed, joined]
    doubt = verdict.doubt or t("reader.ask.short_row", line=str(short[0] + 1))
    return replace(verdict, plans=plans, doubt=doubt)


def _under_headings(found: MarkedGrid, plan: SheetPlan) -> SheetPlan:
    """The headings are then the categories, unless a column plainly is."""
    keeps = CellRole.CLUE in plan.roles or any(
        c.holds_categories for c in worded_columns(found.sampled())
    )
    roles = tuple(
        CellRole.CLUE if role is CellRole.CATEGORY and not keeps else role for role in plan.roles
    )
    return replace(plan, roles=roles, layout=Grouping.HEADINGS)


def _cells_at(rows: list[list[str]], at: int) -> list[str]:
    return [cell for row in rows for cell in map(str.strip, row[at : at + 1]) if cell]
