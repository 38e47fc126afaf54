"""The built-in functions of chapter 8, but for those that read textures."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np

from ...geometry.algorithms.vectors import cross
from ...transforms import Array
from ..tree import Function, Variable
from ..types import SIZES, TYPES, basic, vector
from .operators import dot

BUILT_INS: dict[str, list[Function]] = defaultdict(list)
_GENERIC = {"F": "float", "I": "int", "U": "uint", "B": "bool"}


def define(
    signatures: str,
    operation: Callable[..., Any],
    sizes: tuple[int, ...] = (1, *SIZES),
    *,
    needs_lanes: bool = False,
) -> None:
    """As the specification lists them, where F, I, U and B are a scalar or vector of one size."""
    for signature in signatures.split(";"):
        result, name, *words = re.findall(r"(?:out )?\w+", signature)
        ways = tuple("out" if word.startswith("out ") else "in" for word in words)
        for size in sizes:
            known = TYPES | {letter: vector(base, size) for letter, base in _GENERIC.items()}
            parameters = [Variable("", known[word.split()[-1]]) for word in words]
            if not any(
                [p.type for p in f.parameters] == [p.type for p in parameters]
                for f in BUILT_INS[name]
            ):
                BUILT_INS[name].append(
                    Function(
                        name,
                        known[result],
                        parameters,
                        ways,
                        None,
                        operation,
                        needs_lanes,
                        is_ours=True,
                    )
                )


def power(x: Array, y: Array) -> Array:
    """Below 0 it is undefined. This is Chromium's with no GPU, and is right for squares."""
    return np.asarray(np.abs(x) ** y)


def _length(v: Array) -> Array:
    return np.sqrt(dot(v, v))


def _mod(x: Array, y: Array) -> Array:
    return np.asarray(x - y * np.floor(x / y))


def _clamp(x: Array, low: Any, high: Any) -> Array:
    """As GPUs do, min and max pass over NaN."""
    return np.asarray(np.fmin(np.fmax(x, low), high))


def _smoothstep(low: Array, high: Array, x: Array) -> Array:
    t = _clamp((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def _refract(i: Array, n: Array, eta: Array) -> Array:
    cosine = dot(n, i)
    k = 1 - eta * eta * (1 - cosine * cosine)
    return np.where(k < 0, np.float32(0), eta * i - (eta * cosine + np.sqrt(k)) * n)


def _on_matrices(function: Callable[[Array], Array]) -> Callable[[Array], Array]:
    return lambda m: np.asarray(function(m.T.astype(float))).T.astype(np.float32)


def _inverse(matrices: Array) -> Array:
    """That of a singular one is NaN, where NumPy would raise."""
    singular = ~(np.abs(np.linalg.det(matrices)) > 0)[:, None, None]
    return np.where(
        singular, np.nan, np.linalg.inv(np.where(singular, np.eye(matrices.shape[-1]), matrices))
    )


def _packed(halves: Array) -> Array:
    low, high = halves.view(np.uint16).astype(np.uint32)
    return np.asarray(low | high << 16)


def _halves(packed: Array, kind: Any) -> Array:
    return np.asarray(np.array([packed, packed >> 16]).astype(np.uint16).view(kind), np.float32)


for _name in [
    "radians",
    "degrees",
    "sin",
    "cos",
    "tan",
    "sinh",
    "cosh",
    "tanh",
    "exp",
    "log",
    "exp2",
    "log2",
    "sqrt",
    "floor",
    "trunc",
    "ceil",
]:
    define(f"F {_name}(F)", getattr(np, _name))
for _name in ["sin", "cos", "tan", "sinh", "cosh", "tanh"]:
    define(f"F a{_name}(F)", getattr(np, f"arc{_name}"))
define("F atan(F, F)", np.arctan2)
define("F pow(F, F)", power)
define("F inversesqrt(F)", lambda x: 1 / np.sqrt(x))
define("F abs(F); I abs(I)", np.abs)
define("F sign(F); I sign(I)", np.sign)
define("F round(F); F roundEven(F)", np.rint)
define("F fract(F)", lambda x: x - np.floor(x))
define("F mod(F, F); F mod(F, float)", _mod)
define("F modf(F, out F)", np.modf)
for _letter in "FIU":
    for _other in _letter, _GENERIC[_letter]:
        define(f"{_letter} min({_letter}, {_other})", np.fmin)
        define(f"{_letter} max({_letter}, {_other})", np.fmax)
        define(f"{_letter} clamp({_letter}, {_other}, {_other})", _clamp)
define("F mix(F, F, F); F mix(F, F, float)", lambda x, y, a: x * (1 - a) + y * a)
define("F mix(F, F, B)", lambda x, y, a: np.where(a, y, x))
define("F step(F, F); F step(float, F)", lambda edge, x: (~(x < edge)).astype(np.float32))
define("F smoothstep(F, F, F); F smoothstep(float, float, F)", _smoothstep)
define("B isnan(F)", np.isnan)
define("B isinf(F)", np.isinf)
define("I floatBitsToInt(F)", lambda x: x.view(np.int32))
define("U floatBitsToUint(F)", lambda x: x.view(np.uint32))
define("F intBitsToFloat(I); F uintBitsToFloat(U)", lambda x: x.view(np.float32))

define(
    "uint packSnorm2x16(vec2)",
    lambda v: _packed(np.rint(_clamp(v, -1, 1) * 32767).astype(np.int16)),
)
define(
    "uint packUnorm2x16(vec2)",
    lambda v: _packed(np.rint(_clamp(v, 0, 1) * 65535).astype(np.uint16)),
)
define("uint packHalf2x16(vec2)", lambda v: _packed(v.astype(np.float16)))
define("vec2 unpackSnorm2x16(uint)", lambda p: np.maximum(_halves(p, np.int16) / 32767, -1))
define("vec2 unpackUnorm2x16(uint)", lambda p: _halves(p, np.uint16) / 65535)
define("vec2 unpackHalf2x16(uint)", lambda p: _halves(p, np.float16))

define("float length(F)", _length)
define("float distance(F, F)", lambda a, b: _length(a - b))
define("float dot(F, F)", dot)
define("vec3 cross(vec3, vec3)", cross)
define("F normalize(F)", lambda v: v / _length(v))
define("F faceforward(F, F, F)", lambda n, i, reference: np.where(dot(reference, i) < 0, n, -n))
define("F reflect(F, F)", lambda i, n: i - 2 * dot(n, i) * n)
define("F refract(F, F, float)", _refract)

for _columns in SIZES:
    define(f"float determinant(mat{_columns})", _on_matrices(np.linalg.det))
    define(f"mat{_columns} inverse(mat{_columns})", _on_matrices(_inverse))
    for _rows in SIZES:
        _matrix = basic("float", _columns, _rows)
        define(f"{_matrix} matrixCompMult({_matrix}, {_matrix})", np.multiply, (1,))
        define(
            f"{_matrix} outerProduct(vec{_rows}, vec{_columns})", lambda c, r: r[:, None] * c, (1,)
        )
        define(f"mat{_rows}x{_columns} transpose({_matrix})", lambda m: m.swapaxes(0, 1), (1,))

for _name, _compare, _letters in (
    ("lessThan", np.less, "FIU"),
    ("lessThanEqual", np.less_equal, "FIU"),
    ("greaterThan", np.greater, "FIU"),
    ("greaterThanEqual", np.greater_equal, "FIU"),
    ("equal", np.equal, "FIUB"),
    ("notEqual", np.not_equal, "FIUB"),
):
    define(";".join(f"B {_name}({letter}, {letter})" for letter in _letters), _compare, SIZES)
define("bool any(B)", lambda v: v.any(0), SIZES)
define("bool all(B)", lambda v: v.all(0), SIZES)
define("B not(B)", np.invert, SIZES)

define("F dFdx(F)", lambda lanes, v: lanes.derivative(v, 0), needs_lanes=True)
define("F dFdy(F)", lambda lanes, v: lanes.derivative(v, 1), needs_lanes=True)
define(
    "F fwidth(F)",
    lambda lanes, v: sum(abs(lanes.derivative(v, axis)) for axis in (0, 1)),
    needs_lanes=True,
)
