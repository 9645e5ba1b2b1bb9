"""Plans for a sheet that has columns."""

import re
from dataclasses import replace
from itertools import groupby

from engine.language.text import t
from puzzles import names
from puzzles.grid import SEPARATORS, filled, sample, share
from puzzles.plan import Layout, Mark, Plan, Role
from puzzles.shapes.columns import Column, in_order, likeliest_phrases, roles_around, worded_columns
from puzzles.shapes.marks import MarkedGrid, is_comment, is_divider, is_known_header
from puzzles.shapes.verdict import Verdict

_OPTION_KEY = re.compile(r"[A-Ea-e1-5]\W?")
_MANY = 4
"""So many cells on a file's only line are a list of phrases."""


def judge_table(found: MarkedGrid) -> Verdict:
    roles = names.roles_in(found.labels)
    is_named = is_known_header(found.labels) or roles == (Role.PHRASE,)
    is_named |= found.grid.sheet.has_keys and Role.PHRASE in roles
    verdict = _named(found, roles) if is_named else _unnamed(found, roles)
    return _with_short_rows(found, verdict)


def _named(found: MarkedGrid, roles: tuple[Role, ...]) -> Verdict:
    """A header of known names is believed, unless the answers only point at options."""
    rows, plan = [found.grid.rows[at] for at in sample(found.body)], Plan(roles)
    at = roles.index(Role.PHRASE)
    keys = [row[at].strip() for row in rows if len(row) > at and row[at].strip()]
    header = {(found.header or 0) + 1: Mark.HEADER}
    from_zero = Plan((*roles[:at], Role.INDEX, *roles[at + 1 :]), marks=header)
    if Role.OPTION in roles and keys and all(map(str.isdecimal, keys)):
        if "0" in keys:
            return Verdict([from_zero], is_stated=True)
        if str(roles.count(Role.OPTION)) not in keys:
            plans = [from_zero, plan] if found.grid.sheet.has_keys else [plan, from_zero]
            return Verdict(plans, t("reader.ask.counting"), is_stated=True)
    spare = [
        column.at for column in worded_columns(rows) if roles[column.at :][:1] == (Role.UNUSED,)
    ]
    if Role.OPTION not in roles and len(spare) > 1 and share(_OPTION_KEY.fullmatch, keys) > 0.8:
        quiz = tuple(Role.OPTION if at in spare else role for at, role in enumerate(roles))
        return Verdict([Plan(quiz, marks=header)], t("reader.ask.columns"), is_stated=True)
    later = [at for at, mark in found.marks.items() if mark is Mark.HEADER]
    for at in later if len(roles) > 1 else ():
        if at > (found.header or 0) and not is_known_header(found.grid.rows[at]):
            return Verdict([plan], t("reader.ask.header", line=str(at + 1)), is_stated=True)
    return Verdict([plan], is_stated=True)


def _unnamed(found: MarkedGrid, named: tuple[Role, ...]) -> Verdict:
    grid, body = found.grid, found.body
    if not body:
        return Verdict([Plan()])
    top, first = body[0], grid.rows[body[0]]
    if len(body) == 1 and filled(first) >= _MANY and found.header is None:
        return Verdict([Plan((Role.PHRASES,))], t("reader.ask.split", line=str(top + 1)))
    rows = [grid.rows[at] for at in sample(body) if 1 < len(grid.rows[at]) <= found.width] or [
        first
    ]
    below = worded_columns(rows[1:])
    odd_top = found.header is None and _is_odd_first_row(found, below)
    if odd_top:  # A form's header is a whole question, with the name in it.
        named = names.roles_in(first, loosely=True)
    columns = below if odd_top and below else worded_columns(rows)
    if not columns:
        return Verdict([Plan()])
    orders = _orders(found, columns, named, rows)
    if not odd_top and _is_plain(found, columns, named) and Role.OPTION not in orders[0]:
        return Verdict([Plan(orders[0])])
    header = {top + 1: Mark.HEADER} if found.header is None else {}
    plans = [Plan(order, marks=header if odd_top else {}) for order in orders]
    is_plain_below = odd_top and _is_plain(found, columns, named)
    if odd_top:
        plans.insert(1 if is_plain_below else 2, Plan(orders[0]))
    topics = Plan((Role.PHRASES,), marks=header)
    lengths = [column.length for column in below or columns]
    are_alike = max(lengths) < 2 * min(lengths) and all(c.holds_phrases for c in below)
    are_usual = share(names.is_usual_category, [cell for cell in first if cell.strip()]) > 0.5
    if len(columns) > 1 and are_alike and are_usual:
        plans.insert(0, topics)
    elif len(columns) > 2 and orders[0].count(Role.PHRASE) == 1:
        is_ragged = grid.split == "comma" and len({len(grid.rows[at]) for at in body[:50]}) > 1
        plans.insert(0 if are_alike else 2, Plan((Role.PHRASES,)) if is_ragged else topics)
    if is_plain_below:
        return Verdict(plans, t("reader.ask.header", line=str(top + 1)))
    return Verdict(plans, t("reader.ask.columns"))


def _orders(
    found: MarkedGrid, columns: list[Column], named: tuple[Role, ...], rows: list[list[str]]
) -> list[tuple[Role, ...]]:
    """Roles for the columns, likeliest first. Tables side by side all get the same."""
    dense = {column.at: column for column in columns if column.filled > 0.4}
    runs = groupby(range(found.width), dense.__contains__)
    tables = [[dense[at] for at in run] for is_dense, run in runs if is_dense]
    if len(tables) < 2 or {len(table) for table in tables} not in ({2}, {3}):
        tables = [columns]
    opening = found.grid.sheet.lines[found.body[0]][:1]
    is_flash_card = found.grid.split not in (None, *SEPARATORS)
    term_first = is_flash_card or (found.grid.split == "brackets" and opening not in "[(")
    ranked = likeliest_phrases(tables[0], term_first or len(tables[0]) > 2)
    said = dict(enumerate(named))
    ranked.sort(key=lambda c: (said.get(c.at) is not Role.PHRASE, said.get(c.at, "-") != "-"))
    under_headings, orders = Mark.HEADING in found.marks.values(), []
    for phrase in ranked[:3]:
        roles = roles_around(phrase, tables[0], under_headings)
        shifts = [table[0].at - tables[0][0].at for table in tables]
        every = {at + shift: role for at, role in roles.items() for shift in shifts}
        orders.append(in_order(every, found.width))
    return _quiz(found.width, columns, rows) + orders


def _quiz(width: int, columns: list[Column], rows: list[list[str]]) -> list[tuple[Role, ...]]:
    """A question, then its options, and somewhere the letter of the right one."""
    question = next((column for column in columns if column.questions > 0.5), None)
    options = [column.at for column in columns if question and column.at > question.at]
    if not question or len(options) < 2:
        return []
    roles = dict.fromkeys(options, Role.OPTION) | {question.at: Role.CLUE}
    roles |= {c.at: Role.CATEGORY for c in columns[:1] if c.at < question.at}
    for at in range(question.at + 1, width):
        keys = [row[at].strip() for row in rows if len(row) > at]
        repeats = share(lambda row, at=at: row[at:][:1] and row[at] in row[:at], rows)  # type: ignore[misc]
        if max(share(_OPTION_KEY.fullmatch, keys), repeats) > 0.8:
            return [in_order(roles | {at: Role.PHRASE}, width)]
    return []


def _is_plain(found: MarkedGrid, columns: list[Column], named: tuple[Role, ...]) -> bool:
    """Phrases alone beside numbers or dates, or else beside categories that repeat."""
    grid = found.grid
    if share(lambda at: len(grid.rows[at]) > 1, sample(found.body)) < 0.8:
        return False
    if len(columns) == 1:
        cells = [cell for at in sample(found.body) for cell in grid.rows[at][1:]]
        reads_as_prose = grid.split not in ("comma", "semicolon") or any(
            re.match(r" |\d{3}\b", cell) for cell in cells
        )
        return columns[0].holds_phrases and not (grid.splits_at_punctuation and reads_as_prose)
    phrase, category, *more = likeliest_phrases(columns, term_first=False)
    agrees = all(role is Role.UNUSED or at == category.at for at, role in enumerate(named))
    return agrees and not more and phrase.holds_phrases and category.holds_categories


def _is_odd_first_row(found: MarkedGrid, below: list[Column]) -> bool:
    """Whether the first row is unlike the rest, as a header or a title would be."""
    grid, (top, *rest) = found.grid, found.body[:50]
    if not below:
        return False
    row, lines = grid.rows[top], grid.sheet.lines
    # A gap or a rule below it sets it apart, unless every row has one.
    stands_alone = len(rest) > 1 and rest[1] == rest[0] + 1 and rest[0] > top + 1
    if is_comment(lines[top]) or (
        stands_alone and (not lines[top + 1] or is_divider(lines[top + 1]))
    ):
        return True
    by_place = {column.at: column for column in below}
    for at, cell in enumerate(map(str.strip, row)):
        column = by_place.get(at)
        if not cell or names.is_usual_category(cell):
            continue
        if not column:
            if not names.is_data(cell) and any(
                grid.rows[b][at:][:1] not in ([], [""]) for b in rest
            ):
                return True
        elif (
            (names.names_column(cell) and not cell.isupper() and cell not in column.cells)
            or (column.holds_categories and cell not in column.cells)
            or (column.questions > 0.9 and len(rest) > 2 and not cell.endswith("?"))
        ):
            return True
    return False


def _with_short_rows(found: MarkedGrid, verdict: Verdict) -> Verdict:
    """A row of one cell may be a phrase, a heading, or the end of the row above."""
    grid, plan = found.grid, verdict.plans[0]
    if grid.sheet.has_keys or Role.PHRASES in plan.roles or set(plan.roles[1:]) <= {Role.UNUSED}:
        return verdict
    short = short_rows(found)
    texts = [grid.text(at).strip() for at in short]
    are_headings = any(map(names.is_numbered_heading, texts))
    is_played = plan.roles[0] is Role.PHRASE and any(len(grid.rows[at]) == 1 for at in short)
    if not short or not (are_headings or is_played or verdict.doubt):
        return verdict
    roles = plan.roles
    if Role.CLUE not in roles and not any(c.holds_categories for c in _sampled(found)):
        roles = tuple(Role.CLUE if role is Role.CATEGORY else role for role in roles)
    headed, joined = (
        replace(plan, roles=roles, layout=Layout.HEADINGS),
        replace(plan, layout=Layout.BLOCKS),
    )
    if are_headings or short[0] == found.body[0] or all(not grid.rows[at - 1] for at in short):
        plans = [headed, *(replace(p, layout=Layout.HEADINGS) for p in verdict.plans[1:2]), plan]
    elif share(lambda text: text[:1].islower(), texts) > 0.5:
        plans = [joined, *verdict.plans, headed]
    else:
        plans = [*verdict.plans[:2], headed, joined]
    doubt = verdict.doubt or t("reader.ask.short_row", line=str(short[0] + 1))
    return replace(verdict, plans=plans, doubt=doubt)


def _sampled(found: MarkedGrid) -> list[Column]:
    return worded_columns([found.grid.rows[at] for at in sample(found.body)])


def short_rows(found: MarkedGrid) -> list[int]:
    """Rows with only their first cell, in a table where that is not the rule."""
    rows = found.grid.rows
    short = [at for at in found.body if not any(rows[at][1:])]
    return short if len(short) < 0.6 * len(found.body) else []
