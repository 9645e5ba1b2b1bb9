"""A file on its way to a browser, which fetches it in pieces."""

import secrets
import tempfile
from collections.abc import Callable
from typing import BinaryIO

from engine.errors import RefusedError
from engine.language.text import t

PIECE_BYTES = 1 << 20


class Downloads:
    """Holds the latest, in a temporary file, which the system deletes however the board ends."""

    def __init__(self) -> None:
        self._name = ""
        self._file: BinaryIO | None = None

    def begin(self, write: Callable[[BinaryIO], None]) -> tuple[str, int]:
        """Gives the name by which to ask for its pieces, and its size."""
        self.close()
        self._name, self._file = secrets.token_hex(8), tempfile.TemporaryFile()  # noqa: SIM115
        write(self._file)
        return self._name, self._file.tell()

    def piece(self, name: str, offset: int) -> bytes:
        if not self._file or name != self._name:
            raise RefusedError("gone", t("owner.failed"))
        self._file.seek(offset)
        return self._file.read(PIECE_BYTES)

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
