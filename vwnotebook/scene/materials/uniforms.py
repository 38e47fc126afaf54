"""The values that a shader is given."""

import os
import re
from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

import numpy as np
from PIL import Image

from ...fields import values
from ...frame import Frame
from ...glsl.types import TYPES
from ...shading.sampling import FloatTexture
from ...tensors import as_array
from .texture import Texture

_TAKEN = ("position", "material", "lights", "lightCount", "map", "reach", "sceneAmbient", "main")
_MAX_ELEMENTS = 1024
# A name, which may be followed by fields and indices as in glGetUniformLocation.
_PATH = re.compile(r"(?!gl_|.*__)[A-Za-z]\w*(\.[A-Za-z_]\w*|\[\d+\])*", re.ASCII)


def _uniform(name: str, value: Any) -> Any:
    if not isinstance(name, str) or not _PATH.fullmatch(name) or name in TYPES:
        raise ValueError(f"{name!r} is not a name in GLSL")
    if name in _TAKEN:
        raise ValueError(f"{name} is already declared for every shader; choose another name")
    if isinstance(value, Texture | FloatTexture):
        return value
    if isinstance(value, Frame):
        return Texture(value.color, wrap="clamp")
    if isinstance(value, Image.Image | os.PathLike) or (
        isinstance(value, str) and "." in value and "(" not in value
    ):
        return Texture(value)
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        return values.color(value)[:3]
    if isinstance(value, list | tuple) and value and all(isinstance(one, str) for one in value):
        value = [values.color(one)[:3] for one in value]
    value = as_array(value)
    array = value.astype(float)
    if array.ndim == 3 and (array.shape[1] > 4 or value.dtype in (np.uint8, np.uint16)):
        return Texture(value)
    if array.ndim == 2 and array.shape[1] > 4:
        return Texture(value) if value.dtype == np.uint8 else FloatTexture.of(array)
    is_sound = array.ndim < 4 and array.size > 0 and min(array.shape[1:], default=2) > 1
    if not (
        is_sound and (np.abs(array) < 3e38).all() and len(np.atleast_1d(array)) <= _MAX_ELEMENTS
    ):
        kinds = "a bool, number, colour, vector or matrix"
        raise ValueError(f"{name} must be {kinds}, up to {_MAX_ELEMENTS} of those, or an image")
    return (
        float(array)
        if not array.ndim
        else tuple(array.tolist())
        if array.ndim == 1
        else values.frozen(array)
    )


def uniforms(given: Any) -> Mapping[str, Any]:
    """Values by name. The fields of a structure each have a name such as "lamps[0].color"."""
    pairs = (pair for name, value in dict(given or {}).items() for pair in _fields(name, value))
    return {name: _uniform(name, value) for name, value in pairs}


def _fields(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for field, own in value.items():
            yield from _fields(f"{name}.{field}", own)
    elif isinstance(value, list | tuple) and any(isinstance(one, Mapping) for one in value):
        for index, own in enumerate(value):
            yield from _fields(f"{name}[{index}]", own)
    else:
        yield name, value


class Uniforms(MutableMapping[str, Any]):
    """A shader's uniforms. Assigning to an item reaches the views."""

    def __init__(self, shader: Any, state: dict[str, Any]) -> None:
        self._shader, self._state = shader, state

    @property
    def _values(self) -> Mapping[str, Any]:
        values: Mapping[str, Any] = self._state["uniforms"]
        return values

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._shader.uniforms = {**self, name: value}

    def __delitem__(self, name: str) -> None:
        rest = dict(self)
        del rest[name]
        self._shader.uniforms = rest

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(dict(self))
