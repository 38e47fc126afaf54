"""A node's link to another that is not below it, through copying and pickling."""

from typing import Any


class Reference:
    """In a copy, it leads to the other node's copy if that is made too, and else to the original.

    Which it is, is known only once the copying is over.
    """

    def __init__(self, node: Any, copies: dict[int, Any] | None = None) -> None:
        self._node, self._copies = node, {} if copies is None else copies

    def follow(self) -> Any:
        """The node."""
        return self._copies.get(id(self._node), self._node)

    def __deepcopy__(self, memo: dict[int, Any]) -> "Reference":
        return Reference(self._node, memo)
