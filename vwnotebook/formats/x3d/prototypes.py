"""The expansion of prototype instances, which replaces each with a copy of its PROTO's body."""

import functools
from dataclasses import replace
from pathlib import Path

from .. import limits
from ..errors import excerpt
from ..load_context import LoadContext
from ..side_files import X3D_WORLD_SUFFIXES
from .document import DEFAULT_CONTAINER, Document, FieldValue, Prototype, Route, X3dNode
from .field_text import parse_strings
from .files import DocumentCache
from .routes import RouteGraph, port_of

# The field values of a prototype instance, each with the file whose units it is in.
_Arguments = dict[str, tuple[FieldValue, Document]]
# The copy of each node as written, within one file or one instance. It preserves DEF and USE.
_Copies = dict[X3dNode, X3dNode]

# Every instance copies its prototype's fields and routes again. These estimate the cost of one
# copy for the work limit, whose unit is one byte parsed.
_WORK_PER_FIELD = 10
_WORK_PER_ROUTE = 100


class PrototypeExpander:
    """A copier of node graphs that expands prototype instances, and collects their routes."""

    def __init__(self, context: LoadContext, documents: DocumentCache) -> None:
        self._context = context
        self._documents = documents
        self.node_count = 0
        """The number of nodes copied so far."""
        self.routes = RouteGraph()
        self._prototypes_in_progress: set[Prototype] = set()
        # For the node that replaces an instance, this has a stand-in for the instance's interface.
        self._interfaces: dict[X3dNode, X3dNode] = {}
        self._cached_definition = functools.cache(self._find_definition)
        self._protect_once = functools.cache(self._protect_urls)

    def expand_document(self, document: Document) -> list[X3dNode]:
        """Return a copy of a file's root nodes, in which each instance is replaced by its body."""
        copies: _Copies = {}
        nodes = self._expand_nodes(document.nodes, arguments={}, copies=copies)
        self._add_routes(document.routes, copies)
        self.routes.resolve_pending()
        return nodes

    def _expand_nodes(
        self, nodes: list[X3dNode], arguments: _Arguments, copies: _Copies
    ) -> list[X3dNode]:
        """Return the expanded copy of each node, reusing any that is in `copies`."""
        self._context.count_toward_work_limit(len(nodes), self._context.path, "a list of nodes")
        for node in nodes:
            if node not in copies:
                copies[node] = self._expand_node(node, arguments, copies)
        return [copies[node] for node in nodes]

    def _expand_node(self, node: X3dNode, arguments: _Arguments, copies: _Copies) -> X3dNode:
        """Copy a node, and fill its IS fields from the enclosing instance's `arguments`.

        If the node is itself an instance of a prototype, return a copy of that body instead.
        """
        self.node_count += 1
        node.charge(1, limits.MAX_NODES, "nodes, with PROTOs expanded")
        node.count_toward_work_limit(_WORK_PER_FIELD * len(node.fields))

        fields = dict(node.fields)
        for name, value in node.fields.items():
            if isinstance(value, list):
                fields[name] = self._expand_nodes(value, arguments, copies)
        field_documents = {}
        for name, interface_field in node.interface_connections.items():
            if interface_field in arguments:
                fields[name], field_documents[name] = arguments[interface_field]
        for name, value in fields.items():
            if name.endswith(("url", "Url")) and isinstance(value, str):
                self._protect_once(value, node.document.path)

        prototype = self._cached_definition(node.prototype) if node.prototype else None
        if prototype is None or not prototype.body:
            return replace(node, fields=fields, field_documents=field_documents, template=node)

        # XML children that name no containerField go in the instance's `children` field.
        if children := fields.pop(DEFAULT_CONTAINER, None):
            fields["children"] = children
        instance_arguments = {
            name: (value, field_documents.get(name, node.document))
            for name, value in fields.items()
        }
        return self._instantiate(node, prototype, instance_arguments)

    def _instantiate(
        self, instance: X3dNode, prototype: Prototype, arguments: _Arguments
    ) -> X3dNode:
        """Copy a prototype's body for one instance, and return the body's first node."""
        if prototype in self._prototypes_in_progress:
            raise instance.error("this PROTO contains itself")
        copies: _Copies = {}
        self._prototypes_in_progress.add(prototype)
        try:
            defaults: _Arguments = {}
            for name, value in prototype.defaults.items():
                if isinstance(value, list):
                    value = self._expand_nodes(value, arguments={}, copies=copies)
                defaults[name] = value, prototype.document
            # Only a body's first node is drawn, but the others may animate it through routes.
            body = prototype.body if prototype.routes else prototype.body[:1]
            first_node = self._expand_nodes(body, defaults | arguments, copies)[0]
        finally:
            self._prototypes_in_progress.remove(prototype)

        self._add_routes(prototype.routes, copies)
        interface = replace(instance)  # This shallow copy gives each expansion its own ports.
        for template, copy in copies.items():
            for name, interface_field in template.interface_connections.items():
                inner_port = port_of(self._route_endpoint(copy), name)
                self.routes.connect_to_interface(inner_port, port_of(interface, interface_field))
        first_node.def_name = instance.def_name or first_node.def_name or prototype.name
        self._interfaces[first_node] = interface
        return first_node

    def _add_routes(self, routes: list[Route], copies: _Copies) -> None:
        """Add routes between the copies of their nodes, unless one of those was not copied."""
        for from_node, from_field, to_node, to_field in routes:
            from_node.count_toward_work_limit(_WORK_PER_ROUTE)
            if from_node in copies and to_node in copies:
                source = port_of(self._route_endpoint(copies[from_node]), from_field)
                destination = port_of(self._route_endpoint(copies[to_node]), to_field)
                self.routes.add_route(source, destination)

    def _route_endpoint(self, copy: X3dNode) -> X3dNode:
        """Return the node whose fields a route names: for an instance, that is its interface."""
        return self._interfaces.get(copy, copy)

    def _protect_urls(self, urls: str, referrer: Path) -> None:
        """Record the files that a url field names, drawn or not, so that no save overwrites one."""
        for url in parse_strings(urls):
            self._context.forbid_overwriting(url, referrer)

    def _find_definition(self, prototype: Prototype) -> Prototype | None:
        """Return a PROTO itself, or the PROTO that an EXTERNPROTO names, or None with a note."""
        if prototype.urls is None:
            return prototype
        file_names = [url.partition("#")[0] for url in prototype.urls]
        path = self._context.find(
            file_names, prototype.document.path, "EXTERNPROTO file", X3D_WORLD_SUFFIXES
        )
        if path is None:
            return None

        # A URL with no "#name" means the file's first PROTO.
        name = next((url.partition("#")[2] for url in prototype.urls if "#" in url), "")
        with self._documents.skipping_if_broken(path):
            for candidate in self._documents.open(path).prototypes.values():
                if candidate.urls is None and name in ("", candidate.name):
                    return candidate
        self._context.note(f"{path.name} has no PROTO {excerpt(name)}.")
        return None
