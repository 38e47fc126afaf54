"""The scope of the names that DEF and PROTO define, which both encodings treat alike."""

from collections import ChainMap
from typing import NamedTuple

from .. import limits
from ..errors import LoadError, excerpt
from .document import Document, Prototype, Route, X3dNode

_MAX_CONVERSION_FACTOR = 1e20  # A UNIT statement with a larger factor is refused.


class _PendingRoute(NamedTuple):
    """A ROUTE as it was read. An end is still a name if its DEF had not come yet."""

    line: int
    from_node: X3dNode | str
    from_field: str
    to_node: X3dNode | str
    to_field: str


class Scope:
    """The names of the top level of a file, or of the body of a PROTO, and its ROUTEs.

    A PROTO's body sees the prototypes of the scope around it, but not its DEF names.
    """

    def __init__(self, document: Document, outer: "Scope | None" = None) -> None:
        self.document = document
        self.prototypes: ChainMap[str, Prototype] = (
            outer.prototypes.new_child() if outer else ChainMap(document.prototypes)
        )
        self._unfinished_nodes: set[X3dNode] = set()
        self._nodes_by_name: dict[str, X3dNode] = {}
        self._pending_routes: list[_PendingRoute] = []

    def begin_node(
        self, node_type: str, def_name: str, line: int, *, may_be_instance: bool = True
    ) -> X3dNode:
        """Create a node with no fields yet. Call `end_node` when they have been read.

        If `may_be_instance`, a type that names a prototype makes the node an instance of it.
        """
        node = X3dNode(node_type, self.document, line, def_name)
        node.charge(1, limits.MAX_NODES, "nodes")
        if may_be_instance:
            node.prototype = self.prototypes.get(node_type)
        if def_name:
            self._nodes_by_name[def_name] = node
        self._unfinished_nodes.add(node)
        return node

    def end_node(self, node: X3dNode) -> None:
        """Mark a node as complete, so that USE may name it."""
        self._unfinished_nodes.remove(node)

    def resolve_use(self, name: str, line: int, parent_type: str) -> list[X3dNode]:
        """Return the node that a USE names, in a list for its parent's field.

        A Script may name its own ancestor. That gives an empty list, which avoids a cycle.
        """
        node = self._nodes_by_name.get(name)
        if node is None:
            cause = "has no DEF before it"
        elif node not in self._unfinished_nodes:
            node.charge(1, limits.MAX_PLACEMENTS, "uses of nodes")
            return [node]
        elif parent_type == "Script":
            return []
        else:
            cause = "is inside the node that it names"
        raise LoadError(self.document.path, f"USE {excerpt(name)} {cause}", f"line {line}")

    def add_route(
        self, line: int, from_node: str, from_field: str, to_node: str, to_field: str
    ) -> None:
        """Record a ROUTE statement, which may come before the nodes that it names."""
        self.document.context.spend(
            1, limits.MAX_NODES, "ROUTEs", self.document.path, f"line {line}"
        )
        self._pending_routes.append(
            _PendingRoute(
                line, self._look_up(from_node), from_field, self._look_up(to_node), to_field
            )
        )

    def resolve_routes(self) -> list[Route]:
        """Return the routes, once the whole scope is read. One with a missing end gets a note."""
        routes = []
        for pending in self._pending_routes:
            from_node = self._look_up(pending.from_node)
            to_node = self._look_up(pending.to_node)
            if isinstance(from_node, X3dNode) and isinstance(to_node, X3dNode):
                routes.append(Route(from_node, pending.from_field, to_node, pending.to_field))
                continue
            missing = from_node if isinstance(from_node, str) else str(to_node)
            statement = X3dNode("ROUTE", self.document, pending.line)
            statement.note(f"there is no node {excerpt(missing)}, so it is not played")
        return routes

    def add_unit(self, category: str, conversion_factor: str, line: int) -> None:
        """Apply a UNIT statement to the document."""
        statement = X3dNode("UNIT", self.document, line)
        statement.fields["conversionFactor"] = conversion_factor
        factor = statement.read_float("conversionFactor", default=1)
        if not 0 < factor < _MAX_CONVERSION_FACTOR:
            raise statement.error("conversionFactor must be above 0")
        self.document.units[category] = factor

    def _look_up(self, reference: X3dNode | str) -> X3dNode | str:
        """Return the node for a DEF name. An unknown name, or a node, comes back unchanged."""
        if isinstance(reference, str):
            return self._nodes_by_name.get(reference, reference)
        return reference
