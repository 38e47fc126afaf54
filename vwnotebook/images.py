"""Image files: the formats that are opened, and what is left out of those that are passed on."""

import io
import re
from typing import IO

from PIL import Image

from .outputs import PathLike

# Not all that Pillow has: its EPS reader runs another program. TGA has no mark, so it goes last.
FORMATS = (
    *("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "JPEG2000", "PPM", "DDS", "SGI"),
    *("PCX", "PSD", "QOI", "ICO", "TGA"),
)
_MARKER = re.compile(rb"\xff([^\x00\xd0-\xd7\xff])")  # restarts belong to the coded data
_END, _START_OF_SCAN, _JFIF, _ADOBE, _COMMENT = 0xD9, 0xDA, 0xE0, 0xEE, 0xFE


def open_image(file: PathLike | IO[bytes]) -> Image.Image:
    """An image in one of the `FORMATS`, whatever its name says."""
    Image.init()
    return Image.open(file, formats=[name for name in FORMATS if name in Image.OPEN])


def check_format(image: Image.Image) -> None:
    """Refuse an image that someone else opened, if decoding it would take another reader."""
    if getattr(image, "tile", None) and image.format not in (*FORMATS, "MPO"):
        raise ValueError(f"{image.format} images are not read")


def png(image: Image.Image, compress_level: int = 3) -> bytes:
    """An image as a PNG file, with no metadata."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=compress_level, icc_profile=None)
    return file.getvalue()


def bare_jpeg(data: bytes) -> bytes:
    """The same pixels with no EXIF, XMP, profile, comment, thumbnail or trailer.

    Saving it again with Pillow would change them.
    """
    kept, at = [data[:2]], 2
    while (marker := _MARKER.search(data, at)) and (kind := marker[1][0]) != _END:
        start = marker.end() + 2
        at = max(marker.end() + int.from_bytes(data[marker.end() : start]), start)
        if kind == _START_OF_SCAN:
            following = _MARKER.search(data, at)
            at = following.start() if following else len(data)
        # These two say which colour space the channels are in.
        if kind == _JFIF and data.startswith(b"JFIF\0", start):
            kept.append(b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0")
        elif kind == _ADOBE and data.startswith(b"Adobe", start):
            kept.append(b"\xff\xee\0\x0e" + data[start : start + 12])
        elif not _JFIF <= kind <= _COMMENT:
            kept.append(data[marker.start() : at])
    return b"".join([*kept, b"\xff\xd9"])
