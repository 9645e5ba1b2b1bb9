"""An event's picture, and its puzzles' photos."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta

from display.server.events.folder import EventFolder
from display.server.owner.requests.editing import EventRequest, Index, RowEdit, page_of, save_rows
from display.server.owner.requests.request import Answer, Context, OwnerRequest
from display.server.photos.copies import thumbnail_url

MOST_THUMBNAILS = 12
THUMBNAIL_SIDE = 400


def _kept(upload: str | None, event: EventFolder, context: Context) -> str | None:
    if upload is None:
        return None
    event.check_room_for(photo := context.own.uploads.photo(upload))
    event.add_photo(photo)
    return photo.name


class GetThumbnails(OwnerRequest, frozen=True):
    """By name. One that is lost or damaged is left out."""

    names: Annotated[tuple[str, ...], Meta(max_length=MOST_THUMBNAILS)]

    def answer(self, context: Context) -> Answer:
        urls: Answer = {}
        for name in self.names:
            with suppress(OSError):
                if path := context.own.photo_path(name):
                    urls[name] = thumbnail_url(path.read_bytes(), THUMBNAIL_SIDE)
        return urls


class SetPicture(EventRequest, frozen=True):
    upload: str | None
    """None removes it."""
    at: Index = 0
    """A row of the page to answer with."""

    def answer(self, context: Context) -> Answer:
        event = self.folder(context)
        event.change(picture=_kept(self.upload, event, context))
        context.offer(event)
        event.drop_unused_photos()
        return page_of(event, context, self.at)


class SetPhoto(RowEdit, frozen=True):
    upload: str | None
    """None removes it."""

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        photo = _kept(self.upload, event, context)
        is_clue = bool(photo) and rows[at].photo_is_clue
        rows[at] = rows[at]._replace(photo=photo, photo_is_clue=is_clue)
        return save_rows(event, rows, at, context)


class SetPhotoAsClue(RowEdit, frozen=True):
    is_clue: bool

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        rows[at] = rows[at]._replace(photo_is_clue=self.is_clue)
        return save_rows(event, rows, at, context)


class SwapPhotos(RowEdit, frozen=True):
    other_at: Index
    other_mark: int

    def answer(self, context: Context) -> Answer:
        event, rows, at = self.find(context)
        *_, other = RowEdit(self.event, self.other_at, self.other_mark).find(context)
        for to, source in ((at, rows[other]), (other, rows[at])):
            rows[to] = rows[to]._replace(photo=source.photo, photo_is_clue=source.photo_is_clue)
        return save_rows(event, rows, at, context)
