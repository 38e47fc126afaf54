"""The values of a shader's uniforms: how they are converted, and the live mapping of them."""

import os
import re
from collections.abc import Iterator, Mapping, MutableMapping

import numpy as np
from PIL import Image

from ...fields import values
from ...fields.live import Live
from ...fields.values import UserValue
from ...frame import Frame
from ...glsl.types import TYPES
from ...shading.sampling import FloatTexture
from ...tensors import as_array
from ...transforms import Array
from .texture import Texture

UniformValue = bool | float | tuple[float, ...] | Array | Texture | FloatTexture
"""A uniform's value after conversion. A FloatTexture is an image of unclamped numbers."""

_RESERVED_NAMES = (
    "position",
    "material",
    "lights",
    "lightCount",
    "map",
    "reach",
    "sceneAmbient",
    "main",
)
"""The names that every shader already has a declaration of, which a uniform cannot take."""
_MAX_ELEMENTS = 1024  # A uniform that is an array may have this many elements.
_MAX_COMPONENTS = 4  # A vec4 and a mat4 are the widest types, so a wider array is an image.
_MAX_FLOAT32 = 3e38  # This is a little under the largest float32.

# A name may be followed by fields and indices, as in glGetUniformLocation.
_UNIFORM_NAME = re.compile(r"(?!gl_|.*__)[A-Za-z]\w*(\.[A-Za-z_]\w*|\[\d+\])*", re.ASCII)


def convert_uniforms(uniforms: Mapping[str, object] | None) -> dict[str, UniformValue]:
    """Convert values by name. Each field of a structure gets a name such as "lamps[0].color"."""
    converted = {}
    for outer_name, outer_value in dict(uniforms or {}).items():
        for name, value in _flatten_structures(outer_name, outer_value):
            _check_name(name)
            converted[name] = _convert_value(name, value)
    return converted


def _flatten_structures(name: str, value: object) -> Iterator[tuple[str, object]]:
    """Yield the full name and value of each member of nested dicts and lists of dicts."""
    if isinstance(value, Mapping):
        for member_name, member in value.items():
            yield from _flatten_structures(f"{name}.{member_name}", member)
    elif isinstance(value, list | tuple) and any(isinstance(item, Mapping) for item in value):
        for index, item in enumerate(value):
            yield from _flatten_structures(f"{name}[{index}]", item)
    else:
        yield name, value


def _check_name(name: object) -> None:
    """Raise ValueError unless a user's uniform may have this name."""
    if not isinstance(name, str) or not _UNIFORM_NAME.fullmatch(name) or name in TYPES:
        raise ValueError(f"{name!r} is not a name in GLSL")
    if name in _RESERVED_NAMES:
        raise ValueError(f"{name} is already declared for every shader; choose another name")


def _convert_value(name: str, value: object) -> UniformValue:
    """Convert one uniform's value. A string is an image's path or else a colour."""
    if isinstance(value, Texture | FloatTexture):
        return value
    if isinstance(value, Frame):  # It is a rendered picture.
        return Texture(value.color, wrap="clamp")
    if isinstance(value, Image.Image | os.PathLike):
        return Texture(value)
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        is_file_name = "." in value and "(" not in value  # "hsl(0, 50.5%, 50%)" is a colour.
        return Texture(value) if is_file_name else values.color(value)[:3]
    if isinstance(value, list | tuple) and value and all(isinstance(item, str) for item in value):
        value = [values.color(item)[:3] for item in value]
    return _convert_array(name, as_array(value))


def _convert_array(name: str, array: Array) -> UniformValue:
    """Convert an array to a texture if it looks like an image, and else to numbers."""
    floats = array.astype(float)
    is_wide = array.ndim > 1 and array.shape[1] > _MAX_COMPONENTS
    if array.ndim == 3 and (is_wide or array.dtype in (np.uint8, np.uint16)):
        return Texture(array)
    if array.ndim == 2 and is_wide:
        return Texture(array) if array.dtype == np.uint8 else FloatTexture.of(floats)

    if not _fits_glsl_type(floats):
        kinds = "a bool, number, colour, vector or matrix"
        raise ValueError(f"{name} must be {kinds}, up to {_MAX_ELEMENTS} of those, or an image")
    if floats.ndim == 0:
        return float(floats)
    if floats.ndim == 1:
        return tuple(floats.tolist())
    return values.frozen(floats)


def _fits_glsl_type(floats: Array) -> bool:
    """Return whether this is a number, vector or matrix, or an array of those, within limits."""
    return bool(
        floats.ndim <= 3
        and floats.size > 0
        and all(length > 1 for length in floats.shape[1:])  # GLSL has no vec1.
        and (np.abs(floats) < _MAX_FLOAT32).all()
        and len(np.atleast_1d(floats)) <= _MAX_ELEMENTS
    )


class Uniforms(MutableMapping[str, UserValue]):
    """A shader's uniforms, as a mapping by name. Assigning to an item reaches the views."""

    def __init__(self, shader: Live) -> None:
        self._shader = shader

    @property
    def _values(self) -> Mapping[str, UniformValue]:
        uniforms: Mapping[str, UniformValue] = self._shader._field_values["uniforms"]
        return uniforms

    def __getitem__(self, name: str) -> UniformValue:
        return self._values[name]

    def __setitem__(self, name: str, value: object) -> None:
        self._shader.update(uniforms={**self, name: value})

    def __delitem__(self, name: str) -> None:
        remaining = dict(self)
        del remaining[name]
        self._shader.update(uniforms=remaining)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(dict(self))
