"""A view as a film."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from ..fields import values
from ..frame import Frame
from .gif import write_gif
from .mp4 import write_mp4

WRITERS = {".gif": write_gif, ".mp4": write_mp4}


def write_film(path: Path, seconds: float, fps: float, draw: Callable[[int, int], Frame]) -> None:
    """`draw(i, count)` gives each frame in turn. What is transparent is white."""
    length = values.Between(0, 60, ends=False)(seconds) * values.Between(1, 50)(fps)
    count = max(round(length), 1)

    def frames() -> Iterator[Image.Image]:
        for i in range(count):
            image = draw(i, count).image
            yield Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)

    WRITERS[path.suffix.lower()](path, frames(), fps)
