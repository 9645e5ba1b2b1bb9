"""Making and changing lists. Each change is saved at once, and answered with the list."""

from typing import Annotated, Literal

from msgspec import Meta

from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.owner.requests.rows import mark_of, problems, shown
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.puzzle import tidy
from puzzles.rows import ListRow

PAGE = 50

Index = Annotated[int, Meta(ge=0)]


def page_of(name: str, context: Context, at: int = 0) -> Answer:
    """The list, with the page of its rows that holds this index."""
    found = context.own.lists.read(name)
    start = max(0, min(at, len(found.rows) - 1)) // PAGE * PAGE
    faults, page = problems(found.rows), found.rows[start : start + PAGE]
    context.show(name)
    return {
        "name": name,
        "language": found.rows[0].language if found.rows else None,
        "count": len(found.puzzles),
        "total": len(found.rows),
        "start": start,
        "page": PAGE,
        "rows": [shown(i, row, faults.get(i), context.words) for i, row in enumerate(page, start)],
    }


class CreateList(OwnerRequest, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        return page_of(context.own.lists.create(self.name), context)


class GetList(OwnerRequest, frozen=True):
    name: str
    at: Index = 0

    def answer(self, context: Context) -> Answer:
        return page_of(self.name, context, self.at)


class ChooseList(OwnerRequest, frozen=True):
    """Makes it the only pack of the next game, which is shortened to fit if need be."""

    name: str

    def answer(self, context: Context) -> Answer:
        context.offer(self.name, choose=True)
        return {}


class RenameList(OwnerRequest, frozen=True):
    name: str
    to: str

    def answer(self, context: Context) -> Answer:
        lists = context.own.lists
        name = lists.rename(self.name, self.to)
        old, new = lists.pack_name(self.name), lists.pack_name(name)
        context.in_room(lambda room: room.rename_pack(old, new))
        context.offer(name)
        return page_of(name, context)


class DeleteList(OwnerRequest, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        context.own.lists.delete(self.name)
        context.withdraw(self.name)
        return {}


class DownloadList(OwnerRequest, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        data = context.own.lists.data(self.name)
        context.show(self.name)
        return {"base64": data}


class Draft(OwnerRequest, frozen=True):
    """A puzzle as it is typed."""

    phrase: str
    category: str
    clue: str
    language: str

    @property
    def row(self) -> ListRow:
        category, clue = tidy(self.category) or None, tidy(self.clue) or None
        return ListRow(0, tidy(self.phrase), category, clue, language_code(self.language))


class CheckPuzzle(Draft, frozen=True):
    def answer(self, context: Context) -> Answer:
        return shown(0, self.row, None, context.words)


def _save(
    name: str, rows: list[ListRow], at: int, context: Context, comments: tuple[str, ...] = ()
) -> Answer:
    context.own.lists.write(name, rows, comments)
    context.offer(name)
    return page_of(name, context, at)


class AddPuzzle(OwnerRequest, frozen=True):
    name: str
    puzzle: Draft
    to: Index | None = None
    """With None, at the end."""

    def answer(self, context: Context) -> Answer:
        rows = list(context.own.lists.read(self.name).rows)
        to = len(rows) if self.to is None else min(self.to, len(rows))
        rows.insert(to, self.puzzle.row)
        return _save(self.name, rows, to, context)


class SetLanguage(OwnerRequest, frozen=True):
    name: str
    language: str

    def answer(self, context: Context) -> Answer:
        code, rows = language_code(self.language), context.own.lists.read(self.name).rows
        return _save(self.name, [row._replace(language=code) for row in rows], 0, context)


class RowEdit(OwnerRequest, frozen=True):
    """A change to the row that the page showed with this `mark`, which was then `at` this index."""

    name: str
    at: Index
    mark: int

    def find(self, context: Context) -> tuple[list[ListRow], int]:
        rows = list(context.own.lists.read(self.name).rows)
        if found := [at for at, row in enumerate(rows) if mark_of(row) == self.mark]:
            return rows, min(found, key=lambda at: abs(at - self.at))
        raise RefusedError("stale", t("owner.puzzle_changed"))


class ChangePuzzle(RowEdit, frozen=True):
    puzzle: Draft
    to: Index | None = None
    """With None, it stays where it is."""

    def answer(self, context: Context) -> Answer:
        rows, at = self.find(context)
        typed, to = self.puzzle.row, at if self.to is None else self.to
        changed = rows.pop(at)._replace(
            phrase=typed.phrase, category=typed.category, clue=typed.clue
        )
        rows.insert(min(to, len(rows)), changed)
        return _save(self.name, rows, to, context)


class MovePuzzle(RowEdit, frozen=True):
    by: Literal[-1, 1]

    def answer(self, context: Context) -> Answer:
        rows, at = self.find(context)
        to = max(0, at + self.by)
        rows.insert(to, rows.pop(at))
        return _save(self.name, rows, to, context)


class DeletePuzzle(RowEdit, frozen=True):
    """The comments above it stay, since they may be about the rows that follow."""

    def answer(self, context: Context) -> Answer:
        rows, at = self.find(context)
        comments = rows.pop(at).comments
        if at == len(rows):
            return _save(self.name, rows, at, context, comments)
        rows[at] = rows[at]._replace(comments=comments + rows[at].comments)
        return _save(self.name, rows, at, context)
