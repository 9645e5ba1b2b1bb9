"""The host's own picture. The page scales it down; this keeps it, and checks what the TV gets."""

import struct
from contextlib import suppress
from pathlib import Path

from display.server.saving.files import write_whole
from engine.errors import RefusedError
from engine.language.text import t

LONGEST_SIDE = 2048

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


class TitlePicture:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "title-picture"
        self.data: bytes | None = None
        with suppress(OSError, RefusedError):
            self.data = _checked(self._path.read_bytes())

    @property
    def media_type(self) -> str:
        return "image/png" if self.data and self.data.startswith(_PNG) else "image/jpeg"

    def set(self, data: bytes) -> None:
        write_whole(self._path, _checked(data))
        self.data = data

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)
        self.data = None


def _checked(data: bytes) -> bytes:
    """A small file can claim a size that would take all of the TV's memory."""
    with suppress(struct.error):
        if 0 < max(_sides(data)) <= LONGEST_SIDE:
            return data
    raise RefusedError("bad_picture", t("owner.bad_picture"))


def _sides(data: bytes) -> tuple[int, ...]:
    if data.startswith(_PNG):
        return struct.unpack_from(">II", data, 16)
    at = len(_JPEG)
    while data.startswith(_JPEG) and data[at : at + 1] == b"\xff":
        kind, length = struct.unpack_from(">BH", data, at + 1)
        if kind in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)
        at += 2 + length
    return (0,)
