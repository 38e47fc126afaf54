"""Type aliases for code that handles nodes without knowing their classes."""

from typing import Any, TypeAlias

AnyNode: TypeAlias = Any
"""A node of any class. Those classes import this package, so they cannot be named here."""

CopiesById = dict[int, Any]
"""The copy of each node or material, by the `id` of its original, as in `copy.deepcopy`'s memo."""
