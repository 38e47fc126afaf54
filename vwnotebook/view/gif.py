"""Writing an animated GIF, with one frame in memory at a time."""

import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from ..outputs import replacing

_SAMPLES = 8


def write_gif(path: Path, frames: Iterable[Image.Image], fps: float) -> None:
    """Write a looping GIF with one palette, so that its colours do not flicker.

    The palette needs frames from all through, so they wait on disk until the last is drawn.
    """
    with tempfile.TemporaryFile() as spool:
        ends, size = [0], (1, 1)
        for frame in frames:
            size = frame.size
            ends.append(ends[-1] + spool.write(zlib.compress(frame.convert("RGB").tobytes(), 1)))

        def read(i: int) -> Image.Image:
            spool.seek(ends[i])
            return Image.frombytes("RGB", size, zlib.decompress(spool.read(ends[i + 1] - ends[i])))

        count = len(ends) - 1
        palette = _palette([read(i) for i in range(0, count, 1 + count // _SAMPLES)])
        with replacing(path) as file:
            before = None
            for i in range(count):
                image = read(i).quantize(palette=palette, dither=Image.Dither.NONE)
                if before is None:
                    header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0})
                    file.writelines(header)
                    box = 0, 0, *size
                else:
                    box = ImageChops.difference(image, before).getbbox() or (0, 0, 1, 1)
                # GIF counts in hundredths of a second; rounding the running time keeps the total.
                duration = 10 * (round(100 * (i + 1) / fps) - round(100 * i / fps))
                file.writelines(GifImagePlugin.getdata(image.crop(box), box[:2], duration=duration))
                before = image
            file.write(b";")


def _palette(samples: list[Image.Image]) -> Image.Image:
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for i, sample in enumerate(samples):
        strip.paste(sample, (0, i * height))
    return strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
