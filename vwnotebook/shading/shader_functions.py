"""Running one of a shader's functions on NumPy arrays, for `Shader.call`.

The axes of an argument that come before those of its GLSL type are its lane axes. They are
broadcast between the arguments, and the function runs once for each of their elements. Each such
invocation is called a lane.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

import numpy as np

from ..fields.field import suggestion
from ..glsl.check.context import is_function
from ..glsl.errors import GlslError
from ..glsl.program import compile_functions, errors_in_stage
from ..glsl.run import values
from ..glsl.run.chunks import count_lanes, run_in_chunks, slice_lanes
from ..glsl.run.machine import Machine
from ..glsl.run.values import PythonValue
from ..glsl.stage import Stage
from ..glsl.tree import Function, Value, ValueFunction, Variable
from ..glsl.types import VOID, Type
from ..tensors import tensor_to_numpy
from .compiled_shader import ShaderSource
from .uniform_values import bind_uniforms, infer_uniform_types, snapshot_textures

_LaneShape = tuple[int, ...]


class _MissingRendererFunctions(dict[str, ValueFunction]):
    """A stand-in for the functions that the renderer supplies, such as `standardColor`.

    They read the scene that is being drawn. `Shader.call` has none, so any lookup raises an error.
    """

    def __missing__(self, name: str) -> NoReturn:
        raise GlslError(f"{name} needs a picture to be drawn, so it cannot be called like this")


class _BoundCall(NamedTuple):
    """An overload, with the user's arguments converted for it."""

    function: Function
    arguments: tuple[Value, ...]
    """A run-time value for every parameter, which is zero for an "out" one."""
    lane_shape: _LaneShape
    """The shape to which the lane axes of all the arguments broadcast."""
    mismatch_count: int
    """The number of arguments that are floats where the parameter is not, or the reverse."""


def call(shader: ShaderSource, name: str, arguments: Sequence[PythonValue]) -> PythonValue:
    """Call a function of a fragment shader. A mistake in the code or the call raises a ValueError.

    The outputs are the function's result and then its "out" and "inout" parameters. Return the
    only one, or a tuple of several, or None if there are none.
    """
    try:
        stage = compile_functions(shader.fragment, infer_uniform_types(shader.uniforms))
        bound_call = _resolve_call(stage, name, list(map(tensor_to_numpy, arguments)))
        uniforms, _ = bind_uniforms(shader.uniforms, stage)
        with errors_in_stage("fragment"):
            outputs = _run_call(stage, bound_call, snapshot_textures(uniforms))
    except GlslError as error:
        raise ValueError(error.message(shader.fragment)) from None

    if not outputs:
        return None
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def _run_call(
    stage: Stage, bound_call: _BoundCall, uniforms: dict[str, Value]
) -> list[PythonValue]:
    """Run a call in all its lanes, and return its outputs in the form that users see."""
    function = bound_call.function
    output_variables = [] if function.return_type is VOID else [function.return_variable]
    for parameter, direction in zip(function.parameters, function.directions):
        if direction != "in":
            output_variables.append(parameter)
    lane_count = math.prod(bound_call.lane_shape)

    def uniform_value(variable: Variable) -> Value:
        """Return the value of a user's uniform, or None for a variable that starts as zero."""
        is_user_uniform = variable.storage == "uniform" and not variable.is_builtin
        return uniforms.get(variable.name) if is_user_uniform else None

    def run_chunk(chunk: slice) -> Value:
        machine = Machine(
            count_lanes(chunk, lane_count), uniform_value, _MissingRendererFunctions()
        )
        machine.run(stage.initialize_globals)
        machine.run(function, *slice_lanes(bound_call.arguments, chunk))
        return tuple(machine.variables[variable] for variable in output_variables)

    results = run_in_chunks(lane_count, stage.checked_shader.scalars_per_lane, run_chunk)
    return [
        values.to_python(variable.type, result, bound_call.lane_shape)
        for variable, result in zip(output_variables, results)
    ]


def _resolve_call(stage: Stage, name: str, arguments: Sequence[PythonValue]) -> _BoundCall:
    """Bind arguments to the overload that fits them best.

    That is the one that leaves the fewest lane axes, and then has the fewest mismatches.
    """
    overloads_by_name = {
        symbol_name: symbol
        for symbol_name, symbol in stage.checked_shader.globals.items()
        if is_function(symbol)
    }
    if name not in overloads_by_name:
        hint = suggestion(name, overloads_by_name)
        raise ValueError(f"the shader has no function {name!r}{hint}")

    overloads = [function for function in overloads_by_name[name] if function.body is not None]
    candidates = []
    for function in overloads:
        try:
            candidates.append(_bind_arguments(function, arguments))
        except (ValueError, KeyError, TypeError, IndexError):  # The arguments do not fit it.
            continue
    if not candidates:
        signatures = " or ".join(map(_format_inputs, overloads))
        raise ValueError(f"{name} takes {signatures}, which these arguments do not fit")
    return min(
        candidates, key=lambda candidate: (len(candidate.lane_shape), candidate.mismatch_count)
    )


def _input_parameters(function: Function) -> list[Variable]:
    """Return the "in" and "inout" parameters, for which the user gives arguments."""
    return [
        parameter
        for parameter, direction in zip(function.parameters, function.directions)
        if direction != "out"
    ]


def _format_inputs(function: Function) -> str:
    """Return the types of the input parameters as text, such as "(vec3, float)"."""
    return f"({', '.join(str(parameter.type) for parameter in _input_parameters(function))})"


def _bind_arguments(function: Function, arguments: Sequence[PythonValue]) -> _BoundCall:
    """Convert arguments for one overload.

    If they do not fit, raise a ValueError, KeyError, TypeError or IndexError.
    """
    inputs = dict(zip(_input_parameters(function), arguments, strict=True))
    lane_shape = np.broadcast_shapes(
        *(_find_lane_shape(parameter.type, argument) for parameter, argument in inputs.items())
    )

    converted = []
    mismatch_count = 0
    for parameter in function.parameters:
        type = parameter.type
        if parameter not in inputs:
            converted.append(values.zeros(type))
            continue
        argument = inputs[parameter]
        converted.append(values.from_python(type, _broadcast_lanes(type, argument, lane_shape)))
        if not type.is_aggregate and _has_floats(argument) != (type.base == "float"):
            mismatch_count += 1
    return _BoundCall(function, tuple(converted), lane_shape, mismatch_count)


def _has_floats(argument: PythonValue) -> bool:
    return np.asarray(argument).dtype.kind == "f"


def _split_aggregate(type: Type, argument: PythonValue) -> list[tuple[Type, PythonValue]]:
    """Return the type and value of each field of a structure, or of each element of an array."""
    if type.base == "struct":
        members = [argument[name] for name in type.field_names]
    elif type.element_type.is_aggregate:  # An array of structures is given as a list.
        members = argument
    else:  # The axis of an array comes just before those of its elements.
        array_axis = -1 - len(type.element_type.shape)
        members = list(np.moveaxis(np.asarray(argument), array_axis, 0))
    return list(zip(type.member_types, members, strict=True))


def _find_lane_shape(type: Type, argument: PythonValue) -> _LaneShape:
    """Return the shape of an argument's lane axes, if it is to have this type."""
    if type.is_aggregate:
        members = _split_aggregate(type, argument)
        return np.broadcast_shapes(
            *(_find_lane_shape(member_type, member) for member_type, member in members)
        )

    lane_axis_count = np.ndim(argument) - len(type.shape)
    if lane_axis_count < 0 or type.base == "sampler":
        raise ValueError(f"the argument cannot be passed as {type}")
    return tuple(np.shape(argument)[:lane_axis_count])


def _broadcast_lanes(type: Type, argument: PythonValue, lane_shape: _LaneShape) -> PythonValue:
    """Broadcast an argument's lane axes to `lane_shape`.

    A value that has no lane axes is returned unchanged, and every lane then reads that one value.
    """
    if type.is_aggregate:
        members = [
            _broadcast_lanes(member_type, member, lane_shape)
            for member_type, member in _split_aggregate(type, argument)
        ]
        return dict(zip(type.field_names, members)) if type.field_names else members

    lane_axis_count = len(_find_lane_shape(type, argument))
    if lane_axis_count == 0:
        return argument
    return np.broadcast_to(argument, (*lane_shape, *np.shape(argument)[lane_axis_count:]))
