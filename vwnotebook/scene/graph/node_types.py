"""Type aliases for code that handles nodes without knowing their classes."""

from typing import Any, TypeAlias

AnyNode: TypeAlias = Any
"""A node of some class that the caller knows. The classes are defined above this package."""

CopiesById = dict[int, Any]
"""The copy of each node or material, by the `id` of its original, as in `copy.deepcopy`'s memo."""
