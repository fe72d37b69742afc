import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms

from tests.sharing.pictures import BLUE, RED, is_near, opened, patch, saved
from tournaments.documents.pictures.logos import (
    LONGEST_SIDE,
    BlankPictureError,
    NoPictureError,
    TooManyPixelsError,
    encode_logo,
    is_sound,
)


def stored(upload):
    logo = encode_logo(upload)
    assert is_sound(logo)
    return opened(logo.content)


def claiming(width, height):
    """A PNG whose header gives that size, though its pixels are missing."""
    small, header = patch(), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_sideways_photo_is_turned_upright_and_loses_its_metadata(kind):
    photo, exif = Image.new("RGB", (80, 40), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 40, 40))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Rua Secreta"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    upload = saved(photo, kind, exif=exif, icc_profile=profile)
    logo = stored(upload)
    assert logo.size == (40, 80)
    assert is_near(logo.getpixel((20, 10)), RED)
    assert b"Secreta" in upload
    assert b"Secreta" not in encode_logo(upload).content


def test_a_large_picture_is_reduced():
    assert stored(saved(Image.new("RGB", (2000, 1000)), "JPEG")).size == (LONGEST_SIDE, 320)
    assert stored(patch(size=(5000, 1))).size == (LONGEST_SIDE, 1)


@pytest.mark.parametrize(("ink", "background"), [(RED, (255,) * 3), ((255,) * 3, (6, 33, 26))])
@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_transparent_artwork_is_trimmed_and_gets_a_background_that_shows_it(ink, background, mode):
    artwork = Image.new("RGBA", (400, 400))
    artwork.paste(ink, (100, 100, 164, 132))
    artwork.putpixel((100, 100), (0, 0, 0, 0))
    logo = stored(saved(artwork.convert(mode)))
    assert logo.size == (72, 40)
    assert is_near(logo.getpixel((36, 20)), ink)
    assert logo.getpixel((0, 0)) == background


def test_cmyk_sixteen_bits_and_an_animation_keep_their_colours():
    frames = {"save_all": True, "append_images": [Image.new("RGB", (20, 20), BLUE)]}
    for upload, colour in [
        (saved(Image.new("CMYK", (20, 20), (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
        (saved(Image.new("I;16", (20, 20), 0x8000)), (128, 128, 128)),
        (saved(Image.new("1", (20, 20))), (0, 0, 0)),
        (saved(Image.new("RGB", (20, 20), RED), "PNG", **frames), RED),
        (saved(Image.new("RGB", (20, 20), RED), "WEBP", **frames), RED),
        (saved(Image.new("RGB", (20, 20), RED), "JPEG", exif=b"Exif\0\0II*\0\xff"), RED),
    ]:
        assert is_near(stored(upload).getpixel((10, 10)), colour)


@pytest.mark.parametrize(
    ("upload", "error"),
    [
        (b"", NoPictureError),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", NoPictureError),
        (saved(Image.new("RGB", (9, 9)), "GIF"), NoPictureError),
        (patch()[:50], NoPictureError),
        (claiming(5001, 5000), TooManyPixelsError),
        (claiming(60_000, 60_000), TooManyPixelsError),
        (saved(Image.new("RGBA", (9, 9))), BlankPictureError),
    ],
    ids=["empty", "svg", "gif", "cut", "large", "huge", "blank"],
)
def test_what_cannot_be_a_logo_is_refused(upload, error):
    with pytest.raises(error):
        encode_logo(upload)
