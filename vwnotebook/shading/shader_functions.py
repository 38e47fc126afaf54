"""Running one of a shader's functions on arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..fields.field import suggestion
from ..glsl.errors import GlslError
from ..glsl.program import blaming, compile_functions
from ..glsl.run import values
from ..glsl.run.chunks import chunk_of, in_chunks
from ..glsl.run.machine import Machine
from ..glsl.stage import Stage
from ..glsl.tree import Function, Value
from ..glsl.types import VOID
from ..tensors import detached
from .compiled_shader import sampled, uniform_types, uniform_values


class _NoPicture(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        raise GlslError(f"{name} needs a picture to be drawn, so it cannot be called like this")


def call(shader: Any, name: str, arguments: Sequence[Any]) -> Any:
    """`Shader.call`."""
    try:
        stage = compile_functions(shader.fragment, uniform_types(shader))
        function, given, lanes = _overload(stage, name, list(map(detached, arguments)))
        uniforms = sampled(uniform_values(shader, stage)[0])
        outputs = [p for p, way in zip(function.parameters, function.ways) if way != "in"]
        if function.result is not VOID:
            outputs.insert(0, function.returned)
        count = int(np.prod(lanes))

        def run(chunk: slice) -> Value:
            machine = Machine(
                len(range(count)[chunk]),
                lambda v: None if v.is_ours or not v.storage else uniforms.get(v.name),
                _NoPicture(),
            )
            machine.run(stage.setup)
            machine.run(function, *chunk_of(tuple(given), chunk))
            return tuple(machine.variables[output] for output in outputs)

        with blaming("fragment"):
            results = in_chunks(count, stage.checked.numbers_per_lane, run)
    except GlslError as error:
        raise ValueError(error.message(shader.fragment)) from None
    found = tuple(values.to_python(p.type, value, lanes) for p, value in zip(outputs, results))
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
