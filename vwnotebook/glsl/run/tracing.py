"""An interpreter that records each line that its first lane runs, for `explain`.

A lane is one invocation of a shader, and the first is the fragment that is explained.
"""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ...transforms import Array
from .. import tree
from ..tree import Expression, Function, Statement, Value, ValueFunction, Variable
from ..types import Type
from . import values
from .machine import DISCARDED, Machine
from .masks import Mask
from .math_functions import power
from .values import PythonValue

MAX_STEPS = 20_000


@dataclass
class Step:
    """One line of a shader that ran for the fragment that is explained."""

    line: int
    """The number of the line, counted from 1."""
    values: dict[str, PythonValue] = field(default_factory=dict)
    """The values that it assigned, by their targets as written. A returned value is "return"."""
    branch: bool | None = None
    """The value of its condition, or None if it has none."""
    rounds: tuple[int, ...] = ()
    """The iteration of each loop that it is in, from the outermost, counted from 1."""
    makes_nan: bool = False
    """Whether it is the first step to make a NaN out of numbers."""
    watchable: frozenset[str] = frozenset()
    """The names of the variables that `Shader.watch` can show at this line."""


class Tracer(Machine):
    """A machine that records the `steps` of its first lane. Only the user's lines are recorded."""

    def __init__(
        self,
        lane_count: int,
        get_initial_value: Callable[[Variable], Value],
        renderer_functions: Mapping[str, ValueFunction],
        neighbor_signs: Array | None = None,
    ) -> None:
        super().__init__(lane_count, get_initial_value, renderer_functions, neighbor_signs)
        self.steps: list[Step] = []
        # The statements that are running are stacked on a placeholder that has no line.
        self._step_stack = [Step(line=0)]
        self._loop_iterations: list[int] = []
        self._has_found_nan = False

    def execute(self, node: Statement, mask: Array) -> Mask:
        """Run a statement, and record a step if it is a simple one that the first lane runs."""
        if isinstance(node, tree.Block):
            return super().execute(node, mask)

        line, _ = node.position
        step = Step(line, rounds=tuple(self._loop_iterations))
        was_active = self._is_first_lane_active(mask)
        self._step_stack.append(step)
        if isinstance(node, tree.Loop):
            self._loop_iterations.append(0)
        remaining = super().execute(node, mask)
        if isinstance(node, tree.Loop):
            self._loop_iterations.pop()
        self._step_stack.pop()

        if isinstance(node, tree.Declaration) and node.initializer is not None:
            step.values[node.variable.name] = self._read_first_lane(node.variable)
        elif isinstance(node, tree.Jump) and node.function is not None and node.value is not None:
            step.values["return"] = self._read_first_lane(node.function.return_variable)
        if was_active and not isinstance(node, tree.If | tree.Loop | tree.Switch):
            self._record(step)
        return remaining

    def evaluate(self, node: Expression, mask: Array) -> Value:
        """Evaluate an expression, and mark the current step if that makes the first NaN."""
        if isinstance(node, tree.Operation):
            if node.function is power:
                node = replace(node, function=functools.partial(self._traced_power, mask))
            elif node.function is values.select:
                # The side that is not taken must not be blamed for a NaN, so it is skipped.
                node = tree.Conditional(node.type, *node.operands)

        value = super().evaluate(node, mask)
        makes_value = isinstance(node, tree.Operation | tree.Assignment | tree.Constant)
        if makes_value and self._is_looking_for_nan(mask) and _has_nan_in_first_lane(value):
            self._mark_nan()
        return value

    def _traced_power(self, mask: Array, x: Array, y: Array) -> Array:
        """Return `pow(x, y)`, and mark a negative base, which gives NaN on most graphics cards."""
        if self._is_looking_for_nan(mask) and x[..., 0].min() < 0:
            self._mark_nan()
        return power(x, y)

    def _is_looking_for_nan(self, mask: Array) -> bool:
        """Return whether a NaN made now would be the first lane's first, in a user's line."""
        is_user_line = self._step_stack[-1].line > 0
        return is_user_line and not self._has_found_nan and self._is_first_lane_active(mask)

    def _mark_nan(self) -> None:
        self._has_found_nan = True
        self._step_stack[-1].makes_nan = True

    def _is_first_lane_active(self, mask: Array) -> bool:
        return bool(mask[0] and not self.variables[DISCARDED][0])

    def _read_first_lane(self, variable: Variable) -> PythonValue:
        return _first_lane_value(variable.type, self.variables[variable])

    def _record(self, step: Step) -> None:
        """Add a step to `steps`, unless it is in built-in code or there are too many."""
        if step.line > 0 and len(self.steps) < MAX_STEPS:
            self.steps.append(step)

    def _evaluate_assignment(self, node: tree.Assignment, mask: Array) -> Value:
        """Run an assignment, and add the target's new value to the current step."""
        result = super()._evaluate_assignment(node, mask)
        if mask[0]:
            new_value = result
            if node.is_postfix and node.operator is not None:  # The result is the old value.
                new_value = node.operator(result, self.evaluate(node.value, mask))
            self._step_stack[-1].values[node.target_text] = _first_lane_value(node.type, new_value)
        return result

    def _run_function(self, function: Function, arguments: list[Value], mask: Array) -> Value:
        """Record a function's arguments as a step at its header, and then run it."""
        inputs = {
            parameter.name: _first_lane_value(parameter.type, argument)
            for parameter, direction, argument in zip(
                function.parameters, function.directions, arguments
            )
            if direction != "out" and parameter.name
        }
        if function.body is not None and inputs and self._is_first_lane_active(mask):
            line, _ = function.body.position
            self._record(Step(line, inputs, rounds=tuple(self._loop_iterations)))
        return super()._run_function(function, arguments, mask)

    def _evaluate_condition(self, node: tree.If | tree.Loop, mask: Array) -> Array:
        """Evaluate a condition, and record its outcome as a step."""
        line, _ = node.position
        step = Step(line)
        self._step_stack.append(step)
        condition = super()._evaluate_condition(node, mask)
        self._step_stack.pop()

        step.branch = bool(condition[0])
        step.rounds = tuple(self._loop_iterations)
        if self._is_first_lane_active(mask):
            self._record(step)
        return condition

    def _count_iteration(self, node: tree.Loop, iterations: int) -> None:
        super()._count_iteration(node, iterations)
        self._loop_iterations[-1] = iterations


def _first_lane_value(type: Type, value: Value) -> PythonValue:
    """Return the first lane of a run-time value, in the form that users see."""
    first_lane = values.take_lanes(value, lane_indices=np.zeros(1, np.intp))
    return values.to_python(type, first_lane, lane_shape=())


def _has_nan_in_first_lane(value: Value) -> bool:
    is_float_array = isinstance(value, np.ndarray) and value.dtype.kind == "f"
    return is_float_array and bool(np.isnan(value[..., 0]).any())
