"""The watchdog, which finds an endless loop long before its limit of iterations.

Once a loop has taken a noticeable amount of work, the rest of it is run ahead as a trial, for one
vertex or fragment alone, which is far cheaper. The trial fails if it uses up a budget of operations
while nothing that the loop compares is converging. Work is counted and not timed, so that the
verdict is the same on every computer.
"""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ...transforms import Array
from .. import tree
from ..errors import GlslError
from ..types import BOOL
from .masks import Mask

MAX_ITERATIONS = 20_000
"""The most iterations of one execution of a loop."""
MAX_TOTAL_ITERATIONS = 100_000
"""The most iterations of all the loops in one run of a shader."""
MAX_TRIAL_OPERATIONS = 2_000_000
"""A trial's budget in `Work.operations`, after which its loop must show that it is converging."""

_OPERATIONS_BEFORE_FIRST_TRIAL = 200_000
_LANES_TO_DOUBLE_COST = 2000  # An operation on this many lanes takes twice as long as on one.
# Beyond the budget, this many iterations may fail to converge, since a counter's last step may
# pass its limit.
_MAX_STALLED_ITERATIONS = 2
# It takes three measurements to see two steps, and so to tell that a counter moves steadily.
_STEADY_MEASUREMENTS = 3
_STEADY_TOLERANCE = 0.01  # Two steps count as equal if they differ by no more than this fraction.

_Comparison = tuple[tree.Expression, tree.Expression]


@dataclass
class Work:
    """The work that one run of a shader has done so far."""

    iterations: int = 0
    """The iterations of all its loops."""
    operations: int = 0
    """A measure of its cost for one lane, in units of about half a NumPy call."""

    def count_iteration(self, loop: tree.Loop, loop_iterations: int) -> None:
        """Count an iteration of a loop that has now had this many. A limit raises a GlslError."""
        self.iterations += 1
        if loop_iterations > MAX_ITERATIONS:
            raise _endless_loop_error(loop, f"{MAX_ITERATIONS:,} rounds")
        if self.iterations > MAX_TOTAL_ITERATIONS:
            raise _endless_loop_error(loop, f"{MAX_TOTAL_ITERATIONS:,} rounds of all loops")


def _endless_loop_error(loop: tree.Loop, effort: str) -> GlslError:
    return GlslError(f"this loop does not end; it was stopped after {effort}", *loop.position)


class LoopRunner(Protocol):
    """What the monitors of a loop need of the machine that runs it."""

    lane_count: int
    """The number of its lanes."""
    work: Work

    def evaluate(self, node: tree.Expression, mask: Array) -> tree.Value:
        """Return the value of an expression in each lane."""

    def fork_for_trial(self, mask: Array) -> tuple["LoopRunner", Array]:
        """Return a machine for one active lane, whose work changes nothing, and its mask."""

    def resume_loop(
        self, node: tree.Loop, mask: Array, iterations: int, monitor: "LoopMonitor"
    ) -> Mask:
        """Run the rest of a loop that has had this many iterations."""


class LoopMonitor(Protocol):
    """An observer of one execution of a loop."""

    def before_iteration(self, machine: LoopRunner, mask: Array, iterations: int) -> None:
        """Raise a GlslError if the loop, which has had this many iterations, will not end."""


class _LoopWillEnd(Exception):
    """The signal that ends a trial early, because a counter will end its loop."""


class Watchdog:
    """The monitor of a loop that is really running. It starts a trial whenever the work doubles."""

    def __init__(self, loop: tree.Loop, work: Work) -> None:
        self._loop = loop
        self._operations_at_start = work.operations
        self._next_trial_cost = float(_OPERATIONS_BEFORE_FIRST_TRIAL)
        self._verified_iterations = 0  # A trial has seen the loop end after this many.

    def before_iteration(self, machine: LoopRunner, mask: Array, iterations: int) -> None:
        """Run a trial if one is due, which raises a GlslError if the loop will not end."""
        operations = machine.work.operations - self._operations_at_start
        cost = operations * (1 + machine.lane_count / _LANES_TO_DOUBLE_COST)
        if cost < self._next_trial_cost or iterations <= self._verified_iterations:
            return
        self._next_trial_cost = 2 * cost

        trial_machine, trial_mask = machine.fork_for_trial(mask)
        monitor = TrialMonitor(self._loop, trial_machine.work, can_end_early=True)
        try:
            trial_machine.resume_loop(self._loop, trial_mask, iterations, monitor)
        except _LoopWillEnd:
            return
        self._verified_iterations = monitor.iterations


class TrialMonitor:
    """The monitor of a loop within a trial.

    It measures the gap between the two sides of each comparison in the loop, such as `i < n`. The
    loop is converging if a gap shrinks fast enough to close within the limits on iterations. With
    `can_end_early`, a gap that shrinks steadily from the start ends the trial.
    """

    def __init__(self, loop: tree.Loop, work: Work, *, can_end_early: bool = False) -> None:
        self.iterations = 0
        """The number of iterations that the loop had when it was last observed."""
        self._loop = loop
        self._operations_at_start = work.operations
        self._can_end_early = can_end_early
        self._comparisons: list[_Comparison] | None = None
        self._recent_gaps: list[Array] = []
        self._observation_count = 0
        self._stalled_iterations = 0
        self._previous_total_iterations = 0

    def before_iteration(self, machine: LoopRunner, mask: Array, iterations: int) -> None:
        """Raise a GlslError if the budget is spent and the loop is getting no nearer its end."""
        work = machine.work
        self.iterations = iterations
        self._observation_count += 1
        # Inner loops make one iteration of this loop count as several towards the total.
        total_per_iteration = max(work.iterations - self._previous_total_iterations, 1)
        self._previous_total_iterations = work.iterations

        is_over_budget = work.operations - self._operations_at_start > MAX_TRIAL_OPERATIONS
        is_early = self._can_end_early and self._observation_count <= _STEADY_MEASUREMENTS
        if not is_over_budget and not is_early:
            self._recent_gaps = []
            return

        self._recent_gaps.append(self._measure_gaps(machine, mask))
        self._recent_gaps = self._recent_gaps[-_STEADY_MEASUREMENTS:]
        if len(self._recent_gaps) < 2:
            return

        iterations_left = min(
            MAX_ITERATIONS - iterations,
            (MAX_TOTAL_ITERATIONS - work.iterations) / total_per_iteration,
        )
        steps = -np.diff(self._recent_gaps, axis=0)  # A positive step narrows its gap.
        last_step = steps[-1]
        is_converging = (last_step > 0) & (
            self._recent_gaps[-1] <= last_step * (iterations_left + 1)
        )

        if is_early and len(self._recent_gaps) == _STEADY_MEASUREMENTS:
            is_steady = np.isclose(steps[0], steps[1], rtol=_STEADY_TOLERANCE)
            if (is_converging & is_steady).any():
                raise _LoopWillEnd
        if is_over_budget and not is_converging.any():
            self._stalled_iterations += 1
            if self._stalled_iterations > _MAX_STALLED_ITERATIONS:
                effort = f"{iterations:,} rounds, with no end in sight"
                raise _endless_loop_error(self._loop, effort)

    def _measure_gaps(self, machine: LoopRunner, mask: Array) -> Array:
        """Return how far apart the two sides of each comparison are, in the first active lane."""
        if self._comparisons is None:
            self._comparisons = list(_find_comparisons(self._loop))
        lane = int(mask.argmax())
        gaps = []
        for left, right in self._comparisons:
            # Clipping the index reads a value that all lanes share.
            left_value = machine.evaluate(left, mask).take(lane, mode="clip")
            right_value = machine.evaluate(right, mask).take(lane, mode="clip")
            gaps.append(abs(float(left_value) - float(right_value)))
        return np.array(gaps)


def _find_comparisons(node: object) -> Iterator[_Comparison]:
    """Yield the sides of each comparison of scalars in a tree, if they have no side effects."""
    if isinstance(node, tree.Operation) and node.type is BOOL and len(node.operands) == 2:
        # In `i++ < n`, what is compared is the target of an assignment.
        left, right = (
            side.target if isinstance(side, tree.Assignment) else side for side in node.operands
        )
        is_scalar_number = left.type.is_numeric and not left.type.shape
        if is_scalar_number and tree.is_pure(left) and tree.is_pure(right):
            yield left, right

    if isinstance(node, list | tuple):
        for child in node:
            yield from _find_comparisons(child)
    elif isinstance(node, tree.Statement | tree.Expression) and type(node) is not tree.Constant:
        for field in dataclasses.fields(node):
            yield from _find_comparisons(getattr(node, field.name))
