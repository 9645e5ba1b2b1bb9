"""Getting back an event's list as it was before a change."""

from contextlib import suppress

from display.server.events.folder import parsed
from display.server.owner.requests.editing import EventRequest, page_of
from display.server.owner.requests.request import Answer, Context
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.problem import ProblemError
from engine.words.puzzle import upper
from puzzles.rows import ListRow

_MOST_DIFFERENCES = 3


class GetEarlierLists(EventRequest, frozen=True):
    """Each copy with the phrases in which it differs from the next, which tell it from others."""

    def answer(self, context: Context) -> Answer:
        event, copies = self.folder(context), []
        later = event.read().rows
        for at in event.earlier.times():
            with suppress(ProblemError):
                rows = parsed(event.earlier.read(at)).rows
                sizes = {"total": len(rows), "photos": sum(bool(row.photo) for row in rows)}
                had, lacked = _only_in(rows, later), _only_in(later, rows)
                copies.append({"at": at, **sizes, "had": had, "lacked": lacked})
                later = rows
        context.show(event)
        return {"copies": [copy for copy in copies if copy["total"]]}


def _only_in(rows: tuple[ListRow, ...], others: tuple[ListRow, ...]) -> list[str]:
    phrases = {row.phrase for row in others}
    return [upper(row.phrase) for row in rows if row.phrase not in phrases][:_MOST_DIFFERENCES]


class RestoreList(EventRequest, frozen=True):
    """What it replaces is kept in its turn."""

    at: int

    def answer(self, context: Context) -> Answer:
        event = self.folder(context)
        if self.at not in event.earlier.times():
            raise RefusedError("gone", t("owner.copy_gone"))
        event.replace_data(event.earlier.read(self.at))
        context.offer(event)
        return page_of(event, context)


class ForgetEarlierLists(EventRequest, frozen=True):
    """With them go the photos that only they had."""

    def answer(self, context: Context) -> Answer:
        event = self.folder(context)
        event.earlier.forget()
        event.drop_unused_photos()
        return {}
