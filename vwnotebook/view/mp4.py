"""Writing an MP4 video, with one frame in memory at a time."""

import importlib
import itertools
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from ..outputs import atomic_write

_QUALITY = 8  # on imageio-ffmpeg's scale of 0 to 10


def write_mp4(path: Path, frames: Iterator[Image.Image], fps: float) -> None:
    """Write the frames as H.264. That needs even dimensions, so an odd one gains a pixel."""
    try:
        ffmpeg = importlib.import_module("imageio_ffmpeg")
    except ImportError:
        raise ImportError("MP4 needs the `video` extra: pip install imageio-ffmpeg") from None

    first_frame = next(frames)
    extra_columns = first_frame.width % 2
    extra_rows = first_frame.height % 2
    padding = (0, extra_rows), (0, extra_columns), (0, 0)
    size = first_frame.width + extra_columns, first_frame.height + extra_rows

    with tempfile.TemporaryDirectory() as folder:
        video = Path(folder, "video.mp4")
        writer = ffmpeg.write_frames(
            str(video), size, fps=fps, quality=_QUALITY, macro_block_size=1
        )
        writer.send(None)  # This starts the generator.
        try:
            for frame in itertools.chain([first_frame], frames):
                writer.send(np.pad(np.asarray(frame.convert("RGB")), padding, "edge"))
        finally:
            writer.close()

        with video.open("rb") as source, atomic_write(path) as file:
            shutil.copyfileobj(source, file)
