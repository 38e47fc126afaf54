"""A machine that writes down what its first lane does."""

import functools
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...transforms import Array
from .. import tree
from ..tree import Expression, Function, Statement, Value
from ..types import Type
from . import values
from .builtins import power
from .machine import DISCARDED, Machine
from .masks import Mask

MAX_STEPS = 20_000


@dataclass
class Step:
    """One line that ran."""

    line: int
    values: dict[str, Any] = field(default_factory=dict)
    """What it assigned, by the target as it is written; "return" is what it returned."""
    branch: bool | None = None
    """How its condition came out, if it has one."""
    rounds: tuple[int, ...] = ()
    """The round of each loop that it is in, from the outermost, counted from 1."""
    makes_nan: bool = False
    """Whether it is the first to make a NaN out of numbers."""
    watchable: frozenset[str] = frozenset()
    """The variables that `Shader.watch` can show at this line."""


class Tracer(Machine):
    """Its `steps` are those of the user's own lines."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.steps: list[Step] = []
        self._open: list[Step] = [Step(0)]
        self._loops: list[int] = []
        self._has_nan = False

    def execute(self, node: Statement, mask: Array) -> Mask:
        if isinstance(node, tree.Block):
            return super().execute(node, mask)
        self._open.append(step := Step(node.place[0], rounds=tuple(self._loops)))
        self._loops += [0] * (is_loop := isinstance(node, tree.Loop))
        is_live = self._is_live(mask)
        left = super().execute(node, mask)
        del self._loops[len(self._loops) - is_loop :]
        if isinstance(node, tree.Declare) and node.value:
            step.values[node.variable.name] = _first(
                node.variable.type, self.variables[node.variable]
            )
        elif isinstance(node, tree.Jump) and node.function and node.value:
            step.values["return"] = _first(node.value.type, self.variables[node.function.returned])
        if is_live and not isinstance(node, tree.If | tree.Loop | tree.Switch):
            self._keep(step)
        self._open.pop()
        return left

    def evaluate(self, node: Expression, mask: Array) -> Value:
        if isinstance(node, tree.Apply) and node.operation is power:
            node = replace(node, operation=functools.partial(self._watched_power, mask))
        elif isinstance(node, tree.Apply) and node.operation is values.select:
            node = tree.Choice(node.type, *node.operands)  # the side not taken makes no NaN
        value = super().evaluate(node, mask)
        is_made = isinstance(node, tree.Apply | tree.Assign | tree.Constant) and self._open[-1].line
        if is_made and not self._has_nan and self._is_live(mask) and _is_nan(value):
            self._has_nan = self._open[-1].makes_nan = True
        return value

    def _watched_power(self, mask: Array, x: Array, y: Array) -> Array:
        """A negative number's is NaN on most graphics cards."""
        if (
            self._open[-1].line
            and not self._has_nan
            and self._is_live(mask)
            and x[..., 0].min() < 0
        ):
            self._has_nan = self._open[-1].makes_nan = True
        return power(x, y)

    def _is_live(self, mask: Array) -> bool:
        return bool(mask[0] and not self.variables[DISCARDED][0])

    def _keep(self, step: Step) -> None:
        if step.line and len(self.steps) < MAX_STEPS:
            self.steps.append(step)

    def _assign(self, node: tree.Assign, mask: Array) -> Value:
        value = super()._assign(node, mask)
        if mask[0]:
            stored = (
                node.combine(value, self.evaluate(node.value, mask))
                if node.gives_old and node.combine
                else value
            )
            self._open[-1].values[node.text] = _first(node.type, stored)
        return value

    def _enter(self, function: Function, given: list[Value], mask: Array) -> Value:
        own = zip(function.parameters, function.ways, given)
        named = {p.name: _first(p.type, value) for p, way, value in own if way != "out" and p.name}
        if function.body and named and self._is_live(mask):
            self._keep(Step(function.body.place[0], named, rounds=tuple(self._loops)))
        return super()._enter(function, given, mask)

    def _test(self, node: tree.If | tree.Loop, mask: Array) -> Array:
        self._open.append(step := Step(node.place[0]))
        condition = super()._test(node, mask)
        step.branch, step.rounds = bool(condition[0]), tuple(self._loops)
        if self._is_live(mask):
            self._keep(step)
        self._open.pop()
        return condition

    def _count_round(self, node: tree.Loop, rounds: int) -> None:
        super()._count_round(node, rounds)
        self._loops[-1] = rounds


def _first(type: Type, value: Value) -> Any:
    return values.to_python(type, values.some_lanes(value, np.zeros(1, np.intp)), ())


def _is_nan(value: Value) -> bool:
    return (
        isinstance(value, np.ndarray)
        and value.dtype.kind == "f"
        and bool(np.isnan(value[..., 0]).any())
    )
