"""From an uploaded file to the logo that is stored, and from that to what a page loads."""

import hashlib
import io
import struct
import threading
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image, ImageCms, ImageOps

from tournaments.models import Logo

MOST_MEGAPIXELS = 25
LONGEST_SIDE = 640
MOST_STORED_BYTES = 512 * 1024
ON_A_PAGE = 360, 144
_LOSSLESS_UP_TO = 96 * 1024
_WHITE, _DARK = "#ffffff", "#06211a"
_LIGHT = 225
"""From this brightness up, out of 255, artwork is lost on white."""
_BROKEN = OSError, ValueError, SyntaxError, EOFError, struct.error
_ONE_AT_A_TIME = threading.Lock()
"""The largest takes 100 MB to open."""


class NoPictureError(Exception):
    """It is no PNG, JPEG or WebP, or it is damaged."""


class TooManyPixelsError(Exception):
    pass


class BlankPictureError(Exception):
    """All of it is transparent."""


@dataclass(frozen=True, slots=True)
class EncodedLogo:
    content: bytes
    digest: str
    width: int
    height: int


def encode_logo(upload: bytes) -> EncodedLogo:
    """An opaque, upright WebP with nothing but its pixels. An animation gives its first frame."""
    try:
        with Image.open(io.BytesIO(upload), formats=["PNG", "JPEG", "WEBP"]) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:  # by its header alone
                raise TooManyPixelsError
            with _ONE_AT_A_TIME:
                picture = _redrawn(opened)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise TooManyPixelsError from error
    except _BROKEN as error:
        raise NoPictureError from error
    content = _as_webp(picture, lossless=True, quality=25)
    if len(content) > _LOSSLESS_UP_TO:
        content = _as_webp(picture, quality=88)
    return EncodedLogo(content, hashlib.sha256(content).hexdigest(), *picture.size)


def is_sound(logo: EncodedLogo) -> bool:
    """Whether `encode_logo` could have made it."""
    if len(logo.content) > MOST_STORED_BYTES or max(logo.width, logo.height) > LONGEST_SIDE:
        return False
    try:
        with Image.open(io.BytesIO(logo.content), formats=["WEBP"]) as opened:
            if opened.size != (logo.width, logo.height) or getattr(opened, "is_animated", False):
                return False
            opened.load()
            is_bare = not opened.info.keys() & {"exif", "xmp", "icc_profile"}
    except (*_BROKEN, Image.DecompressionBombError, Image.DecompressionBombWarning):
        return False
    return is_bare and logo.digest == hashlib.sha256(logo.content).hexdigest()


def picture_of(logo: Logo) -> Image.Image:
    return Image.open(io.BytesIO(logo.content), formats=["WEBP"]).convert("RGB")


def size_on_a_page(logo: Logo) -> tuple[int, int]:
    scale = min(1, ON_A_PAGE[0] / logo.width, ON_A_PAGE[1] / logo.height)
    return max(1, round(logo.width * scale)), max(1, round(logo.height * scale))


def for_a_page(logo: Logo) -> bytes:
    """A few kilobytes."""
    small = picture_of(logo).resize(size_on_a_page(logo), Image.Resampling.LANCZOS)
    return _as_webp(small, quality=82)


def _redrawn(opened: Image.Image) -> Image.Image:
    opened.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))  # a JPEG then decodes at a fraction
    opened.load()
    with suppress(*_BROKEN, TypeError):  # a damaged note on which way is up spoils no picture
        ImageOps.exif_transpose(opened, in_place=True)
    picture = opened
    if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        if (visible := picture.getbbox()) is None:
            raise BlankPictureError
        picture = picture.crop(visible)
    elif picture.mode not in ("RGB", "CMYK"):
        picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    picture = _in_screen_colours(picture, opened.info.get("icc_profile"))
    if picture.mode == "RGBA":
        picture = _on_a_background(picture)
    picture.info.clear()
    return picture


def _in_screen_colours(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, screen = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, own, screen, outputMode=mode) or picture
    return picture.convert(mode)


def _on_a_background(artwork: Image.Image) -> Image.Image:
    """It must show on felt and on paper alike. It goes on white, unless it is white itself."""
    opacity = artwork.getchannel("A")
    if opacity.histogram()[-1] == artwork.width * artwork.height:
        return artwork.convert("RGB")
    levels = artwork.convert("L").histogram(opacity)
    is_light = sum(levels[_LIGHT:]) > 0.85 * sum(levels)
    margin = max(artwork.size) // 16
    size = artwork.width + 2 * margin, artwork.height + 2 * margin
    picture = Image.new("RGB", size, _DARK if is_light else _WHITE)
    picture.paste(artwork, (margin, margin), opacity)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return picture


def _as_webp(picture: Image.Image, *, quality: int, lossless: bool = False) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=quality, lossless=lossless)
    return file.getvalue()
