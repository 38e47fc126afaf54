"""Writing an animated GIF, with only a few frames in memory at a time."""

import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import IO

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

from ..outputs import atomic_write

_MAX_PALETTE_SAMPLES = 8  # frames
_PALETTE_COLORS = 255
_ENDLESS_LOOP_COUNT = 0  # GIF's loop count for an animation that repeats for ever
_MIN_REGION = 0, 0, 1, 1  # the region that is written for a frame in which nothing has changed
_TRAILER = b";"  # the byte that ends a GIF file


def write_gif(path: Path, frames: Iterable[Image.Image], fps: float) -> None:
    """Write a looping GIF with one palette, so that its colours do not flicker.

    The palette needs frames from all through, so they wait on disk until the last is drawn.
    """
    with tempfile.TemporaryFile() as spool_file:
        spool = _FrameSpool(spool_file)
        for frame in frames:
            spool.append(frame)

        stride = 1 + len(spool) // _MAX_PALETTE_SAMPLES
        palette = _common_palette([spool.read(i) for i in range(0, len(spool), stride)])
        with atomic_write(path) as file:
            _write_frames(file, spool, palette, fps)


class _FrameSpool:
    """RGB frames of equal size, compressed and stored end to end in a temporary file."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._offsets = [0]  # where each frame starts in the file, and then where the last ends
        self._frame_size = 1, 1

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def append(self, frame: Image.Image) -> None:
        """Store a frame. All frames must be stored before any is read."""
        self._frame_size = frame.size
        length = self._file.write(zlib.compress(frame.convert("RGB").tobytes(), level=1))
        self._offsets.append(self._offsets[-1] + length)

    def read(self, index: int) -> Image.Image:
        """Return the frame with this index."""
        start, end = self._offsets[index : index + 2]
        self._file.seek(start)
        pixels = zlib.decompress(self._file.read(end - start))
        return Image.frombytes("RGB", self._frame_size, pixels)


def _common_palette(samples: list[Image.Image]) -> Image.Image:
    """Return an image whose palette suits all of these frames, and starts with their background."""
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    quantized = strip.quantize(_PALETTE_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    colors = (quantized.getpalette() or [])[: 3 * _PALETTE_COLORS]
    quantized.putpalette([*np.asarray(strip)[0, 0].tolist(), *colors])
    return quantized


def _quantize(frame: Image.Image, palette: Image.Image) -> Image.Image:
    """Return a frame in a palette's colours. Those that equal its first colour stay exact."""
    image = frame.quantize(palette=palette, dither=Image.Dither.NONE)
    # Pillow matches colours by their upper six bits, which would leave a white background grey.
    background = (palette.getpalette() or [])[:3]
    image.paste(0, mask=Image.fromarray((np.asarray(frame) == background).all(-1)))
    return image


def _write_frames(file: IO[bytes], spool: _FrameSpool, palette: Image.Image, fps: float) -> None:
    """Write the whole GIF. Each frame after the first holds only the rectangle that changed."""
    previous = None
    for index in range(len(spool)):
        image = _quantize(spool.read(index), palette)
        if previous is None:
            header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": _ENDLESS_LOOP_COUNT})
            file.writelines(header)
            region = 0, 0, *image.size
        else:
            region = ImageChops.difference(image, previous).getbbox() or _MIN_REGION

        duration = _frame_milliseconds(index, fps)
        file.writelines(GifImagePlugin.getdata(image.crop(region), region[:2], duration=duration))
        previous = image
    file.write(_TRAILER)


def _frame_milliseconds(index: int, fps: float) -> int:
    """Return how long a frame is shown."""
    # GIF counts in hundredths of a second. Rounding the running time keeps the total right.
    start = round(100 * index / fps)
    end = round(100 * (index + 1) / fps)
    return 10 * (end - start)
