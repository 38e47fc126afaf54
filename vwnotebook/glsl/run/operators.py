"""Operators and constructors: for some types, the type of the result and how to work it out."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ...transforms import Array
from ..tree import Value
from ..types import BOOL, DTYPES, Type, basic
from . import values

Operation = tuple[Type, Callable[..., Value]]
_WHOLE = "int", "uint"


def _quotient(a: Array, b: Array) -> Array:
    """Whole numbers are rounded towards zero."""
    result: Array = a / b if a.dtype.kind == "f" else (a - np.fmod(a, b)) // b
    return result


def _shift(shift: Any) -> Callable[[Array, Array], Array]:
    return lambda a, b: shift(a, (b & 31).astype(a.dtype))


_ARITHMETIC: dict[str, Any] = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": _quotient}
_OF_WHOLE = {"%": np.fmod, "&": np.bitwise_and, "|": np.bitwise_or, "^": np.bitwise_xor}
_SHIFTS = {"<<": _shift(np.left_shift), ">>": _shift(np.right_shift)}
_ORDERS = {"<": np.less, ">": np.greater, "<=": np.less_equal, ">=": np.greater_equal}
_LOGIC = {"&&": np.logical_and, "||": np.logical_or, "^^": np.logical_xor}


def dot(a: Array, b: Array) -> Array:
    """Over the first axis; of scalars, their product."""
    if a.ndim == b.ndim == 1:
        return np.asarray(a * b)
    result: Array = a[0] * b[0]
    for i in range(1, len(a)):
        result += a[i] * b[i]
    return result


def _matrix_product(a: Type, b: Type) -> Operation | None:
    """Matrices are stored by columns."""
    if a.shape[0] != b.shape[-1]:
        return None
    if len(b.shape) == 1:
        return basic("float", a.shape[1]), dot
    if len(a.shape) == 1:
        return basic("float", b.shape[0]), lambda v, m: dot(m.swapaxes(0, 1), v)
    return basic("float", b.shape[0], a.shape[1]), lambda m, n: dot(m, n.swapaxes(0, 1)[:, :, None])


def binary(sign: str, a: Type, b: Type) -> Operation | None:
    """None, if the operator does not take these."""
    if sign in ("==", "!=") and a is b and a.bases.isdisjoint(("sampler", "void")):
        return BOOL, values.equal if sign == "==" else lambda x, y: ~values.equal(x, y)
    if sign in _LOGIC and a is b is BOOL:
        return BOOL, _LOGIC[sign]
    if sign in _SHIFTS and a.base in _WHOLE and b.base in _WHOLE and b.shape in ((), a.shape):
        return a, _SHIFTS[sign]
    if a.base != b.base or not a.is_number:
        return None
    if sign in _ORDERS:
        return None if a.shape or b.shape else (BOOL, _ORDERS[sign])
    if sign == "*" and a.shape and b.shape and len(a.shape + b.shape) > 2:
        return _matrix_product(a, b)
    operation = _ARITHMETIC.get(sign) or (a.base in _WHOLE and _OF_WHOLE.get(sign))
    fits = a is b or not (a.shape and b.shape)
    return (a if a.shape else b, operation) if operation and fits else None


def unary(sign: str, a: Type) -> Operation | None:
    """The same, for one operand."""
    takes = {"+": a.is_number, "-": a.is_number, "!": a is BOOL, "~": a.base in _WHOLE}[sign]
    return (a, {"+": np.positive, "-": np.negative}.get(sign, np.invert)) if takes else None


def convert(value: Array, base: str) -> Array:
    """To another of the `DTYPES`. A float is cut towards zero."""
    return value.astype(DTYPES[base], copy=False)


def constructor(result: Type, given: Sequence[Type]) -> Callable[..., Value]:
    """Raises a TypeError that says what does not fit."""
    if result.parts:
        if tuple(given) != result.parts or "sampler" in result.bases:
            raise TypeError(f"it takes ({', '.join(map(str, result.parts[:8]))})")
        return lambda *parts: parts
    if result.base not in DTYPES or not given or any(own.base not in DTYPES for own in given):
        raise TypeError("it is made of numbers, vectors or matrices")
    count, is_matrix = sum(own.size for own in given), len(result.shape) == 2
    if is_matrix and len(given) == 1 and len(given[0].shape) != 1:
        return functools.partial(_matrix, result.shape)
    if is_matrix and any(len(own.shape) == 2 for own in given):
        raise TypeError("a matrix that is made of another takes nothing more")
    if count - given[-1].size >= result.size or 1 < count < result.size:
        raise TypeError(
            f"it takes {result.size} number{'s' * (result.size > 1)}, and these are {count}"
        )
    return functools.partial(_filled, result)


def _filled(result: Type, *given: Array) -> Array:
    lanes = max(value.shape[-1] for value in given)
    rows, at = np.empty((result.size, lanes), DTYPES[result.base]), 0
    for value in given:
        own = value.reshape(-1, value.shape[-1])[: result.size - at]
        rows[at : None if len(given) == 1 else at + len(own)] = own
        at += len(own)
    return rows.reshape(*result.shape, lanes)


def _matrix(shape: tuple[int, ...], given: Array) -> Array:
    """A number goes on the diagonal, and a matrix into the corner of the identity."""
    identity = np.eye(shape[0], shape[1], dtype=np.float32)[..., None]
    if given.ndim == 1:
        return np.where(identity > 0, convert(given, "float"), identity)
    result, corner = identity.repeat(given.shape[-1], -1), given[: shape[0], : shape[1]]
    result[: corner.shape[0], : corner.shape[1]] = corner
    return result
