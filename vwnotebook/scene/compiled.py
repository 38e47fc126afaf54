"""A shader's code with its uniforms, ready to run."""

import itertools
import weakref
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..fields.field import describe
from ..geometry.data import is_per_face
from ..glsl.errors import GlslError
from ..glsl.program import Program, Stage, compile_program
from ..glsl.tree import Value
from ..transforms import Array
from .sampling import Sampler
from .texture import Texture
from .uniforms import as_declared, type_of

_WARNING = """void main() {
  bool isOdd = fract((gl_FragCoord.x + gl_FragCoord.y + 0.5) / 16.0) < 0.5;
  fragColor = isOdd ? vec4(1.0, 0.0, 1.0, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}"""
_serials = itertools.count()


@dataclass(eq=False)
class Compiled:
    """One version of a shader."""

    program: Program
    uniforms: dict[str, Value]
    code: dict[str, str]
    shader: "weakref.ref[Any]"
    previous: "Compiled | None" = None
    """The last good one that had other code."""
    serial: int = field(default_factory=_serials.__next__)
    errors: tuple[str, ...] = ()
    """In a picture's copy, why it is not the shader's own code."""
    original: "Compiled | None" = None
    """What it is a picture's copy of."""

    @property
    def fallback(self) -> "Compiled":
        """What is drawn if this goes wrong."""
        return self.previous or _warning(self.shader)

    def held(self) -> "Compiled":
        """A copy for one picture, with its textures as they are now."""
        errors = shader.errors if (shader := self.shader()) else ()
        return replace(self, uniforms=sampled(self.uniforms), errors=errors, original=self)

    def data(self, shape: Any) -> list[Array | None]:
        """For each attribute, a row for each vertex; or None, if the mesh has no such data."""
        mesh, found = shape.geometry.mesh, []
        for name in self.program.attributes:
            table = mesh.data.get(name)
            fits = table is not None and not is_per_face(name, table, mesh)
            found.append(table if fits else None)
        return found

    def lack(self, shape: Any) -> str:
        """Why an attribute is zero, if one is."""
        missing = (
            n for n, table in zip(self.program.attributes, self.data(shape)) if table is None
        )
        name = next(missing, "")
        lack = f"{describe(shape)} has no mesh.data[{name!r}] for each vertex"
        return name and f"{lack}, so its shader reads zeros."


def as_attribute(table: Array | None, count: int) -> Array:
    """(count, 4), filled out as OpenGL does."""
    result = np.tile(np.array([0, 0, 0, 1], np.float32), (count, 1))
    if table is not None:
        columns = table.reshape(count, -1)[:, :4]
        result[:, : columns.shape[1]] = columns
    return result


def renewed(shader: Any, before: Compiled | None) -> tuple[Compiled, tuple[str, ...]]:
    """What to draw for a shader as it now is, and its errors."""
    code = {"fragment": shader.fragment, "vertex": shader.vertex or ""}
    try:
        program = compile_program(
            shader.fragment, shader.vertex, uniform_types(shader), shader.watch
        )
        given = {n: v for stage in program.stages for n, v in uniform_values(shader, stage).items()}
    except GlslError as error:
        return before or _warning(weakref.ref(shader)), (error.message(code[error.stage]),)
    made = Compiled(program, given, code, weakref.ref(shader))
    if before and before.program is program:
        made.previous, made.serial = before.previous, before.serial
    elif before:
        made.previous = replace(before, previous=None)
    return made, ()


def _warning(shader: "weakref.ref[Any]") -> Compiled:
    return Compiled(compile_program(_WARNING, None, ()), {}, {"fragment": ""}, shader)


def uniform_types(shader: Any) -> tuple[Any, ...]:
    """The name and GLSL type of each that a shader is given."""
    return tuple((name, type_of(value)) for name, value in shader.uniforms.items())


def uniform_values(shader: Any, stage: Stage) -> dict[str, Value]:
    """Those that a stage declares, as it takes them."""
    found = {}
    for name, variable in stage.own("uniform").items():
        if name in shader.uniforms:
            try:
                found[name] = as_declared(variable.type, shader.uniforms[name])
            except ValueError:
                given = type_of(shader.uniforms[name])
                cause = f"{name} is {variable.type} here, and its value is {given}"
                raise GlslError(cause, *variable.place, stage.name) from None
    return found


def sampled(uniforms: dict[str, Value]) -> dict[str, Value]:
    """With their textures as they are now."""
    return {n: Sampler.of(v) if isinstance(v, Texture) else v for n, v in uniforms.items()}
