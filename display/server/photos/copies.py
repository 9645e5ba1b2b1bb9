"""Smaller copies of a kept photo. Each is encoded afresh, so none carries any metadata."""

import base64
from io import BytesIO

from PIL import Image

from display.server.photos.photo import KEPT_FORMATS

SMALL_QUALITY = 72


def scaled(data: bytes, side: int) -> Image.Image:
    """RGB or RGBA, and no longer than `side`. Raises `OSError` if the file is damaged."""
    with Image.open(BytesIO(data), formats=tuple(KEPT_FORMATS)) as kept:
        kept.draft(None, (side, side))
        image = kept.convert("RGBA" if kept.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    return image


def encoded(image: Image.Image, quality: int = SMALL_QUALITY) -> bytes:
    """A JPEG or, if it has see-through parts, a WebP."""
    image.info, file = {}, BytesIO()
    image.save(file, "WEBP" if image.mode == "RGBA" else "JPEG", quality=quality)
    return file.getvalue()


def thumbnail_url(data: bytes, side: int = 240) -> str:
    """For the owner's page."""
    image = scaled(data, side)
    kind = "webp" if image.mode == "RGBA" else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(encoded(image)).decode()}"


def size_of(data: bytes) -> tuple[int, int]:
    with Image.open(BytesIO(data), formats=tuple(KEPT_FORMATS)) as kept:
        return kept.size


def mosaic(data: bytes, squares: int) -> bytes:
    """A PNG with one pixel for each square, so it holds all that the TV shows and no more."""
    image = scaled(data, 4 * squares)
    width, height = (max(round(side * squares / max(image.size)), 1) for side in image.size)
    image, file = image.resize((width, height), Image.Resampling.BOX), BytesIO()
    image.info = {}
    image.save(file, "PNG")
    return file.getvalue()
