"""Writing a file so that a kill or a full disk leaves the old one or the new, never a part."""

import os
import tempfile
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Only this user can read the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=".", suffix=".part", dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def cause_of(error: Exception) -> str:
    """Such as "No space left on device", without the number and the path."""
    return str(getattr(error, "strerror", None) or error)
