"""How large a scene is, which decides the ranges of its sliders."""

import numpy as np

from ...fields.controls import Reach
from ...geometry.bounding_volumes import bounds
from ...scene.graph.placements import flatten
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...transforms import Array

NOWHERE = Reach(np.zeros(3), 2.0)


def reach_of(node: Node, origin: Array | None = None) -> Reach | None:
    """The centre and radius of what a node draws."""
    box = bounds(flatten(node, origin).volumes)
    radius = 0.0 if box is None else float(np.linalg.norm(box[1] - box[0])) / 2
    return Reach(box.mean(0), radius) if box is not None and radius else None


def surroundings(node: Node) -> Reach:
    """The whole scene that a node is in, seen from its parent's space, or a light's own."""
    root, to_root = node, node.local_matrix if isinstance(node, Light) else np.eye(4)
    while root.parents:
        root = root.parents[0]
        to_root = root.local_matrix @ to_root
    if reach := reach_of(root, np.linalg.pinv(to_root)):
        return reach
    if isinstance(node, Camera):
        return Reach(np.array(node.target), node.distance / 2)
    return NOWHERE
