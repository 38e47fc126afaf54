"""A link from one node to another that is not below it, which survives copying and pickling."""

from .node_types import AnyNode, CopiesById


class Reference:
    """A link that, when copied, leads to the node's copy if there is one, and else to the node.

    Whether the node is copied too is known only once the copying is over, so follow it only then.
    """

    def __init__(self, node: AnyNode, copies: CopiesById | None = None) -> None:
        self._node = node
        self._copies = {} if copies is None else copies

    def follow(self) -> AnyNode:
        """Return the node's copy, or the node itself if it was not copied."""
        return self._copies.get(id(self._node), self._node)

    def __deepcopy__(self, memo: CopiesById) -> "Reference":
        return Reference(self._node, memo)
