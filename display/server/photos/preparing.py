"""Turns a file from a phone or a camera into a `Photo`. The board runs this in a capped process."""

from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from display.server.photos.colours import in_eight_bits, in_srgb
from display.server.photos.copies import encoded
from display.server.photos.photo import LONGEST_SIDE, Photo, checked
from engine.language.text import t
from engine.words.problem import ProblemError

MOST_MEGAPIXELS = 65
MOST_JPEG_MEGAPIXELS = 200
"""A JPEG can be decoded at a fraction of its size."""
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP")
_HEIF_MARKS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")
_QUALITY = 88
_PREVIEW_BIT = 1

Image.MAX_IMAGE_PIXELS = None  # The limits above apply instead, with a sentence of their own.


def prepare(data: bytes) -> Photo:
    try:
        with Image.open(BytesIO(data), formats=_formats_for(data)) as original:
            _check(original)
            return checked(encoded(_redrawn(original), _QUALITY))
    except ProblemError:
        raise
    except Exception:  # Decoders raise all kinds of error at a damaged file.
        raise ProblemError(t("photos.unreadable")) from None


def _formats_for(data: bytes) -> tuple[str, ...]:
    if not data.startswith(_HEIF_MARKS, 4):
        return _FORMATS
    try:
        from pillow_heif import register_heif_opener
    except ImportError:  # The ready-made folder leaves it out, for its licence.
        raise ProblemError(t("photos.no_heic")) from None
    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return "HEIF", "AVIF"


def _check(image: Image.Image) -> None:
    most = MOST_JPEG_MEGAPIXELS if image.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
    if round(image.width * image.height / 1e6) > most:
        raise ProblemError(t("photos.too_many_pixels", megapixels=most))
    # A camera's raw file is a TIFF of which Pillow would read only the thumbnail.
    is_tiff = image.format == "TIFF"
    if is_tiff and image.getexif().get(ExifTags.Base.NewSubfileType, 0) & _PREVIEW_BIT:
        raise ProblemError(t("photos.raw"))


def _redrawn(original: Image.Image) -> Image.Image:
    scale = LONGEST_SIDE / max(original.size)
    original.draft(None, (round(original.width * scale) or 1, round(original.height * scale) or 1))
    original.load()
    exif = original.getexif()
    image = in_eight_bits(original)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    image = in_srgb(image, original.info, exif)
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = exif.get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(image)
