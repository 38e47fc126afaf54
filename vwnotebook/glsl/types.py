"""The types of GLSL."""

import functools
import math
from dataclasses import dataclass

import numpy as np

DTYPES = {"float": np.float32, "int": np.int32, "uint": np.uint32, "bool": np.bool_}
"""The NumPy type that stores each scalar type."""

VECTOR_SIZES = (2, 3, 4)
_VECTOR_PREFIXES = {"float": "", "int": "i", "uint": "u", "bool": "b"}


@dataclass(frozen=True, eq=False)
class Type:
    """A GLSL type. There is one object for each type, so types are compared with `is`."""

    name: str
    base: str
    """The scalar type, which is a key of `DTYPES`; or "void", "sampler", "struct" or "array"."""
    shape: tuple[int, ...] = ()
    """The shape: (size,) for a vector, (columns, rows) for a matrix, and otherwise ()."""
    member_types: tuple["Type", ...] = ()
    """The type of each element of an array, or of each field of a structure."""
    field_names: tuple[str, ...] = ()
    """The names of a structure's fields."""
    is_builtin: bool = False
    """Whether it is a structure that vwnotebook declares, such as `Material`."""

    def __str__(self) -> str:
        return self.name

    @functools.cached_property
    def is_aggregate(self) -> bool:
        """Whether it is an array or a structure."""
        return bool(self.member_types)

    @property
    def element_type(self) -> "Type":
        """The type of the elements. Only an array has this."""
        return self.member_types[0]

    @property
    def array_length(self) -> int:
        """The number of elements. Only an array has this."""
        return len(self.member_types)

    @functools.cached_property
    def size(self) -> int:
        """The number of scalars in a value of this type."""
        if self.is_aggregate:
            return sum(member.size for member in self.member_types)
        return math.prod(self.shape)

    @functools.cached_property
    def bases(self) -> frozenset[str]:
        """The `base` of this type and of every type that is nested in it."""
        return frozenset([self.base]).union(*(member.bases for member in set(self.member_types)))

    @property
    def is_numeric(self) -> bool:
        """Whether it is a scalar, vector or matrix that arithmetic operators take."""
        return self.base in ("float", "int", "uint")

    @property
    def is_integer(self) -> bool:
        """Whether it is a scalar or vector of int or uint."""
        return self.base in ("int", "uint")

    @property
    def is_vector(self) -> bool:
        """Whether it is a vector of any scalar type."""
        return len(self.shape) == 1

    @property
    def is_matrix(self) -> bool:
        """Whether it is a matrix of any size."""
        return len(self.shape) == 2

    @property
    def is_scalar_or_vector(self) -> bool:
        """Whether it is a scalar or a vector of any scalar type."""
        return self.base in DTYPES and not self.is_matrix

    @property
    def has_sampler(self) -> bool:
        """Whether it is a sampler, or an array or structure that contains one."""
        return "sampler" in self.bases


@functools.cache
def basic_type(base: str, *shape: int) -> Type:
    """Return the scalar, vector or matrix type that has this scalar type and shape."""
    if not shape:
        name = base
    elif len(shape) == 1:
        name = f"{_VECTOR_PREFIXES[base]}vec{shape[0]}"
    elif shape[0] == shape[1]:
        name = f"mat{shape[0]}"
    else:
        name = f"mat{shape[0]}x{shape[1]}"
    return Type(name, base, shape)


def vector(base: str, size: int) -> Type:
    """Return the vector type of this size, or the scalar type if the size is 1."""
    return basic_type(base, size) if size > 1 else basic_type(base)


@functools.cache
def array_of(element: Type, length: int) -> Type:
    """Return the type `element[length]`."""
    return Type(f"{element}[{length}]", "array", member_types=(element,) * length)


def is_watchable(type: Type) -> bool:
    """Return whether `Shader.watch` can show a variable of this type as a colour."""
    return type.is_scalar_or_vector


VOID = basic_type("void")
FLOAT = basic_type("float")
INT = basic_type("int")
UINT = basic_type("uint")
BOOL = basic_type("bool")


def _keyword_types() -> dict[str, Type]:
    """Return every scalar, vector, matrix and sampler type, and void, by its keyword."""
    types = {"void": VOID}
    for base in DTYPES:
        for size in (1, *VECTOR_SIZES):
            vector_type = vector(base, size)
            types[vector_type.name] = vector_type

    for columns in VECTOR_SIZES:
        for rows in VECTOR_SIZES:
            types[f"mat{columns}x{rows}"] = basic_type("float", columns, rows)
        types[f"mat{columns}"] = basic_type("float", columns, columns)

    samplers = [
        f"{prefix}sampler{target}"
        for prefix in ("", "i", "u")
        for target in ("2D", "3D", "Cube", "2DArray")
    ]
    samplers += ["sampler2DShadow", "samplerCubeShadow", "sampler2DArrayShadow"]
    return types | {name: Type(name, "sampler") for name in samplers}


TYPES = _keyword_types()
"""Every type that has a keyword, by that keyword."""
