"""A scene as X3D's nodes."""

import functools
from typing import Any

import numpy as np

from .... import quaternions
from ....animation.evaluate import animations_in
from ....scene.graph import links
from ....scene.graph.placements import flatten
from ....scene.nodes.billboard import Billboard
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Group, Scene
from ....scene.nodes.light import Light
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape
from ...export.baking import in_rest_pose, steps_of
from ...export.save_context import SaveContext
from .draft import OF_NODES, Fields, X3dBuilder
from .fixtures import add_lights, add_settings, add_viewpoint
from .shapes import add_shapes


def write(scene: Scene, context: SaveContext) -> bytes:
    """The whole file."""
    animations = animations_in(flatten(scene, with_hidden=True))
    with in_rest_pose((track for one in animations for track in one.tracks), context):
        builder = X3dBuilder(context, animations)
        add_settings(builder, scene, flatten(scene))
        for node in [scene] if _needs_transform(builder, scene) else scene:
            _add(builder, builder.scene, node)
    return builder.file()


def _needs_transform(builder: X3dBuilder, node: Node) -> bool:
    moves = any(
        t.field in OF_NODES for tracks in builder.tracks.get(node, {}).values() for t in tracks
    )
    return (
        moves
        or not node.visible
        or bool((node.local_matrix != np.eye(4)).any() or builder.triggered(node))
    )


def _add(builder: X3dBuilder, parent: Any, node: Node) -> None:
    builder.shared(parent, node, lambda: _node(builder, parent, node))


def _node(builder: X3dBuilder, parent: Any, node: Node) -> Any:
    if node.drawable().captions:
        builder.context.leave_out("labels")
    if isinstance(node, Camera):
        return add_viewpoint(builder, parent, node)
    outer, inner = None, parent
    if _needs_transform(builder, node) or not isinstance(node, Light | Shape | Billboard):
        for i in range(len(steps_of(node))):
            inner = builder.add(inner, "Transform")
            if outer is None:
                builder.name(outer := inner, node.name)
            builder.follow(inner, node, functools.partial(_step, index=i), OF_NODES.__contains__)
        for animation in builder.triggered(node):
            sensor, clock = builder.add(inner, "TouchSensor"), builder.clock(animation)
            builder.connect(animation, sensor, "touchTime", clock, "set_startTime")
    made = []
    if isinstance(node, Shape):
        made = add_shapes(builder, inner, node)
    elif isinstance(node, Light):
        made = add_lights(builder, inner, node, has_transform=outer is not None)
    elif isinstance(node, Billboard):
        made = [inner := builder.add(inner, "Billboard", axisOfRotation=node.axis)]
    if outer is None and len(made) != 1:
        (outer := builder.add(parent, "Group")).extend(made)
    outer = made[0] if outer is None else outer
    builder.name(outer, node.name)
    for child in links.children_of(node) if isinstance(node, Group) else ():
        _add(builder, inner, child)
    return outer


def _step(own: Node, index: int) -> Fields:
    steps = steps_of(own)
    translation, rotation, scale = steps[min(index, len(steps) - 1)]
    fields = {"translation": translation, "rotation": quaternions.to_axes(rotation), "scale": scale}
    return fields | ({} if index else {"visible": own.visible})
