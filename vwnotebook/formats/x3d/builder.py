"""The entry point of the X3D reader, which builds a scene from the nodes of either encoding."""

import functools
from collections import defaultdict
from pathlib import Path

import numpy as np

from ...fields.field import FieldError
from ...scene.nodes.billboard import Billboard
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...transforms import Array
from .. import limits
from ..errors import LoadError
from ..load_context import LoadContext
from ..naming import with_unique_names
from ..registry import X3D_SUFFIXES
from ..side_files import X3D_WORLD_SUFFIXES
from .animation import ANIMATION_TYPES, build_animations
from .background_fog import read_background, read_fog
from .bindings import FieldBindings
from .document import DEFAULT_CONTAINER, X3dNode, shorten
from .files import PARSING_PROGRESS, DocumentCache
from .lights_cameras import (
    AMBIENT_LIGHT_NAME,
    LIGHT_TYPES,
    VIEWPOINT_TYPES,
    aim_cameras,
    build_camera,
    build_light,
)
from .prototypes import PrototypeExpander
from .shapes import ShapeBuilder
from .transform import build_transform

_TRANSFORM_TYPES = (
    "Transform",
    "CADPart",
    "EspduTransform",
    "HAnimHumanoid",
    "HAnimJoint",
    "HAnimSite",
)
_GROUPING_TYPES = (
    *_TRANSFORM_TYPES,
    "Anchor",
    "Billboard",
    "CADAssembly",
    "CADFace",
    "CADLayer",
    "Collision",
    "Group",
    "HAnimSegment",
    "Layer",
    "LayerSet",
    "LOD",
    "PickableGroup",
    "StaticGroup",
    "Switch",
    "ViewpointGroup",
)
_CHILD_FIELDS = (
    DEFAULT_CONTAINER,
    "children",
    "choice",
    "layers",
    "level",
    "shape",
    "skeleton",
    "skin",
)
# X3D uses one node of each of these types at a time, and calls it bound. At load, it is the first.
_BINDABLE_TYPES = ("NavigationInfo", "Background", "Fog")
# Nodes whose types start with these have nothing to draw, and get no note.
_INVISIBLE_TYPE_PREFIXES = ("WorldInfo", "Metadata", *ANIMATION_TYPES)
_PARTIAL_SUPPORT_NOTES = {
    "LOD": "LOD shows its first level; the others are there, hidden.",
    "Anchor": "The link of an Anchor is not followed.",
}
_BUILDING_PROGRESS = 0.55  # Building the nodes counts as this fraction of the load.


def read(context: LoadContext) -> Scene:
    """Load an X3D or VRML97 file as a scene."""
    builder = _SceneBuilder(context)
    scene = Scene(*builder.build_file(context.path), ambient=(0, 0, 0), headlight=True)
    _apply_bound_nodes(scene, builder.bound_nodes)
    if builder.shapes.appearances.has_physical_material:
        # X3D lights a PhysicalMaterial with its lights alone, and its headlight has intensity 1.
        scene.update(headlight_lux=1, environment=None)
    if builder.has_cameras:
        limits.check_graph(scene, context.path)
        try:
            aim_cameras(scene)
        except FieldError as error:
            raise LoadError(context.path, str(error), "a Viewpoint") from None
    animations = build_animations(builder.routes, builder.bindings, builder.touch_targets)
    return scene.update(animations=animations)


def _apply_bound_nodes(scene: Scene, bound_nodes: dict[str, X3dNode]) -> None:
    """Set the scene's headlight, ambient light, background and fog."""
    if navigation_info := bound_nodes.get("NavigationInfo"):
        scene.headlight = navigation_info.read_bool("headlight", default=True)
    if light := bound_nodes.get(AMBIENT_LIGHT_NAME):
        scene.ambient = light.read_color("color", default_grey=1) * light.read_fraction(
            "ambientIntensity", default=0
        )
    if background := bound_nodes.get("Background"):
        scene.background = read_background(background)
    if fog := bound_nodes.get("Fog"):
        scene.fog = read_fog(fog)


class _SceneBuilder:
    """A builder of scene nodes. An X3D node is built once, and shared wherever USE names it."""

    def __init__(self, context: LoadContext) -> None:
        self._context = context
        self._documents = DocumentCache(context)
        self._expander = PrototypeExpander(context, self._documents)
        self.routes = self._expander.routes
        self.bindings = FieldBindings(self.routes)
        self.shapes = ShapeBuilder(context, self.bindings)
        self.bound_nodes: dict[str, X3dNode] = {}
        """The main file's first node of each bindable type, and any ambient light, by its name."""
        self.touch_targets: dict[X3dNode, list[Node]] = defaultdict(list)
        """The siblings of each TouchSensor, which are what it senses clicks on."""
        self.has_cameras = False
        self._built_nodes: dict[X3dNode, Node | None] = {}
        self._built_files: dict[Path, list[Node]] = {}
        self._file_stack: list[Path] = []

    @property
    def _is_in_main_file(self) -> bool:
        return len(self._file_stack) == 1

    def build_file(self, path: Path) -> list[Node]:
        """Return the root nodes of the main file or of an inlined one, building them once."""
        resolved = path.resolve()
        if resolved not in self._built_files:
            self._file_stack.append(resolved)
            self._built_files[resolved] = []  # A file that fails is not tried again.
            try:
                roots = self._expander.expand_document(self._documents.open(path))
                self._built_files[resolved] = self._build_children(roots)
            finally:
                self._file_stack.pop()
        return self._built_files[resolved]

    def _build_children(self, nodes: list[X3dNode]) -> list[Node]:
        """Build a group's children with unique names, and record any TouchSensor's targets."""
        built = [self._build_node_once(node) for node in nodes]
        children = with_unique_names(child for child in built if child is not None)
        for node in nodes:
            if node.type == "TouchSensor":
                node.count_toward_work_limit(len(children))
                self.touch_targets[node] += children
        return children

    def _build_node_once(self, node: X3dNode) -> Node | None:
        """Return the scene node for an X3D node, if it has one, building it on first use."""
        if node in self._built_nodes:
            return self._built_nodes[node]
        try:
            scene_node = self._built_nodes[node] = self._build_node(node)
        except FieldError as error:
            raise node.error(str(error)) from None
        if scene_node is not None:
            if not node.read_bool("visible", default=True):
                scene_node.visible = False
            self.bindings.bind_field(
                node, "visible", scene_node, target_field="visible", convert=np.ravel
            )
        progress = _BUILDING_PROGRESS * len(self._built_nodes) / self._expander.node_count
        self._context.report_progress(PARSING_PROGRESS + progress)
        return scene_node

    def _build_node(self, node: X3dNode) -> Node | None:
        """Build a node by its type. One that is not supported leaves a note and gives None."""
        name = node.display_name or node.read_string("name", node.type) or node.type
        if node.type == "Shape":
            return self.shapes.build_shape(node, name)
        if node.type in _GROUPING_TYPES:
            return self._build_group(node, name)
        if node.type == "Inline":
            return self._build_inline(node, name)
        if node.type == "DirectionalLight" and name == AMBIENT_LIGHT_NAME and self._is_in_main_file:
            self.bound_nodes.setdefault(AMBIENT_LIGHT_NAME, node)
            return None
        if node.type in LIGHT_TYPES:
            return build_light(node, name, self.bindings)
        if node.type in VIEWPOINT_TYPES:
            return self._build_viewpoint(node)
        if node.type in _BINDABLE_TYPES:
            if self._is_in_main_file:
                self.bound_nodes.setdefault(node.type, node)
            return None
        if node.type == "Script":
            self._context.note("Script nodes are never run.")
            return None
        if node.type.startswith(_INVISIBLE_TYPE_PREFIXES):
            return None

        # An instance of a missing prototype, or a geospatial node, may still have children to show.
        can_be_group = node.is_prototype_instance or node.type.startswith("Geo")
        if can_be_group and node.nodes_in(DEFAULT_CONTAINER, "children"):
            self._context.note(f"{shorten(node.type)} is drawn as a plain Group.")
            return self._build_group(node, name)
        self._context.note(f"{shorten(node.type)} is not drawn or played.")
        return None

    def _build_viewpoint(self, node: X3dNode) -> Camera:
        """Build a viewpoint's Camera, and record that the scene has cameras."""
        self.has_cameras = True
        description = node.read_string("description", "")
        camera = build_camera(node, node.display_name or description or node.type, self.bindings)
        # X3D never starts at the viewpoint of an inlined file.
        return camera.update(default=self._is_in_main_file)

    def _build_group(self, node: X3dNode, name: str) -> Group:
        """Build a grouping node, with its children."""
        if node.type in _PARTIAL_SUPPORT_NOTES:
            self._context.note(_PARTIAL_SUPPORT_NOTES[node.type])
        members = [child for child in node.nodes_in(*_CHILD_FIELDS) if not child.is_metadata]
        node.charge(len(members), limits.MAX_PLACEMENTS, "placements")
        if node.type in _TRANSFORM_TYPES:
            # NumPy need not warn of overflow, since the fields refuse values that are not finite.
            with np.errstate(over="ignore"):
                return build_transform(node, name, self._build_children(members), self.bindings)
        if node.type in ("Switch", "LOD"):
            return self._build_switch(node, name, members)
        children = self._build_children(members)
        if node.type == "Billboard":
            axis = node.read_vector("axisOfRotation", (0, 1, 0))
            return Billboard(*children, name=name, axis=axis)
        return Group(*children, name=name)

    def _build_switch(self, node: X3dNode, name: str, members: list[X3dNode]) -> Group:
        """Build a Switch or an LOD with all its choices, of which at most one is visible."""
        # A Switch shows nothing by default, and an LOD shows its most detailed level.
        chosen = node.read_float("whichChoice", default=-1) if node.type == "Switch" else 0
        choices = []
        for i, member in enumerate(members):
            # Each choice gets a group to hide, since the node itself may show elsewhere.
            choice = Group(*self._build_children([member]), name=f"choice {i}", visible=i == chosen)
            is_chosen = functools.partial(_is_chosen, i)
            self.bindings.bind_field(node, "whichChoice", choice, "visible", convert=is_chosen)
            choices.append(choice)
        return Group(*choices, name=name)

    def _build_inline(self, node: X3dNode, name: str) -> Group:
        """Build an Inline. If its file is missing or broken, the group is empty and has a note."""
        children: list[Node] = []
        if path := self._find_inline_file(node):
            with self._documents.skipping_if_broken(path):
                children = self.build_file(path)
        node.charge(len(children), limits.MAX_PLACEMENTS, "placements")
        return Group(*children, name=name)

    def _find_inline_file(self, node: X3dNode) -> Path | None:
        """Return the file that an Inline is to load, or None if there is none that can be read."""
        urls = [url.partition("#")[0] for url in node.read_strings("url")]
        if not node.read_bool("load", default=True):
            return None
        path = self._context.find(urls, node.document.path, "Inline", X3D_WORLD_SUFFIXES)
        if path is None:
            return None
        if path in self._file_stack:
            raise node.error(f"{path.name} inlines itself")
        if path.suffix.lower() not in X3D_SUFFIXES:
            self._context.note(f"Inline reads X3D and VRML, not {path.name}.")
            return None
        return path


def _is_chosen(index: int, which_choice: Array) -> Array:
    """Return, for each key of an animated `whichChoice`, whether it selects this index."""
    is_selected: Array = which_choice.ravel() == index
    return is_selected
