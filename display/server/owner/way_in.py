"""The owner's link to a running board, kept in the data folder for `whirling-disk owner`."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from display.server.saving.files import remove_drafts, write_whole
from engine.protocol.codec import decode, encode

_FOLDER = "running"


@dataclass(frozen=True)
class WayIn:
    room: str
    url: str
    code: str
    pid: int
    command: str
    """With `pid`, it tells a board that is running from one that was killed."""

    @property
    def is_running(self) -> bool:
        try:
            return _command_of(self.pid) == self.command
        except (psutil.Error, ValueError, OverflowError):
            return False


def owner_link(join_url: str, code: str) -> str:
    """The code follows `#`, so a browser sends it to no proxy and puts it in no `Referer`."""
    return f"{join_url}#own={code}&open"


class WayInFile:
    """One board's. Only this account can read it."""

    def __init__(self, data_dir: Path, room: str, port: int, code: str) -> None:
        self._data_dir, self._room, self._code = data_dir, room, code
        self._path = data_dir / _FOLDER / f"{room}-{port}.json"

    def write(self, join_url: str) -> None:
        for path, way in _files(self._data_dir).items():
            if not way.is_running:
                path.unlink(missing_ok=True)
        remove_drafts(self._path.parent)
        link, pid = owner_link(join_url, self._code), os.getpid()
        way = WayIn(self._room, link, self._code, pid, _command_of(pid))
        write_whole(self._path, encode(way), sync=False)  # It is of no use after a power cut.

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()


def running_boards(data_dir: Path) -> list[WayIn]:
    """Raises `PermissionError` for another account's boards."""
    return [way for way in _files(data_dir).values() if way.is_running]


def _files(data_dir: Path) -> dict[Path, WayIn]:
    found = {}
    with suppress(FileNotFoundError):
        for path in sorted((data_dir / _FOLDER).iterdir()):
            if path.suffix == ".json":
                with suppress(FileNotFoundError, ValueError):
                    found[path] = decode(WayIn, path.read_bytes())
    return found


def _command_of(pid: int) -> str:
    return ascii(psutil.Process(pid).cmdline())
