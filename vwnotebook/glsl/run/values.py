"""Operations on run-time values of any GLSL type. `tree.Value` says how values are stored.

A lane is one invocation of a shader. The lanes are the last axis of every array.
"""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...transforms import Array
from ..tree import Value
from ..types import DTYPES, Type

Key = int | list[int] | Array
"""What selects part of a value: a number, a swizzle's components, or an index for each lane."""

PythonValue = Any
"""A value as users see it: an array-like, a dict for a structure, a list, or a texture."""

# Each element that is stacked takes every lane, so a longer array stacks only those that are read.
_MAX_STACKED_ELEMENTS = 64


def zeros(type: Type) -> Value:
    """Return the zero of a type, in one lane. That of a sampler or of void is None."""
    if type.is_aggregate:
        zeros_by_type = {member_type: zeros(member_type) for member_type in set(type.member_types)}
        # This runs at each declaration of an array, which may be long, so `map` is used for speed.
        return tuple(map(zeros_by_type.__getitem__, type.member_types))
    if type.base in DTYPES:
        return np.zeros((*type.shape, 1), DTYPES[type.base])
    return None


def map_arrays(function: Callable[..., Array], *values: Value) -> Value:
    """Apply a function to the corresponding arrays within values of one type.

    The result has the same nesting as the values, and the samplers of the first.
    """
    first = values[0]
    if isinstance(first, tuple):
        return tuple(map_arrays(function, *members) for members in zip(*values))
    return function(*values) if isinstance(first, np.ndarray) else first


def select(condition: Array, if_true: Value, if_false: Value) -> Value:
    """Return one value in the lanes where a condition holds, and the other in the rest."""
    if len(condition) == 1:
        return if_true if condition[0] else if_false

    def select_array(true_array: Array, false_array: Array) -> Array:
        if true_array is false_array:
            return true_array
        return np.where(condition, true_array, false_array)

    return map_arrays(select_array, if_true, if_false)


def detach_view(value: Value) -> Value:
    """Return a value, copied if it is a view that would keep a larger array alive."""
    base = getattr(value, "base", None)
    if isinstance(base, np.ndarray) and base.size > value.size:
        return value.copy()
    return value


def take_lanes(value: Value, lane_indices: Array) -> Value:
    """Return a value in only these lanes. An array that all lanes share stays as it is."""
    return map_arrays(
        lambda array: array if array.shape[-1] == 1 else array.take(lane_indices, -1), value
    )


def replace_lanes(value: Value, replacement: Value, lane_indices: Array, lane_count: int) -> Value:
    """Return a copy of a value with `lane_count` lanes, that has `replacement` in these lanes."""

    def replace_in_array(array: Array, replacement_array: Array) -> Array:
        result = np.array(np.broadcast_to(array, (*array.shape[:-1], lane_count)), order="C")
        result[..., lane_indices] = replacement_array
        return result

    return map_arrays(replace_in_array, value, replacement)


def stack_rows(rows: Sequence[Array]) -> Array:
    """Stack arrays of one GLSL type along a new first axis, and broadcast their lanes."""
    lane_count = max(row.shape[-1] for row in rows)
    result: Array = np.empty((len(rows), *rows[0].shape[:-1], lane_count), rows[0].dtype)
    for i, row in enumerate(rows):
        result[i] = row
    return result


def get_part(value: Value, key: Key) -> Value:
    """Return a field, a swizzle or an element. An index that varies is clamped to the range."""
    if not isinstance(key, np.ndarray):
        return value[key]
    last_index = len(value) - 1
    if len(key) == 1:
        return value[min(max(int(key[0]), 0), last_index)]

    indices = key.clip(0, last_index).astype(np.intp)
    elements = value
    if len(value) > _MAX_STACKED_ELEMENTS:
        used_indices, indices = np.unique(indices, return_inverse=True)
        elements = [value[i] for i in used_indices]

    def gather(*rows: Array) -> Array:
        table = np.moveaxis(stack_rows(rows), 0, -2)  # Its shape is (..., elements, lanes).
        lanes = np.arange(len(indices)) if table.shape[-1] > 1 else 0
        return table[..., indices, lanes]

    return map_arrays(gather, *elements)


def replace_part(value: Value, key: Key, replacement: Value) -> Value:
    """Return a copy of a value with a field, a swizzle or an element replaced."""
    parts = list(value)
    if isinstance(key, list):
        for i, component in zip(key, replacement):
            parts[i] = component
    elif isinstance(key, np.ndarray):
        indices = key.clip(0, len(parts) - 1)
        for i in np.unique(indices).tolist():
            parts[i] = select(indices == i, replacement, parts[i])
    else:
        parts[key] = replacement
    return tuple(parts) if isinstance(value, tuple) else stack_rows(parts)


def equal(left: Value, right: Value) -> Array:
    """Return, for each lane, whether two values of one type are equal in every scalar."""
    if isinstance(left, tuple):
        return functools.reduce(np.logical_and, map(equal, left, right))
    component_axes = tuple(range(left.ndim - 1))
    return np.asarray((left == right).all(component_axes))


def from_python(type: Type, python_value: PythonValue) -> Value:
    """Convert a user's value to a run-time value of this type. A misfit raises a ValueError.

    Matrices are given by rows, as in NumPy. Any axes before the type's are flattened into lanes.
    An array that is too short is filled out with zeros.
    """
    if type.base == "struct":
        return tuple(
            from_python(field_type, python_value[name])
            for name, field_type in zip(type.field_names, type.member_types)
        )
    if type.base == "array":
        length = len(python_value)
        if length > type.array_length:
            raise ValueError(f"{type} cannot hold {length} values")
        return (*map(from_python, type.member_types, python_value), *zeros(type)[length:])
    if type.base == "sampler":
        return python_value

    array = np.asarray(python_value)
    numpy_shape = type.shape[::-1]
    trailing_shape = array.shape[array.ndim - len(numpy_shape) :]
    if array.dtype.kind not in "biuf" or trailing_shape != numpy_shape:
        raise ValueError(f"{type} cannot hold values of the shape {array.shape}")
    array = array.reshape(-1, *numpy_shape).T
    if type.is_integer:  # Going by way of 64 bits makes a large integer wrap.
        array = np.rint(array).astype(np.int64)
    return np.ascontiguousarray(array).astype(DTYPES[type.base])


def to_python(type: Type, value: Value, lane_shape: tuple[int, ...]) -> PythonValue:
    """Convert a run-time value to the form that users see, with `lane_shape` as its first axes."""
    if type.is_aggregate:
        members = [
            to_python(member_type, member, lane_shape)
            for member_type, member in zip(type.member_types, value)
        ]
        return dict(zip(type.field_names, members)) if type.field_names else members
    if type.base not in DTYPES:
        return value

    lanes_first = np.broadcast_to(value, (*type.shape, math.prod(lane_shape))).T
    array = lanes_first.reshape((*lane_shape, *type.shape[::-1])).copy()
    return array[()]  # This makes a NumPy scalar of an array that has no axes.
