"""GLSL's operators and constructors: the types that each takes, and its NumPy implementation.

Matrices are stored by columns, as arrays of shape (columns, rows, lanes). A lane is one invocation
of the shader.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...transforms import Array
from ..tree import Value, ValueFunction
from ..types import BOOL, DTYPES, Type, basic_type
from . import values

_SHIFT_MASK = 31  # A shift by 32 bits or more is undefined, and here it wraps.
_MAX_LISTED_TYPES = 8  # An error message lists no more types than this.


class Overload(NamedTuple):
    """What an operator does for operands of particular types."""

    result_type: Type
    function: ValueFunction


def dot(left: Array, right: Array) -> Array:
    """Return the sum of products over the first axis, or the product of two scalars."""
    if left.ndim == right.ndim == 1:
        return np.asarray(left * right)
    result: Array = left[0] * right[0]
    for i in range(1, len(left)):
        result += left[i] * right[i]
    return result


def _divide(left: Array, right: Array) -> Array:
    """Return `left / right`. The quotient of integers is rounded towards zero."""
    result: Array = (
        left / right if left.dtype.kind == "f" else (left - np.fmod(left, right)) // right
    )
    return result


def _shift_left(value: Array, bits: Array) -> Array:
    return np.asarray(np.left_shift(value, (bits & _SHIFT_MASK).astype(value.dtype)))


def _shift_right(value: Array, bits: Array) -> Array:
    return np.asarray(np.right_shift(value, (bits & _SHIFT_MASK).astype(value.dtype)))


def _not_equal(left: Value, right: Value) -> Array:
    return ~values.equal(left, right)


def _vector_times_matrix(vector: Array, matrix: Array) -> Array:
    return dot(matrix.swapaxes(0, 1), vector)


def _matrix_times_matrix(left: Array, right: Array) -> Array:
    return dot(left, right.swapaxes(0, 1)[:, :, None])


_Table = dict[str, ValueFunction]
_ARITHMETIC: _Table = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": _divide}
_INTEGER_ONLY: _Table = {"%": np.fmod, "&": np.bitwise_and, "|": np.bitwise_or, "^": np.bitwise_xor}
_SHIFTS: _Table = {"<<": _shift_left, ">>": _shift_right}
_RELATIONAL: _Table = {"<": np.less, ">": np.greater, "<=": np.less_equal, ">=": np.greater_equal}
_EQUALITY: _Table = {"==": values.equal, "!=": _not_equal}
_LOGICAL: _Table = {"&&": np.logical_and, "||": np.logical_or, "^^": np.logical_xor}


def resolve_binary(operator: str, left: Type, right: Type) -> Overload | None:
    """Return a binary operator's overload for these types, or None if it does not take them."""
    if operator in _EQUALITY:
        is_valid = left is right and left.bases.isdisjoint(("sampler", "void"))
        return Overload(BOOL, _EQUALITY[operator]) if is_valid else None
    if operator in _LOGICAL:
        is_valid = left is BOOL and right is BOOL
        return Overload(BOOL, _LOGICAL[operator]) if is_valid else None
    if operator in _SHIFTS:
        is_valid = left.is_integer and right.is_integer and right.shape in ((), left.shape)
        return Overload(left, _SHIFTS[operator]) if is_valid else None

    if left.base != right.base or not left.is_numeric:
        return None
    if operator in _RELATIONAL:
        is_valid = not left.shape and not right.shape
        return Overload(BOOL, _RELATIONAL[operator]) if is_valid else None
    return _resolve_arithmetic(operator, left, right)


def _resolve_arithmetic(operator: str, left: Type, right: Type) -> Overload | None:
    """Return the overload of an arithmetic or bitwise operator, for operands of one scalar type."""
    has_scalar = not left.shape or not right.shape
    if operator == "*" and not has_scalar and (left.is_matrix or right.is_matrix):
        return _resolve_matrix_product(left, right)
    if left is not right and not has_scalar:
        return None

    result_type = left if left.shape else right
    if operator in _ARITHMETIC:
        return Overload(result_type, _ARITHMETIC[operator])
    if operator in _INTEGER_ONLY and left.is_integer:
        return Overload(result_type, _INTEGER_ONLY[operator])
    return None


def _resolve_matrix_product(left: Type, right: Type) -> Overload | None:
    """Return the overload for a product of matrices or vectors, or None if their sizes differ."""
    if left.shape[0] != right.shape[-1]:
        return None
    if right.is_vector:
        return Overload(basic_type("float", left.shape[1]), dot)
    if left.is_vector:
        return Overload(basic_type("float", right.shape[0]), _vector_times_matrix)
    return Overload(basic_type("float", right.shape[0], left.shape[1]), _matrix_times_matrix)


def resolve_unary(operator: str, operand: Type) -> ValueFunction | None:
    """Return a unary operator's function, or None if it does not take this type.

    The result has the type of the operand.
    """
    if operator == "+" and operand.is_numeric:
        return np.positive
    if operator == "-" and operand.is_numeric:
        return np.negative
    if (operator == "!" and operand is BOOL) or (operator == "~" and operand.is_integer):
        return np.invert
    return None


def resolve_constructor(result_type: Type, argument_types: Sequence[Type]) -> ValueFunction:
    """Return the function that constructs a type from arguments of these types.

    Arguments that do not fit raise a TypeError, whose message is a clause that says why.
    """
    if result_type.is_aggregate:
        if tuple(argument_types) != result_type.member_types or result_type.has_sampler:
            listed_types = ", ".join(map(str, result_type.member_types[:_MAX_LISTED_TYPES]))
            raise TypeError(f"it takes ({listed_types})")
        return lambda *members: members

    all_types = [result_type, *argument_types]
    if not argument_types or any(type.base not in DTYPES for type in all_types):
        raise TypeError("it is made of numbers, vectors or matrices")

    if result_type.is_matrix:
        if len(argument_types) == 1 and not argument_types[0].is_vector:
            return functools.partial(_construct_matrix, result_type.shape)
        if any(type.is_matrix for type in argument_types):
            raise TypeError("a matrix that is made of another takes nothing more")

    scalar_count = sum(type.size for type in argument_types)
    is_last_argument_unused = scalar_count - argument_types[-1].size >= result_type.size
    has_too_few = 1 < scalar_count < result_type.size
    if is_last_argument_unused or has_too_few:
        noun = "numbers" if result_type.size > 1 else "number"
        raise TypeError(f"it takes {result_type.size} {noun}, and these are {scalar_count}")
    return functools.partial(_construct_from_components, result_type)


def _construct_from_components(result_type: Type, *arguments: Array) -> Array:
    """Fill a value with the arguments' components in order. A lone scalar fills all of it."""
    lane_count = max(argument.shape[-1] for argument in arguments)
    components = np.empty((result_type.size, lane_count), DTYPES[result_type.base])
    start = 0
    for argument in arguments:
        rows = argument.reshape(-1, argument.shape[-1])[: result_type.size - start]
        end = result_type.size if len(arguments) == 1 else start + len(rows)
        components[start:end] = rows
        start = end
    return components.reshape(*result_type.shape, lane_count)


def _construct_matrix(shape: tuple[int, ...], argument: Array) -> Array:
    """Put a scalar on the diagonal of a matrix, or a matrix into the corner of the identity."""
    columns, rows = shape
    identity = np.eye(columns, rows, dtype=np.float32)[..., None]
    if argument.ndim == 1:
        return np.where(identity > 0, argument.astype(np.float32, copy=False), identity)

    result = identity.repeat(argument.shape[-1], -1)
    corner = argument[:columns, :rows]
    result[: corner.shape[0], : corner.shape[1]] = corner
    return result
