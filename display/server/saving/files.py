"""Writing a file so that a kill or a full disk leaves the old one or the new, never a part."""

import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

_DRAFT = re.compile(r"\.(?:(?P<pid>\d{1,9})-)?\w{8}\.part")


def write_whole(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Only this user can read the file. With `sync` it waits, and a power cut then loses none."""
    make_folder(path.parent, sync=sync)
    handle, name = tempfile.mkstemp(prefix=f".{os.getpid()}-", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if sync:
        sync_folder(path.parent)


def make_folder(folder: Path, *, sync: bool = True) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing if sync else ():
        sync_folder(made.parent)


def sync_folder(folder: Path) -> None:
    """Makes a new name, a rename or a deletion outlast a power cut."""
    with suppress(OSError):  # Windows and some network disks cannot sync a folder.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def remove_drafts(folder: Path) -> None:
    """Deletes what killed writes left, and spares those that a running board is making."""
    for path in folder.glob(".*.part"):
        if (draft := _DRAFT.fullmatch(path.name)) and not _is_writing(draft["pid"], path):
            with suppress(OSError):
                path.unlink()


def _is_writing(pid: str | None, path: Path) -> bool:
    """A process that has the same number since a reboot is younger than the draft."""
    try:
        return bool(pid) and psutil.Process(int(pid or 0)).create_time() - 2 < path.stat().st_mtime
    except (psutil.Error, OSError):
        return False


def cause_of(error: Exception) -> str:
    """Such as "No space left on device", without the number and the path."""
    return str(getattr(error, "strerror", None) or error)
