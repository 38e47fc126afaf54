"""The interpreter, which runs a shader for many lanes at once.

A lane is one invocation of the shader. Each statement takes the mask of the lanes that run it, and
returns the mask of those that go on.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from ...transforms import Array
from .. import tree
from ..tree import Function, Statement, Value, ValueFunction, Variable
from ..types import BOOL
from . import values
from .evaluator import LANES_PER_FRAGMENT, ExpressionEvaluator
from .masks import ALL_LANES, Mask, restrict, union
from .variables import VariableStore
from .watchdog import LoopMonitor, TrialMonitor, Watchdog, Work

DISCARDED = Variable("discarded", BOOL)
"""The hidden variable that is true in the lanes that have run `discard`."""

# To compact is to copy the active lanes to a smaller machine. With so few lanes it does not pay.
_MAX_LANES_NEVER_COMPACTED = 300

# These estimate work, for detecting endless loops. The unit is about half a NumPy call.
_STATEMENT_COST = 2
_SCALARS_PER_DECLARATION_OPERATION = 50  # Declaring this many scalars costs one unit.


class Machine(ExpressionEvaluator):
    """One run of a shader on `lane_count` lanes. `ExpressionEvaluator` describes the arguments.

    When few lanes are active, it runs them on a fork, which is a smaller machine of those alone.
    """

    def __init__(
        self,
        lane_count: int,
        get_initial_value: Callable[[Variable], Value],
        renderer_functions: Mapping[str, ValueFunction],
        neighbor_signs: Array | None = None,
    ) -> None:
        super().__init__(lane_count, get_initial_value, renderer_functions, neighbor_signs)
        self.lanes: Array | slice = slice(None)
        """The indices of this machine's lanes in the original machine, if it is a fork of that."""
        self._is_trial = False  # A trial runs a loop ahead in one lane, to see whether it ends.
        self._discard_count = 0
        # For each enclosing loop or switch, this has the lanes that wait at "break" or "continue".
        self._jump_targets: list[dict[str, Mask]] = []

    def run(self, function: Function, *arguments: Value) -> Value:
        """Call a function in every lane, and return its result."""
        with np.errstate(all="ignore"):
            return self._run_function(function, list(arguments), ALL_LANES)

    def _run_function(self, function: Function, arguments: list[Value], mask: Array) -> Value:
        """Run a function's body. GLSL has no recursion, so its variables need no stack."""
        body = function.body
        assert body is not None
        for parameter, argument in zip(function.parameters, arguments):
            self.variables.declare(parameter, argument, mask)
        self.variables.declare(function.return_variable, values.zeros(function.return_type), mask)

        if function.callees and self._is_sparse(mask):
            self._run_compacted(mask, lambda fork, fork_mask: fork.execute(body, fork_mask))
        else:
            self.execute(body, mask)
        return self.variables[function.return_variable]

    # Statements

    def execute(self, node: Statement, mask: Array) -> Mask:
        """Run a statement, and return the lanes that go on to the next statement."""
        discard_count = self._discard_count
        self.work.operations += _STATEMENT_COST
        remaining: Mask = mask
        if type(node) is tree.ExpressionStatement:
            self.evaluate(node.expression, mask)
        elif type(node) is tree.Declaration:
            self._execute_declaration(node, mask)
        elif type(node) is tree.Block:
            remaining = self._execute_block(node, mask)
        elif type(node) is tree.If:
            remaining = self._execute_if(node, mask)
        elif type(node) is tree.Jump:
            remaining = self._execute_jump(node, mask)
        elif type(node) is tree.Loop:
            monitor_class = TrialMonitor if self._is_trial else Watchdog
            remaining = self.resume_loop(
                node, mask, iterations=0, monitor=monitor_class(node, self.work)
            )
        elif type(node) is tree.Switch:
            remaining = self._execute_switch(node, mask)

        if discard_count == self._discard_count or remaining is None:
            return remaining
        # Neighbours go on after a discard, as on a GPU, so that derivatives keep their meaning.
        undiscarded = ~self.variables[DISCARDED]
        if len(undiscarded) > 1:
            undiscarded = self._with_neighbors(undiscarded)
        return restrict(remaining, undiscarded)

    def _execute_declaration(self, node: tree.Declaration, mask: Array) -> None:
        variable = node.variable
        if node.initializer is None:
            value = values.zeros(variable.type)
        else:
            value = self.evaluate(node.initializer, mask)
        self.work.operations += variable.type.size // _SCALARS_PER_DECLARATION_OPERATION
        self.variables.declare(variable, values.detach_view(value), mask)

    def _execute_block(self, node: tree.Block, mask: Array) -> Mask:
        for statement in node.statements:
            remaining = self.execute(statement, mask)
            if remaining is None:
                return None
            mask = remaining
        return mask

    def _evaluate_condition(self, node: tree.If | tree.Loop, mask: Array) -> Array:
        """Return the condition of a branch or a loop. The tracer overrides this to record it."""
        condition: Array = self.evaluate(node.condition, mask)
        return condition

    def _execute_if(self, node: tree.If, mask: Array) -> Mask:
        condition = self._evaluate_condition(node, mask)
        then_mask = restrict(mask, condition)
        else_mask = restrict(mask, ~condition)

        after_then = then_mask
        if then_mask is not None:
            after_then = self.execute(node.then_branch, then_mask)
        after_else = else_mask
        if else_mask is not None and node.else_branch is not None:
            after_else = self.execute(node.else_branch, else_mask)

        if after_then is then_mask and after_else is else_mask:  # No lane has jumped away.
            return mask
        return union(after_then, after_else)

    def resume_loop(
        self, node: tree.Loop, mask: Array, iterations: int, monitor: LoopMonitor
    ) -> Mask:
        """Run a loop that has had this many iterations. Return the lanes that go on after it."""
        waiting: dict[str, Mask] = {"break": None, "continue": None}
        self._jump_targets.append(waiting)
        active: Mask = mask
        while active is not None and not self._is_sparse(active):
            monitor.before_iteration(self, active, iterations)
            # Lanes that have left never read the counters again.
            for counter in node.counters:
                self.variables.scope_masks[counter] = active
            if iterations > 0 and node.step is not None:
                self.execute(node.step, active)

            if iterations > 0 or not node.is_do_while:
                if node.condition_declaration is not None:
                    self.execute(node.condition_declaration, active)
                condition = self._evaluate_condition(node, active)
                waiting["break"] = union(waiting["break"], restrict(active, ~condition))
                active = restrict(active, condition)

            if active is not None:
                iterations += 1
                self._count_iteration(node, iterations)
                active = union(self.execute(node.body, active), waiting["continue"])
                waiting["continue"] = None

        finished = waiting["break"]
        if active is not None:  # The few lanes that are left finish the loop by themselves.
            finished_later = self._run_compacted(
                active,
                lambda fork, fork_mask: fork.resume_loop(node, fork_mask, iterations, monitor),
            )
            finished = union(finished, finished_later)
        self._jump_targets.pop()
        return None if finished is None else restrict(mask, finished)

    def _count_iteration(self, node: tree.Loop, iterations: int) -> None:
        """Count the start of a loop's body. The tracer overrides this to number its steps."""
        self.work.count_iteration(node, iterations)

    def _execute_switch(self, node: tree.Switch, mask: Array) -> Mask:
        selector = self.evaluate(node.selector, mask)
        labels = [label for label, _ in node.cases if label is not None]
        matches_no_label = ~np.isin(selector, labels)

        self._jump_targets.append({"break": None})
        active: Mask = None  # These lanes fall through from one case to the next.
        for label, block in node.cases:
            matches = matches_no_label if label is None else selector == label
            active = union(active, restrict(mask, matches))
            if active is not None:
                active = self.execute(block, active)
            # Later cases may read this one's variables, in other lanes.
            for statement in block.statements:
                if isinstance(statement, tree.Declaration):
                    self.variables.scope_masks.pop(statement.variable, None)

        has_default = len(labels) < len(node.cases)
        if not has_default:
            active = union(active, restrict(mask, matches_no_label))
        return union(active, self._jump_targets.pop()["break"])

    def _execute_jump(self, node: tree.Jump, mask: Array) -> Mask:
        if node.keyword == "discard":
            true_in_every_lane = ALL_LANES
            self.variables.assign(DISCARDED, true_in_every_lane, mask)
            self._discard_count += 1
            return mask  # `execute` drops the lanes that no derivative needs.

        if node.keyword != "return":
            waiting = next(lanes for lanes in reversed(self._jump_targets) if node.keyword in lanes)
            waiting[node.keyword] = union(waiting[node.keyword], mask)
        elif node.function is not None and node.value is not None:
            value = self.evaluate(node.value, mask)
            self.variables.assign(node.function.return_variable, value, mask)
        return None

    # Forks, which run only some of the lanes

    def _is_sparse(self, mask: Array) -> bool:
        """Return whether a mask needs under half of many lanes, so that compacting them pays."""
        if self.lane_count <= _MAX_LANES_NEVER_COMPACTED or len(mask) == 1:
            return False
        return 2 * int(np.count_nonzero(self._with_neighbors(mask))) < len(mask)

    def _with_neighbors(self, mask: Array) -> Array:
        """Return a mask with the other lanes that its lanes need for derivatives."""
        if self.neighbor_signs is None:
            return mask
        return np.tile(mask.reshape(LANES_PER_FRAGMENT, -1).any(0), LANES_PER_FRAGMENT)

    def _fork(self, lane_indices: Array, work: Work) -> "Machine":
        """Return a machine of only these lanes, which starts with their values."""
        neighbor_signs = (
            None if self.neighbor_signs is None else self.neighbor_signs[:, lane_indices]
        )
        fork = Machine(len(lane_indices), lambda _: None, self.renderer_functions, neighbor_signs)
        fork.work = work
        fork.variables = VariableStore(
            lambda variable: values.take_lanes(self.variables[variable], lane_indices), work
        )
        fork.lanes = lane_indices if isinstance(self.lanes, slice) else self.lanes[lane_indices]
        return fork

    def fork_for_trial(self, mask: Array) -> tuple["Machine", Array]:
        """Return a machine of a mask's first lane and its neighbours, and the mask for it.

        Nothing that it does changes this machine.
        """
        first_lane = np.arange(self.lane_count) == mask.argmax()
        lane_indices = np.flatnonzero(self._with_neighbors(first_lane))
        trial: Machine = self._fork(lane_indices, replace(self.work))
        trial._is_trial = True
        if len(mask) == 1 or len(lane_indices) == 1:
            return trial, ALL_LANES
        return trial, mask[lane_indices]

    def _run_compacted(self, mask: Array, run: Callable[["Machine", Array], Mask]) -> Mask:
        """Run code on a fork of a mask's lanes, and copy back the variables that outlive it."""
        lane_indices = np.flatnonzero(self._with_neighbors(mask))
        fork: Machine = self._fork(lane_indices, self.work)
        remaining = run(fork, ALL_LANES if self.neighbor_signs is None else mask[lane_indices])

        declared_in_fork = fork.variables.scope_masks.keys()
        for variable in fork.variables.assigned - declared_in_fork:
            self.variables[variable] = values.replace_lanes(
                self.variables[variable], fork.variables[variable], lane_indices, self.lane_count
            )
            self.variables.assigned.add(variable)
        self._discard_count += fork._discard_count

        if remaining is None:
            return None
        scattered: Array = values.replace_lanes(
            ~ALL_LANES, remaining, lane_indices, self.lane_count
        )
        return scattered
