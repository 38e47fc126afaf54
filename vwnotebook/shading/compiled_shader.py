"""A shader's code with its uniforms, ready to run."""

import itertools
import re
import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..fields.field import describe
from ..geometry.named_arrays import is_per_face
from ..glsl.errors import GlslError
from ..glsl.program import Program, compile_program
from ..glsl.provided import MISSING
from ..glsl.run.values import zeros
from ..glsl.stage import Stage
from ..glsl.tree import Value
from ..glsl.types import Type
from ..transforms import Array
from .sampling import SamplerSource, sampler_of
from .uniform_types import as_declared, type_of

_WARNING = """void main() {
  bool isOdd = fract((gl_FragCoord.x + gl_FragCoord.y + 0.5) / 16.0) < 0.5;
  fragColor = isOdd ? vec4(1.0, 0.0, 1.0, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
}"""
_MAX_NAMED = 8  # uniforms in one note
_serials = itertools.count()


@dataclass(eq=False)
class CompiledShader:
    """One version of a shader."""

    program: Program
    uniforms: dict[str, Value]
    code: dict[str, str]
    shader: "weakref.ref[Any]"
    unset: tuple[str, ...] = ()
    """The uniforms that the code reads, but which have no value."""
    previous: "CompiledShader | None" = None
    """The last good one that had other code."""
    serial: int = field(default_factory=_serials.__next__)
    errors: tuple[str, ...] = ()
    """In a picture's copy, why it is not the shader's own code."""
    original: "CompiledShader | None" = None
    """What it is a picture's copy of."""

    @property
    def fallback(self) -> "CompiledShader":
        """What is drawn if this goes wrong."""
        return self.previous or _warning(self.shader)

    @property
    def samplers(self) -> list[Any]:
        """The textures among its uniforms, with those in structures and arrays."""
        declared = {n: v for stage in self.program.stages for n, v in stage.own("uniform").items()}
        return [
            leaf
            for name, value in self.uniforms.items()
            if "sampler" in declared[name].type.bases
            for leaf in _leaves(value)
            if leaf is not None and not isinstance(leaf, np.ndarray)
        ]

    @property
    def unset_note(self) -> str:
        """A note that names the uniforms that are read with no value, or "" if there are none."""
        if not self.unset:
            return ""
        names = ", ".join(self.unset[:_MAX_NAMED])
        if len(self.unset) > _MAX_NAMED:
            names += f" and {len(self.unset) - _MAX_NAMED} more"
        if len(self.unset) == 1:
            return f"The uniform {names} has no value, so it reads as 0. Set it in shader.uniforms."
        advice = "Set them in shader.uniforms."
        return f"The uniforms {names} have no values, so they read as 0. {advice}"

    def held(self) -> "CompiledShader":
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

    def attribute_tables(self, shape: Any) -> list[Array]:
        """The `data` as (vertices, 4) tables, which are filled out as OpenGL does."""
        count, tables = len(shape.geometry.mesh.positions), []
        for given, stand_in in zip(self.data(shape), self.program.stand_ins):
            table = np.tile(np.array([0, 0, 0, 1], np.float32), (count, 1))
            if given is not None:
                columns = given.reshape(count, -1)[:, :4]
                table[:, : columns.shape[1]] = columns
            elif stand_in:
                table[:, 3] = MISSING
            tables.append(table)
        return tables

    def lack(self, shape: Any) -> str:
        """Why an attribute is zero, if one is."""
        mesh, program = shape.geometry.mesh, self.program
        absent = {None: True, "uv": mesh.uvs is None, "color": mesh.colors is None}
        for name, table, stand_in in zip(program.attributes, self.data(shape), program.stand_ins):
            if table is None and absent.get(stand_in):
                lack = f"{describe(shape)} has no mesh.data[{name!r}] for each vertex"
                return f"{lack}, so its shader reads zeros."
        return ""


def renewed(shader: Any, before: CompiledShader | None) -> tuple[CompiledShader, tuple[str, ...]]:
    """What to draw for a shader as it now is, and its errors."""
    code = {"fragment": shader.fragment, "vertex": shader.vertex or ""}
    try:
        program = compile_program(
            shader.fragment, shader.vertex, uniform_types(shader), shader.watch
        )
        given, unset = dict[str, Value](), list[str]()
        for stage in program.stages:
            values, missing = uniform_values(shader, stage)
            given |= values
            unset += missing
    except GlslError as error:
        return before or _warning(weakref.ref(shader)), (error.message(code[error.stage]),)
    made = CompiledShader(program, given, code, weakref.ref(shader), tuple(dict.fromkeys(unset)))
    if before and before.program is program:
        made.previous, made.serial = before.previous, before.serial
    elif before:
        made.previous = replace(before, previous=None)
    return made, ()


def _warning(shader: "weakref.ref[Any]") -> CompiledShader:
    return CompiledShader(compile_program(_WARNING, None, ()), {}, {"fragment": ""}, shader)


def uniform_types(shader: Any) -> tuple[Any, ...]:
    """The name and GLSL type of each that a shader is given whole, and not by its fields."""
    return tuple((n, type_of(value)) for n, value in shader.uniforms.items() if n.isidentifier())


def uniform_values(shader: Any, stage: Stage) -> tuple[dict[str, Value], list[str]]:
    """The values of a stage's uniforms as it takes them, and those that it reads with none."""
    given, values, unset = dict(shader.uniforms), {}, list[str]()
    for name, variable in stage.own("uniform").items():
        if variable.is_computed:
            continue
        missing: list[str] = []
        try:
            value = _value_at(name, variable.type, given, missing)
        except ValueError as error:
            raise GlslError(str(error), *variable.place, stage.name) from None
        # A sampler that the browser is given nothing for would read whichever texture is bound.
        if missing != [name] or "sampler" in variable.type.bases:
            values[name] = value
        if stage.uses(variable):
            unset += missing
    return values, unset


_STEP = re.compile(r"\.\w+|\[\d+\]")  # into a structure or an array


def _value_at(path: str, type: Type, given: Mapping[str, Any], missing: list[str]) -> Value:
    """A uniform or a part of one. It is zero where it has no value, which `missing` is told."""
    if path in given:
        try:
            return as_declared(type, given[path])
        except ValueError:
            cause = f"{path} is {type} here, and its value is {type_of(given[path])}"
            raise ValueError(cause) from None
    by_step: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, value in given.items():
        if name.startswith(path) and (step := _STEP.match(name, len(path))):
            by_step[step[0]][name] = value
    if not type.parts or not by_step:
        missing.append(path)
        return zeros(type)
    steps = [f".{name}" for name in type.names] or [f"[{i}]" for i in range(len(type.parts))]
    return tuple(
        _value_at(path + step, own, by_step[step], missing) for step, own in zip(steps, type.parts)
    )


def sampled(uniforms: dict[str, Value]) -> dict[str, Value]:
    """With their textures as they are now."""
    return {name: _sampled(value) for name, value in uniforms.items()}


def _sampled(value: Value) -> Value:
    if type(value) is tuple:
        return tuple(map(_sampled, value))
    return sampler_of(value) if isinstance(value, SamplerSource) else value


def _leaves(value: Value) -> Iterator[Any]:
    if type(value) is tuple:
        for part in value:
            yield from _leaves(part)
    else:
        yield value
