"""Recording a sequence of frames as a GIF or MP4 file."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from ..fields import values
from ..frame import Frame, on_white
from .gif import write_gif
from .mp4 import write_mp4

WRITERS = {".gif": write_gif, ".mp4": write_mp4}
_MAX_SECONDS = 60
_MAX_FPS = 50


def write_recording(
    path: Path, seconds: float, fps: float, draw_frame: Callable[[int, int], Frame]
) -> None:
    """Write the frames that `draw_frame(index, frame_count)` returns, over a white background."""
    duration = values.Between(0, _MAX_SECONDS, inclusive=False)(seconds)
    frame_rate = values.Between(1, _MAX_FPS)(fps)
    frame_count = max(round(duration * frame_rate), 1)

    def images() -> Iterator[Image.Image]:
        for index in range(frame_count):
            yield on_white(draw_frame(index, frame_count).image)

    write = WRITERS[path.suffix.lower()]
    write(path, images(), fps)
