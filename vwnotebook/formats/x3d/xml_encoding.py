"""The XML encoding."""

import re
from collections.abc import Iterable
from typing import Any

from lxml import etree

from .. import limits
from ..errors import LoadError, over_limit
from ..markup import parse_xml, tag
from .document import UNSORTED, Document, Element, Proto, strings
from .scope import Scope


def read_xml(document: Document, blocks: Iterable[bytes]) -> None:
    """Fill in a document."""
    path = document.path
    root = parse_xml(document.context, path, blocks)
    scene = root if tag(root) == "Scene" else root.find("{*}Scene")
    if scene is None:
        raise LoadError(path, f"<{tag(root)}> has no <Scene>, so this is not X3D", "line 1")
    if re.fullmatch(r"\d\.\d", root.get("version", "")):
        document.version = float(root.get("version"))
    if path == document.context.path:
        generators = root.iterfind("{*}head/{*}meta[@name='generator']")
        # X3D-Edit and the like only help a person to write it.
        found = any("edit" not in meta.get("content", "").lower() for meta in generators)
        document.context.names_exporter = found
    scope = Scope(document)
    for unit in root.iterfind("{*}head/{*}unit"):
        scope.unit(unit.get("category", ""), unit.get("conversionFactor", "1"), unit.sourceline)
    document.nodes, document.routes = _nodes(scene, scope, 0), scope.routes()


def _nodes(xml: Any, scope: Scope, depth: int, user: str = "Scene") -> list[Element]:
    holder = Element(user, scope.document, xml.sourceline)
    _fill(holder, xml, scope, depth, sort=False)
    return holder.nodes(UNSORTED)


def _value(xml: Any, scope: Scope, depth: int, user: str) -> Any:
    """The value of a <field> or <fieldValue>."""
    return _nodes(xml, scope, depth, user) or xml.get("value", [])


def _fill(owner: Element, xml: Any, scope: Scope, depth: int, *, sort: bool = True) -> None:
    """Read the children of `xml` into the fields of `owner`."""
    if depth > limits.NESTING:
        raise over_limit(owner.document.path, limits.NESTING, "levels of nesting", owner.place)
    if next(xml.iterchildren(etree.Entity), None) is not None:
        owner.note("XML entities are not expanded")
    for child in xml.iterchildren(etree.Element):
        kind, name = tag(child), child.get("name", "")
        if kind in ("ProtoDeclare", "ExternProtoDeclare"):
            scope.protos[name] = _proto(child, scope, depth + 1)
        elif kind in ("field", "fieldValue"):
            owner.fields[name] = _value(child, scope, depth + 1, owner.type)
        elif kind == "IS":
            for link in child.iterfind("{*}connect"):
                owner.bindings[link.get("nodeField", "")] = link.get("protoField", "")
        elif kind == "ROUTE":
            ends = ("fromNode", "fromField", "toNode", "toField")
            scope.route(child.sourceline, *(child.get(end, "").strip() for end in ends))
        elif kind not in ("IMPORT", "EXPORT"):
            container = child.get("containerField", "children") if sort else UNSORTED
            # Authors write "children" on any node, and the order of children matters.
            container = UNSORTED if container == "children" else container
            if not isinstance(owner.fields.get(container), list):
                owner.fields[container] = []
            if used := child.get("USE"):
                owner.fields[container] += scope.use(used, child.sourceline, owner.type)
                continue
            instance = kind == "ProtoInstance"
            kind = name if instance else kind
            element = scope.begin(kind, child.get("DEF", ""), child.sourceline, instance=instance)
            if not instance:
                element.fields.update(child.items())
                if kind == "ShaderPart" and child.text:
                    element.fields["#text"] = child.text
                child.attrib.clear()  # large fields are not held twice
            _fill(element, child, scope, depth + 1)
            scope.open.remove(element)
            owner.fields[container].append(element)


def _proto(xml: Any, scope: Scope, depth: int) -> Proto:
    proto = Proto(xml.get("name", ""), scope.document)
    if tag(xml) == "ExternProtoDeclare":
        proto.urls = strings(xml.get("url", ""))
        return proto
    inner = Scope(scope.document, scope)
    for field in xml.iterfind("{*}ProtoInterface/{*}field"):
        if value := _value(field, inner, depth, "PROTO"):
            proto.defaults[field.get("name", "")] = value
    for body in xml.iterfind("{*}ProtoBody"):
        proto.body, proto.routes = _nodes(body, inner, depth), inner.routes()
    return proto
