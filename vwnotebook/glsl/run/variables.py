"""The storage of a running shader's variables, with masked assignment.

A lane is one invocation of the shader, and a mask says which lanes are active.
"""

from collections.abc import Callable

from ...transforms import Array
from ..tree import Value, Variable
from . import values
from .masks import ALL_LANES
from .watchdog import Work

# These estimate work, for detecting endless loops. The unit is about half a NumPy call.
_STORE_COST = 2
_PART_STORE_COST = 6  # This is for each index, field or swizzle in the target.
# A large array or structure costs one more unit for this many of its scalars.
_SCALARS_PER_MASKING_OPERATION = 2
_SCALARS_PER_STORE_OPERATION = 200


class VariableStore(dict[Variable, Value]):
    """The current value of each variable. `fetch` supplies a value when it is first read."""

    def __init__(self, fetch: Callable[[Variable], Value], work: Work) -> None:
        self._fetch = fetch
        self._work = work
        self.scope_masks: dict[Variable, Array] = {}
        """The lanes that may yet read each local variable.

        An assignment under that very mask need not preserve the other lanes, so the value can
        stay one number for all lanes.
        """
        self.assigned: set[Variable] = set()
        """The variables that have been assigned."""

    def __missing__(self, variable: Variable) -> Value:
        value = self._fetch(variable)
        self[variable] = value
        return value

    def declare(self, variable: Variable, value: Value, mask: Array) -> None:
        """Give a local variable or parameter its first value. Only the mask's lanes can read it."""
        self[variable] = value
        self.scope_masks[variable] = mask

    def read(self, variable: Variable, keys: list[values.Key]) -> Value:
        """Return the part of a variable that these selections lead to."""
        value = self[variable]
        for key in keys:
            value = values.get_part(value, key)
        return value

    def assign(self, variable: Variable, value: Value, mask: Array) -> None:
        """Assign a whole variable in the lanes of a mask."""
        size = variable.type.size
        if mask is not ALL_LANES and self.scope_masks.get(variable) is not mask:
            self._work.operations += size // _SCALARS_PER_MASKING_OPERATION
            value = values.select(mask, value, self[variable])
        self._work.operations += _STORE_COST + size // _SCALARS_PER_STORE_OPERATION
        self[variable] = value
        self.assigned.add(variable)

    def assign_part(
        self, variable: Variable, keys: list[values.Key], value: Value, mask: Array
    ) -> None:
        """Assign the part of a variable that these selections lead to, in the lanes of a mask."""
        value = values.detach_view(value)
        self._work.operations += _PART_STORE_COST * len(keys)
        if keys and mask is not ALL_LANES and self.scope_masks.get(variable) is not mask:
            # It is cheaper to mask the part than the whole variable.
            value = values.select(mask, value, self.read(variable, keys))
            mask = ALL_LANES

        # Values never change in place, so each enclosing value is rebuilt, from the inside out.
        for depth in reversed(range(len(keys))):
            value = values.replace_part(self.read(variable, keys[:depth]), keys[depth], value)
        self.assign(variable, value, mask)
