"""Converters from what users write to what fields hold. Each raises with what it expected."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from PIL import ImageColor

from ..transforms import Array

T = TypeVar("T")
Color = tuple[float, ...]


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


def optional(convert: Callable[[Any], T]) -> Callable[[Any], T | None]:
    """`convert`, but None is allowed."""
    return lambda value: None if value is None else convert(value)


def instance(kind: type[T]) -> Callable[[Any], T]:
    """An object of this class."""

    def convert(value: Any) -> T:
        if not isinstance(value, kind):
            raise TypeError(f"expected a {kind.__name__}")
        return value

    return convert


def choice(*options: T) -> Callable[[Any], T]:
    """One of these values."""

    def convert(value: Any) -> T:
        if not isinstance(value, str | bool) or value not in options:
            raise ValueError("expected " + " or ".join(map(repr, options)))
        return options[options.index(value)]

    return convert


def flag(value: Any) -> bool:
    """True or False."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError("expected True or False")
    return bool(value)


def finite(value: Any) -> float:
    """A number that is neither NaN nor infinite."""
    if isinstance(value, str | bytes) or not math.isfinite(value):
        raise ValueError("expected a finite number")
    return float(value)


def between(low: float, high: float = math.inf, *, ends: bool = True) -> Callable[[Any], float]:
    """A number in a range, with or without its ends."""

    def convert(value: Any) -> float:
        number = finite(value)
        if not (low <= number <= high if ends else low < number < high):
            lower, upper = ("at least", "at most") if ends else ("above", "below")
            limit = f" and {upper} {high:g}" if high < math.inf else ""
            raise ValueError(f"expected a number {lower} {low:g}{limit}")
        return number

    return convert


positive = between(0, ends=False)


def count(low: int, high: int) -> Callable[[Any], int]:
    """A whole number in a range."""

    def convert(value: Any) -> int:
        if finite(value) % 1 or not low <= value <= high:
            raise ValueError(f"expected a whole number from {low} to {high}")
        return int(value)

    return convert


def vector(*lengths: int, each: Callable[[Any], float] = finite) -> Callable[[Any], Vector]:
    """A sequence of numbers, of one of these lengths."""

    def convert(value: Any) -> Vector:
        if isinstance(value, str) or not hasattr(value, "__len__") or len(value) not in lengths:
            raise ValueError(f"expected {' or '.join(map(str, lengths))} numbers")
        return Vector(map(each, value))

    return convert


def sides(length: int, each: Callable[[Any], float] = positive) -> Callable[[Any], Vector]:
    """A vector, or one number that stands for all its parts."""
    convert = vector(length, each=each)
    return lambda value: convert(value if hasattr(value, "__len__") else (value,) * length)


point = vector(3)


def direction(value: Any) -> Vector:
    """Three numbers, not all zero."""
    result = point(value)
    if not any(result):
        raise ValueError("a direction cannot be zero")
    return result


_channels = vector(3, 4, each=between(0, 1))


def color(value: Any) -> Color:
    """RGBA, from 3 or 4 numbers in 0..1, a CSS name or a hex string."""
    try:
        if isinstance(value, str):
            value = [channel / 255 for channel in ImageColor.getrgb(value)]
        return (*_channels(value), 1.0)[:4]
    except (TypeError, ValueError):
        raise ValueError("expected 3 or 4 numbers from 0 to 1, a CSS name or '#rrggbb'") from None


def css(color: Any) -> str:
    """A colour as "#rrggbb", without its alpha."""
    return "#" + "".join(f"{round(255 * min(max(c, 0), 1)):02x}" for c in color[:3])


def pixel_size(value: Any) -> tuple[int, int]:
    """(width, height) of a picture."""
    width, height = vector(2, each=count(1, 8192))(value)
    return int(width), int(height)


def frozen(array: Array) -> Array:
    """The array, made read-only so that an edit in place raises."""
    array.setflags(write=False)
    return array


def affine(value: Any) -> Array:
    """A 4x4 matrix with no perspective."""
    matrix = np.array(value, float)
    if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
        raise ValueError("expected a 4x4 matrix of finite numbers")
    if np.abs(matrix[3] - (0, 0, 0, 1)).max() > 1e-9:
        raise ValueError("the last row must be 0 0 0 1; the translation goes in the last column")
    matrix[3] = 0, 0, 0, 1
    return frozen(matrix)
