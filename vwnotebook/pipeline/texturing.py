"""Texture filtering and mipmaps.

An image is a (height, width, channels) array of floats, with its top row first. The texture
coordinate v is 0 at the bottom of the last row, and 1 at the top of the first.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ..transforms import Array


def bilinear(image: Array, u: float, v: float) -> Array:
    """Sample an image by mixing the four texels whose centres are around (u, v).

    Parameters
    ----------
    image : ndarray
        The (height, width, channels) texels, with the top row first.
    u, v : float
        The texture coordinates, from (0, 0) at the bottom left corner to (1, 1) at the top right.
        The image repeats outside that range.

    Returns
    -------
    ndarray
        The colour, with a number for each channel.
    """
    height, width = image.shape[:2]
    # In these coordinates, the centres of texels are at whole numbers.
    x, y = u * width - 0.5, (1 - v) * height - 0.5
    left, top = math.floor(x), math.floor(y)

    color = np.zeros(image.shape[2:])
    for column in left, left + 1:
        for row in top, top + 1:
            weight = (1 - abs(x - column)) * (1 - abs(y - row))
            color += weight * image[row % height, column % width]
    return color


def mip_level(across: Sequence[float], down: Sequence[float]) -> float:
    """Return the mipmap level at which one pixel is about one texel wide.

    Parameters
    ----------
    across : (float, float)
        The change in u and v from this pixel to the next across, in texels of the full image.
    down : (float, float)
        The change in u and v from this pixel to the next down, in the same units.

    Returns
    -------
    float
        The base 2 logarithm of the longer step, or 0 if neither is longer than a texel.
    """
    return math.log2(max(math.hypot(*across), math.hypot(*down), 1))


def downsample(image: Array, factor: int) -> Array:
    """Shrink an image by taking the mean of each square block of it.

    This makes a mipmap's next level, and also turns a picture's samples into its pixels.

    Parameters
    ----------
    image : ndarray
        The (height, width, channels) floats. The height and width are multiples of `factor`.
    factor : int
        The number of texels along each side of a block, which is at least 1.

    Returns
    -------
    ndarray
        The (height / factor, width / factor, channels) means.
    """
    offsets = list(np.ndindex(factor, factor))
    total = sum(image[y::factor, x::factor] for y, x in offsets)
    return np.asarray(total / len(offsets))


def mipmaps(image: Array, halve: Callable[[Array, int], Array] = downsample) -> list[Array]:
    """Return the levels of an image's mipmap, each half the size of the one before.

    Parameters
    ----------
    image : ndarray
        The (height, width, channels) floats, of any size.
    halve : callable, default `downsample`
        The function that shrinks a level. It is called as `halve(level, 2)`, after a level with an
        odd height or width has had its last row or column repeated.

    Returns
    -------
    list of ndarray
        The levels, from the image itself down to a single texel.
    """
    levels = [image]
    while max(image.shape[:2]) > 1:
        height, width = image.shape[:2]
        padded = np.pad(image, [(0, height % 2), (0, width % 2), (0, 0)], "edge")
        image = np.asarray(halve(padded, 2))
        levels.append(image)
    return levels


def trilinear(levels: Sequence[Array], level: float, read: Callable[[Array], Array]) -> Array:
    """Sample a mipmap by mixing the colours from the two levels nearest to a fractional one.

    Parameters
    ----------
    levels : sequence of ndarray
        The mipmap, as `mipmaps` returns it.
    level : float
        The level, as `mip_level` returns it. It is clamped to the levels that there are.
    read : callable
        The function that samples one level, such as `lambda image: bilinear(image, u, v)`.

    Returns
    -------
    ndarray
        The colour, with a number for each channel.
    """
    level = min(max(level, 0), len(levels) - 1)
    finer_level, fraction = int(level), level % 1

    finer_color = np.asarray(read(levels[finer_level]), float)
    if fraction == 0:
        return finer_color
    coarser_color = read(levels[finer_level + 1])
    return np.asarray(finer_color + fraction * (coarser_color - finer_color))
