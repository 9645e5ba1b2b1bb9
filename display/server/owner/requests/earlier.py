"""Getting back a list that was changed or deleted."""

from contextlib import suppress

from display.server.owner.requests.editing import page_of
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from engine.words.problem import ProblemError
from engine.words.puzzle import upper
from puzzles.rows import ListRow

_MOST_DIFFERENCES = 3


class GetEarlierLists(OwnerRequest, frozen=True):
    """Each copy with the phrases in which it differs from the next, which tell it from others."""

    name: str

    def answer(self, context: Context) -> Answer:
        lists, copies = context.own.lists, []
        later = lists.read(self.name).rows
        for at in lists.earlier_times(self.name):
            with suppress(ProblemError):
                rows = lists.read_earlier(self.name, at).rows
                had, lacked = _only_in(rows, later), _only_in(later, rows)
                copies.append({"at": at, "total": len(rows), "had": had, "lacked": lacked})
                later = rows
        context.show(self.name)
        return {"copies": [copy for copy in copies if copy["total"]]}


def _only_in(rows: tuple[ListRow, ...], others: tuple[ListRow, ...]) -> list[str]:
    phrases = {row.phrase for row in others}
    return [upper(row.phrase) for row in rows if row.phrase not in phrases][:_MOST_DIFFERENCES]


class RestoreList(OwnerRequest, frozen=True):
    name: str
    at: int | None
    """The time of a copy, or with None the latest."""

    def answer(self, context: Context) -> Answer:
        context.own.lists.restore(self.name, self.at)
        context.offer(self.name)
        return page_of(self.name, context)


class ForgetList(OwnerRequest, frozen=True):
    """Deletes the earlier copies for good."""

    name: str

    def answer(self, context: Context) -> Answer:
        context.own.lists.forget(self.name)
        return {}
