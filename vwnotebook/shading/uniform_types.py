"""The GLSL types of the values that a user gives as uniforms."""

from typing import Any

import numpy as np

from ..glsl.run.values import from_python
from ..glsl.tree import Value
from ..glsl.types import BOOL, FLOAT, TYPES, Type, array_of, basic
from .sampling import FloatTexture, SamplerSource


def type_of(value: Any) -> Type:
    """The type that a uniform with this value is declared as."""
    if isinstance(value, SamplerSource | FloatTexture | bool):
        return BOOL if isinstance(value, bool) else TYPES["sampler2D"]
    shape = np.shape(value)
    if not shape or (shape[0] in (2, 3, 4) and shape in ((shape[0],), (shape[0],) * 2)):
        return basic("float", *shape)
    return array_of(basic("float", *shape[:0:-1]) if shape[1:] else FLOAT, shape[0])


def as_declared(type: Type, value: Any) -> Value:
    """A uniform's value for the type that the code gives it. Raises a ValueError."""
    if (
        (type.base == "sampler") != isinstance(value, SamplerSource | FloatTexture)
        or type.bases & {"struct"}
        or ("sampler" in type.bases and type.name != "sampler2D")
    ):
        raise ValueError
    own = type.parts[0].shape if type.parts else type.shape
    if type.base != "sampler" and np.ndim(value) != len(own) + bool(type.parts):
        raise ValueError
    return from_python(type, value)
