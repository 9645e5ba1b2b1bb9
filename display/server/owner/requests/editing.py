"""Changing an event's puzzles. Each change is saved at once, and answered with the event."""

from typing import Annotated, Literal

from msgspec import Meta

from display.server.events.folder import EventFolder
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.owner.requests.rows import mark_of, problems, shown
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.puzzle import tidy
from puzzles.rows import ListRow

PAGE = 50

Index = Annotated[int, Meta(ge=0)]


def page_of(event: EventFolder, context: Context, at: int = 0) -> Answer:
    """The event, with the page of its rows that holds this index."""
    details, found = event.details(), event.read()
    start = max(0, min(at, len(found.rows) - 1)) // PAGE * PAGE
    faults, page = problems(found.rows), found.rows[start : start + PAGE]
    context.show(event)
    return {
        "id": event.id,
        "name": details.name,
        "picture": details.picture,
        "language": found.rows[0].language if found.rows else None,
        "count": len(found.puzzles),
        "total": len(found.rows),
        "start": start,
        "page": PAGE,
        "rows": [shown(i, row, faults.get(i), context.words) for i, row in enumerate(page, start)],
    }


def save_rows(
    event: EventFolder,
    rows: list[ListRow],
    at: int,
    context: Context,
    comments: tuple[str, ...] = (),
) -> Answer:
    event.write(rows, comments)
    context.offer(event)
    event.drop_unused_photos()
    return page_of(event, context, at)


class EventRequest(OwnerRequest, frozen=True):
    event: str
    """Its id."""

    def folder(self, context: Context) -> EventFolder:
        return context.own.events.get(self.event)


class Draft(OwnerRequest, frozen=True):
    """A puzzle as it is typed."""

    phrase: str
    language: str
    category: str = ""
    clue: str = ""
    story: str = ""
    notes: str = ""

    @property
    def row(self) -> ListRow:
        return self.typed_over(ListRow(0, "", language=language_code(self.language)))

    def typed_over(self, row: ListRow) -> ListRow:
        texts = self.category, self.clue, self.story, self.notes
        category, clue, story, notes = (tidy(text) or None for text in texts)
        return row._replace(
            phrase=tidy(self.phrase), category=category, clue=clue, story=story, notes=notes
        )


class CheckPuzzle(Draft, frozen=True):
    def answer(self, context: Context) -> Answer:
        return shown(0, self.row, None, context.words)


class AddPuzzle(EventRequest, frozen=True):
    puzzle: Draft
    to: Index | None = None
    """With None, at the end."""

    def answer(self, context: Context) -> Answer:
        rows = list((event := self.folder(context)).read().rows)
        to = len(rows) if self.to is None else min(self.to, len(rows))
        rows.insert(to, self.puzzle.row)
        return save_rows(event, rows, to, context)


class SetLanguage(EventRequest, frozen=True):
    language: str

    def answer(self, context: Context) -> Answer:
        event, code = self.folder(context), language_code(self.language)
        rows = [row._replace(language=code) for row in event.read().rows]
        return save_rows(event, rows, 0, context)


class RowEdit(EventRequest, frozen=True):
    """A change to the row that the page showed with this `mark`, which was then `at` this index."""

    at: Index
    mark: int

    def find(self, context: Context) -> tuple[EventFolder, list[ListRow], int]:
        rows = list((event := self.folder(context)).read().rows)
        if found := [at for at, row in enumerate(rows) if mark_of(row) == self.mark]:
            return event, rows, min(found, key=lambda at: abs(at - self.at))
        raise RefusedError("stale", t("owner.puzzle_changed"))


class ChangePuzzle(RowEdit, frozen=True):
    puzzle: Draft
    to: Index | None = None
    """With None, it stays where it is."""

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        changed, to = self.puzzle.typed_over(rows.pop(at)), at if self.to is None else self.to
        rows.insert(min(to, len(rows)), changed)
        return save_rows(event, rows, to, context)


class MovePuzzle(RowEdit, frozen=True):
    by: Literal[-1, 1]

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        to = max(0, at + self.by)
        rows.insert(to, rows.pop(at))
        return save_rows(event, rows, to, context)


class DeletePuzzle(RowEdit, frozen=True):
    """The comments above it stay, since they may be about the rows that follow."""

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        comments = rows.pop(at).comments
        if at == len(rows):
            return save_rows(event, rows, at, context, comments)
        rows[at] = rows[at]._replace(comments=comments + rows[at].comments)
        return save_rows(event, rows, at, context)
