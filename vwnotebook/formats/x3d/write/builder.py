"""Assembling an X3D document: its nodes, their DEF names, and their sharing through USE."""

import re
from collections.abc import Callable, Hashable, Iterable
from typing import TypeAlias

import numpy as np
from lxml import etree
from numpy.typing import ArrayLike

from ...export.number_text import format_rows
from ...export.save_context import SaveContext
from ...naming import claim_unique_name

Element: TypeAlias = etree._Element  # noqa: SLF001, as lxml has no public name for the class
Fields = dict[str, ArrayLike]
"""The values of an X3D node's fields, by X3D's names. A string is written as it is."""

_ILLEGAL_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ILLEGAL_IN_NAME = re.compile(r"^(?=\d)|\W")
# An X3D component is a group of node types, and its level says how many of them a file needs.
_BASE_COMPONENTS = {"Shape": 4}
# This has the component and level of each node that we write and that the Immersive profile lacks.
_EXTRA_COMPONENTS = {
    "PointProperties": ("Shape", 5),
    "OrthoViewpoint": ("Navigation", 3),
    "PositionInterpolator2D": ("Interpolation", 3),
}


def format_field(value: ArrayLike) -> str:
    """Return a field's value as the text of an XML attribute."""
    if isinstance(value, str):
        return _ILLEGAL_IN_XML.sub("?", value)
    numbers = np.ravel(value)
    if numbers.dtype == bool:
        return " ".join("true" if flag else "false" for flag in numbers.tolist())

    # Floats get as many significant digits as their type holds.
    if numbers.dtype.kind in "iu":
        template = "%d "
    elif numbers.dtype == np.float32:
        template = "%.9g "
    else:
        template = "%.15g "
    return format_rows(template, numbers).rstrip()


def format_strings(*texts: str) -> str:
    """Return texts as an MFString, with their quotes and backslashes escaped."""
    escaped = (text.replace("\\", "\\\\").replace('"', '\\"') for text in texts)
    return " ".join(f'"{text}"' for text in escaped)


def add_node(parent: Element, node_type: str, **fields: ArrayLike) -> Element:
    """Append an X3D node with these fields to a parent, and return it."""
    attributes = {name: format_field(value) for name, value in fields.items()}
    return etree.SubElement(parent, node_type, attributes)


class X3dBuilder:
    """An X3D document that is being written. Its nodes are lxml elements."""

    def __init__(self, context: SaveContext) -> None:
        self.context = context
        self.scene = etree.Element("Scene")
        self._used_def_names: dict[str, int] = {}
        self._shared_nodes: dict[Hashable, Element] = {}

    def define(self, element: Element, name: str = "") -> str:
        """Give a node a DEF name unless it has one, and return the DEF name.

        A DEF name must be unique and legal. If it then differs from `name`, the node gets metadata
        with `name`. A node is never renamed, so name it before any ROUTE or USE refers to it.
        """
        def_name = element.get("DEF")
        if def_name is None:
            legal_name = _ILLEGAL_IN_NAME.sub("_", name or element.tag)
            def_name = claim_unique_name(legal_name, self._used_def_names, "_")
            element.set("DEF", def_name)
            if name and name != def_name:
                add_node(
                    element, "MetadataSet", containerField="metadata", name=name, reference="name"
                )
        return def_name

    def add_shared(
        self, parent: Element, key: Hashable, add: Callable[[], Element], **use_fields: str
    ) -> None:
        """Call `add` to write a node the first time that a key is seen, and USE it from then on."""
        if key in self._shared_nodes:
            original = self._shared_nodes[key]
            add_node(parent, original.tag, USE=self.define(original), **use_fields)
        else:
            self._shared_nodes[key] = add()

    def encode(self, final_nodes: Iterable[Element]) -> bytes:
        """Append the nodes and ROUTEs that must come last, and return the file as XML."""
        self.scene.extend(final_nodes)
        levels = dict(_BASE_COMPONENTS)
        for element in self.scene.iter(*_EXTRA_COMPONENTS):
            component, level = _EXTRA_COMPONENTS[element.tag]
            levels[component] = level

        root = etree.Element("X3D", profile="Immersive", version="4.0")
        head = add_node(root, "head")
        for component, level in levels.items():
            add_node(head, "component", name=component, level=level)
        add_node(head, "meta", name="generator", content="vwnotebook")
        root.append(self.scene)
        return bytes(
            etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
        )
