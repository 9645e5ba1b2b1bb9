"""Files on their way from a browser, which arrive in pieces."""

from display.server.owner.capped_process import CappedProcess
from engine.errors import RefusedError
from engine.language.text import t

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
KEPT = 4
READING_SECONDS = 6
"""Less than the gateway waits for an answer."""
DROPPED = "dropped"
"""The name of a file that was dropped on the TV."""


class Uploads:
    """Holds the latest few in memory, each under a name that its browser chose."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[int, bytearray]] = {}
        self.reader = CappedProcess(READING_SECONDS)
        self.dropped_name: str | None = None
        """Set while a dropped file waits for a browser to show it."""

    def close(self) -> None:
        self.reader.close()

    def add(self, upload: str, size: int, offset: int, piece: bytes) -> None:
        """A piece may come twice. The first says how large the whole is."""
        if max(size, offset + len(piece)) > MOST_BYTES:
            raise RefusedError("too_large", t("owner.file_too_large", megabytes=MOST_MEGABYTES))
        if offset == 0:
            self._files[upload] = size, bytearray()
            if len(self._files) > KEPT:
                del self._files[next(iter(self._files))]
        _, data = self._files.get(upload, (0, bytearray()))
        if not 0 <= offset <= len(data):
            raise RefusedError("gone", t("owner.upload_gone"))
        data[offset : offset + len(piece)] = piece

    def whole(self, upload: str) -> bytes:
        size, data = self._files.get(upload, (-1, bytearray()))
        if len(data) != size:
            raise RefusedError("gone", t("owner.upload_gone"))
        return bytes(data)
