"""What a colour bar says, and where it stands. Both renderers draw it from these."""

import math
from typing import NamedTuple

from ..shading.bitmap import Bitmap
from ..shading.color_mapping import Coloring

MAX_BARS = 3
LAYOUT = {"margin": 12, "width": 12, "column": 84, "font": 11, "tallest": 220, "smallest": 150}
"""In pixels. A bar and its words take a `column`, in a picture no less than `smallest`."""


class Colorbar(NamedTuple):
    """Its `ticks` are each a share of the way up, and a label."""

    title: str
    ticks: tuple[tuple[float, str], ...]
    colormap: Bitmap

    @classmethod
    def of(cls, coloring: Coloring) -> "Colorbar":
        """With ticks at round numbers."""
        low, high = coloring.low, coloring.high
        ticks = (((at - low) / (high - low), label) for at, label in round_ticks(low, high))
        return cls(coloring.title, tuple(ticks), coloring.colormap)


def round_ticks(low: float, high: float, most: int = 6) -> list[tuple[float, str]]:
    """Round numbers that cut a range into up to `most` steps, each with its label."""
    power = math.floor(math.log10((high - low) / most))
    step = next(s for k in (1, 2, 5, 10, 20) if (high - low) / (s := k * 10.0**power) <= most)
    steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    largest = math.floor(math.log10(max(abs(low), abs(high))))
    finest = math.floor(math.log10(step) + 1e-9)
    is_plain = finest >= -4 and largest < 7
    form = f".{max(-finest, 0)}f" if is_plain else f".{largest - finest + 1}g"
    return [(i * step, f"{i * step:{form}}") for i in steps]
