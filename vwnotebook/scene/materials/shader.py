"""`Shader`, the user's own GLSL for a shape.

A version is one compiled form of a shader's code. Its fallback is the version to draw if it fails.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from ...fields import values
from ...fields.field import Derived, Field
from ...fields.live import Live, without_none
from ...fields.values import FieldValues, UserValue
from .uniforms import Uniforms, convert_uniforms

if TYPE_CHECKING:
    from ...shading.compiled_shader import CompiledShader

_FIELDS_THAT_RECOMPILE = frozenset(("fragment", "vertex", "uniforms", "watch"))
_TIME_UNIFORMS = "time", "iTime", "iFrame"  # The last two are Shadertoy's names.
_MAX_LINE_NUMBER = 10**6
_convert_string = values.instance_of(str)
_convert_line_number = values.Optional(values.Count(1, _MAX_LINE_NUMBER))


def _convert_watch(value: UserValue) -> tuple[str, int | None]:
    """Convert a variable's name, or its name and a line number, to such a pair."""
    name, line = (value, None) if isinstance(value, str) else value
    return _convert_string(name), _convert_line_number(line)


class Shader(Live):
    """GLSL ES 3.00 for a Shape, with matrices, material, lights and time already declared.

        code = "void main() { fragColor = vec4(tint, 1.0); }"
        shape.shader = Shader(code, uniforms={"tint": "red"})
        shape.shader.uniforms["tint"] = (0, 0.5, 1)

    docs/reference/shaders.md lists the declared names, and `vw.shaders` has examples.

    Parameters
    ----------
    fragment : str
        The source of the fragment shader.
    vertex : str, optional
        The source of the vertex shader. By default, the standard one is used.
    uniforms : dict, optional
        The values of uniforms, by name. Each is a bool, number, colour, vector, matrix or image,
        a list of up to 1024 of those other than images, or a dict for a structure.
    """

    fragment = Field(
        "", _convert_string, "The source of the fragment shader, which sets `fragColor`."
    )
    vertex = Field(
        None,
        values.Optional(_convert_string),
        "The source of the vertex shader. None uses the standard one.",
    )
    uniforms: Derived[Any] = Derived(
        None,
        convert_uniforms,
        "The values of the uniforms, as a live dict by name. Each is declared for you.",
    )
    watch = Field(
        None,
        values.Optional(_convert_watch),
        "A variable to paint the shape with, for debugging: its name, or (name, line number).",
    )
    errors = Field(
        (),
        tuple[str, ...],  # Called as a converter, this makes a tuple.
        "The messages that say what is wrong with the code. They are set when it is assigned.",
    )

    def __init__(
        self, fragment: str, vertex: str | None = None, uniforms: Mapping[str, object] | None = None
    ) -> None:
        fields = {"fragment": fragment} | without_none(vertex=vertex, uniforms=uniforms)
        self._initialize(implied={"uniforms": None}, fields=fields)

    def call(self, name: str, *arguments: object) -> Any:
        """Run one of the fragment shader's functions, with no browser: `call("sdf", points)`.

        Parameters
        ----------
        name : str
            The name of the GLSL function.
        *arguments : array_like or dict
            A value for each parameter that is not "out". A vector lies along the last axis, and
            the axes before that are broadcast. A structure is a dict.

        Returns
        -------
        ndarray, dict or tuple
            The function's result. If it has "out" or "inout" parameters, a tuple of the result
            and then their values.
        """
        from ...shading.shader_functions import call  # The GLSL parser is slow to import.

        return call(self, name, arguments)

    def __repr__(self) -> str:
        summary = f"Shader({len(self.fragment.splitlines())} lines, uniforms={self.uniforms})"
        return "\n".join([summary, *self.errors])

    def __getstate__(self) -> FieldValues:
        state = super().__getstate__()
        # A copy makes its own mapping of the uniforms, and compiles the code for itself.
        state["_field_values"].pop("_uniforms", None)
        state["_field_values"].pop("_compiled", None)
        return state

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        self._store({"fragment": self.fragment})  # This compiles it again.

    def _derive(self, name: str) -> Uniforms:
        """Return the live mapping of the uniforms, which is the only derived field."""
        uniforms: Uniforms | None = self._field_values.get("_uniforms")
        if uniforms is None:
            uniforms = self._field_values["_uniforms"] = Uniforms(self)
        return uniforms

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, and compile the code again if they affect it."""
        from ...shading.compiled_shader import recompile  # The GLSL parser is slow to import.

        if "fragment" in fields:  # The watched variable and line belong to the old code.
            fields = {"watch": None} | fields
        if "uniforms" in fields:  # Observers see a change only if the mapping is a new object.
            fields = fields | {"_uniforms": None}
        super()._store(fields)

        if not _FIELDS_THAT_RECOMPILE.isdisjoint(fields):
            version, errors = recompile(self, self._field_values.get("_compiled"))
            self._field_values.update(_compiled=version, errors=errors)


def compiled_or_fallback(shader: Shader | None) -> "CompiledShader | None":
    """Return the version of a shader that is drawn, or None for no shader.

    That is its present code if it compiles, else the last code that did, else a warning pattern.
    """
    if shader is None:
        return None
    version: CompiledShader | None = shader._field_values["_compiled"]
    return version


def _drawn_versions(shaders: Iterable[Shader | None]) -> Iterator["CompiledShader"]:
    """Yield the version that is drawn of each shader that is not None."""
    return filter(None, map(compiled_or_fallback, shaders))


def moves_vertices(shaders: Iterable[Shader | None]) -> bool:
    """Return whether any of these has a user's vertex shader that may assign `gl_Position`."""
    return any(version.program.moves_vertices for version in _drawn_versions(shaders))


def reads_time(shaders: Iterable[Shader | None]) -> bool:
    """Return whether what any of these shaders draws depends on the view's time."""
    return any(version.program.uses(*_TIME_UNIFORMS) for version in _drawn_versions(shaders))


def abandon_version(shader: Shader, version: "CompiledShader", message: str) -> None:
    """Replace a version that failed as it ran with its fallback, if it is still being drawn.

    `message` then becomes the shader's only error.
    """
    if compiled_or_fallback(shader) is version:
        shader._field_values["_compiled"] = version.fallback
        shader.errors = (message,)
