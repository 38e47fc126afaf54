"""GLSL's standard functions in NumPy, apart from those that read textures.

Vectors have the shape (size, lanes), and matrices (columns, rows, lanes), where a lane is one
invocation of the shader. In a signature, F, I, U and B stand for a scalar or any vector of float,
int, uint and bool.
"""

import functools
from collections.abc import Callable, Iterator

import numpy as np

from ...geometry.algorithms.vectors import cross
from ...transforms import Array
from ..types import VECTOR_SIZES, basic_type
from .definitions import Definition, DerivativeSource
from .operators import dot

_MAX_SNORM16 = 32767
_MAX_UNORM16 = 65535


def math_definitions() -> Iterator[Definition]:
    """Yield the definitions, in groups that follow the sections of the specification."""
    yield from _trigonometry_functions()
    yield from _exponential_functions()
    yield from _common_functions()
    yield from _packing_functions()
    yield from _geometric_functions()
    yield from _matrix_functions()
    yield from _vector_relational_functions()
    yield from _derivative_functions()


def _trigonometry_functions() -> Iterator[Definition]:
    yield Definition("F radians(F)", np.radians)
    yield Definition("F degrees(F)", np.degrees)
    for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh"):
        yield Definition(f"F {name}(F)", getattr(np, name))
        yield Definition(f"F a{name}(F)", getattr(np, f"arc{name}"))
    yield Definition("F atan(F, F)", np.arctan2)


def _exponential_functions() -> Iterator[Definition]:
    for name in ("exp", "log", "exp2", "log2", "sqrt"):
        yield Definition(f"F {name}(F)", getattr(np, name))
    yield Definition("F pow(F, F)", power)
    yield Definition("F inversesqrt(F)", lambda x: 1 / np.sqrt(x))


def power(x: Array, y: Array) -> Array:
    """Return GLSL's `pow(x, y)`.

    GLSL leaves a negative `x` undefined. This takes its magnitude, as Chromium does with no GPU,
    which is right for squares.
    """
    return np.asarray(np.abs(x) ** y)


def _common_functions() -> Iterator[Definition]:
    yield Definition("F abs(F); I abs(I)", np.abs)
    yield Definition("F sign(F); I sign(I)", np.sign)
    yield Definition("F floor(F)", np.floor)
    yield Definition("F trunc(F)", np.trunc)
    yield Definition("F ceil(F)", np.ceil)
    yield Definition("F round(F); F roundEven(F)", np.rint)
    yield Definition("F fract(F)", lambda x: x - np.floor(x))
    yield Definition("F mod(F, F); F mod(F, float)", lambda x, y: x - y * np.floor(x / y))
    yield Definition("F modf(F, out F)", np.modf)

    for generic, scalar in (("F", "float"), ("I", "int"), ("U", "uint")):
        for limit in (generic, scalar):
            yield Definition(f"{generic} min({generic}, {limit})", np.fmin)
            yield Definition(f"{generic} max({generic}, {limit})", np.fmax)
            yield Definition(f"{generic} clamp({generic}, {limit}, {limit})", _clamp)

    yield Definition("F mix(F, F, F); F mix(F, F, float)", lambda x, y, t: x * (1 - t) + y * t)
    yield Definition("F mix(F, F, B)", lambda x, y, takes_y: np.where(takes_y, y, x))
    yield Definition("F step(F, F); F step(float, F)", _step)
    yield Definition("F smoothstep(F, F, F); F smoothstep(float, float, F)", _smoothstep)
    yield Definition("B isnan(F)", np.isnan)
    yield Definition("B isinf(F)", np.isinf)
    yield Definition("I floatBitsToInt(F)", lambda x: x.view(np.int32))
    yield Definition("U floatBitsToUint(F)", lambda x: x.view(np.uint32))
    yield Definition("F intBitsToFloat(I); F uintBitsToFloat(U)", lambda x: x.view(np.float32))


def _clamp(x: Array, low: Array | int, high: Array | int) -> Array:
    """Return `x` held within a range. As on a GPU, the minimum and maximum ignore a NaN."""
    return np.asarray(np.fmin(np.fmax(x, low), high))


def _step(edge: Array, x: Array) -> Array:
    """Return 0 where `x < edge`, and otherwise 1, which is so also for a NaN."""
    return (~(x < edge)).astype(np.float32)


def _smoothstep(low: Array, high: Array, x: Array) -> Array:
    t = _clamp((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def _packing_functions() -> Iterator[Definition]:
    yield Definition("uint packSnorm2x16(vec2)", _pack_snorm)
    yield Definition("uint packUnorm2x16(vec2)", _pack_unorm)
    yield Definition("uint packHalf2x16(vec2)", lambda v: _pack_pair(v.astype(np.float16)))
    yield Definition("vec2 unpackSnorm2x16(uint)", _unpack_snorm)
    yield Definition("vec2 unpackUnorm2x16(uint)", _unpack_unorm)
    yield Definition("vec2 unpackHalf2x16(uint)", lambda bits: _unpack_pair(bits, np.float16))


def _pack_pair(pair: Array) -> Array:
    """Return the bits of two 16-bit numbers as one uint, with the first in the low half."""
    low, high = pair.view(np.uint16).astype(np.uint32)
    return np.asarray(low | (high << 16))


def _unpack_pair(bits: Array, dtype: type[np.generic]) -> Array:
    """Read the low and high halves of a uint as a 16-bit `dtype`, and return them as a vec2."""
    halves = np.array([bits, bits >> 16]).astype(np.uint16)
    return np.asarray(halves.view(dtype), np.float32)


def _pack_snorm(v: Array) -> Array:
    return _pack_pair(np.rint(_clamp(v, -1, 1) * _MAX_SNORM16).astype(np.int16))


def _pack_unorm(v: Array) -> Array:
    return _pack_pair(np.rint(_clamp(v, 0, 1) * _MAX_UNORM16).astype(np.uint16))


def _unpack_snorm(bits: Array) -> Array:
    return np.maximum(_unpack_pair(bits, np.int16) / _MAX_SNORM16, -1)


def _unpack_unorm(bits: Array) -> Array:
    return _unpack_pair(bits, np.uint16) / _MAX_UNORM16


def _geometric_functions() -> Iterator[Definition]:
    yield Definition("float length(F)", _length)
    yield Definition("float distance(F, F)", lambda u, v: _length(u - v))
    yield Definition("float dot(F, F)", dot)
    yield Definition("vec3 cross(vec3, vec3)", cross)
    yield Definition("F normalize(F)", lambda v: v / _length(v))
    yield Definition("F faceforward(F, F, F)", _face_forward)
    yield Definition("F reflect(F, F)", _reflect)
    yield Definition("F refract(F, F, float)", _refract)


def _length(v: Array) -> Array:
    return np.sqrt(dot(v, v))


def _face_forward(normal: Array, incident: Array, reference: Array) -> Array:
    return np.where(dot(reference, incident) < 0, normal, -normal)


def _reflect(incident: Array, normal: Array) -> Array:
    return np.asarray(incident - 2 * dot(normal, incident) * normal)


def _refract(incident: Array, normal: Array, eta: Array) -> Array:
    """Return the refracted direction, or zero where there is total internal reflection."""
    cosine = dot(normal, incident)
    discriminant = 1 - eta * eta * (1 - cosine * cosine)
    refracted = eta * incident - (eta * cosine + np.sqrt(discriminant)) * normal
    return np.where(discriminant < 0, np.float32(0), refracted)


def _matrix_functions() -> Iterator[Definition]:
    determinant = functools.partial(_apply_linalg, np.linalg.det)
    inverse = functools.partial(_apply_linalg, _invert_matrices)
    for columns in VECTOR_SIZES:
        yield Definition(f"float determinant(mat{columns})", determinant)
        yield Definition(f"mat{columns} inverse(mat{columns})", inverse)
        for rows in VECTOR_SIZES:
            matrix = basic_type("float", columns, rows)
            transposed = basic_type("float", rows, columns)
            yield Definition(f"{matrix} matrixCompMult({matrix}, {matrix})", np.multiply)
            yield Definition(f"{matrix} outerProduct(vec{rows}, vec{columns})", _outer_product)
            yield Definition(f"{transposed} transpose({matrix})", _transpose)


def _apply_linalg(function: Callable[[Array], Array], matrix: Array) -> Array:
    """Apply a function that takes (lanes, rows, columns) to a matrix, in double precision."""
    return np.asarray(function(matrix.T.astype(float))).T.astype(np.float32)


def _invert_matrices(matrices: Array) -> Array:
    """Invert (lanes, n, n) matrices. A singular one gives NaN, where NumPy would raise."""
    is_invertible = (np.abs(np.linalg.det(matrices)) > 0)[:, None, None]
    safe_matrices = np.where(is_invertible, matrices, np.eye(matrices.shape[-1]))
    return np.where(is_invertible, np.linalg.inv(safe_matrices), np.nan)


def _outer_product(column: Array, row: Array) -> Array:
    return np.asarray(row[:, None] * column)


def _transpose(matrix: Array) -> Array:
    return matrix.swapaxes(0, 1)


def _vector_relational_functions() -> Iterator[Definition]:
    numeric = ("F", "I", "U")
    comparisons = (
        ("lessThan", np.less, numeric),
        ("lessThanEqual", np.less_equal, numeric),
        ("greaterThan", np.greater, numeric),
        ("greaterThanEqual", np.greater_equal, numeric),
        ("equal", np.equal, (*numeric, "B")),
        ("notEqual", np.not_equal, (*numeric, "B")),
    )
    for name, compare, generic_types in comparisons:
        for generic in generic_types:
            yield Definition(f"B {name}({generic}, {generic})", compare, VECTOR_SIZES)
    yield Definition("bool any(B)", lambda v: v.any(0), VECTOR_SIZES)
    yield Definition("bool all(B)", lambda v: v.all(0), VECTOR_SIZES)
    yield Definition("B not(B)", np.invert, VECTOR_SIZES)


def _derivative_functions() -> Iterator[Definition]:
    yield Definition(
        "F dFdx(F)", lambda machine, v: machine.derivative(v, axis=0), needs_machine=True
    )
    yield Definition(
        "F dFdy(F)", lambda machine, v: machine.derivative(v, axis=1), needs_machine=True
    )
    yield Definition("F fwidth(F)", _fwidth, needs_machine=True)


def _fwidth(machine: DerivativeSource, v: Array) -> Array:
    return np.asarray(abs(machine.derivative(v, axis=0)) + abs(machine.derivative(v, axis=1)))
