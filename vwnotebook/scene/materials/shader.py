"""GLSL for a shape."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ...fields import values
from ...fields.field import Derived, Field
from ...fields.live import Live, given
from . import uniforms as given_values
from .uniforms import Uniforms

if TYPE_CHECKING:
    from ...shading.compiled_shader import CompiledShader

_CODE = frozenset(("fragment", "vertex", "uniforms", "watch"))


def _watch(value: Any) -> tuple[str, int | None]:
    name, line = (value, None) if isinstance(value, str) else value
    return values.instance(str)(name), values.Optional(values.Count(1, 10**6))(line)


class Shader(Live):
    """GLSL ES 3.00 for a Shape, with matrices, material, lights and time already declared.

        code = "void main() { fragColor = vec4(tint, 1.0); }"
        shape.shader = Shader(code, uniforms={"tint": "red"})
        shape.shader.uniforms["tint"] = (0, 0.5, 1)

    docs/shaders.md lists the declared names, and `vw.shaders` has examples to start from.
    """

    fragment = Field("", values.instance(str), "The fragment shader, which sets `fragColor`.")
    vertex = Field(None, values.Optional(values.instance(str)), "None uses the standard one.")
    uniforms: Derived[Any] = Derived(
        None, given_values.uniforms, "Values by name, declared for you."
    )
    watch = Field(
        None, values.Optional(_watch), "A variable to paint with: its name, or that and a line."
    )
    errors = Field((), tuple[str, ...], "What is wrong with the code, as soon as it is assigned.")

    def __init__(
        self, fragment: str, vertex: str | None = None, uniforms: Mapping[str, Any] | None = None
    ) -> None:
        self._initialize(
            {"uniforms": None}, {"fragment": fragment} | given(vertex=vertex, uniforms=uniforms)
        )

    def call(self, name: str, *arguments: Any) -> Any:
        """Run one of the fragment shader's functions, with no browser: `call("sdf", points)`.

        A vector is along the last axis, and the axes before that are broadcast. A structure is a
        dict. Leave out "out" parameters: they and "inout" ones follow the result, in a tuple.
        """
        from ...shading.shader_functions import call

        return call(self, name, arguments)

    def __repr__(self) -> str:
        state = f"Shader({len(self.fragment.splitlines())} lines, uniforms={self.uniforms})"
        return "\n".join([state, *self.errors])

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        for name in "_uniforms", "_compiled":
            state["_field_values"].pop(name, None)
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._store({"fragment": self.fragment})

    def _derive(self, name: str) -> Any:
        if self._field_values.get("_uniforms") is None:
            self._field_values["_uniforms"] = Uniforms(self, self._field_values)
        return self._field_values["_uniforms"]

    def _store(self, fields: dict[str, Any]) -> None:
        from ...shading.compiled_shader import renewed  # only now, as the parser is slow to import

        if "fragment" in fields:  # its lines are others
            fields = {"watch": None} | fields
        # A new object stands for new values, so that observers see a change.
        super()._store(fields | {"_uniforms": None} if "uniforms" in fields else fields)
        if not _CODE.isdisjoint(fields):
            made, errors = renewed(self, self._field_values.get("_compiled"))
            self._field_values.update(_compiled=made, errors=errors)


def compiled(shader: Shader | None) -> "CompiledShader | None":
    """What is drawn for a shader: its code, or else the last that was good, or else a warning."""
    return shader and shader._field_values["_compiled"]  # type: ignore[return-value]


def moves_vertices(shaders: Iterable[Shader | None]) -> bool:
    """Whether any of these has a vertex shader of the user's that may assign `gl_Position`."""
    return any(made.program.moves_vertices for made in map(compiled, shaders) if made)


def reads_time(shaders: Iterable[Shader | None]) -> bool:
    """Whether what any of these draws depends on the view's time."""
    return any(
        made.program.uses("time", "iTime", "iFrame") for made in map(compiled, shaders) if made
    )


def stop(shader: Shader, made: "CompiledShader", message: str) -> None:
    """Give up a version that went wrong as it ran, if it is still the one that is drawn."""
    if compiled(shader) is made:
        shader._field_values["_compiled"] = made.fallback
        shader.errors = (message,)
