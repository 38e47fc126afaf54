"""What can be known before a shader runs about whether it ends: its calls, and counted loops."""

from typing import Any

import numpy as np

from .. import tree
from ..errors import GlslError
from ..tree import Constant, Function, Variable
from ..types import INT

_MAX_CALLS, _DEEPEST = 20_000, 32  # a driver writes every call out


def check_calls(functions: list[Function]) -> None:
    """Each function takes on what those that it calls use."""
    done: dict[Function, bool] = {}
    counts, depths = dict[Function, int](), dict[Function, int]()

    def visit(function: Function) -> None:
        done[function] = False
        for callee, place in function.calls.items():
            if done.get(callee) is False:
                raise GlslError(
                    f"{callee.name} calls itself, and GLSL has no recursion; use a loop", *place
                )
            if not (callee.body or callee.is_ours):
                raise GlslError(f"{callee.name} is declared, but has no body", *place)
            if callee not in done:
                visit(callee)
            function.uses |= callee.uses
        done[function] = True
        counts[function] = 1 + sum(counts[callee] for callee in function.called)
        depths[function] = 1 + max((depths[callee] for callee in function.calls), default=0)
        if counts[function] > _MAX_CALLS or depths[function] > _DEEPEST:
            cause = f"{function.name} leads to over {_MAX_CALLS:,} calls, or {_DEEPEST} deep"
            raise GlslError(cause, *next(iter(function.calls.values())))

    for function in functions:
        visit(function)


def surely_ends(loop: tree.Loop, written: set[Variable], firsts: dict[Variable, Any]) -> bool:
    """Whether it counts an int of its own up to a constant, so that a GPU may unroll it."""
    test, step = loop.condition, loop.step.expression if isinstance(loop.step, tree.Do) else None
    if not (
        isinstance(test, tree.Apply)
        and test.operation in (np.less, np.less_equal)
        and isinstance(step, tree.Assign)
    ):
        return False
    counter, limit = test.operands
    return (
        isinstance(counter, tree.Read)
        and counter.variable in set(loop.counters) - written
        and getattr(step.target, "variable", None) is counter.variable
        and step.combine is np.add
        and counter.type is INT
        and isinstance(first := firsts.get(counter.variable), Constant)
        and first.value[0] >= -10_000
        and all(
            isinstance(one, Constant) and 0 < one.value[0] <= 10_000 for one in (limit, step.value)
        )
    )
