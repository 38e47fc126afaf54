"""A shader's code with its uniforms, ready to run."""

import itertools
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..fields.field import describe, suggestion
from ..glsl.errors import GlslError
from ..glsl.program import Program, Stage, blaming, compile_functions, compile_program
from ..glsl.run import values
from ..glsl.run.machine import Machine
from ..glsl.tree import Function, Value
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
        return replace(self, uniforms=_sampled(self.uniforms), errors=errors, original=self)

    def data(self, shape: Any) -> list[Array | None]:
        """For each attribute, a row for each vertex; or None, if the mesh has no such data."""
        mesh, found = shape.geometry.mesh, []
        for name in self.program.attributes:
            table = mesh.data.get(name)
            fits = (
                table is not None
                and table.dtype.kind in "biuf"
                and len(table) == len(mesh.positions)
            )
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
        program = compile_program(shader.fragment, shader.vertex, _types(shader), shader.watch)
        given = {n: v for stage in program.stages for n, v in _uniforms(shader, stage).items()}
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


def _types(shader: Any) -> tuple[Any, ...]:
    return tuple((name, type_of(value)) for name, value in shader.uniforms.items())


def _uniforms(shader: Any, stage: Stage) -> dict[str, Value]:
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


def _sampled(uniforms: dict[str, Value]) -> dict[str, Value]:
    return {n: Sampler.of(v) if isinstance(v, Texture) else v for n, v in uniforms.items()}


class _NoPicture(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        raise GlslError(f"{name} needs a picture to be drawn, so it cannot be called like this")


def call(shader: Any, name: str, arguments: Sequence[Any]) -> Any:
    """`Shader.call`."""
    try:
        stage = compile_functions(shader.fragment, _types(shader))
        function, given, lanes = _overload(stage, name, arguments)
        uniforms = _sampled(_uniforms(shader, stage))
        machine = Machine(
            int(np.prod(lanes)),
            lambda v: None if v.is_ours or not v.storage else uniforms.get(v.name),
            _NoPicture(),
        )
        with blaming("fragment"):
            result = machine.run(function, *given)
    except GlslError as error:
        raise ValueError(error.message(shader.fragment)) from None
    outputs = [
        (p.type, machine.variables[p])
        for p, way in zip(function.parameters, function.ways)
        if way != "in"
    ]
    outputs[:0] = [(function.result, result)] * (result is not None)
    found = tuple(values.to_python(type, value, lanes) for type, value in outputs)
    return found[0] if len(found) == 1 else found or None


def _overload(
    stage: Stage, name: str, arguments: Sequence[Any]
) -> tuple[Function, list[Value], tuple[int, ...]]:
    """Of those that the arguments fit, the one that takes most of their axes for its own."""
    functions = {n: own for n, own in stage.checked.globals.items() if isinstance(own, list)}
    if name not in functions:
        raise ValueError(f"the shader has no function {name!r}{suggestion(name, functions)}")
    fits: list[tuple[Any, ...]] = []
    takes = []
    for function in (function for function in functions[name] if function.body):
        inputs = [p for p, way in zip(function.parameters, function.ways) if way != "out"]
        takes.append(f"({', '.join(str(parameter.type) for parameter in inputs)})")
        try:
            pairs = list(zip(inputs, arguments, strict=True))
            lanes = np.broadcast_shapes(*(_lanes(p.type, given) for p, given in pairs))
            own = {
                p: values.from_python(p.type, _spread(p.type, given, lanes)) for p, given in pairs
            }
        except (ValueError, KeyError, TypeError, IndexError):
            continue
        misses = sum(
            _is_whole(given) != (p.type.base != "float") for p, given in pairs if not p.type.parts
        )
        fits.append((len(lanes), misses, len(fits), function, own, lanes))
    if not fits:
        raise ValueError(f"{name} takes {' or '.join(takes)}, which these arguments do not fit")
    *_, function, own, lanes = min(fits)
    return (
        function,
        [own[p] if p in own else values.zeros(p.type) for p in function.parameters],
        lanes,
    )


def _is_whole(given: Any) -> bool:
    return np.asarray(given).dtype.kind != "f"


def _parts(type: Any, given: Any) -> list[tuple[Any, Any]]:
    if type.names:
        given = [given[name] for name in type.names]
    elif not type.parts[0].parts:  # an array's own axis comes just before its elements'
        given = np.moveaxis(np.asarray(given), -1 - len(type.parts[0].shape), 0)
    return list(zip(type.parts, given, strict=True))


def _lanes(type: Any, given: Any) -> tuple[int, ...]:
    if type.parts:
        return np.broadcast_shapes(*(_lanes(*part) for part in _parts(type, given)))
    if np.ndim(given) < len(type.shape) or type.base == "sampler":
        raise ValueError
    return tuple(np.shape(given)[: np.ndim(given) - len(type.shape)])


def _spread(type: Any, given: Any, lanes: tuple[int, ...]) -> Any:
    if type.parts:
        parts = [_spread(*part, lanes) for part in _parts(type, given)]
        return dict(zip(type.names, parts)) if type.names else parts
    own = _lanes(type, given)
    return np.broadcast_to(given, (*lanes, *np.shape(given)[len(own) :])) if own else given
