"""Bringing in a file or pasted text: it is sent, shown as it was read, and only then kept."""

from pathlib import PurePath

from display.server.owner.lists import MOST_PUZZLES
from display.server.owner.requests.editing import Index, page_of
from display.server.owner.requests.request import Answer, Context, Request
from display.server.owner.requests.rows import keepable, problems, shown
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.preview import Preview, preview

ROWS_SHOWN = 12
"""Of the first rows, and as many again of later ones that have a problem."""
_LONGEST_CELL = 60
_MOST_LINES = 15 * MOST_PUZZLES
"""Leaves room for indented JSON. Past it a file is refused unread, since reading takes seconds."""


class Upload(Request, frozen=True):
    upload: str
    size: Index
    offset: Index
    piece: bytes
    """In base64."""

    def answer(self, context: Context) -> Answer:
        context.own.uploads.add(self.upload, self.size, self.offset, self.piece)
        return {}


class Import(Request, frozen=True):
    upload: str
    file: str
    language: str | None
    columns: str | None

    def read(self, context: Context) -> Preview:
        data = context.own.uploads.whole(self.upload)
        if data.count(b"\n") <= _MOST_LINES:
            read = preview(data, self.file, language=self.language, columns=self.columns)
            if len(read.rows) <= MOST_PUZZLES:
                return read
        raise RefusedError("too_large", t("owner.too_many_puzzles", most=MOST_PUZZLES))


class PreviewImport(Import, frozen=True):
    def answer(self, context: Context) -> Answer:
        read, words = self.read(context), context.words
        faults = problems(read.rows)
        later = [at for at in faults if at >= ROWS_SHOWN][:ROWS_SHOWN]
        picked = [*range(min(ROWS_SHOWN, len(read.rows))), *later]
        wanted = PurePath(self.file).stem or words.say("owner.pasted_name")
        return {
            "name": context.own.lists.free_name(wanted),
            "language": read.rows[0].language if read.rows else None,
            "total": len(read.rows),
            "count": len(read.rows) - len(faults),
            "rows": [shown(at, read.rows[at], faults.get(at), words) for at in picked],
            "question": words.render(read.question) if read.question else None,
            "choices": [
                {
                    "columns": choice.columns,
                    "label": words.render(choice.label),
                    "rows": [shown(0, row, row.problem, words) for row in choice.rows[:1]],
                }
                for choice in read.choices
            ],
            "cells": [[cell[:_LONGEST_CELL] for cell in row] for row in read.cells],
            "roles": read.roles,
            "swapped": read.swapped,
        }


class KeepImport(Import, frozen=True):
    name: str
    add: bool
    """To the end of the list of that name, rather than as a new one."""

    def answer(self, context: Context) -> Answer:
        read, lists, name = self.read(context), context.own.lists, self.name
        if read.question:
            raise ProblemError(read.question)
        before, rows = lists.read(name).rows if self.add else (), keepable(read.rows)
        if self.add:
            lists.write(name, before + rows)
        else:
            name = lists.create(name, rows)
        context.offer(name)
        return page_of(name, context, len(before))
