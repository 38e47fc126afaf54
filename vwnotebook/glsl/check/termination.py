"""The recognition of loops that surely end, which a GPU may unroll.

Any other loop gets a run-time check in the browser, which stops it if it runs for too long.
"""

from collections.abc import Collection, Mapping

import numpy as np

from .. import tree
from ..tree import Constant, Expression, Variable
from ..types import INT

# A counted loop has its start, its limit and its step within these bounds.
_MIN_COUNTER = -10_000
_MAX_COUNTER = 10_000


def is_counted_loop(
    loop: tree.Loop,
    counter_initializers: Mapping[Variable, Expression | None],
    assigned_in_body: Collection[Variable],
) -> bool:
    """Return whether a loop has the form `for (int i = a; i < b; i += c)`, with small constants.

    The comparison may also be `<=`, and the body must not assign the counter.
    `counter_initializers` has the initializer of each variable that the loop declares.
    """
    condition = loop.condition
    if not isinstance(condition, tree.Operation):
        return False
    if condition.function not in (np.less, np.less_equal):
        return False

    left, limit = condition.operands
    if not isinstance(left, tree.VariableRef) or left.type is not INT:
        return False
    counter = left.variable
    if counter in assigned_in_body:
        return False

    start = counter_initializers.get(counter)
    return (
        isinstance(start, Constant)
        and start.value[0] >= _MIN_COUNTER
        and _is_small_positive_constant(limit)
        and _is_constant_increment(loop.step, counter)
    )


def _is_constant_increment(step: tree.Statement | None, counter: Variable) -> bool:
    """Return whether a loop's step adds a small positive constant to its counter."""
    if not isinstance(step, tree.ExpressionStatement):
        return False
    assignment = step.expression
    return (
        isinstance(assignment, tree.Assignment)
        and isinstance(assignment.target, tree.VariableRef)
        and assignment.target.variable is counter
        and assignment.operator is np.add
        and _is_small_positive_constant(assignment.value)
    )


def _is_small_positive_constant(expression: Expression) -> bool:
    return isinstance(expression, Constant) and 0 < expression.value[0] <= _MAX_COUNTER
