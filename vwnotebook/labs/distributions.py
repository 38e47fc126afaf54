"""A statistical check that random samples follow a probability density."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from ..frame import Frame
from ..pipeline import Comparison
from ..tensors import tensor_to_numpy
from ..transforms import Array
from .failure import CheckFailed, format_value, require

_BINS = 16  # The finest histogram has this many bins along each axis.
_POINTS_PER_BIN = 32  # The density is integrated from this many points along each side of a bin.
_MIN_SAMPLES = 1000
_MAX_STANDARD_DEVIATIONS = 5  # Chance accounts for a count that is out by up to this many.
_INTEGRATION_ERROR = 0.02  # This share of the fullest bin allows for a density's sharp edges.
_BOUNDS_MARGIN = 1e-9
_COMPARISON_LEVELS = 40


def has_density(
    samples: ArrayLike, density: Callable[[Array], ArrayLike], bounds: ArrayLike, what: str
) -> None:
    """Check that random numbers, or points in a plane, follow a probability density.

    The samples are counted in bins of several sizes, and each count may be out by five standard
    deviations. Draw them with a fixed seed, so that an answer always gets the same mark. With
    100,000 samples, a density that is out by a tenth over a tenth of them is noticed.

    Parameters
    ----------
    samples : array_like of shape (n,) or (n, 2)
        The student's samples, of which there must be at least 1,000.
    density : callable
        A function from an array that is shaped like `samples` to the density at each. It need not
        integrate to 1. It must be bounded, so check the square roots of samples of 1 / sqrt(x).
    bounds : array_like
        The range that holds every sample: `(low, high)`, or in a plane `((x0, y0), (x1, y1))`.
    what : str
        A name for the samples, such as "the points", for the message.

    Raises
    ------
    CheckFailed
        If a sample is outside the bounds, or a region has too many or too few of them.
    """
    low, high = np.asarray(bounds, float).reshape(2, -1)
    points = _as_points(samples, len(low), what)
    is_inside = ((points >= low - _BOUNDS_MARGIN) & (points <= high + _BOUNDS_MARGIN)).all(axis=1)
    require(
        is_inside.all(),
        f"{what} include {_format_point(points[is_inside.argmin()])}, and should all be "
        f"{_describe_region(low, high)}",
    )

    counts = np.histogramdd(points.clip(low, high), _BINS, list(zip(low, high)))[0]
    expected = _bin_probabilities(density, low, high) * len(points)
    for bins in 2, 4, 8, _BINS:
        merged_counts, merged_expected = _merge_bins(counts, bins), _merge_bins(expected, bins)
        allowed = _MAX_STANDARD_DEVIATIONS * np.sqrt(merged_expected + 1)
        allowed += _INTEGRATION_ERROR * expected.max()
        excess = np.abs(merged_counts - merged_expected) / allowed
        if excess.max() > 1:
            index = np.unravel_index(excess.argmax(), excess.shape)
            start, end = (low + (np.add(index, side) / bins) * (high - low) for side in (0, 1))
            raise CheckFailed(
                f"{merged_counts[index] / len(points):.2%} of {what} are "
                f"{_describe_region(start, end)}, "
                f"and {merged_expected[index] / len(points):.2%} should be",
                _compare_histograms(counts, expected),
            )


def _as_points(samples: ArrayLike, dimensions: int, what: str) -> Array:
    """Return samples as (n, dimensions) floats, or fail if they are not that."""
    if dimensions > 2:
        raise ValueError(f"bounds must be for numbers or points in a plane, not in {dimensions}D")
    try:
        points = np.asarray(tensor_to_numpy(samples), float)
    except (TypeError, ValueError):
        raise CheckFailed(f"{what} are {format_value(samples)}, not an array of numbers") from None

    row_shape, shape_text = ((), "(n,)") if dimensions == 1 else ((2,), "(n, 2)")
    require(
        points.ndim > 0 and points.shape[1:] == row_shape,
        f"{what} have the shape {points.shape}, and should have the shape {shape_text}",
    )
    require(
        len(points) >= _MIN_SAMPLES,
        f"there are {len(points)} of {what}, and {_MIN_SAMPLES} are needed to judge them",
    )
    return points.reshape(-1, dimensions)


def _bin_probabilities(density: Callable[[Array], ArrayLike], low: Array, high: Array) -> Array:
    """Return the probability of each of the finest bins, by the midpoint rule."""
    count = _BINS * _POINTS_PER_BIN
    fractions = (np.arange(count) + 0.5) / count
    grid = np.stack(np.meshgrid(*[fractions] * len(low), indexing="ij"), axis=-1)
    points = (low + grid * (high - low)).reshape(-1, len(low))
    values = np.asarray(density(points[:, 0] if len(low) == 1 else points), float)
    probabilities = _merge_bins(
        np.broadcast_to(values, len(points)).reshape(grid.shape[:-1]), _BINS
    )
    if not (probabilities.min() >= 0 and 0 < probabilities.sum() < np.inf):
        raise ValueError("density must be finite, never negative, and above 0 somewhere in bounds")
    return np.asarray(probabilities / probabilities.sum())


def _merge_bins(histogram: Array, bins: int) -> Array:
    """Add up neighbouring bins, to leave this many along each axis."""
    blocks = histogram.reshape([bins, len(histogram) // bins] * histogram.ndim)
    return np.asarray(blocks.sum(axis=tuple(range(1, blocks.ndim, 2))))


def _format_point(point: Array) -> str:
    return format_value(point[0] if len(point) == 1 else point)


def _describe_region(low: Array, high: Array) -> str:
    if len(low) == 1:
        return f"between {_format_point(low)} and {_format_point(high)}"
    return f"in the box from {_format_point(low)} to {_format_point(high)}"


def _compare_histograms(counts: Array, expected: Array) -> Image.Image:
    """Draw two histograms side by side, with x to the right, y upwards, and more as lighter."""

    def draw(histogram: Array) -> Frame:
        levels = (histogram.reshape(_BINS, -1).T[::-1] / expected.max() * 160).clip(0, 255)
        grey = Image.fromarray(np.broadcast_to(levels, (_BINS, _BINS)).astype(np.uint8))
        return Frame(np.asarray(grey.convert("RGBA")), np.ones((_BINS, _BINS)))

    return Comparison(draw(counts), draw(expected), _COMPARISON_LEVELS).image
