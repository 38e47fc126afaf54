"""A shape's scalars as both renderers take them, and the limits that suit them."""

import math
from typing import NamedTuple

import numpy as np

from ..fields import values
from ..geometry.labels import Category
from ..transforms import Array

MAX_SCALAR = 1e300
"""Limits stay within this, so that their difference cannot overflow."""

_MAX_SAMPLES = 1000  # A typical scalar is chosen from among no more than this many.
_ROUNDING_ULPS = 4  # Scalars that differ by no more units in the last place count as constant.
# Where the limits would be equal or reversed, they are moved apart by a scalar divided by this.
_PADDING_DIVISOR = 100
_LOG_PADDING = 10  # On a logarithmic scale, they are moved apart by this factor.


class NormalizedScalars(NamedTuple):
    """A shape's scalars, shifted and scaled so that float32 holds them even with an outlier.

    On a logarithmic scale, it is their logarithms to base 10 that are shifted and scaled.
    """

    user_scalars: Array
    """The scalars as the user gave them, or for categories the index of each in `categories`."""
    values: Array
    """The float32 `(scalar - base) / unit` of each vertex, triangle or instance that is drawn."""
    base: float
    """A typical scalar, which is subtracted from them all."""
    unit: float
    """The width of `limits`, by which they are all divided."""
    limits: tuple[float, float]
    """The least and greatest scalars, or a range around them if they differ only by rounding.

    On a symmetric scale, they are widened to be equally far from zero.
    """
    norm: str = "linear"
    """The kind of scale, which is "linear", "log" or "symmetric"."""
    linear_values: Array | None = None
    """The float32 scalars in the order of `values`, if some have no logarithm to show."""
    categories: tuple[Category, ...] | None = None
    """The names of the categories, or None if the scalars are quantities."""
    cell_values: Array | None = None
    """If the scalars are per solid cell, all of them as `values` has them, for drawing a cut."""

    @classmethod
    def of(
        cls, numbers: Array, indices: Array | None, precision: float, norm: str = "linear"
    ) -> "NormalizedScalars":
        """Normalise (n,) scalars, whose type has the machine epsilon `precision`.

        `indices` has the index in `numbers` for each vertex, triangle or instance that is drawn.
        It is None if `numbers` is already in that order.
        """
        drawn = numbers if indices is None else numbers[indices]
        finite = numbers[np.isfinite(numbers)].clip(-MAX_SCALAR / 2, MAX_SCALAR / 2)
        linear_values = None
        if norm == "log":
            low, high = _log_limits(finite, precision)
            base, unit = math.log10(low), math.log10(high) - math.log10(low)
            if (drawn <= 0).any():
                linear_values = _as_float32(drawn)
        else:
            low, base, high = _linear_limits_and_base(finite, precision)
            if norm == "symmetric":
                high = max(-low, high)
                low = -high
            unit = high - low

        scale = cls(numbers, drawn, base, unit, (low, high), norm, linear_values)
        return scale._replace(values=_as_float32(scale.normalize(drawn)))

    @classmethod
    def of_categories(
        cls, codes: Array, indices: Array | None, categories: tuple[Category, ...]
    ) -> "NormalizedScalars":
        """Wrap (n,) indices into `categories`, which need no shifting or scaling."""
        drawn = _as_float32(codes if indices is None else codes[indices])
        return cls(codes, drawn, 0, 1, (0, max(len(categories) - 1, 1)), categories=categories)

    def renumbered_for(self, categories: tuple[Category, ...]) -> "NormalizedScalars":
        """Return the same categorical values, as indices into a longer list of categories."""
        index_of = {category: index for index, category in enumerate(categories)}
        new_codes = np.array([*(index_of[category] for category in self.categories or ()), np.nan])

        def renumbered(codes: Array) -> Array:
            renumbered_codes: Array = new_codes[np.nan_to_num(codes, nan=-1).astype(np.intp)]
            return renumbered_codes

        scale = self.of_categories(renumbered(self.user_scalars), None, categories)
        scale = scale._replace(values=_as_float32(renumbered(self.values)))
        return scale if self.cell_values is None else scale.with_cell_values()

    def with_cell_values(self) -> "NormalizedScalars":
        """Return the same scalars, which are per solid cell, with their `cell_values`."""
        return self._replace(cell_values=_as_float32(self.normalize(self.user_scalars)))

    def for_vertices(self, user_scalars: Array, values: Array) -> "NormalizedScalars":
        """Return other scalars on the same scale, such as those at the vertices of a cut."""
        return self._replace(
            user_scalars=user_scalars, values=_as_float32(values), linear_values=None
        )

    def normalize(self, scalars: Array) -> Array:
        """Return scalars in the user's unit as `values` has them. One with no logarithm is NaN."""
        if self.norm == "log":
            scalars = np.log10(np.where(scalars > 0, scalars, np.nan))
        with np.errstate(over="ignore"):
            return (scalars - self.base) / self.unit

    def resolve_limits(self, shape_limits: tuple[float | None, ...] | None) -> tuple[float, float]:
        """Return a shape's limits, with any that is None taken from the range of the scalars."""
        least, greatest = self.limits
        low, high = shape_limits or (None, None)
        if self.norm == "symmetric":
            reach = max(abs(low or 0), abs(high or 0)) or greatest
            return -reach, reach
        if low is None:
            low = least if high is None or least < high else self._beyond(high, -1)
        if high is None:
            high = greatest if low < greatest else self._beyond(low, 1)
        return low, high

    def _beyond(self, limit: float, direction: int) -> float:
        """Return a value well above (1) or below (-1) a limit, to serve as the other limit."""
        if self.norm == "log":
            return limit * math.pow(_LOG_PADDING, direction)
        return limit + direction * max(self.unit, abs(limit) / _PADDING_DIVISOR)


def _linear_limits_and_base(finite: Array, precision: float) -> tuple[float, float, float]:
    """Return the low limit, a typical value and the high limit of some finite scalars."""
    if not len(finite):
        finite = np.array([0.0, 1.0])
    low, high = float(finite.min()), float(finite.max())

    # The base is the sample of median magnitude. If two are in the middle, the smaller is
    # used, since float32 keeps the digits of the scalars that are near the base.
    sample = finite[:: 1 + len(finite) // _MAX_SAMPLES]
    base = float(sample[np.argsort(np.abs(sample))[(len(sample) - 1) // 2]])

    if _is_constant(low, high, precision):
        padding = abs(base) / _PADDING_DIVISOR or 0.5
        return base - padding, base, base + padding
    return low, base, high


def _log_limits(finite: Array, precision: float) -> tuple[float, float]:
    """Return the least and greatest positive scalars, or a range around them if they are equal."""
    positive = finite[finite > 0].clip(min=1 / MAX_SCALAR)
    low, high = (float(positive.min()), float(positive.max())) if len(positive) else (1.0, 1.0)
    if _is_constant(low, high, precision) or math.log10(low) == math.log10(high):
        return low / _LOG_PADDING, high * _LOG_PADDING
    return low, high


def _is_constant(low: float, high: float, precision: float) -> bool:
    return high - low <= _ROUNDING_ULPS * precision * max(-low, high)


def _as_float32(numbers: Array) -> Array:
    with np.errstate(over="ignore"):
        return values.frozen(numbers.astype(np.float32))
