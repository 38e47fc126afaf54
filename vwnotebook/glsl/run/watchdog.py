"""Finds an endless loop long before its limit of rounds, however costly its body is.

Once a loop has taken a noticeable amount of work, the rest of it is tried ahead for one vertex or
fragment alone, which is far cheaper. The trial fails if it uses up a budget of operations while
nothing that the loop compares is closing in. Work is counted and not timed, so that the verdict is
the same on every computer.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ...transforms import Array
from .. import tree
from ..errors import GlslError
from ..types import BOOL

if TYPE_CHECKING:
    from .machine import Machine

MAX_ROUNDS = 20_000  # of one loop
MAX_IN_ALL = 100_000
TRIAL_OPERATIONS = 2_000_000
_FIRST_TRIAL = 200_000  # operations before a loop is tried ahead
_LANES_PER_OPERATION = 2000  # with this many lanes, an operation takes twice as long as with one
_MAX_IDLE_ROUNDS = 2  # beyond the budget; a counter's last step may overshoot its limit


@dataclass
class Work:
    """What one run of a shader has done so far."""

    rounds: int = 0
    """The rounds of all its loops."""
    operations: int = 0
    """A measure of its cost for one lane, in units of about half a NumPy call."""

    def count_round(self, loop: tree.Loop, rounds: int) -> None:
        """Count a round of a loop, which has now had this many. Raises a GlslError at a limit."""
        self.rounds += 1
        if rounds > MAX_ROUNDS:
            raise _endless(loop, f"{MAX_ROUNDS:,} rounds")
        if self.rounds > MAX_IN_ALL:
            raise _endless(loop, f"{MAX_IN_ALL:,} rounds of all loops")


def _endless(loop: tree.Loop, count: str) -> GlslError:
    return GlslError(f"this loop does not end; it was stopped after {count}", *loop.place)


class _Passed(Exception):
    """The loop that is being tried has a counter that will end it."""


class Watchdog:
    """Watches one execution of a loop, and has it tried ahead each time its work doubles."""

    def __init__(self, loop: tree.Loop, work: Work) -> None:
        self._loop, self._start = loop, work.operations
        self._next_trial, self._cleared_rounds = float(_FIRST_TRIAL), 0

    def before_round(self, machine: "Machine", mask: Array, rounds: int) -> None:
        """Raises a GlslError if the loop will not end. It has had this many `rounds`."""
        operations = machine.work.operations - self._start
        spent = operations * (1 + machine.count / _LANES_PER_OPERATION)
        if spent < self._next_trial or rounds <= self._cleared_rounds:
            return
        self._next_trial = 2 * spent
        trial, own_mask = machine.for_trial(mask)
        judge = Judge(self._loop, trial.work, may_pass=True)
        try:
            trial.resume_loop(self._loop, own_mask, rounds, judge)
        except _Passed:
            return
        self._cleared_rounds = judge.rounds


class Judge:
    """Watches a loop within a trial. With `may_pass`, a steady counter ends the trial early."""

    def __init__(self, loop: tree.Loop, work: Work, *, may_pass: bool = False) -> None:
        self.rounds = 0
        self._loop, self._start, self._may_pass = loop, work.operations, may_pass
        self._comparisons: list[tuple[tree.Expression, tree.Expression]] | None = None
        self._gaps: list[Array] = []
        self._seen = self._idle_rounds = self._total_rounds = 0

    def before_round(self, machine: "Machine", mask: Array, rounds: int) -> None:
        """Raises a GlslError if the budget is spent and the loop is getting no nearer its end."""
        self.rounds, self._seen, work = rounds, self._seen + 1, machine.work
        is_spent = work.operations - self._start > TRIAL_OPERATIONS
        is_early = self._may_pass and self._seen <= 3
        inner_rounds, self._total_rounds = work.rounds - self._total_rounds, work.rounds
        if not (is_spent or is_early):
            self._gaps = []
            return
        self._gaps = [*self._gaps[-2:], self._measure(machine, mask)]
        if len(self._gaps) < 2:
            return
        steps = -np.diff(self._gaps, axis=0)
        left = min(MAX_ROUNDS - rounds, (MAX_IN_ALL - work.rounds) / max(inner_rounds, 1))
        is_closing = (steps[-1] > 0) & (self._gaps[-1] <= steps[-1] * (left + 1))
        is_steady = len(steps) == 2 and np.isclose(steps[0], steps[1], rtol=0.01)
        if is_early and (is_closing & is_steady).any():
            raise _Passed
        if is_spent and not is_closing.any():
            self._idle_rounds += 1
            if self._idle_rounds > _MAX_IDLE_ROUNDS:
                raise _endless(self._loop, f"{rounds:,} rounds, with no end in sight")

    def _measure(self, machine: "Machine", mask: Array) -> Array:
        """How far apart the two sides of each comparison are, in the first lane that is live."""
        if self._comparisons is None:
            self._comparisons = list(_comparisons(self._loop))
        lane, gaps = int(mask.argmax()), []
        for sides in self._comparisons:
            a, b = (machine.evaluate(side, mask).take(lane, mode="clip") for side in sides)
            gaps.append(abs(float(a) - float(b)))
        return np.array(gaps)


def _comparisons(node: Any) -> Iterator[tuple[tree.Expression, tree.Expression]]:
    """The sides of each comparison of numbers within a node that can be evaluated harmlessly."""
    if isinstance(node, tree.Apply) and node.type is BOOL and len(node.operands) == 2:
        # In `i++ < n`, the counter is what is assigned.
        a, b = (side.target if isinstance(side, tree.Assign) else side for side in node.operands)
        if a.type.is_number and not a.type.shape and tree.is_pure(a) and tree.is_pure(b):
            yield a, b
    if isinstance(node, list | tuple):
        for part in node:
            yield from _comparisons(part)
    elif isinstance(node, tree.Statement | tree.Expression) and type(node) is not tree.Constant:
        for field in dataclasses.fields(node):
            yield from _comparisons(getattr(node, field.name))
