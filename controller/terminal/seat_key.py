"""Remembers a guest's client id, so that the same board and name lead back to the same seat."""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from controller.join_url import Venue
from controller.session import new_client_id
from engine.protocol.topics import CLIENT_ID


class SeatKey:
    """A private file holds the id, and a mark of the last terminal to have used it."""

    def __init__(self, venue: Venue, name: str, folder: Path | None = None) -> None:
        folder = folder or user_state_path("whirling-disk", appauthor=False) / "seats"
        guest = f"{venue.endpoint}/{venue.room}/{' '.join(name.casefold().split())}"
        self._path = folder / hashlib.sha256(guest.encode(errors="replace")).hexdigest()[:32]
        saved = self._read().partition(" ")[0]
        self.client_id = saved if CLIENT_ID.fullmatch(saved) else new_client_id()
        self._record = f"{self.client_id} {secrets.token_hex(4)}"
        self.saved = self._write()

    def taken_over(self) -> bool:
        """Whether a later terminal has the seat. If both held on, each would evict the other."""
        return self.saved and self._read() not in ("", self._record)

    def _read(self) -> str:
        with suppress(OSError, UnicodeDecodeError):
            return self._path.read_text(encoding="ascii")
        return ""

    def _write(self) -> bool:
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(self._path, "w", encoding="ascii", opener=_private) as file:
                file.write(self._record)
            return True
        return False


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
