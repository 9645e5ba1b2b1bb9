import struct
import sys
import zlib

import pytest
from PIL import ExifTags, Image, PngImagePlugin

from display.server.photos.copies import thumbnail_url
from display.server.photos.photo import LONGEST_SIDE, PHOTO_NAME, checked
from display.server.photos.preparing import prepare
from engine.words.problem import ProblemError
from tests.display.server.photos.samples import (
    BLUE,
    RED,
    SECRET,
    display_p3,
    exif,
    flag,
    grey_press,
    is_near,
    opened,
    saved,
)


def kept(image, kind, **options):
    return opened(prepare(saved(image, kind, **options)).data)


def refusal(data, reading=prepare):
    with pytest.raises(ProblemError) as caught:
        reading(data)
    return caught.value.text.key


def png_claiming(width, height):
    data = bytearray(saved(flag(), "PNG"))
    struct.pack_into(">II", data, 16, width, height)
    struct.pack_into(">I", data, 29, zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "WEBP", "PNG", "AVIF", "TIFF"])
def test_a_portrait_stands_upright_and_says_nothing_of_where_it_was_taken(kind):
    original = saved(flag(), kind, exif=exif(orientation=6).tobytes())
    photo = prepare(original)
    image = opened(photo.data)
    assert image.size == (64, 128)
    assert is_near(image.getpixel((48, 32)), RED) and is_near(image.getpixel((16, 32)), BLUE)
    assert SECRET.encode() in original and SECRET.encode() not in photo.data
    assert not image.getexif() and PHOTO_NAME.fullmatch(photo.name)


def test_a_mirrored_selfie_is_turned_back():
    assert is_near(kept(flag(), "JPEG", exif=exif(orientation=2)).getpixel((96, 16)), RED)


def test_comments_profiles_and_whatever_follows_the_picture_are_left_behind():
    words, secret = PngImagePlugin.PngInfo(), SECRET.encode()
    words.add_text("comment", SECRET)
    for original in (
        saved(flag(), "JPEG", comment=SECRET, xmp=secret, icc_profile=display_p3()) + secret,
        saved(Image.new("RGBA", (8, 8)), "PNG", pnginfo=words, exif=exif()),
        saved(flag(), "MPO", save_all=True, append_images=[flag()], exif=exif()),
    ):
        data = prepare(original).data
        assert secret not in data
        assert not {"exif", "xmp", "comment", "icc_profile", "mp"} & opened(data).info.keys()


def test_a_48_megapixel_jpeg_is_scaled_down():
    image = kept(Image.new("L", (8064, 6048), 90), "JPEG", exif=exif(orientation=8))
    assert image.size == (1536, LONGEST_SIDE) and is_near(image.getpixel((9, 9)), (90, 90, 90))


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_large_transparent_png_stays_transparent(mode):
    logo = Image.new("RGBA", (3000, 200))
    logo.paste("white", (0, 0, 1500, 200))
    image = kept(logo.convert(mode), "PNG")
    assert image.width == LONGEST_SIDE and image.getpixel((2000, 50))[3] == 0
    assert is_near(image.getpixel((50, 50)), (255, 255, 255, 255))


def test_a_screenshot_with_nothing_see_through_is_kept_as_a_jpeg():
    assert kept(flag(mode="RGBA"), "PNG").format == "JPEG"


def test_wide_gamut_colours_are_not_washed_out():
    srgb_red_in_p3 = Image.new("RGB", (64, 64), (234, 51, 35))
    named = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6}
    for image in (
        kept(srgb_red_in_p3, "JPEG", icc_profile=display_p3(), quality=100),
        kept(srgb_red_in_p3, "HEIF", icc_profile=display_p3(), quality=100),
        kept(srgb_red_in_p3, "HEIF", **named, full_range_flag=1, quality=100),
    ):
        assert is_near(image.getpixel((9, 9)), RED, within=10)


def test_a_cameras_adobe_rgb_is_known_by_its_exif():
    tags = exif()
    tags.get_ifd(ExifTags.IFD.Exif)[ExifTags.IFD.Interop] = {ExifTags.Interop.InteropIndex: "R03"}
    image = kept(Image.new("RGB", (16, 16), (219, 0, 0)), "JPEG", exif=tags)
    assert is_near(image.getpixel((9, 9)), RED)


def test_cmyk_follows_its_profile_if_it_has_one():
    assert is_near(kept(flag(mode="CMYK"), "JPEG").getpixel((9, 9)), RED)
    printed = kept(flag(mode="CMYK"), "JPEG", icc_profile=grey_press())
    assert is_near(printed.getpixel((9, 9)), (119, 119, 119))


@pytest.mark.parametrize("profile", [b"junk", grey_press()], ids=["junk", "cmyk"])
def test_a_profile_that_does_not_fit_is_ignored(profile):
    assert is_near(kept(flag(), "JPEG", icc_profile=profile).getpixel((9, 9)), RED)


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "HEIF"])
def test_a_16_bit_scan_keeps_its_greys(kind):
    image = kept(Image.new("I;16", (64, 64), 100 * 257), kind)
    assert is_near(image.getpixel((9, 9)), (100, 100, 100))


@pytest.mark.parametrize("size", [(1, 1), (9000, 1), (1, 9000)])
def test_any_shape_will_do(size):
    photo = prepare(saved(Image.new("RGB", size), "JPEG"))
    assert max(opened(photo.data).size) == min(max(size), LONGEST_SIDE)
    assert thumbnail_url(photo.data).startswith("data:image/jpeg;base64,")


def test_what_cannot_be_shown_is_refused_with_its_cause():
    whole = saved(Image.effect_noise((200, 200), 60), "JPEG")
    for data in (b"", b"A hat", b"<svg/>", whole[: len(whole) // 2], saved(flag(), "HEIF")[:-40]):
        assert refusal(data) == "photos.unreadable"
    assert refusal(png_claiming(30_000, 30_000)) == "photos.too_many_pixels"
    assert (
        refusal(saved(flag(), "TIFF", tiffinfo={ExifTags.Base.NewSubfileType: 1})) == "photos.raw"
    )


def test_a_board_without_the_heif_plugin_says_so(monkeypatch):
    heic = saved(flag(), "HEIF")
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    assert refusal(heic) == "photos.no_heic"


def test_a_kept_photo_is_named_by_its_content_and_must_be_of_a_kept_size():
    photo = prepare(saved(flag(), "PNG"))
    assert checked(photo.data) == photo != checked(photo.data + b"\0")
    for data in (b"", png_claiming(2049, 1), png_claiming(30_000, 30_000), saved(flag(), "GIF")):
        assert refusal(data, checked) == "photos.unreadable"
