"""GLSL for a shape."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

import numpy as np

from ..fields import values
from ..fields.field import Derived, Field
from ..fields.live import Live, given

_TAKEN = ("position", "material", "lights", "lightCount", "map", "reach", "sceneAmbient", "main")
_GLSL_TYPES = {
    (): "float",
    (2,): "vec2",
    (3,): "vec3",
    (4,): "vec4",
    (3, 3): "mat3",
    (4, 4): "mat4",
}


def glsl_type(value: Any) -> str:
    """The type that a uniform with this value is declared as."""
    return "bool" if isinstance(value, bool) else _GLSL_TYPES[np.shape(value)]


def _uniform(name: str, value: Any) -> Any:
    if not isinstance(name, str) or not re.fullmatch(r"(?!gl_)[A-Za-z]\w*", name, re.ASCII):
        raise ValueError(f"{name!r} is not a name in GLSL")
    if name in _TAKEN:
        raise ValueError(f"{name} is already declared for every shader; choose another name")
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, str):
        return values.color(value)[:3]
    array = np.array(value, float)
    if array.shape not in _GLSL_TYPES or not np.isfinite(array).all():
        raise ValueError(f"{name} must be a bool, a number, a colour, 2 to 4 numbers or a matrix")
    return (float, lambda a: tuple(a.tolist()), values.frozen)[array.ndim](array)


def _uniforms(given: Any) -> Mapping[str, Any]:
    return {name: _uniform(name, value) for name, value in dict(given or {}).items()}


class Uniforms(MutableMapping[str, Any]):
    """A shader's uniforms. Assigning to an item reaches the views."""

    def __init__(self, shader: "Shader", state: dict[str, Any]) -> None:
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


class Shader(Live):
    """GLSL ES 3.00 for a Shape, with matrices, material, lights and time already declared.

        code = "void main() { fragColor = vec4(tint, 1.0); }"
        shape.shader = Shader(code, uniforms={"tint": "red"})
        shape.shader.uniforms["tint"] = (0, 0.5, 1)

    docs/shaders.md lists the declared names, and `vw.shaders` has examples to start from.
    """

    fragment = Field("", values.instance(str), "The fragment shader, which sets `fragColor`.")
    vertex = Field(None, values.Optional(values.instance(str)), "None uses the standard one.")
    uniforms: Derived[Any] = Derived(None, _uniforms, "Values by name, declared for you.")
    errors = Field((), tuple[str, ...], "The last messages from the compiler of a live view.")

    def __init__(
        self, fragment: str, vertex: str | None = None, uniforms: Mapping[str, Any] | None = None
    ) -> None:
        self._begin(
            {"uniforms": None}, {"fragment": fragment} | given(vertex=vertex, uniforms=uniforms)
        )

    def __repr__(self) -> str:
        return f"Shader({len(self.fragment.splitlines())} lines, uniforms={self.uniforms})"

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        state["_trait_values"].pop("_uniforms", None)
        return state

    def _derive(self, name: str) -> Any:
        if self._trait_values.get("_uniforms") is None:
            self._trait_values["_uniforms"] = Uniforms(self, self._trait_values)
        return self._trait_values["_uniforms"]

    def _store(self, fields: dict[str, Any]) -> None:
        # A new object stands for new values, so that observers see a change.
        super()._store(fields | {"_uniforms": None} if "uniforms" in fields else fields)
