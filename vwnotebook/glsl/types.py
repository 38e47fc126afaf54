"""GLSL's types."""

import functools
import math
from dataclasses import dataclass

import numpy as np

DTYPES = {"float": np.float32, "int": np.int32, "uint": np.uint32, "bool": np.bool_}


@dataclass(frozen=True, eq=False)
class Type:
    """There is one object for each, so they are compared by identity."""

    name: str
    base: str
    """One of the `DTYPES`; or "void", "sampler", "struct" or "array"."""
    shape: tuple[int, ...] = ()
    """(), (size,) or (columns, rows)."""
    parts: tuple["Type", ...] = ()
    """An array's elements, or a structure's fields."""
    names: tuple[str, ...] = ()
    is_ours: bool = False

    def __str__(self) -> str:
        return self.name

    @functools.cached_property
    def size(self) -> int:
        """How many numbers it holds."""
        return sum(part.size for part in self.parts) if self.parts else math.prod(self.shape)

    @functools.cached_property
    def bases(self) -> frozenset[str]:
        """Its own, and those of all that it holds."""
        return frozenset([self.base]).union(*(part.bases for part in set(self.parts)))

    @property
    def is_number(self) -> bool:
        """Whether arithmetic takes it."""
        return self.base in ("float", "int", "uint")


@functools.cache
def basic(base: str, *shape: int) -> Type:
    """A scalar, a vector or a matrix."""
    if len(shape) == 2:
        return Type(f"mat{shape[0]}" + f"x{shape[1]}" * (shape[0] != shape[1]), base, shape)
    return Type(f"{base[0] * (base != 'float')}vec{shape[0]}" if shape else base, base, shape)


def vector(base: str, size: int) -> Type:
    """With a size of 1, a scalar."""
    return basic(base, size) if size > 1 else basic(base)


@functools.lru_cache(None)
def array_of(element: Type, length: int) -> Type:
    """`element[length]`."""
    return Type(f"{element}[{length}]", "array", parts=(element,) * length)


VOID, FLOAT, INT, UINT, BOOL = map(basic, ("void", "float", "int", "uint", "bool"))
SIZES = 2, 3, 4
_SAMPLERS = [
    f"{kind}sampler{form}" for kind in ("", "i", "u") for form in ("2D", "3D", "Cube", "2DArray")
]
_SAMPLERS += [f"sampler{form}Shadow" for form in ("2D", "Cube", "2DArray")]
TYPES = {
    "void": VOID,
    **{t.name: t for t in (vector(base, size) for base in DTYPES for size in (1, *SIZES))},
    **{f"mat{c}x{r}": basic("float", c, r) for c in SIZES for r in SIZES},
    **{f"mat{size}": basic("float", size, size) for size in SIZES},
    **{name: Type(name, "sampler") for name in _SAMPLERS},
}


def watchable(type: Type) -> bool:
    """Whether a variable of this type can be painted."""
    return type.base in DTYPES and len(type.shape) < 2
