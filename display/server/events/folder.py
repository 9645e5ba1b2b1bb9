"""One event's folder. Each change is one whole file, so a kill leaves it made or not made."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from display.server.events.details import EventDetails, read_details, write_details
from display.server.events.earlier_lists import EarlierLists
from display.server.photos.photo import PHOTO_NAME, Photo
from display.server.saving.files import remove_drafts, sync_folder, write_whole
from engine.errors import RefusedError
from engine.language.text import t
from puzzles.rows import ListRow

if TYPE_CHECKING:
    from puzzles.files import StoredList

DETAILS, PUZZLES, PHOTOS = "details.json", "puzzles.txt", "photos"
MOST_PUZZLES = 2000
MOST_MEGABYTES_OF_PHOTOS = 480
"""So that the whole event fits in a file that another laptop will open."""

_changing_details = threading.Lock()
"""The room's thread keeps the set-up in the file where the owner's thread keeps the name."""


class EventFolder:
    """Its methods raise `RefusedError`, `ProblemError` or `OSError`."""

    def __init__(self, path: Path) -> None:
        self.path, self.id = path, path.name
        self.earlier = EarlierLists(path / "earlier")

    @property
    def exists(self) -> bool:
        """The details are written last, so until then the folder is no event."""
        return (self.path / DETAILS).exists()

    @property
    def is_deleted(self) -> bool:
        return (self.path / "deleted").exists()

    @property
    def changed_at(self) -> float:
        return self.path.stat().st_mtime

    def details(self) -> EventDetails:
        return replace(read_details((self.path / DETAILS).read_bytes()), id=self.id)

    def data(self) -> bytes:
        """The list, as it is stored."""
        return (self.path / PUZZLES).read_bytes()

    def read(self) -> "StoredList":
        return parsed(self.data())

    def photo_path(self, name: str) -> Path | None:
        path = self.path / PHOTOS / name
        return path if PHOTO_NAME.fullmatch(name) and path.exists() else None

    def begin(self, details: EventDetails, data: bytes) -> None:
        write_whole(self.path / PUZZLES, data)
        write_whole(self.path / DETAILS, write_details(details))

    def change(self, **changes: Any) -> None:
        """Of the details."""
        with _changing_details:
            write_whole(self.path / DETAILS, write_details(replace(self.details(), **changes)))

    def write(self, rows: Sequence[ListRow], comments: Sequence[str] = ()) -> None:
        """The `comments` follow the rows, before those that already end the file."""
        self.replace_data(list_text(rows, (*comments, *self.read().closing)))

    def replace_data(self, data: bytes) -> None:
        if data != (before := self.data()):
            self.earlier.keep(before)
            write_whole(self.path / PUZZLES, data)

    def check_room_for(self, photo: Photo) -> None:
        size = sum(path.stat().st_size for path in self._photos()) + len(photo.data)
        if size >> 20 >= MOST_MEGABYTES_OF_PHOTOS:
            raise RefusedError("too_large", t("owner.event_full", most=MOST_MEGABYTES_OF_PHOTOS))

    def add_photo(self, photo: Photo) -> None:
        """Comes before whatever names it."""
        write_whole(self.path / PHOTOS / photo.name, photo.data)

    def drop_unused_photos(self) -> None:
        """A photo stays for as long as an earlier copy of the list could bring it back."""
        lists = b"".join([self.data(), *map(self.earlier.read, self.earlier.times())])
        used = {found[0] for found in PHOTO_NAME.finditer(lists.decode("latin-1"))}
        used.add(self.details().picture or "")
        for path in self._photos():
            if path.name not in used:
                with suppress(OSError):  # Windows keeps a file that the TV is reading.
                    path.unlink()

    def set_deleted(self, deleted: bool) -> None:
        if deleted:
            write_whole(self.path / "deleted", b"")
        else:
            (self.path / "deleted").unlink(missing_ok=True)
            sync_folder(self.path)

    def remove_drafts(self) -> None:
        for folder in (self.path, self.path / PHOTOS, self.path / "earlier"):
            remove_drafts(folder)

    def _photos(self) -> list[Path]:
        return [path for path in (self.path / PHOTOS).glob("*") if PHOTO_NAME.fullmatch(path.name)]


def list_text(rows: Sequence[ListRow], closing: Sequence[str] = ()) -> bytes:
    from puzzles.own_format import write_list

    if len(rows) > MOST_PUZZLES:
        raise RefusedError("too_large", t("owner.too_many_puzzles", most=MOST_PUZZLES))
    return write_list(rows, closing).encode()


@lru_cache(maxsize=16)
def parsed(data: bytes) -> "StoredList":
    from puzzles.files import read_stored  # A board with no events starts without the reader.

    return read_stored(data)
