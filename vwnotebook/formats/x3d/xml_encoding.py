"""A parser for X3D's XML encoding. Here, an element is XML's and a node is X3D's."""

import re
from collections.abc import Iterable

from lxml import etree

from .. import limits
from ..errors import LoadError, limit_error
from ..markup import Element, local_name, parse_xml
from .document import DEFAULT_CONTAINER, Document, FieldValue, Prototype, X3dNode
from .field_text import parse_strings
from .scope import Scope

_ROUTE_ATTRIBUTES = ("fromNode", "fromField", "toNode", "toField")


def parse_x3d_xml(document: Document, blocks: Iterable[bytes]) -> None:
    """Fill in an empty document from the blocks of a file's bytes.

    For the main file, also tell the load's context whether an exporter wrote it.
    """
    path = document.path
    root = parse_xml(document.context, path, blocks)
    scene = root if local_name(root) == "Scene" else root.find("{*}Scene")
    if scene is None:
        raise LoadError(path, f"<{local_name(root)}> has no <Scene>, so this is not X3D", "line 1")
    if re.fullmatch(r"\d\.\d", root.get("version", "")):
        document.version = float(root.get("version"))
    if path == document.context.path:
        document.context.is_from_exporter = _has_exporter_credit(root)

    scope = Scope(document)
    for unit in root.iterfind("{*}head/{*}unit"):
        scope.add_unit(unit.get("category", ""), unit.get("conversionFactor", "1"), unit.sourceline)
    document.nodes = _parse_node_list(scene, scope, depth=0)
    document.routes = scope.resolve_routes()


def _has_exporter_credit(root: Element) -> bool:
    """Return whether the <head> names a generator, other than an editor such as X3D-Edit."""
    generators = root.iterfind("{*}head/{*}meta[@name='generator']")
    return any("edit" not in meta.get("content", "").lower() for meta in generators)


def _parse_node_list(
    element: Element, scope: Scope, depth: int, parent_type: str = "Scene"
) -> list[X3dNode]:
    """Return the nodes in a <Scene>, <ProtoBody> or <field>, whatever their containerField."""
    container = X3dNode(parent_type, scope.document, element.sourceline)
    _parse_children(container, element, scope, depth, use_container_field=False)
    return container.nodes_in(DEFAULT_CONTAINER)


def _parse_field_value(element: Element, scope: Scope, depth: int, parent_type: str) -> FieldValue:
    """Return the nodes in a <field> or <fieldValue>, or else its `value` attribute."""
    if nodes := _parse_node_list(element, scope, depth, parent_type):
        return nodes
    value: FieldValue = element.get("value", [])
    return value


def _parse_children(
    parent: X3dNode, element: Element, scope: Scope, depth: int, *, use_container_field: bool = True
) -> None:
    """Parse the children of an element into the fields of the node `parent`."""
    if depth > limits.MAX_NESTING:
        raise limit_error(
            parent.document.path, limits.MAX_NESTING, "levels of nesting", parent.location
        )
    if next(element.iterchildren(etree.Entity), None) is not None:
        parent.note("XML entities are not expanded")

    for child in element.iterchildren(etree.Element):
        tag = local_name(child)
        if tag in ("ProtoDeclare", "ExternProtoDeclare"):
            prototype = _parse_prototype(child, scope, depth + 1)
            scope.prototypes[prototype.name] = prototype
        elif tag in ("field", "fieldValue"):
            value = _parse_field_value(child, scope, depth + 1, parent.type)
            parent.fields[child.get("name", "")] = value
        elif tag == "IS":
            for connect in child.iterfind("{*}connect"):
                parent.interface_connections[connect.get("nodeField", "")] = connect.get(
                    "protoField", ""
                )
        elif tag == "ROUTE":
            names = (child.get(attribute, "").strip() for attribute in _ROUTE_ATTRIBUTES)
            scope.add_route(child.sourceline, *names)
        elif tag not in ("IMPORT", "EXPORT"):  # Any other element is a node.
            field = _container_field(child) if use_container_field else DEFAULT_CONTAINER
            nodes = parent.fields.get(field)
            if not isinstance(nodes, list):
                nodes = parent.fields[field] = []
            if use_name := child.get("USE"):
                nodes += scope.resolve_use(use_name, child.sourceline, parent.type)
            else:
                nodes.append(_parse_node(child, tag, scope, depth + 1))


def _container_field(element: Element) -> str:
    """Return the field of its parent that a node's element belongs in."""
    field: str = element.get("containerField", "children")
    # Authors write "children" on any node, and children must stay in one ordered list.
    return DEFAULT_CONTAINER if field == "children" else field


def _parse_node(element: Element, element_tag: str, scope: Scope, depth: int) -> X3dNode:
    """Parse the element of a node or a <ProtoInstance>, with everything inside it."""
    def_name = element.get("DEF", "")
    if element_tag == "ProtoInstance":
        node = scope.begin_node(element.get("name", ""), def_name, element.sourceline)
    else:
        node = scope.begin_node(element_tag, def_name, element.sourceline, may_be_instance=False)
        node.fields.update(element.items())
        if element_tag == "ShaderPart" and element.text:
            node.fields["#text"] = element.text
        element.attrib.clear()  # This keeps large fields from being in memory twice.
    _parse_children(node, element, scope, depth)
    scope.end_node(node)
    return node


def _parse_prototype(element: Element, scope: Scope, depth: int) -> Prototype:
    """Parse a <ProtoDeclare> or an <ExternProtoDeclare>."""
    prototype = Prototype(element.get("name", ""), scope.document)
    if local_name(element) == "ExternProtoDeclare":
        prototype.urls = parse_strings(element.get("url", ""))
        return prototype

    body_scope = Scope(scope.document, outer=scope)
    for field in element.iterfind("{*}ProtoInterface/{*}field"):
        if default := _parse_field_value(field, body_scope, depth, parent_type="PROTO"):
            prototype.defaults[field.get("name", "")] = default
    for body in element.iterfind("{*}ProtoBody"):
        prototype.body = _parse_node_list(body, body_scope, depth)
        prototype.routes = body_scope.resolve_routes()
    return prototype
