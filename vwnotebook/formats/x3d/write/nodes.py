"""Writing a scene as X3D's nodes.

A node that several groups share is written once, and its other placements USE it.
"""

import functools

import numpy as np

from .... import quaternions
from ....animation.evaluate import animations_in
from ....scene.graph import links
from ....scene.graph.placements import flatten
from ....scene.nodes.billboard import Billboard
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape
from ...export.rest_pose import in_rest_pose
from ...export.save_context import SaveContext
from ...export.trs import trs_chain
from .animation import NODE_FIELDS, AnimationWriter
from .builder import Element, Fields, X3dBuilder, add_node
from .environment import add_environment
from .lights_cameras import PeakLight, add_light, add_viewpoint, note_lighting_differences
from .shapes import ShapeWriter


def write(scene: Scene, context: SaveContext) -> bytes:
    """Return the scene in X3D's XML encoding, and queue the images of its textures."""
    animations = animations_in(flatten(scene, with_hidden=True))
    tracks = [track for animation in animations for track in animation.tracks]
    with in_rest_pose(tracks, context):
        builder = X3dBuilder(context)
        animation_writer = AnimationWriter(builder, animations)
        placements = flatten(scene)
        lights = [light for _, light in placements.of_type(Light) if light.on]
        has_headlight = not lights if scene.headlight == "auto" else bool(scene.headlight)
        add_environment(builder, scene, placements, has_headlight)
        note_lighting_differences(placements, context)
        peak_light = PeakLight.of(scene, lights, has_headlight)
        _NodeWriter(builder, animation_writer, peak_light).add_scene(scene)
    return builder.encode(animation_writer.finish())


class _NodeWriter:
    """A writer of a scene's hierarchy."""

    def __init__(
        self, builder: X3dBuilder, animations: AnimationWriter, peak_light: PeakLight
    ) -> None:
        self._builder = builder
        self._animations = animations
        self._shapes = ShapeWriter(builder, animations, peak_light)

    def add_scene(self, scene: Scene) -> None:
        """Add all of a scene's nodes. The scene itself gets one only if it needs a Transform."""
        top_nodes = [scene] if self._needs_transform(scene) else list(scene)
        for node in top_nodes:
            self._add(self._builder.scene, node)

    def _add(self, parent: Element, node: Node) -> None:
        """Add a node and all below it, or USE it if it is already written."""
        self._builder.add_shared(parent, node, lambda: self._add_new(parent, node))

    def _add_new(self, parent: Element, node: Node) -> Element:
        """Write a node and all below it, and return the one element that holds them."""
        builder = self._builder
        if node.drawable().captions:
            builder.context.leave_out("labels")
        if isinstance(node, Camera):
            return add_viewpoint(builder, self._animations, parent, node)

        has_content = isinstance(node, Light | Shape | Billboard)
        if self._needs_transform(node) or not has_content:
            top, innermost = self._add_transforms(parent, node)
            self._add_content(innermost, node, has_transform=True)
            return top

        elements = self._add_content(parent, node, has_transform=False)
        if len(elements) == 1:
            top = elements[0]
        else:
            top = add_node(parent, "Group")
            top.extend(elements)
        builder.define(top, node.name)
        return top

    def _add_content(self, parent: Element, node: Node, *, has_transform: bool) -> list[Element]:
        """Add all of a node but its transform. Return any elements that stand for the node."""
        if isinstance(node, Shape):
            source = links.mesh_data(node)
            assert source is not None
            return self._shapes.add(parent, node, source)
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
        for child in links.children_of(node):
            self._add(parent, child)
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
        "rotation": quaternions.to_axes(rotation),
        "scale": scale,
    }
    if depth == 0:
        fields["visible"] = node.visible
    return fields
