"""The photo on show, as a line that the board sends down the gateway's pipe."""

import base64
from typing import NamedTuple

LINE_START = b"photo "


class PhotoCopies(NamedTuple):
    address: str
    small: bytes
    large: bytes


def to_line(copies: PhotoCopies | None) -> bytes:
    fields = (copies.address.encode(), *map(base64.b64encode, copies[1:])) if copies else ()
    return LINE_START + b" ".join(fields)


def from_line(line: bytes) -> PhotoCopies | None:
    fields = line.removeprefix(LINE_START).split()
    return PhotoCopies(fields[0].decode(), *map(base64.b64decode, fields[1:])) if fields else None
