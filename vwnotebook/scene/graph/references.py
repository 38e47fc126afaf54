"""A reference from one node to another that is not below it, for use while they are copied."""

from .node_types import AnyNode, CopiesById


class Reference:
    """A reference to a node. Its deep copy leads to the node's copy, if the node is copied too.

    That is known only once the copying is over, so call `follow` only then. `copies` is the dict
    that the copying fills in: each copy, by the `id` of its original.
    """

    def __init__(self, node: AnyNode, copies: CopiesById | None = None) -> None:
        self._node = node
        self._copies = {} if copies is None else copies

    def follow(self) -> AnyNode:
        """Return the node's copy, or the node itself if it was not copied."""
        return self._copies.get(id(self._node), self._node)

    def __deepcopy__(self, memo: CopiesById) -> "Reference":
        return Reference(self._node, memo)
