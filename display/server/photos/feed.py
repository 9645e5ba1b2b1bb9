"""Follows the room, and hands the TV and the gateway what each may show of the puzzle's photo."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue

from display.server.network.gateway.photo_copies import PhotoCopies
from display.server.photos.photo import checked
from display.server.saving.files import cause_of
from display.tv.backend import LoadedPhoto
from engine.protocol.picture import PuzzlePhoto
from engine.room.room import Room
from engine.words.problem import ProblemError

PHONE_SIDE, WIDE_SCREEN_SIDE = 640, 1280

log = logging.getLogger(__name__)


class PhotoFeed:
    """The work is on a thread that neither the room nor quitting waits for."""

    def __init__(
        self, find: Callable[[str], Path | None], serve: Callable[[PhotoCopies | None], None]
    ) -> None:
        self.for_tv: LoadedPhoto | None = None
        self.on_loaded: Callable[[], None] = lambda: None
        self._find, self._serve = find, serve
        self._moment: object = None
        self._photo: PuzzlePhoto | None = None
        self._wanted: SimpleQueue[PuzzlePhoto | None] = SimpleQueue()
        self._is_closed = False
        threading.Thread(target=self._work, name="photos", daemon=True).start()

    def follow(self, room: Room) -> None:
        """Cheap, since it follows every change. The room's picture is not."""
        view = room.view
        if (moment := (view.phase, view.puzzle, view.category, view.photo)) != self._moment:
            self._moment = moment
            if (photo := room.picture().photo) != self._photo:
                self._photo = photo
                self._wanted.put(photo)

    def close(self) -> None:
        self._is_closed = True
        self._wanted.put(None)

    def _work(self) -> None:
        while True:
            photo = self._wanted.get()
            if self._is_closed:
                return
            if not self._wanted.empty():
                continue
            try:
                self._show(photo)
            except (OSError, ProblemError) as error:
                cause = cause_of(error) if isinstance(error, OSError) else "it is damaged"
                log.warning("A photo could not be read, and is left out: %s.", cause)
                self._show(None)

    def _show(self, photo: PuzzlePhoto | None) -> None:
        loaded = self._load(photo) if photo else None
        self.for_tv = loaded
        self.on_loaded()
        if not (photo and loaded and photo.address):
            self._serve(None)
        elif loaded.mosaic:
            self._serve(PhotoCopies(photo.address, loaded.mosaic, loaded.mosaic))
        else:
            from display.server.photos.copies import encoded, scaled

            sides = PHONE_SIDE, WIDE_SCREEN_SIDE
            small, large = (encoded(scaled(loaded.data, side)) for side in sides)
            self._serve(PhotoCopies(photo.address, small, large))

    def _load(self, photo: PuzzlePhoto) -> LoadedPhoto:
        from display.server.photos import copies

        loaded = self.for_tv
        if not loaded or loaded.name != photo.name:
            if not (path := self._find(photo.name)):
                raise FileNotFoundError("its event no longer has it")
            data = checked(path.read_bytes()).data
            loaded = LoadedPhoto(photo.name, copies.size_of(data), data)
        return loaded._replace(
            mosaic=copies.mosaic(loaded.data, photo.squares) if photo.squares else None
        )
