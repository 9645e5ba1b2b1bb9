"""Brings any image to the 8-bit sRGB that the TV draws."""

from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageFilter

Matrix = tuple[tuple[float, float, float], ...]

# Each takes linear light in a wider gamut to linear sRGB.
_ADOBE_RGB: Matrix = (1.3984, -0.3984, 0.0), (0.0, 1.0, 0.0), (0.0, -0.0429, 1.0429)
_BY_HEIF_PRIMARIES: dict[int, Matrix] = {
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    12: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
"""BT.2020 and Display P3."""
_TABLE_SIDE = 33


def in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that scales smoothly, and that its colour profile still describes."""
    if image.mode.startswith("I"):  # Converting would clip its 16 bits to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = image.mode if image.mode in ("L", "CMYK") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def in_srgb(image: Image.Image, info: Mapping[Any, Any], exif: Image.Exif) -> Image.Image:
    """RGBA only if some of it is see-through."""
    if image.mode in ("LA", "RGBA"):
        alpha, colours = image.getchannel("A"), in_srgb(image.convert(image.mode[:-1]), info, exif)
        if alpha.getextrema() != (255, 255):
            colours.putalpha(alpha)
        return colours
    if profile := info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # Viewers ignore a profile that does not fit, too.
            srgb = ImageCms.createProfile("sRGB")
            if converted := ImageCms.profileToProfile(
                image, BytesIO(profile), srgb, outputMode="RGB"
            ):
                return converted
    image = image.convert("RGB")
    return image.filter(_table(matrix)) if (matrix := _named_gamut(info, exif)) else image


def _named_gamut(info: Mapping[Any, Any], exif: Image.Exif) -> Matrix | None:
    """Cameras, and some phones, name their gamut and embed no profile."""
    has_index = ExifTags.IFD.Interop in exif.get_ifd(ExifTags.IFD.Exif)
    if has_index and exif.get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03":
        return _ADOBE_RGB
    return _BY_HEIF_PRIMARIES.get(info.get("nclx_profile", {}).get("color_primaries"))


def _table(matrix: Matrix) -> ImageFilter.Color3DLUT:
    def convert(*colour: float) -> tuple[float, ...]:
        red, green, blue = map(_to_light, colour)
        return tuple(_from_light(r * red + g * green + b * blue) for r, g, b in matrix)

    return ImageFilter.Color3DLUT.generate(_TABLE_SIDE, convert)


def _to_light(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def _from_light(light: float) -> float:
    light = min(max(light, 0.0), 1.0)
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)
