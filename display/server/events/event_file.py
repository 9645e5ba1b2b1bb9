"""An event as one file: a zip of its details, its list and the photos that they name.

Opening one asks it for those by name and ignores the rest, so no path in it is ever followed.
"""

import hashlib
import os
import struct
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from msgspec.structs import replace

from display.server.events.details import EventDetails, read_details, write_details
from display.server.events.folder import (
    DETAILS,
    MOST_PUZZLES,
    PHOTOS,
    PUZZLES,
    EventFolder,
    list_text,
    parsed,
)
from display.server.events.shelf import EventShelf
from display.server.photos.photo import checked
from engine.errors import RefusedError, SetupError
from engine.language.text import t
from engine.words.problem import ProblemError
from puzzles.rows import ListRow

SUFFIX = ".whirl"
MOST_MEGABYTES = 500
_FIRST_NAME_AT = 30
_LARGEST_PART = 16 << 20
_MOST_LINES = 40 * MOST_PUZZLES
_LARGEST_DIRECTORY = 1 << 20
"""Room for the names of four times as many photos as an event can have."""
_END_RECORD = struct.Struct("<4s16x4s8xI6x")
"""The place of a zip64 mark, the end's own mark, and the size of the directory."""

_DAMAGED = t("owner.event_damaged")
_TOO_LARGE = t("owner.file_too_large", megabytes=MOST_MEGABYTES)


def is_event_file(name: str, file: BinaryIO) -> bool:
    """By its name or, since mail programs change names, by the first thing in it."""
    start = file.read(_FIRST_NAME_AT + len(DETAILS))
    file.seek(0)
    is_ours = start.startswith(b"PK") and start[_FIRST_NAME_AT:] == DETAILS.encode()
    return is_ours or name.lower().endswith(SUFFIX)


def pack(event: EventFolder, file: BinaryIO) -> None:
    details, text = _contents(event)
    with zipfile.ZipFile(file, "w") as archive:  # Photos are compressed already.
        # With no dates, the same event makes the same file.
        archive.writestr(zipfile.ZipInfo(DETAILS), write_details(details))
        archive.writestr(zipfile.ZipInfo(PUZZLES), text)
        for name in _photos_named(details, parsed(text).rows):
            data = (event.path / PHOTOS / name).read_bytes()
            archive.writestr(zipfile.ZipInfo(f"{PHOTOS}/{name}"), data)


def _contents(event: EventFolder) -> tuple[EventDetails, bytes]:
    """In the game's own format, and naming no photo that has been lost."""

    def kept(photo: str | None) -> str | None:
        return photo if photo and event.photo_path(photo) else None

    details, stored = event.details(), event.read()
    rows = [row._replace(photo=kept(row.photo)) for row in stored.rows]
    return replace(details, picture=kept(details.picture)), list_text(rows, stored.closing)


def _photos_named(details: EventDetails, rows: Iterable[ListRow]) -> list[str]:
    return sorted(set(filter(None, (details.picture, *(row.photo for row in rows)))))


def unpack(file: BinaryIO, shelf: EventShelf) -> EventFolder:
    """Raises `ProblemError`, and has then kept nothing. No event is ever overwritten."""
    try:
        _check_ends(file)
        with zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_MEGABYTES << 20:
                raise ProblemError(_TOO_LARGE)
            if DETAILS not in archive.namelist():
                raise ProblemError(t("owner.no_event_file"))
            return _shelve(archive, shelf)
    except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
        raise ProblemError(_DAMAGED) from None


def _check_ends(file: BinaryIO) -> None:
    """`zipfile` would read a directory of any size into memory."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if size > MOST_MEGABYTES << 20:
        raise ProblemError(_TOO_LARGE)
    if file.read(2) != b"PK" or size < _END_RECORD.size:
        raise ProblemError(t("owner.no_event_file"))
    file.seek(-_END_RECORD.size, os.SEEK_END)
    zip64, end, directory = _END_RECORD.unpack(file.read())
    if zip64 == b"PK\6\7" or end != b"PK\5\6" or directory > _LARGEST_DIRECTORY:
        raise ProblemError(_DAMAGED)


def _shelve(archive: zipfile.ZipFile, shelf: EventShelf) -> EventFolder:
    details, text = read_details(_part(archive, DETAILS)), _part(archive, PUZZLES)
    photos = _photos_named(details, _rows(text))
    event = _place_for(details, text, shelf)
    if event.exists:
        if event.is_deleted:
            shelf.bring_back(event)
        return event
    try:
        for name in photos:
            _add_photo(event, name, _part(archive, f"{PHOTOS}/{name}"))
        event.begin(replace(details, id=event.id, name=shelf.free_name(details.name)), text)
    finally:
        with suppress(OSError):
            if not event.exists:
                shelf.forget(event)
    return event


def _place_for(details: EventDetails, text: bytes, shelf: EventShelf) -> EventFolder:
    """It keeps its id, unless the event that has that id differs. Then it is a copy, made once."""
    event = shelf.folder(details.id)
    with suppress(SetupError, RefusedError, OSError):
        if not event.exists:
            return event
        own, own_text = _contents(event)
        if (replace(own, name=details.name), own_text) == (details, text):
            return event
    return shelf.folder(hashlib.blake2b(write_details(details) + text, digest_size=8).hexdigest())


def _rows(text: bytes) -> tuple[ListRow, ...]:
    """Only the game's own format is read, which takes a time that its size bounds."""
    if not text.startswith(b"format: ") or text.count(b"\n") + text.count(b"\r") > _MOST_LINES:
        raise ProblemError(_DAMAGED)
    if len(rows := parsed(text).rows) > MOST_PUZZLES:
        raise ProblemError(t("owner.too_many_puzzles", most=MOST_PUZZLES))
    return rows


def _add_photo(event: EventFolder, name: str, data: bytes) -> None:
    with suppress(ProblemError):
        if (photo := checked(data)).name == name:
            return event.add_photo(photo)
    raise ProblemError(_DAMAGED)


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    with suppress(KeyError, OSError, EOFError, ValueError, RuntimeError, zlib.error):
        part = archive.getinfo(name)
        is_bounded = part.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if is_bounded and part.file_size <= _LARGEST_PART:
            with archive.open(part) as opened:
                return opened.read(_LARGEST_PART)
    raise ProblemError(_DAMAGED)
