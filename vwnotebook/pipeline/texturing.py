"""Reading images. Each is (height, width, channels) floats; v = 0 is the bottom of the last row."""

import math
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np

from ..transforms import Array


def bilinear(image: Array, u: float, v: float) -> Array:
    """A mix of the four texels whose centres are around (u, v). The image repeats."""
    height, width = image.shape[:2]
    x, y = u * width - 0.5, (1 - v) * height - 0.5
    color = np.zeros(image.shape[2:])
    for column, row in product(*((math.floor(at), math.floor(at) + 1) for at in (x, y))):
        color += (1 - abs(x - column)) * (1 - abs(y - row)) * image[row % height, column % width]
    return color


def mip_level(across: Sequence[float], down: Sequence[float]) -> float:
    """From how many texels (in u and v) the next pixel across and the next down are away."""
    return math.log2(max(math.hypot(*across), math.hypot(*down), 1))


def downsample(image: Array, factor: int) -> Array:
    """The mean of each block of factor by factor: a mipmap's next level, or a picture's pixels."""
    offsets = list(np.ndindex(factor, factor))
    return np.asarray(sum(image[y::factor, x::factor] for y, x in offsets) / len(offsets))


def mipmaps(image: Array, halve: Callable[[Array, int], Array] = downsample) -> list[Array]:
    """The image, and ever smaller ones down to a single texel."""
    levels = [image]
    while max((last := levels[-1]).shape[:2]) > 1:
        height, width = last.shape[:2]
        levels.append(
            np.asarray(halve(np.pad(last, [(0, height % 2), (0, width % 2), (0, 0)], "edge"), 2))
        )
    return levels


def trilinear(levels: Sequence[Array], level: float, read: Callable[[Array], Array]) -> Array:
    """A mix of what is read from the two levels about this one."""
    level = min(max(level, 0), len(levels) - 1)
    below, share = int(level), level % 1
    color = np.asarray(read(levels[below]), float)
    return color + share * (read(levels[below + 1]) - color) if share else color
