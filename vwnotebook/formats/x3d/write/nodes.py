"""Writing a scene as X3D's nodes.

A placement is one occurrence of a node in the scene. A node that several groups share is written
once, and its other placements USE it.
"""

import functools
from collections import defaultdict

import numpy as np

from .... import quaternions
from ....drawlist.snapshot import SceneSnapshot
from ....scene.nodes.billboard import Billboard
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape
from ...export.save_context import SaveContext
from ...export.snapshots import draw_list_at_rest, placed_shapes
from ...export.trs import trs_chain
from .animation import NODE_FIELDS, AnimationWriter
from .builder import Element, Fields, X3dBuilder, add_node
from .capabilities import CAPABILITIES
from .environment import add_environment
from .lights_cameras import PeakLight, add_light, add_viewpoint, note_lighting_differences
from .shapes import ShapeWriter


def write(scene: Scene, context: SaveContext) -> bytes:
    """Return the scene in X3D's XML encoding, and queue the images of its textures."""
    with draw_list_at_rest(scene, context, with_hidden=True) as draw_list:
        snapshot = SceneSnapshot(draw_list, with_hidden=True)
        context.note_missing_features(snapshot, CAPABILITIES)
        visible_placements = SceneSnapshot(draw_list).placements
        lights = [light for _, light in visible_placements.of_type(Light) if light.on]
        has_headlight = not lights if scene.headlight == "auto" else bool(scene.headlight)

        builder = X3dBuilder(context)
        add_environment(builder, scene, visible_placements, has_headlight)
        note_lighting_differences(visible_placements, context)
        animations = AnimationWriter(builder, snapshot.animations)
        shapes = ShapeWriter(builder, animations, PeakLight.of(scene, lights, has_headlight))
        _NodeWriter(builder, snapshot, animations, shapes).add_scene()
    return builder.encode(animations.finish())


class _NodeWriter:
    """A writer of a scene's hierarchy. Its methods take the index of a placement."""

    def __init__(
        self,
        builder: X3dBuilder,
        snapshot: SceneSnapshot,
        animations: AnimationWriter,
        shapes: ShapeWriter,
    ) -> None:
        self._builder = builder
        self._animations = animations
        self._shapes = shapes
        self._placements = snapshot.placements
        self._placed_shapes = placed_shapes(snapshot)
        self._children: dict[int, list[int]] = defaultdict(list)
        for index, parent in enumerate(snapshot.placements.parents):
            self._children[parent].append(index)

    def add_scene(self) -> None:
        """Add all of a scene's nodes. The scene itself gets one only if it needs a Transform."""
        root = 0
        if self._needs_transform(self._placements.nodes[root]):
            self._add_or_use(self._builder.scene, root)
            return
        for index in self._children[root]:
            self._add_or_use(self._builder.scene, index)

    def _add_or_use(self, parent: Element, index: int) -> None:
        """Add a placement's node and all below it, or USE the node if it is already written."""
        node = self._placements.nodes[index]
        self._builder.add_shared(parent, node, lambda: self._add_new(parent, index))

    def _add_new(self, parent: Element, index: int) -> Element:
        """Write a placement's node and all below it, and return the element that holds them."""
        builder, node = self._builder, self._placements.nodes[index]
        if isinstance(node, Camera):
            return add_viewpoint(builder, self._animations, parent, node)

        can_stand_without_transform = isinstance(node, Light | Shape | Billboard)
        if self._needs_transform(node) or not can_stand_without_transform:
            top, innermost = self._add_transforms(parent, node)
            self._add_content(innermost, index, has_transform=True)
            return top

        elements = self._add_content(parent, index, has_transform=False)
        if len(elements) == 1:
            top = elements[0]
        else:
            top = add_node(parent, "Group")
            top.extend(elements)
        builder.define(top, node.name)
        return top

    def _add_content(self, parent: Element, index: int, *, has_transform: bool) -> list[Element]:
        """Add a node's shapes, lights or children, but not its transform.

        Return the elements for the node itself. A plain Group has none, only children.
        """
        node = self._placements.nodes[index]
        if index in self._placed_shapes:
            return self._shapes.add(parent, self._placed_shapes[index])
        if isinstance(node, Light):
            return add_light(
                self._builder, self._animations, parent, node, has_transform=has_transform
            )

        elements = []
        if isinstance(node, Billboard):
            parent = add_node(parent, "Billboard", axisOfRotation=node.axis)
            elements.append(parent)
            if not has_transform:  # It must take its name before a child can.
                self._builder.define(parent, node.name)
        for child in self._children[index]:
            self._add_or_use(parent, child)
        return elements

    def _needs_transform(self, node: Node) -> bool:
        """Return whether a node is transformed, hidden or animated, or starts an animation."""
        is_moved = any(
            track.field in NODE_FIELDS
            for tracks in self._animations.tracks_of(node).values()
            for track in tracks
        )
        is_transformed = bool((node.local_matrix != np.eye(4)).any())
        return is_moved or is_transformed or not node.visible or self._animations.is_trigger(node)

    def _add_transforms(self, parent: Element, node: Node) -> tuple[Element, Element]:
        """Add nested Transforms for a node's matrix. Return the outermost and the innermost."""
        transforms = []
        for depth in range(len(trs_chain(node))):
            transform = add_node(parent, "Transform")
            if depth == 0:
                self._builder.define(transform, node.name)
            self._animations.set_fields(
                transform,
                node,
                functools.partial(_transform_fields, depth=depth),
                plays_field=lambda field: field in NODE_FIELDS,
            )
            transforms.append(transform)
            parent = transform
        self._animations.add_touch_sensors(transforms[-1], node)
        return transforms[0], transforms[-1]


def _transform_fields(node: Node, depth: int) -> Fields:
    """Return the fields of one of a node's nested Transforms. The outermost has depth 0."""
    chain = trs_chain(node)
    # A track may take the shear out of a matrix, and then the chain is shorter.
    translation, rotation, scale = chain[min(depth, len(chain) - 1)]
    fields: Fields = {
        "translation": translation,
        "rotation": quaternions.to_axis_angle(rotation),
        "scale": scale,
    }
    if depth == 0:
        fields["visible"] = node.visible
    return fields
