"""Checks for graded notebooks, which need no browser, and the course that uses them.

A check returns nothing when it passes. Otherwise it raises CheckFailed, whose message says what
the check found and what it expected. docs/reference/marking.md shows the checks in use.
"""

from .answers import agrees, close_to, draws_lines
from .copying import own_work
from .distributions import has_density
from .failure import CheckFailed, require
from .handouts import write_labs
from .meshes import same_mesh
from .motion import circles, moves_forwards, moves_on_key
from .pictures import is_in_view, resembles, right_on_average
from .placement import does_not_overlap, larger_than, rests_on_floor
from .sealed import seal
from .timeout import limit_time

__all__ = [
    "CheckFailed",
    "agrees",
    "circles",
    "close_to",
    "does_not_overlap",
    "draws_lines",
    "has_density",
    "is_in_view",
    "larger_than",
    "limit_time",
    "moves_forwards",
    "moves_on_key",
    "own_work",
    "require",
    "resembles",
    "rests_on_floor",
    "right_on_average",
    "same_mesh",
    "write_labs",
]
seal()
