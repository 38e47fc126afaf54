"""The GLSL types of the values that a user gives as uniforms."""

import numpy as np

from ..glsl.run.values import PythonValue, from_python
from ..glsl.tree import Value
from ..glsl.types import BOOL, TYPES, VECTOR_SIZES, Type, array_of, basic_type
from .sampling import FloatTexture, SamplerSource


def infer_uniform_type(value: PythonValue) -> Type:
    """Return the type that a uniform with this value has, if the code does not declare it.

    Two to four numbers are a vector, and a square table of that size is a matrix. Anything else
    with an axis is an array.
    """
    if isinstance(value, bool):
        return BOOL
    if isinstance(value, SamplerSource | FloatTexture):
        return TYPES["sampler2D"]

    shape = np.shape(value)
    if not shape:
        return basic_type("float")
    length, *element_shape = shape
    if length in VECTOR_SIZES and element_shape in ([], [length]):
        return basic_type("float", *shape)
    # NumPy gives a matrix's rows first, and GLSL its columns.
    return array_of(basic_type("float", *reversed(element_shape)), length)


def convert_uniform(type: Type, value: PythonValue) -> Value:
    """Convert a uniform's value to the type that the code declares, or raise a ValueError."""
    if isinstance(value, SamplerSource | FloatTexture):
        if type.name != "sampler2D":
            raise ValueError(f"{type} cannot hold a texture")
        return value
    if "struct" in type.bases or type.has_sampler:
        raise ValueError(f"{type} cannot hold numbers")

    # Any further axes would give each vertex or fragment its own value, but a uniform has one.
    axis_count = 1 + len(type.element_type.shape) if type.is_aggregate else len(type.shape)
    if np.ndim(value) != axis_count:
        raise ValueError(f"{type} cannot hold values of the shape {np.shape(value)}")
    return from_python(type, value)
