"""Files as phones and cameras save them."""

import struct
from io import BytesIO

from PIL import ExifTags, Image, ImageCms
from pillow_heif import register_heif_opener

register_heif_opener()

RED, BLUE = (255, 0, 0), (0, 0, 255)
SECRET = "SecretCam"


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def is_near(colour, expected, within=6):
    return all(abs(a - b) <= within for a, b in zip(colour, expected, strict=True))


def flag(size=(128, 64), mode="RGB"):
    """Blue, with a red quarter at the top left."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image.convert(mode)


def exif(orientation=1):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = orientation, SECRET
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = 51.0, 30.0, 0.0
    return tags


def display_p3():
    """The sRGB profile with Display P3's primaries written over its own."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, colour in primaries.items():
        (at,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, at + 8, *(round(each * 65536) for each in colour))
    return bytes(profile)


def grey_press():
    """A CMYK profile in which every mixture without black prints the same middle grey."""
    ramp, identity = bytes(range(256)), struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + ramp * 4 + b"\x80\x80\x80\0\x80\x80" * 8 + ramp * 3
    header = struct.pack(">I4xI12s12x4s88x", 144 + len(table), 2 << 24, b"prtrCMYKLab ", b"acsp")
    return header + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table
