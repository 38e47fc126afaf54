"""X3D nodes, from either encoding, into a scene."""

from pathlib import Path

import numpy as np

from ...fields.field import FieldError
from ...scene.nodes.billboard import Billboard
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from .. import limits
from ..errors import LoadError
from ..load_context import LoadContext
from ..naming import siblings
from ..registry import X3D_SUFFIXES
from ..side_files import WORLDS
from . import background_fog, fixtures
from .animation import SILENT, Motion
from .document import UNSORTED, Element
from .files import Files
from .shapes import Shapes
from .transform import transform

_TRANSFORMS = ("Transform", "CADPart", "EspduTransform", "HAnimHumanoid", "HAnimJoint", "HAnimSite")
_GROUPS = (
    *("Group", "StaticGroup", "Anchor", "Billboard", "Collision", "Switch", "LOD", "PickableGroup"),
    *("CADAssembly", "CADLayer", "CADFace", "HAnimSegment", "LayerSet", "Layer", "ViewpointGroup"),
    *_TRANSFORMS,
)
_CHILD_FIELDS = (UNSORTED, "children", "choice", "level", "shape", "skeleton", "skin", "layers")
_NOTHING_TO_SHOW = ("WorldInfo", "Metadata", *SILENT)
_PARTLY_DONE = {
    "LOD": "LOD shows its first level; the others are there, hidden.",
    "Anchor": "The link of an Anchor is not followed.",
}


def read(context: LoadContext) -> Scene:
    """Load an X3D or VRML97 file."""
    builder = _Builder(context)
    scene = Scene(*builder.file(context.path), ambient=(0, 0, 0), headlight=True)
    if navigation := builder.bound.get("NavigationInfo"):
        scene.headlight = navigation.flag("headlight", True)
    if ambient := builder.bound.get(fixtures.AMBIENT_LIGHT):
        scene.ambient = ambient.color("color", 1) * ambient.fraction("ambientIntensity", 0)
    if builder.shapes.appearances.has_physical:
        scene.update(headlight_lux=1, environment=None)
    if background := builder.bound.get("Background"):
        scene.background = background_fog.background(background)
    if fog := builder.bound.get("Fog"):
        scene.fog = background_fog.fog(fog)
    if builder.has_cameras:
        limits.check_graph(scene, context.path)
        try:
            fixtures.aim_cameras(scene)
        except FieldError as error:
            raise LoadError(context.path, str(error), "a Viewpoint") from None
    return scene.update(animations=builder.motion.animations())


class _Builder:
    def __init__(self, context: LoadContext) -> None:
        self.context = context
        self.files = Files(context)
        self.motion = Motion(self.files.routes)
        self.shapes = Shapes(context, self.motion)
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
        nodes = siblings(filter(None, [self.node(element) for element in elements]))
        for sensor in (element for element in elements if element.type == "TouchSensor"):
            sensor.work(len(nodes))
            self.motion.touched[sensor] += nodes
        return nodes

    def node(self, element: Element) -> Node | None:
        if element not in self.built:
            try:
                node = self.built[element] = self.build(element)
            except FieldError as error:
                raise element.fail(str(error)) from None
            if node and not element.flag("visible", True):
                node.visible = False
            if node:
                self.motion.track(element, "visible", node, "visible", np.ravel)
            self.context.report(0.4 + 0.55 * len(self.built) / self.files.node_count)
        return self.built[element]

    def build(self, element: Element) -> Node | None:
        kind = element.type
        name = element.title or element.word("name", kind) or kind
        if kind == "Shape":
            return self.shapes.shape(element, name)
        if kind in _GROUPS:
            return self.group(element, name)
        if kind == "Inline":
            return self.inline(element, name)
        if (
            kind == "DirectionalLight"
            and name == fixtures.AMBIENT_LIGHT
            and len(self.inlining) == 1
        ):
            self.bound.setdefault(name, element)
            return None
        if kind in fixtures.LIGHTS:
            return fixtures.light(element, name, self.motion)
        if kind in fixtures.VIEWPOINTS:
            self.has_cameras = True
            described = element.word("description", "")
            camera = fixtures.viewpoint(element, element.title or described or kind, self.motion)
            return camera.update(default=len(self.inlining) == 1)  # X3D never starts at an Inline's
        if kind == "Script":
            self.context.note("Script nodes are never run.")
        elif kind in ("NavigationInfo", "Background", "Fog"):
            if len(self.inlining) == 1:
                self.bound.setdefault(kind, element)
        elif not kind.startswith(_NOTHING_TO_SHOW):
            if (element.proto or kind.startswith("Geo")) and element.nodes(UNSORTED, "children"):
                self.context.note(f"{kind[:60]} is drawn as a plain Group.")
                return self.group(element, name)
            self.context.note(f"{kind[:60]} is not drawn or played.")
        return None

    def group(self, element: Element, name: str) -> Group:
        if element.type in _PARTLY_DONE:
            self.context.note(_PARTLY_DONE[element.type])
        members = [e for e in element.nodes(*_CHILD_FIELDS) if not e.type.startswith("Metadata")]
        element.spend(len(members), limits.PLACEMENTS, "placements")
        if element.type in _TRANSFORMS:
            with np.errstate(over="ignore"):
                return transform(element, name, self.children(members), self.motion)
        if element.type == "Billboard":
            return Billboard(
                *self.children(members), name=name, axis=element.vector("axisOfRotation", (0, 1, 0))
            )
        if element.type not in ("Switch", "LOD"):
            return Group(*self.children(members), name=name)
        # Each choice gets a group to hide, since the node itself may show elsewhere.
        chosen = element.number("whichChoice", -1) if element.type == "Switch" else 0
        choices = [
            Group(*self.children([member]), name=f"choice {i}", visible=i == chosen)
            for i, member in enumerate(members)
        ]
        for i, choice in enumerate(choices):
            self.motion.track(
                element, "whichChoice", choice, "visible", lambda values, i=i: values.ravel() == i
            )
        return Group(*choices, name=name)

    def inline(self, element: Element, name: str) -> Group:
        urls = [url.partition("#")[0] for url in element.strings("url")]
        wanted = element.flag("load", True)
        path = self.context.find(urls, element.document.path, "Inline", WORLDS) if wanted else None
        if path and path in self.inlining:
            raise element.fail(f"{path.name} inlines itself")
        if path and path.suffix.lower() not in X3D_SUFFIXES:
            self.context.note(f"Inline reads X3D and VRML, not {path.name}.")
            path = None
        nodes = list[Node]()
        if path:
            with self.files.skipping_damage(path):
                nodes = self.file(path)
        element.spend(len(nodes), limits.PLACEMENTS, "placements")
        return Group(*nodes, name=name)
