"""Converters from what users write to what fields hold.

Each raises TypeError or ValueError with a clause that says what it expected. Those that are
classes keep their limits or options as attributes, from which sliders, menus and help are made.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from PIL import ImageColor

from ..color_ranges import ROUNDING_ERROR
from ..tensors import as_array, tensor_to_numpy
from ..transforms import Array

T = TypeVar("T")

UserValue: TypeAlias = Any
"""Whatever a user passed for a field. Its type is not known until a converter has checked it."""
FieldValues = dict[str, Any]
"""Values by field name. Each has the type of its own field."""
Converter = Callable[[UserValue], T]
"""A function that returns a user's value as a field holds it, or raises."""
Color = tuple[float, ...]
"""Red, green, blue and alpha, each in 0..1."""
ColorLike = str | Sequence[float] | Array
"""A CSS name, a hex string, or 3 or 4 numbers in 0..1."""

MAX_PLANES = 6  # A scene may have this many clip planes.
MAX_PICTURE_SIDE = 8192  # pixels
_LAST_ROW_TOLERANCE = 1e-9  # An affine matrix's last row may be this far from 0 0 0 1.


class Vector(tuple[float, ...]):
    """A tuple of coordinates whose arithmetic is a vector's: `eye + (0, 1, 0)` is a sum.

    The results are NumPy arrays, which is why the operators cannot have a tuple's return types.
    """

    __slots__ = ()

    def __add__(self, other: UserValue) -> Any:
        return np.add(self, other)

    def __sub__(self, other: ArrayLike) -> Array:
        return np.subtract(self, other)

    def __rsub__(self, other: ArrayLike) -> Array:
        return np.subtract(other, self)

    def __mul__(self, other: UserValue) -> Any:
        return np.multiply(self, other)

    def __truediv__(self, other: ArrayLike) -> Array:
        return np.divide(self, other)

    def __neg__(self) -> Array:
        return np.negative(self)

    __radd__ = __add__
    __rmul__ = __mul__


@dataclass(frozen=True)
class Optional(Generic[T]):
    """A converter that accepts None, and passes anything else to `convert`."""

    convert: Converter[T]

    def __call__(self, value: object) -> T | None:
        return None if value is None else self.convert(value)


@dataclass(frozen=True)
class ListOf(Generic[T]):
    """A converter from a list to a tuple, which passes each item to `convert`."""

    convert: Converter[T]

    def __call__(self, value: UserValue) -> tuple[T, ...]:
        return tuple(map(self.convert, value))


def instance_of(cls: type[T]) -> Converter[T]:
    """Return a converter that accepts only instances of a class."""

    def convert(value: object) -> T:
        if not isinstance(value, cls):
            raise TypeError(f"expected a {cls.__name__}")
        return value

    return convert


class Choice(Generic[T]):
    """A converter that accepts one of a few options, which are strings, bools or None."""

    def __init__(self, *options: T) -> None:
        self.options = options

    def __call__(self, value: object) -> T:
        if not isinstance(value, str | bool | None) or value not in self.options:
            raise ValueError("expected " + " or ".join(map(repr, self.options)))
        # The option itself is returned, since the value may be of a subclass such as np.str_.
        return self.options[self.options.index(value)]


def flag(value: object) -> bool:
    """Convert True or False, whether Python's or NumPy's."""
    if not isinstance(value, bool | np.bool_):
        raise TypeError("expected True or False")
    return bool(value)


def finite(value: UserValue) -> float:
    """Convert a single number that is neither NaN nor infinite."""
    is_scalar = type(value) is float or type(value) is int
    if not is_scalar:
        value = tensor_to_numpy(value)
        is_scalar = not isinstance(value, str | bytes) and getattr(value, "ndim", 0) == 0
    if not (is_scalar and math.isfinite(value)):
        raise ValueError("expected a finite number")
    return float(value)


@dataclass(frozen=True)
class Between:
    """A converter that accepts a number in a range."""

    low: float
    high: float = math.inf
    inclusive: bool = True
    """Whether `low` and `high` are themselves accepted."""

    def __call__(self, value: object) -> float:
        number = finite(value)
        is_inside = (
            self.low <= number <= self.high if self.inclusive else self.low < number < self.high
        )
        if is_inside:
            return number

        lower, upper = ("at least", "at most") if self.inclusive else ("above", "below")
        upper_limit = f" and {upper} {self.high:g}" if self.high < math.inf else ""
        raise ValueError(f"expected a number {lower} {self.low:g}{upper_limit}")


positive = Between(0, inclusive=False)


@dataclass(frozen=True)
class Count:
    """A converter that accepts a whole number from `low` to `high`, inclusive."""

    low: int
    high: int

    def __call__(self, value: UserValue) -> int:
        if not finite(value).is_integer() or not self.low <= value <= self.high:
            raise ValueError(f"expected a whole number from {self.low} to {self.high}")
        return int(value)


class Numbers:
    """A converter from a sequence of one of these lengths to a Vector, component by component."""

    def __init__(self, *lengths: int, component: Converter[float] = finite) -> None:
        self.lengths = lengths
        self.component = component

    def __call__(self, value: UserValue) -> Vector:
        is_batch_of_one = getattr(value, "ndim", 1) == 2 and len(value) == 1
        if is_batch_of_one:  # Tensors often have the shape (1, n).
            value = value[0]
        is_sequence = hasattr(value, "__len__") and not isinstance(value, str)
        if not is_sequence or len(value) not in self.lengths:
            raise ValueError(f"expected {' or '.join(map(str, self.lengths))} numbers")
        return Vector(map(self.component, value))


class PerAxis(Numbers):
    """A converter that accepts a number for each axis, or a single number for them all."""

    def __call__(self, value: UserValue) -> Vector:
        is_scalar = not hasattr(value, "__len__") or getattr(value, "ndim", 1) == 0
        if is_scalar:
            value = (value,) * self.lengths[0]
        return super().__call__(value)


class NotAllZero(Numbers):
    """A converter that accepts any vector but zero."""

    def __call__(self, value: UserValue) -> Vector:
        vector = super().__call__(value)
        if not any(vector):
            raise ValueError("the numbers cannot all be zero")
        return vector


point = Numbers(3)
direction = NotAllZero(3)
_three_or_two_numbers = Numbers(3, 2)
_three_or_four_numbers = Numbers(3, 4)
_four_numbers = Numbers(4)


def location(value: object) -> Vector:
    """Convert (x, y, z), or (x, y) with a z of 0."""
    coordinates = _three_or_two_numbers(value)
    return coordinates if len(coordinates) == 3 else Vector((*coordinates, 0.0))


@dataclass(frozen=True)
class ShortText:
    """A converter that accepts text of a limited length, or a number to be written as text."""

    max_length: int

    def __call__(self, value: object) -> str:
        if not isinstance(value, str | Real) or len(str(value)) > self.max_length:
            raise ValueError(f"expected text of up to {self.max_length:,} characters")
        # Lone surrogates cannot be encoded, and every kind of line break becomes "\n".
        text = str(value).encode(errors="replace").decode()
        return "\n".join(text.splitlines())


def homogeneous(value: object) -> Vector:
    """Convert (x, y, z, w), which is a direction if w is 0 and else a point. w defaults to 1."""
    position = _three_or_four_numbers(value)
    if len(position) == 3:
        position = Vector((*position, 1.0))
    if not any(position):
        raise ValueError("with w = 0 it is a direction, which cannot be zero")
    return position


def _color_channel(value: object) -> float:
    """Convert a number in 0..1, clamping one that is outside by only a rounding error."""
    number = finite(value)
    if not -ROUNDING_ERROR <= number <= 1 + ROUNDING_ERROR:
        raise ValueError("expected a number from 0 to 1")
    return min(max(number, 0.0), 1.0)


_color_channels = Numbers(3, 4, component=_color_channel)


def color(value: object) -> Color:
    """Convert 3 or 4 numbers in 0..1, a CSS name or a hex string to RGBA."""
    try:
        if isinstance(value, str):
            value = [channel / 255 for channel in ImageColor.getrgb(value)]
        channels = _color_channels(value)
    except (TypeError, ValueError):
        raise ValueError("expected 3 or 4 numbers from 0 to 1, a CSS name or '#rrggbb'") from None
    return tuple(channels) if len(channels) == 4 else (*channels, 1.0)


def flag_or_color(value: object) -> bool | Color:
    """Convert True, False or a colour."""
    if isinstance(value, bool | np.bool_):
        return flag(value)
    if isinstance(value, int | float):
        raise TypeError("expected True, False or a colour; `line_width` sets the width of lines")
    return color(value)


def planes(value: UserValue) -> tuple[Vector, ...]:
    """Convert a list of clip planes, each (a, b, c, d). None is an empty list."""
    if value is None:
        return ()
    if len(value) and not hasattr(value[0], "__len__"):
        raise ValueError("expected a list of planes; write a single plane as [(a, b, c, d)]")

    equations = tuple(map(_four_numbers, value))
    have_normals = all(any(equation[:3]) for equation in equations)
    if len(equations) > MAX_PLANES or not have_normals:
        raise ValueError(f"expected up to {MAX_PLANES} planes (a, b, c, d), each with a normal")
    return equations


def css(color: Sequence[float] | Array) -> str:
    """Return a colour as "#rrggbb", without its alpha."""
    levels = (round(255 * min(max(channel, 0), 1)) for channel in color[:3])
    return "#" + "".join(f"{level:02x}" for level in levels)


def pixel_size(value: object) -> tuple[int, int]:
    """Convert the (width, height) of a picture, in pixels."""
    try:
        width, height = Numbers(2, component=Count(1, MAX_PICTURE_SIDE))(value)
    except (TypeError, ValueError):
        raise ValueError(
            f"a size is (width, height), in whole numbers from 1 to {MAX_PICTURE_SIDE}"
        ) from None
    return int(width), int(height)


def scaled_pixel_size(size: tuple[int, int], scale: object) -> tuple[int, int]:
    """Return a picture's (width, height) times a scale, or raise an error if that is too large."""
    try:
        factor = positive(scale)
    except (TypeError, ValueError):
        raise ValueError(f"a scale is a number above 0, not {scale!r}") from None
    if max(size) * factor >= MAX_PICTURE_SIDE + 0.5:
        raise ValueError(
            f"a scale of {factor:g} makes a picture of {size[0]} by {size[1]} more than "
            f"{MAX_PICTURE_SIDE} pixels across; use a smaller size or scale"
        )
    width, height = (max(round(side * factor), 1) for side in size)
    return width, height


def frozen(array: Array) -> Array:
    """Make an array read-only, so that an edit in place raises, and return it."""
    array.setflags(write=False)
    return array


def affine(value: ArrayLike) -> Array:
    """Convert a 4x4 matrix that has no perspective to a read-only float64 copy."""
    matrix = as_array(value, float).copy()
    if matrix.shape == (1, 4, 4):  # It is a batch of one.
        matrix = matrix[0]
    if matrix.shape != (4, 4) or not np.isfinite(matrix).all():
        raise ValueError("expected a 4x4 matrix of finite numbers")
    if np.abs(matrix[3] - (0, 0, 0, 1)).max() > _LAST_ROW_TOLERANCE:
        raise ValueError("the last row must be 0 0 0 1; the translation goes in the last column")
    matrix[3] = 0, 0, 0, 1
    return frozen(matrix)
