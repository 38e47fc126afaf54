"""The XML encoding."""

import re
from collections.abc import Iterable
from typing import Any

from lxml import etree

from .. import limits
from ..errors import LoadError
from .document import ROUTE_NOTE, UNSORTED, Document, Element, Proto, strings
from .scope import Scope


def parse_xml(document: Document, blocks: Iterable[bytes]) -> None:
    """Fill in a document. No DTD or external entity is loaded."""
    path = document.path
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        huge_tree=True,
        remove_comments=True,
    )
    try:
        for block in blocks:
            parser.feed(block)
        root: Any = parser.close()
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+", "", error.msg).strip()
        raise LoadError(path, f"not well-formed XML: {cause}", f"line {error.lineno}") from None
    del parser
    scene = root if _tag(root) == "Scene" else root.find("{*}Scene")
    if scene is None:
        raise LoadError(path, f"<{_tag(root)}> has no <Scene>, so this is not X3D", "line 1")
    if re.fullmatch(r"\d\.\d", root.get("version", "")):
        document.version = float(root.get("version"))
    scope = Scope(document)
    for unit in root.iterfind("{*}head/{*}unit"):
        scope.unit(unit.get("category", ""), unit.get("conversionFactor", "1"), unit.sourceline)
    document.nodes = _nodes(scene, scope, 0)


def _tag(xml: Any) -> str:
    return str(xml.tag).rpartition("}")[2]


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
        raise owner.fail(f"over the limit of {limits.NESTING} levels of nesting")
    if next(xml.iterchildren(etree.Entity), None) is not None:
        owner.note("XML entities are not expanded")
    for child in xml.iterchildren(etree.Element):
        tag, name = _tag(child), child.get("name", "")
        if tag in ("ProtoDeclare", "ExternProtoDeclare"):
            scope.protos[name] = _proto(child, scope, depth + 1)
        elif tag in ("field", "fieldValue"):
            owner.fields[name] = _value(child, scope, depth + 1, owner.type)
        elif tag == "IS":
            for link in child.iterfind("{*}connect"):
                owner.bindings[link.get("nodeField", "")] = link.get("protoField", "")
        elif tag == "ROUTE":
            scope.document.note(ROUTE_NOTE)
        elif tag not in ("IMPORT", "EXPORT"):
            container = child.get("containerField", "children") if sort else UNSORTED
            # Authors write "children" on any node, and the order of children matters.
            container = UNSORTED if container == "children" else container
            if not isinstance(owner.fields.get(container), list):
                owner.fields[container] = []
            if used := child.get("USE"):
                owner.fields[container] += scope.use(used, child.sourceline, owner.type)
                continue
            instance = tag == "ProtoInstance"
            kind = name if instance else tag
            element = scope.begin(kind, child.get("DEF", ""), child.sourceline, instance=instance)
            if not instance:
                element.fields.update(child.items())
                child.attrib.clear()  # large fields are not held twice
            _fill(element, child, scope, depth + 1)
            scope.open.remove(element)
            owner.fields[container].append(element)


def _proto(xml: Any, scope: Scope, depth: int) -> Proto:
    proto = Proto(xml.get("name", ""), scope.document)
    if _tag(xml) == "ExternProtoDeclare":
        proto.urls = strings(xml.get("url", ""))
        return proto
    inner = Scope(scope.document, scope)
    for field in xml.iterfind("{*}ProtoInterface/{*}field"):
        if value := _value(field, inner, depth, "PROTO"):
            proto.defaults[field.get("name", "")] = value
    for body in xml.iterfind("{*}ProtoBody"):
        proto.body = _nodes(body, inner, depth)
    return proto
