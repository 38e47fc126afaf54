"""Writing an MP4 film, with one frame in memory at a time."""

import importlib
import itertools
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from ..outputs import replacing


def write_mp4(path: Path, frames: Iterator[Image.Image], fps: float) -> None:
    """Write H.264, which needs even sides: an odd one gains a pixel."""
    try:
        ffmpeg = importlib.import_module("imageio_ffmpeg")
    except ImportError:
        raise ImportError("MP4 needs the `video` extra: pip install imageio-ffmpeg") from None
    first = next(frames)
    more = (0, first.height % 2), (0, first.width % 2), (0, 0)
    size = first.width + first.width % 2, first.height + first.height % 2
    with tempfile.TemporaryDirectory() as folder:
        film = Path(folder, "film.mp4")
        writer = ffmpeg.write_frames(str(film), size, fps=fps, quality=8, macro_block_size=1)
        writer.send(None)
        try:
            for frame in itertools.chain([first], frames):
                writer.send(np.pad(np.asarray(frame.convert("RGB")), more, "edge"))
        finally:
            writer.close()
        with film.open("rb") as source, replacing(path) as file:
            shutil.copyfileobj(source, file)
