"""Files on their way from a browser, which arrive in pieces."""

import os
import tempfile
import threading
from functools import partial
from typing import BinaryIO, NamedTuple

from display.server.owner.capped_process import CappedProcess
from display.server.photos import photo
from engine.errors import RefusedError
from engine.language.text import t
from engine.words.problem import ProblemError

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
"""Of a list."""
MOST_MEGABYTES_OF_ANY = 500
KEPT = 4
READING_SECONDS = 6
PHOTO_SECONDS = 30
"""Less than the gateway waits for an answer."""
DROPPED = "dropped"
"""The name of a file that was dropped on the TV."""


class _Arriving(NamedTuple):
    size: int
    file: BinaryIO


class Uploads:
    """Holds the latest few, each under a name that its browser chose.

    They are in temporary files, which the system deletes however the board ends.
    """

    def __init__(self) -> None:
        self._files: dict[str, _Arriving] = {}
        self._turn = threading.RLock()  # A dropped file comes from another thread.
        self.reader = CappedProcess(READING_SECONDS)
        self.darkroom = CappedProcess(PHOTO_SECONDS)
        self.dropped_name: str | None = None
        """Set while a dropped file waits for a browser to show it."""

    def close(self) -> None:
        self.reader.close()
        self.darkroom.close()

    def add(self, upload: str, size: int, offset: int, piece: bytes) -> None:
        """A piece may come twice. The first says how large the whole is."""
        _check_size(max(size, offset + len(piece)), MOST_MEGABYTES_OF_ANY)
        with self._turn:
            if offset == 0:
                self._discard(upload)
                self._files[upload] = _Arriving(size, tempfile.TemporaryFile())  # noqa: SIM115
                if len(self._files) > KEPT:
                    self._discard(next(iter(self._files)))
            arriving = self._files.get(upload)
            if not arriving or offset > arriving.file.seek(0, os.SEEK_END):
                raise RefusedError("gone", t("owner.upload_gone"))
            arriving.file.seek(offset)
            arriving.file.write(piece)

    def file(self, upload: str, megabytes: int = MOST_MEGABYTES_OF_ANY) -> BinaryIO:
        """At its start. It stays this object's to close."""
        with self._turn:
            arriving = self._files.get(upload)
            _check_size(arriving.size if arriving else 0, megabytes)
            if not arriving or arriving.file.seek(0, os.SEEK_END) != arriving.size:
                raise RefusedError("gone", t("owner.upload_gone"))
            arriving.file.seek(0)
            return arriving.file

    def whole(self, upload: str, megabytes: int = MOST_MEGABYTES) -> bytes:
        with self._turn:
            return self.file(upload, megabytes).read()

    def photo(self, upload: str) -> photo.Photo:
        """The original, which may say where it was taken, is not kept."""
        data = self.whole(upload, photo.MOST_MEGABYTES)
        self._discard(upload)
        try:
            return self.darkroom.run(partial(_prepared, data))
        except ProblemError as error:
            if error.text.key.startswith("photos."):
                raise
            # The process was ended, and its own advice is about lists.
            raise ProblemError(t("photos.given_up")) from None

    def _discard(self, upload: str) -> None:
        with self._turn:
            if arriving := self._files.pop(upload, None):
                arriving.file.close()


def _prepared(original: bytes) -> photo.Photo:
    """Runs in the capped process, which alone loads the decoders."""
    from display.server.photos.preparing import prepare

    return prepare(original)


def _check_size(size: int, megabytes: int) -> None:
    if size > megabytes << 20:
        raise RefusedError("too_large", t("owner.file_too_large", megabytes=megabytes))
