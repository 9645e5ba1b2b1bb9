"""Making and changing lists. Each change is saved at once, and answered with the list."""

from typing import Annotated

from msgspec import Meta

from display.server.owner.requests.request import Answer, Context, Request
from display.server.owner.requests.rows import problems, shown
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
    return {
        "name": name,
        "version": found.version,
        "language": found.rows[0].language if found.rows else None,
        "count": len(found.puzzles),
        "total": len(found.rows),
        "start": start,
        "page": PAGE,
        "rows": [shown(i, row, faults.get(i), context.words) for i, row in enumerate(page, start)],
    }


class CreateList(Request, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        return page_of(context.own.lists.create(self.name), context)


class GetList(Request, frozen=True):
    name: str
    at: Index = 0

    def answer(self, context: Context) -> Answer:
        return page_of(self.name, context, self.at)


class ChooseList(Request, frozen=True):
    """Makes it the only pack of the next game, which is shortened to fit if need be."""

    name: str

    def answer(self, context: Context) -> Answer:
        context.offer(self.name, choose=True)
        return {}


class RenameList(Request, frozen=True):
    name: str
    to: str

    def answer(self, context: Context) -> Answer:
        lists = context.own.lists
        name = lists.rename(self.name, self.to)
        old, new = lists.pack_name(self.name), lists.pack_name(name)
        context.in_room(lambda room: room.rename_pack(old, new))
        context.offer(name)
        return page_of(name, context)


class DeleteList(Request, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        context.own.lists.delete(self.name)
        context.withdraw(self.name)
        return {}


class DownloadList(Request, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        return {"text": context.own.lists.data(self.name).decode(errors="replace")}


class Draft(Request, frozen=True):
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


class Edit(Request, frozen=True):
    """A change to the rows. It is refused if they are not the rows that the page was showing."""

    name: str
    version: int

    def change(self, rows: list[ListRow]) -> int:
        """Gives the index to show afterwards."""
        raise NotImplementedError

    def answer(self, context: Context) -> Answer:
        found = context.own.lists.read(self.name)
        rows = list(found.rows)
        try:
            at = self.change(rows) if found.version == self.version else None
        except IndexError:
            at = None
        if at is None:
            raise RefusedError("stale", t("owner.list_changed"))
        context.own.lists.write(self.name, rows)
        context.offer(self.name)
        return page_of(self.name, context, at)


class AddPuzzle(Edit, frozen=True):
    puzzle: Draft

    def change(self, rows: list[ListRow]) -> int:
        rows.append(self.puzzle.row)
        return len(rows) - 1


class ChangePuzzle(Edit, frozen=True):
    at: Index
    puzzle: Draft

    def change(self, rows: list[ListRow]) -> int:
        rows[self.at] = self.puzzle.row._replace(language=rows[self.at].language)
        return self.at


class MovePuzzle(Edit, frozen=True):
    at: Index
    to: Index

    def change(self, rows: list[ListRow]) -> int:
        rows.insert(min(self.to, len(rows)), rows.pop(self.at))
        return self.to


class DeletePuzzle(Edit, frozen=True):
    at: Index

    def change(self, rows: list[ListRow]) -> int:
        del rows[self.at]
        return self.at


class SetLanguage(Edit, frozen=True):
    language: str

    def change(self, rows: list[ListRow]) -> int:
        code = language_code(self.language)
        rows[:] = [row._replace(language=code) for row in rows]
        return 0
