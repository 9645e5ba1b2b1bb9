"""A photo as the board keeps it: one upright sRGB file, named by its content."""

import hashlib
import re
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from engine.language.text import t
from engine.words.problem import ProblemError

MOST_MEGABYTES = 50
"""Of the file that the host sends."""
LONGEST_SIDE = 2048
KEPT_FORMATS = {"JPEG": "jpg", "WEBP": "webp", "PNG": "png"}
PHOTO_NAME = re.compile(r"[0-9a-f]{32}\.(jpg|webp|png)")


class Photo(NamedTuple):
    name: str
    data: bytes


def checked(data: bytes) -> Photo:
    """Names a file that was prepared earlier. It reads only the header, so it is quick.

    A small file can claim a size that would take all of the TV's memory.
    """
    from PIL import Image

    with (
        suppress(OSError, ValueError, Image.DecompressionBombError),
        Image.open(BytesIO(data), formats=tuple(KEPT_FORMATS)) as image,
    ):
        if image.format in KEPT_FORMATS and max(image.size) <= LONGEST_SIDE:
            digest = hashlib.sha256(data).hexdigest()[:32]
            return Photo(f"{digest}.{KEPT_FORMATS[image.format]}", data)
    raise ProblemError(t("photos.unreadable"))
