"""X3D nodes, from either encoding, into a scene."""

from pathlib import Path
from typing import Any

import numpy as np

from ... import transforms
from ...fields.field import FieldError
from ...scene.group import Group, Scene
from ...scene.node import Node
from ...transforms import Array
from .. import limits
from ..errors import LoadError
from ..naming import siblings
from ..reading import Reading
from ..registry import X3D_SUFFIXES
from . import fixtures
from .document import LENGTH, UNSORTED, Element
from .files import Files
from .shapes import Shapes

_TRANSFORMS = ("Transform", "CADPart", "EspduTransform", "HAnimHumanoid", "HAnimJoint", "HAnimSite")
_GROUPS = (
    *("Group", "StaticGroup", "Anchor", "Billboard", "Collision", "Switch", "LOD", "PickableGroup"),
    *("CADAssembly", "CADLayer", "CADFace", "HAnimSegment", "LayerSet", "Layer", "ViewpointGroup"),
    *_TRANSFORMS,
)
_CHILD_FIELDS = (UNSORTED, "children", "choice", "level", "shape", "skeleton", "skin", "layers")
_NOTHING_TO_SHOW = ("WorldInfo", "Metadata")
_PARTLY_DONE = {
    "Billboard": "Billboard does not turn to face the camera.",
    "LOD": "LOD shows its first level; the others are there, hidden.",
    "Anchor": "The link of an Anchor is not followed.",
}


def read(reading: Reading) -> Scene:
    """Load an X3D or VRML97 file."""
    builder = _Builder(reading)
    scene = Scene(*builder.file(reading.path), ambient=(0, 0, 0), headlight=True)
    if navigation := builder.bound.get("NavigationInfo"):
        scene.headlight = navigation.flag("headlight", True)
    if sky := builder.bound.get("Background"):
        scene.background = fixtures.background(sky)
        if len(sky.table("skyColor", 3)) > 1 or sky.fields.keys() & {"groundColor", "frontUrl"}:
            reading.note("Background is drawn as one colour, the sky's at the horizon.")
    if builder.has_cameras:
        limits.check_graph(scene, reading.path)
        try:
            fixtures.aim_cameras(scene)
        except FieldError as error:
            raise LoadError(reading.path, str(error), "a Viewpoint") from None
    return scene


def transform_matrix(node: Element) -> Array:
    """T · C · R · SR · S · SR⁻¹ · C⁻¹."""
    matrix = fixtures.rotation(node, "rotation")
    if "scale" in node.fields:
        axes = fixtures.rotation(node, "scaleOrientation")
        matrix = matrix @ axes @ transforms.scale(*node.vector("scale", (1, 1, 1))) @ axes.T
    centre = node.vector("center", (0, 0, 0), LENGTH)
    matrix[:3, 3] = node.vector("translation", (0, 0, 0), LENGTH) + centre - matrix[:3, :3] @ centre
    return matrix


class _Builder:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.files, self.shapes = Files(reading), Shapes(reading)
        self.built: dict[Element, Node | None] = {}
        self.inlined: dict[Path, list[Node]] = {}
        self.inlining: list[Path] = []
        self.bound: dict[str, Element] = {}  # the first of each bindable type in the main file
        self.has_cameras = False

    def file(self, path: Path) -> list[Node]:
        key = path.resolve()
        if key not in self.inlined:
            self.inlining.append(key)
            self.inlined[key] = []
            try:
                self.inlined[key] = self.children(self.files.nodes(self.files.document(path)))
            finally:
                self.inlining.pop()
        return self.inlined[key]

    def children(self, elements: list[Element]) -> list[Node]:
        return siblings(filter(None, [self.node(element) for element in elements]))

    def node(self, element: Element) -> Node | None:
        if element not in self.built:
            try:
                node = self.built[element] = self.build(element)
            except FieldError as error:
                raise element.fail(str(error)) from None
            if node and not element.flag("visible", True):
                node.visible = False
            self.reading.report(0.4 + 0.55 * len(self.built) / self.files.node_count)
        return self.built[element]

    def build(self, element: Element) -> Node | None:
        kind = element.type
        name = element.name or next(iter(element.strings("name")), "") or kind
        if kind == "Shape":
            return self.shapes.shape(element, name)
        if kind in _GROUPS:
            return self.group(element, name)
        if kind == "Inline":
            return self.inline(element, name)
        if kind in fixtures.LIGHTS:
            return fixtures.light(element, name)
        if kind in fixtures.VIEWPOINTS:
            self.has_cameras = True
            described = next(iter(element.strings("description")), "")
            return fixtures.viewpoint(element, element.name or described or kind)
        if kind in ("NavigationInfo", "Background"):
            if len(self.inlining) == 1:
                self.bound.setdefault(kind, element)
        elif not kind.startswith(_NOTHING_TO_SHOW):
            if (element.proto or kind.startswith("Geo")) and element.nodes(UNSORTED, "children"):
                self.reading.note(f"{kind[:60]} is drawn as a plain Group.")
                return self.group(element, name)
            self.reading.note(f"{kind[:60]} is not drawn or played.")
        return None

    def group(self, element: Element, name: str) -> Group:
        if element.type in _PARTLY_DONE:
            self.reading.note(_PARTLY_DONE[element.type])
        members = [e for e in element.nodes(*_CHILD_FIELDS) if not e.type.startswith("Metadata")]
        element.spend(len(members), limits.PLACEMENTS, "placements")
        fields: dict[str, Any] = {"name": name}
        if element.type in _TRANSFORMS:
            with np.errstate(over="ignore"):
                fields["local_matrix"] = transform_matrix(element)
        if element.type not in ("Switch", "LOD"):
            return Group(*self.children(members), **fields)
        # Each choice gets a group to hide, since the node itself may show elsewhere.
        chosen = element.number("whichChoice", -1) if element.type == "Switch" else 0
        choices = (
            Group(*self.children([member]), name=f"choice {i}", visible=i == chosen)
            for i, member in enumerate(members)
        )
        return Group(*choices, **fields)

    def inline(self, element: Element, name: str) -> Group:
        urls = [url.partition("#")[0] for url in element.strings("url")]
        wanted = element.flag("load", True)
        path = self.reading.find(urls, element.document.path, "Inline") if wanted else None
        if path and path in self.inlining:
            raise element.fail(f"{path.name} inlines itself")
        if path and path.suffix.lower() not in X3D_SUFFIXES:
            self.reading.note(f"Inline reads X3D and VRML, not {path.name}.")
            path = None
        nodes = list[Node]()
        if path:
            with self.files.skipping_damage(path):
                nodes = self.file(path)
        element.spend(len(nodes), limits.PLACEMENTS, "placements")
        return Group(*nodes, name=name)
