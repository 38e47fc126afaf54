"""The graph along which X3D events travel, through ROUTE and IS statements.

IS connects a field in a prototype's body (inner) to a field of an instance of it (outer).
"""

import graphlib
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress

from .document import X3dNode

Port = tuple[X3dNode, str]
"""A node and one of its fields, whose name has no "set_" or "_changed"."""
# An event at one of these fields makes an interpolator or a sequencer send its value.
_TRIGGER_FIELDS = {"fraction", "next", "previous"}
# Nested prototypes can connect very many ports to one. Visiting each counts as this much toward
# the work limit, whose unit is one byte parsed.
_WORK_PER_PORT = 10


def port_of(node: X3dNode, field: str) -> Port:
    """Return the port of a field, which is the same for set_scale, scale and scale_changed."""
    return node, field.removeprefix("set_").removesuffix("_changed")


class RouteGraph:
    """A directed graph of routes. Ports that IS connects are one vertex: the outermost of them."""

    def __init__(self) -> None:
        self._outer_ports: dict[Port, Port] = {}
        self._inner_ports: dict[Port, list[Port]] = defaultdict(list)
        self._pending_routes: list[tuple[Port, Port]] = []
        self._successors: dict[Port, list[Port]] = defaultdict(list)
        self._predecessors: dict[Port, list[Port]] = defaultdict(list)
        self.routed_fields: dict[X3dNode, set[str]] = {}
        """The fields of each node that a route leads to."""

    def connect_to_interface(self, inner: Port, outer: Port) -> None:
        """Connect a port in a prototype's body to one in its instance's interface."""
        self._outer_ports[inner] = outer
        self._inner_ports[outer].append(inner)

    def add_route(self, source: Port, destination: Port) -> None:
        """Record a route. It joins the graph at the next `resolve_pending`."""
        self._pending_routes.append((source, destination))

    def resolve_pending(self) -> None:
        """Add the recorded routes to the graph. Call this when a file's IS statements are known."""
        for source, destination in self._pending_routes:
            source = self._outermost(source)
            destination = self._outermost(destination)
            self._successors[source].append(destination)
            self._predecessors[destination].append(source)
            for node, field in self._connected_ports(destination):
                self.routed_fields.setdefault(node, set()).add(field)
        self._pending_routes = []

    def source_ports(self) -> list[Port]:
        """Return the ports that routes start from."""
        return [port for source in self._successors for port in self._connected_ports(source)]

    def downstream_ports(self, source: Port) -> Iterator[Port]:
        """Yield the ports that a port's events reach, since each field passes its events on."""
        start = self._outermost(source)
        visited = {start}
        queue = deque([start])
        while queue:
            for destination in self._successors.get(queue.popleft(), ()):
                if destination not in visited:
                    visited.add(destination)
                    queue.append(destination)
                    yield from self._connected_ports(destination)

    def upstream_nodes(self, destination: Port) -> list[X3dNode]:
        """Return the nodes that have a route straight to a port."""
        sources = self._predecessors.get(self._outermost(destination), ())
        return [node for source in sources for node, _ in self._connected_ports(source)]

    def remove_cycles(self) -> X3dNode | None:
        """Remove the routes that are in a cycle or downstream of one.

        Return a node that such a route led to, or None if there was no cycle.
        """
        sorter = self._event_order()
        with suppress(graphlib.CycleError):
            sorter.prepare()
            return None

        # After a CycleError, the sorter still yields every port that no cycle leads to.
        acyclic: set[Port] = set()
        while ready := sorter.get_ready():
            acyclic.update(ready)
            sorter.done(*ready)
        affected_node, _ = next(
            port for ports in self._successors.values() for port in ports if port not in acyclic
        )
        for ports in self._successors.values():
            ports[:] = [port for port in ports if port in acyclic]
        return affected_node

    def _event_order(self) -> "graphlib.TopologicalSorter[Port]":
        """Return a sorter of all the routes, and of the steps from input to output inside nodes."""
        sorter = graphlib.TopologicalSorter[Port]()
        for source, destinations in self._successors.items():
            for destination in destinations:
                sorter.add(destination, source)
        for node, fields in self.routed_fields.items():
            for field in fields & _TRIGGER_FIELDS:
                sorter.add(self._outermost((node, "value")), self._outermost((node, field)))
        return sorter

    def _outermost(self, port: Port) -> Port:
        """Follow IS connections outwards, and return the port that stands for them all."""
        while port in self._outer_ports:
            port = self._outer_ports[port]
        return port

    def _connected_ports(self, outermost: Port) -> list[Port]:
        """Return an outermost port, and all the ports that IS connects to it at any depth.

        They count toward the work limit, so this may raise a LimitError.
        """
        ports = [outermost]
        for port in ports:  # The list grows as it is read, which makes this breadth-first.
            ports += self._inner_ports.get(port, ())
        node, _ = outermost
        node.count_toward_work_limit(_WORK_PER_PORT * len(ports))
        return ports
