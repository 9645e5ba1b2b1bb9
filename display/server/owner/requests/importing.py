"""Bringing in a file or pasted text: it is sent, shown as it was read, and only then kept."""

from functools import partial
from pathlib import PurePath

from display.server.events import chat_answer
from display.server.events.folder import MOST_PUZZLES
from display.server.owner.requests.editing import Index, page_of, save_rows
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.owner.requests.rows import keepable, problems, shown
from display.server.owner.uploads import DROPPED
from engine.errors import RefusedError
from engine.language.catalogue import Catalogue
from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from engine.words.puzzle import tidy
from puzzles.plan import ENCODINGS, SheetPlan
from puzzles.preview import PAGE, GridPage, Preview, PreviewOrder
from puzzles.rows import ListRow

PUZZLES_SHOWN = 3
PROBLEMS_SHOWN = 12

_TOO_MANY = t("owner.too_many_puzzles", most=MOST_PUZZLES)


class Upload(OwnerRequest, frozen=True):
    upload: str
    size: Index
    offset: Index
    piece: bytes
    """In base64."""

    def answer(self, context: Context) -> Answer:
        context.own.uploads.add(self.upload, self.size, self.offset, self.piece)
        return {}


class TakeDropped(OwnerRequest, frozen=True):
    """The file that was dropped on the TV and is in doubt, if there is one."""

    def answer(self, context: Context) -> Answer:
        uploads = context.own.uploads
        name, uploads.dropped_name = uploads.dropped_name, None
        return {"upload": DROPPED, "file": name} if name else {}


class Import(OwnerRequest, frozen=True, kw_only=True):
    upload: str
    file: str
    columns: str | None
    language: str | None
    """The owner's choice."""
    usual_language: str = "en"
    """For a file that shows no language of its own."""
    encoding: str | None = None
    """The owner's choice, where the letters are in doubt."""
    from_chat: bool = False
    """Whether it is a chat assistant's answer to the page's request."""

    def read(self, context: Context, sheet: int | None = None, start: int = 0) -> Preview:
        uploads = context.own.uploads
        language = language_code(self.language) if self.language else None
        data, usual = uploads.whole(self.upload), language_code(self.usual_language)
        if self.from_chat:
            data = uploads.reader.run(partial(chat_answer.list_in, data))
        encoding = self.encoding if self.encoding in ENCODINGS else None
        order = PreviewOrder(
            data, self.file, self.columns, language, usual, sheet, start, MOST_PUZZLES, encoding
        )
        return uploads.reader.run(order.preview)


class PreviewImport(Import, frozen=True):
    sheet: Index | None = None
    start: Index = 0
    """Which of the sheet's rows the grid shows."""

    def answer(self, context: Context) -> Answer:
        read, words = self.read(context, self.sheet, self.start), context.words
        is_too_long = read.total > MOST_PUZZLES
        if is_too_long and not (self.columns or read.doubt):
            raise RefusedError("too_large", _TOO_MANY)
        faults = problems(read.rows)
        first = read.grid.first_rows if read.grid else read.rows[:PUZZLES_SHOWN]
        wanted = PurePath(self.file).stem or words.say("owner.pasted_name")
        return {
            "name": context.own.events.free_name(wanted),
            "language": read.language,
            "in_other_scripts": read.in_other_scripts,
            "total": read.total,
            "count": read.total - len(faults),
            "refusal": words.render(_TOO_MANY) if is_too_long else None,
            "first": [
                shown(at, row._replace(language=read.language), None, words)
                for at, row in enumerate(first)
            ],
            "problems": [
                shown(at, read.rows[at], faults[at], words) for at in list(faults)[:PROBLEMS_SHOWN]
            ],
            "unused": read.unused,
            "spellings": [spelling._asdict() for spelling in read.spellings],
            "sheets": [
                {
                    "name": sheet.name,
                    "plan": _plan(sheet.plan),
                    "question": sheet.doubt and words.render(sheet.doubt),
                }
                for sheet in read.sheets
            ],
            "grid": read.grid and _grid(read.grid, words),
        }


class KeepImport(Import, frozen=True):
    name: str = ""
    """Of a new event."""
    event: str | None = None
    """Or the id of one, to the end of whose list they are added."""

    def answer(self, context: Context) -> Answer:
        read = self.read(context)
        if read.doubt:
            raise ProblemError(read.doubt)
        if read.total > MOST_PUZZLES:
            raise RefusedError("too_large", _TOO_MANY)
        rows = [row for row in keepable(read.rows) if row.phrase or row.category or row.clue]
        # A text file may name photos, but it does not bring them.
        rows = [row._replace(photo=None) for row in rows]
        if self.event is None:
            return page_of(context.create_event(self.name, rows, read.closing), context)
        before = (event := context.own.events.get(self.event)).read().rows
        return save_rows(event, [*before, *rows], len(before), context, read.closing)


def _plan(plan: SheetPlan) -> Answer:
    marks = {str(row): mark for row, mark in plan.marks.items()}
    return {"roles": plan.roles, "split": plan.split, "layout": plan.layout, "marks": marks}


def _sample(row: ListRow) -> Answer:
    return {"phrase": tidy(row.phrase[:60]), "hint": tidy((row.clue or row.category or "")[:60])}


def _grid(page: GridPage, words: Catalogue) -> Answer:
    return {
        "sheet": page.sheet,
        "start": page.start,
        "page": PAGE,
        "total": page.total,
        "width": page.width,
        "next_problem": page.next_problem,
        "rows": [
            {
                "number": row.number,
                "cells": row.cells,
                "mark": row.mark,
                "problem": row.problem and words.render(row.problem),
            }
            for row in page.rows
        ],
        "choices": [
            {"plan": _plan(plan), "samples": list(map(_sample, rows[:2]))}
            for plan, rows in page.choices
            if rows
        ],
    }
