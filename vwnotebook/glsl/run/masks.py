"""Execution masks, which say in which lanes a statement runs.

A lane is one invocation of a shader. A mask has a bool for each lane, or one bool for all lanes.
Masks are compared with `is` to find cheaply that no lane has dropped out.
"""

import numpy as np

from ...transforms import Array

ALL_LANES = np.ones(1, bool)
"""The mask in which every lane is active."""

Mask = Array | None
"""A mask, or None if no lane is active."""


def restrict(mask: Array, condition: Array) -> Mask:
    """Return the lanes of a mask where a condition holds, as the same object if none is lost."""
    if len(condition) == 1:
        return mask if condition[0] else None

    restricted = condition if mask is ALL_LANES else mask & condition
    count = np.count_nonzero(restricted)
    if count == 0:
        return None
    count_before = len(restricted) if mask is ALL_LANES else np.count_nonzero(mask)
    return mask if count == count_before else restricted


def union(first: Mask, second: Mask) -> Mask:
    """Return the lanes that are in either mask."""
    if second is None:
        return first
    if first is None:
        return second
    if first is ALL_LANES or second is ALL_LANES:
        return ALL_LANES
    return first | second
