"""Converters from what users write to what fields hold. Each raises with what it expected.

Those that are classes also tell a panel which control to make.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any, Generic, TypeVar

import numpy as np
from PIL import ImageColor

from ..color_ranges import ROUNDING_ERROR
from ..tensors import as_array, detached
from ..transforms import Array

T = TypeVar("T")
Color = tuple[float, ...]
UserValue = Any
FieldValues = dict[str, Any]


class Vector(tuple[float, ...]):
    """A tuple of coordinates whose arithmetic is a vector's: `eye + (0, 1, 0)` is a sum."""

    __slots__ = ()

    def __add__(self, other: Any) -> Any:
        return np.add(self, other)

    def __sub__(self, other: Any) -> Any:
        return np.subtract(self, other)

    def __rsub__(self, other: Any) -> Any:
        return np.subtract(other, self)

    def __mul__(self, other: Any) -> Any:
        return np.multiply(self, other)

    def __truediv__(self, other: Any) -> Any:
        return np.divide(self, other)

    def __neg__(self) -> Any:
        return np.negative(self)

    __radd__ = __add__
    __rmul__ = __mul__


@dataclass(frozen=True)
class Optional(Generic[T]):
    """What `convert` takes, or None."""

    convert: Callable[[Any], T]

    def __call__(self, value: Any) -> T | None:
        return None if value is None else self.convert(value)


@dataclass(frozen=True)
class Each(Generic[T]):
    """A list of what `convert` takes."""

    convert: Callable[[Any], T]

    def __call__(self, value: Any) -> tuple[T, ...]:
        return tuple(map(self.convert, value))


def instance(kind: type[T]) -> Callable[[Any], T]:
    """An object of this class."""

    def convert(value: Any) -> T:
        if not isinstance(value, kind):
            raise TypeError(f"expected a {kind.__name__}")
        return value

    return convert


class Choice(Generic[T]):
    """One of these values."""

    def __init__(self, *options: T) -> None:
        self.options = options

    def __call__(self, value: Any) -> T:
        if not isinstance(value, str | bool | None) or value not in self.options:
            raise ValueError("expected " + " or ".join(map(repr, self.options)))
        return self.options[self.options.index(value)]


def flag(value: Any) -> bool:
    """True or False."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError("expected True or False")
    return bool(value)


def finite(value: Any) -> float:
    """A number that is neither NaN nor infinite."""
    is_one = type(value) is float or type(value) is int
    if not is_one:
        value = detached(value)
        is_one = not isinstance(value, str | bytes) and getattr(value, "ndim", 0) == 0
    if not (is_one and math.isfinite(value)):
        raise ValueError("expected a finite number")
    return float(value)


@dataclass(frozen=True)
class Between:
    """A number in a range, with or without its ends."""

    low: float
    high: float = math.inf
    ends: bool = True

    def __call__(self, value: Any) -> float:
        number, low, high = finite(value), self.low, self.high
        if not (low <= number <= high if self.ends else low < number < high):
            lower, upper = ("at least", "at most") if self.ends else ("above", "below")
            limit = f" and {upper} {high:g}" if high < math.inf else ""
            raise ValueError(f"expected a number {lower} {low:g}{limit}")
        return number


positive = Between(0, ends=False)


@dataclass(frozen=True)
class Count:
    """A whole number in a range."""

    low: int
    high: int

    def __call__(self, value: Any) -> int:
        if finite(value) % 1 or not self.low <= value <= self.high:
            raise ValueError(f"expected a whole number from {self.low} to {self.high}")
        return int(value)


class Numbers:
    """A sequence of numbers, of one of these lengths."""

    def __init__(self, *lengths: int, each: Callable[[Any], float] = finite) -> None:
        self.lengths, self.each = lengths, each

    def __call__(self, value: Any) -> Vector:
        if getattr(value, "ndim", 1) == 2 and len(value) == 1:  # a batch of one
            value = value[0]
        sized = hasattr(value, "__len__") and not isinstance(value, str)
        if not sized or len(value) not in self.lengths:
            raise ValueError(f"expected {' or '.join(map(str, self.lengths))} numbers")
        return Vector(map(self.each, value))


class Sides(Numbers):
    """A number for each axis, or one that stands for them all."""

    def __call__(self, value: Any) -> Vector:
        is_one = not hasattr(value, "__len__") or getattr(value, "ndim", 1) == 0
        return super().__call__((value,) * self.lengths[0] if is_one else value)


class NotAllZero(Numbers):
    """Numbers of which some are not zero."""

    def __call__(self, value: Any) -> Vector:
        if not any(numbers := super().__call__(value)):
            raise ValueError("they cannot all be zero")
        return numbers


point, direction = Numbers(3), NotAllZero(3)
_three_or_four = Numbers(3, 4)


def location(value: Any) -> Vector:
    """A point, whose z may be left out."""
    return Vector((*Numbers(3, 2)(value), 0.0)[:3])


@dataclass(frozen=True)
class Words:
    """Text of a limited length, or a number as text."""

    most: int

    def __call__(self, value: Any) -> str:
        if not isinstance(value, str | Real) or len(text := str(value)) > self.most:
            raise ValueError(f"expected text of up to {self.most:,} characters")
        return "\n".join(text.encode(errors="replace").decode().splitlines())


def homogeneous(value: Any) -> Vector:
    """(x, y, z, w): a point, or where w is 0, a direction. With no w, it is 1."""
    if not any(position := Vector((*_three_or_four(value), 1.0)[:4])):
        raise ValueError("with w = 0 it is a direction, which cannot be zero")
    return position


def _channel(value: Any) -> float:
    number = finite(value)
    if not -ROUNDING_ERROR <= number <= 1 + ROUNDING_ERROR:
        raise ValueError("expected a number from 0 to 1")
    return min(max(number, 0.0), 1.0)


_channels = Numbers(3, 4, each=_channel)


def color(value: Any) -> Color:
    """RGBA, from 3 or 4 numbers in 0..1, a CSS name or a hex string."""
    try:
        if isinstance(value, str):
            value = [channel / 255 for channel in ImageColor.getrgb(value)]
        return (*_channels(value), 1.0)[:4]
    except (TypeError, ValueError):
        raise ValueError("expected 3 or 4 numbers from 0 to 1, a CSS name or '#rrggbb'") from None


def flag_or_color(value: Any) -> bool | Color:
    """True, False or a colour."""
    return flag(value) if isinstance(value, bool | np.bool_) else color(value)


MAX_PLANES = 6


def planes(value: Any) -> tuple[Vector, ...]:
    """A list of planes, each (a, b, c, d)."""
    if value is not None and len(value) and not hasattr(value[0], "__len__"):
        raise ValueError("expected a list of planes, even of one")
    found = tuple(map(Numbers(4), () if value is None else value))
    if len(found) > MAX_PLANES or not all(any(plane[:3]) for plane in found):
        raise ValueError(f"expected up to {MAX_PLANES} planes (a, b, c, d), each with a normal")
    return found


def css(color: Any) -> str:
    """A colour as "#rrggbb", without its alpha."""
    return "#" + "".join(f"{round(255 * min(max(c, 0), 1)):02x}" for c in color[:3])


def pixel_size(value: Any) -> tuple[int, int]:
    """(width, height) of a picture."""
    try:
        width, height = Numbers(2, each=Count(1, 8192))(value)
    except (TypeError, ValueError):
        raise ValueError("a size is (width, height), in whole numbers from 1 to 8192") from None
    return int(width), int(height)


def frozen(array: Array) -> Array:
    """The array, made read-only so that an edit in place raises."""
    array.setflags(False)
    return array


def affine(value: Any) -> Array:
    """A 4x4 matrix with no perspective."""
    matrix = as_array(value, float).copy()
    if matrix.shape == (1, 4, 4):  # a batch of one
        matrix = matrix[0]
    if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
        raise ValueError("expected a 4x4 matrix of finite numbers")
    if np.abs(matrix[3] - (0, 0, 0, 1)).max() > 1e-9:
        raise ValueError("the last row must be 0 0 0 1; the translation goes in the last column")
    matrix[3] = 0, 0, 0, 1
    return frozen(matrix)
