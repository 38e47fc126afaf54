"""What a colour bar says, and where it stands. Both renderers draw it from these."""

import math
from typing import NamedTuple

from ..scene.coloring import Coloring
from ..scene.texture import Texture

MOST_BARS = 3
LAYOUT = {"margin": 12, "width": 12, "column": 84, "font": 12, "tallest": 220, "smallest": 150}
"""In pixels. A bar and its words take a `column`, in a picture no less than `smallest`."""


class Colorbar(NamedTuple):
    """Its `ticks` are each a share of the way up, and a label."""

    title: str
    ticks: tuple[tuple[float, str], ...]
    colormap: Texture

    @classmethod
    def of(cls, coloring: Coloring) -> "Colorbar":
        """With ticks at round numbers."""
        low, high = coloring.low, coloring.high
        power = math.floor(math.log10((high - low) / 6))
        step = next(s for k in (1, 2, 5, 10) if (high - low) / (s := k * 10.0**power) <= 6)
        steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
        largest = math.floor(math.log10(max(abs(low), abs(high))))
        finest = math.floor(math.log10(step) + 1e-9)
        is_plain = finest >= -4 and largest < 7
        form = f".{max(-finest, 0)}f" if is_plain else f".{largest - finest + 1}g"
        ticks = (((i * step - low) / (high - low), f"{i * step:{form}}") for i in steps)
        return cls(coloring.title, tuple(ticks), coloring.colormap)
