"""Whole events: making, renaming and deleting one, and taking it to another laptop."""

from contextlib import suppress
from functools import partial

from display.server.events import event_file
from display.server.owner.requests.editing import Draft, EventRequest, Index, page_of
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from engine.words.problem import ProblemError


class CreateEvent(OwnerRequest, frozen=True):
    name: str
    puzzles: tuple[Draft, ...] = ()

    def answer(self, context: Context) -> Answer:
        return page_of(context.create_event(self.name, [p.row for p in self.puzzles]), context)


class GetEvent(EventRequest, frozen=True):
    at: Index = 0

    def answer(self, context: Context) -> Answer:
        return page_of(self.folder(context), context, self.at)


class RenameEvent(EventRequest, frozen=True):
    name: str

    def answer(self, context: Context) -> Answer:
        context.own.events.rename(event := self.folder(context), self.name)
        context.offer(event)
        return page_of(event, context)


class DeleteEvent(EventRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        self.folder(context).set_deleted(True)
        context.in_room(lambda room: room.unshelve(self.event))
        return {}


class RestoreEvent(EventRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        context.own.events.bring_back(event := context.own.events.get(self.event, deleted=True))
        context.offer(event)
        return page_of(event, context)


class ForgetEvent(EventRequest, frozen=True):
    """Deletes for good one that has been deleted."""

    def answer(self, context: Context) -> Answer:
        context.own.events.forget(context.own.events.get(self.event, deleted=True))
        return {}


class DownloadList(EventRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        event = self.folder(context)
        with suppress(ProblemError):  # The list of a damaged event can still be rescued.
            context.show(event)
        return {"base64": event.data()}


class PackEvent(EventRequest, frozen=True):
    def answer(self, context: Context) -> Answer:
        context.show(event := self.folder(context))
        download, size = context.own.downloads.begin(partial(event_file.pack, event))
        return {"download": download, "size": size}


class DownloadPiece(OwnerRequest, frozen=True):
    download: str
    offset: Index

    def answer(self, context: Context) -> Answer:
        piece = context.own.downloads.piece(self.download, self.offset)
        return {"base64": piece, "size": len(piece)}


class UnpackEvent(OwnerRequest, frozen=True):
    upload: str

    def answer(self, context: Context) -> Answer:
        event = event_file.unpack(context.own.uploads.file(self.upload), context.own.events)
        context.offer(event)
        return page_of(event, context)
