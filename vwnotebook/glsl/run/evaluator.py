"""The evaluation of expressions for many lanes at once.

A lane is one invocation of a shader. Every expression is evaluated in all lanes, and a mask says in
which lanes its side effects count.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

import numpy as np

from ...transforms import Array
from .. import tree
from ..tree import Expression, Function, Value, ValueFunction, Variable
from . import values
from .masks import ALL_LANES, restrict
from .variables import VariableStore
from .watchdog import Work

LANES_PER_FRAGMENT = 3
"""The lanes that a fragment takes if derivatives are needed: itself and two neighbours."""

# These estimate work, for detecting endless loops. The unit is about half a NumPy call.
_CALL_COST = 8
_LOOKUP_COST = 150  # This is for a texture lookup or a derivative.
_SELECTION_COST = 1
_INDEX_COST = 2
_GATHER_COST_PER_SCALAR = 8  # This is for an index that differs between lanes.


class ExpressionEvaluator(ABC):
    """An evaluator of expressions on `lane_count` lanes. `Machine` extends it to run statements.

    `get_initial_value` returns the value of a uniform or an input, or None for zero.
    `renderer_functions` has the Python code of the functions that the renderer supplies, such as
    `standardColor`, by name. Each takes this object and then its arguments.

    Derivatives need `neighbor_signs`. The lanes are then in three equal runs: the fragments, their
    neighbours in x, and their neighbours in y. The signs have the shape (2, lane_count), and are 1
    where the neighbour is farther along that axis, and otherwise -1.
    """

    def __init__(
        self,
        lane_count: int,
        get_initial_value: Callable[[Variable], Value],
        renderer_functions: Mapping[str, ValueFunction],
        neighbor_signs: Array | None = None,
    ) -> None:
        def initial_value_or_zero(variable: Variable) -> Value:
            if variable.value is not None:
                return variable.value
            value = get_initial_value(variable)
            return values.zeros(variable.type) if value is None else value

        self.lane_count = lane_count
        self.renderer_functions = renderer_functions
        self.neighbor_signs = neighbor_signs
        self.work = Work()
        self.variables = VariableStore(initial_value_or_zero, self.work)
        self.caller_mask: Array = ALL_LANES
        """The mask of the lanes that have called the renderer function that is running."""

    @abstractmethod
    def _run_function(self, function: Function, arguments: list[Value], mask: Array) -> Value:
        """Run the body of a function in the lanes of a mask, and return its result."""

    def derivative(self, value: Array, axis: int) -> Array:
        """Return the change of a value between pixels in x (0) or y (1), within each 2x2 quad."""
        if self.neighbor_signs is None or value.shape[-1] == 1:
            return np.zeros_like(value[..., :1])
        center, *neighbors = np.split(value, LANES_PER_FRAGMENT, -1)
        return np.asarray(
            np.tile(neighbors[axis] - center, LANES_PER_FRAGMENT) * self.neighbor_signs[axis]
        )

    def evaluate(self, node: Expression, mask: Array) -> Value:
        """Return an expression's value in each lane. Only the lanes in the mask are meaningful."""
        if type(node) is tree.Operation:
            self.work.operations += node.cost
            return node.function(*[self.evaluate(operand, mask) for operand in node.operands])
        if type(node) is tree.VariableRef:
            return self.variables[node.variable]
        if type(node) is tree.Constant:
            return node.value
        if type(node) is tree.Selection:
            operand = self.evaluate(node.operand, mask)
            return values.get_part(operand, self._evaluate_key(node, mask))
        if type(node) is tree.Assignment:
            return self._evaluate_assignment(node, mask)
        if type(node) is tree.Call:
            return self._evaluate_call(node, mask)
        if type(node) is tree.Conditional:
            return self._evaluate_conditional(node, mask)
        assert type(node) is tree.Sequence
        self.evaluate(node.first, mask)
        return self.evaluate(node.second, mask)

    def _evaluate_key(self, node: tree.Selection, mask: Array) -> values.Key:
        """Return the key of a selection, and evaluate it if it is an index that varies."""
        self.work.operations += _SELECTION_COST
        if not isinstance(node.key, Expression):
            return node.key
        index: Array = self.evaluate(node.key, mask)
        # An index that all lanes share has the length 1, and gathers nothing.
        gathered_scalars = min(len(index) - 1, node.operand.type.size)
        self.work.operations += _INDEX_COST + _GATHER_COST_PER_SCALAR * gathered_scalars
        return index

    def _evaluate_lvalue(self, node: Expression, mask: Array) -> tuple[Variable, list[values.Key]]:
        """Return the variable in a target such as `a[i].xy`, and the keys that select from it."""
        if isinstance(node, tree.VariableRef):
            return node.variable, []
        assert isinstance(node, tree.Selection)
        variable, keys = self._evaluate_lvalue(node.operand, mask)
        return variable, [*keys, self._evaluate_key(node, mask)]

    def _evaluate_assignment(self, node: tree.Assignment, mask: Array) -> Value:
        variable, keys = self._evaluate_lvalue(node.target, mask)
        if node.operator is None:
            old_value = None
            new_value = self.evaluate(node.value, mask)
        else:
            old_value = self.variables.read(variable, keys)
            new_value = node.operator(old_value, self.evaluate(node.value, mask))
        self.variables.assign_part(variable, keys, new_value, mask)
        return old_value if node.is_postfix else new_value

    def _evaluate_conditional(self, node: tree.Conditional, mask: Array) -> Value:
        condition = self.evaluate(node.condition, mask)
        true_mask = restrict(mask, condition)
        false_mask = restrict(mask, ~condition)
        if true_mask is None:
            return self.evaluate(node.if_false, mask)
        if false_mask is None:
            return self.evaluate(node.if_true, mask)
        if_true = self.evaluate(node.if_true, true_mask)
        if_false = self.evaluate(node.if_false, false_mask)
        return values.select(condition, if_true, if_false)

    def _evaluate_call(self, node: tree.Call, mask: Array) -> Value:
        """Copy a call's arguments in, run the function, and copy its output parameters back."""
        function = node.function
        arguments = []
        output_parameters = []
        output_targets = []
        for argument, direction, parameter in zip(
            node.arguments, function.directions, function.parameters
        ):
            if direction == "in":
                arguments.append(self.evaluate(argument, mask))
                continue
            variable, keys = self._evaluate_lvalue(argument, mask)
            output_parameters.append(parameter)
            output_targets.append((variable, keys))
            if direction == "inout":
                arguments.append(self.variables.read(variable, keys))
            else:
                arguments.append(values.zeros(parameter.type))

        self.work.operations += _LOOKUP_COST if function.needs_machine else _CALL_COST
        if function.body is not None:
            result = self._run_function(function, arguments, mask)
            outputs = [self.variables[parameter] for parameter in output_parameters]
        elif function.implementation is None:  # The renderer supplies it.
            self.caller_mask = mask
            return self.renderer_functions[function.name](self, *arguments)
        elif function.needs_machine:
            return function.implementation(self, *arguments)
        else:  # It is a standard function whose last parameters are "out", such as modf.
            result, *outputs = function.implementation(*arguments[: -len(output_parameters)])

        for (variable, keys), output in zip(output_targets, outputs):
            self.variables.assign_part(variable, keys, output, mask)
        return result
