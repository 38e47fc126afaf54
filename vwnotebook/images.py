"""Opening image files in a safe set of formats, and writing images without their metadata."""

import io
import re
from collections.abc import Iterator
from typing import IO

from PIL import Image

from .outputs import PathLike

# These are not all of Pillow's formats, since its EPS reader runs another program. TGA has no
# signature, so it is tried last.
_SAFE_FORMATS = (
    "PNG",
    "JPEG",
    "GIF",
    "BMP",
    "TIFF",
    "WEBP",
    "AVIF",
    "JPEG2000",
    "PPM",
    "DDS",
    "SGI",
    "PCX",
    "PSD",
    "QOI",
    "ICO",
    "TGA",
)

# This matches any JPEG marker except the restart markers, which belong to the coded data.
_JPEG_MARKER = re.compile(rb"\xff([^\x00\xd0-\xd7\xff])")
_MARKER_SIZE = 2  # A marker is the byte 0xFF, and then a byte with a code such as those below.
_END_OF_IMAGE = 0xD9
_START_OF_SCAN = 0xDA
_APP0 = 0xE0
_APP14 = 0xEE
_COMMENT = 0xFE

# This is a whole APP0 segment: JFIF 1.1, with square pixels and no thumbnail.
_MINIMAL_JFIF_SEGMENT = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_ADOBE_SEGMENT_HEADER = b"\xff\xee\0\x0e"  # This is the APP14 marker, and a length of 14 bytes.
_ADOBE_PAYLOAD_SIZE = 12
_END_OF_IMAGE_MARKER = b"\xff\xd9"


def open_image(file: PathLike | IO[bytes]) -> Image.Image:
    """Open an image if its contents are in one of the safe formats, whatever its name says."""
    Image.init()
    return Image.open(file, formats=[name for name in _SAFE_FORMATS if name in Image.OPEN])


def check_format(image: Image.Image) -> None:
    """Refuse an image that was opened elsewhere, if an unsafe reader has yet to decode it."""
    # Pillow lists the regions that it has still to decode in `tile`. MPO is a kind of JPEG.
    is_undecoded = bool(getattr(image, "tile", None))
    if is_undecoded and image.format not in (*_SAFE_FORMATS, "MPO"):
        raise ValueError(f"{image.format} images are not read; convert it to PNG or JPEG")


def encode_png(image: Image.Image, compress_level: int = 3) -> bytes:
    """Encode an image as a PNG file with no metadata. `compress_level` runs from 0 to 9."""
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=compress_level, icc_profile=None)
    return file.getvalue()


def strip_jpeg_metadata(data: bytes) -> bytes:
    """Return a JPEG file without its EXIF, XMP, profile, comments, thumbnail or trailer.

    The pixels stay exactly the same, whereas saving the image again with Pillow would change them.
    """
    segments = [data[:_MARKER_SIZE]]  # The first marker is the one for the start of the image.
    for code, start, payload_start, end in _jpeg_segments(data):
        # The JFIF and Adobe segments say which colour space the channels are in.
        if code == _APP0 and data.startswith(b"JFIF\0", payload_start):
            segments.append(_MINIMAL_JFIF_SEGMENT)
        elif code == _APP14 and data.startswith(b"Adobe", payload_start):
            payload = data[payload_start : payload_start + _ADOBE_PAYLOAD_SIZE]
            segments.append(_ADOBE_SEGMENT_HEADER + payload)
        elif not _APP0 <= code <= _COMMENT:  # Every marker in that range is for metadata.
            segments.append(data[start:end])
    return b"".join([*segments, _END_OF_IMAGE_MARKER])


def _jpeg_segments(data: bytes) -> Iterator[tuple[int, int, int, int]]:
    """Yield each segment's marker code, and the offsets of its start, its payload and its end."""
    end = _MARKER_SIZE  # Skip the marker for the start of the image.
    while marker := _JPEG_MARKER.search(data, end):
        code = marker[1][0]
        if code == _END_OF_IMAGE:
            return

        # Two bytes after the marker give the segment's length, and count themselves in it.
        payload_start = marker.end() + 2
        length = int.from_bytes(data[marker.end() : payload_start])
        end = max(marker.end() + length, payload_start)
        if code == _START_OF_SCAN:  # The coded data runs on to the next marker.
            next_marker = _JPEG_MARKER.search(data, end)
            end = next_marker.start() if next_marker else len(data)
        yield code, marker.start(), payload_start, end
