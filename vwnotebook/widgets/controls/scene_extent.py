"""The extent of a scene, as a centre and a radius. It decides the ranges of sliders."""

import numpy as np

from ...fields.controls import SceneBoundingSphere
from ...geometry.bounding_volumes import bounds
from ...scene.graph.placements import flatten
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...transforms import Array

DEFAULT_EXTENT = SceneBoundingSphere(
    centre=np.zeros(3), radius=2.0
)  # for when there is nothing to measure


def extent_of(node: Node, parent_matrix: Array | None = None) -> SceneBoundingSphere | None:
    """Return the sphere around the bounding box of what a node draws, or None if it has no size.

    `parent_matrix` is a 4x4 matrix into the space that the result is wanted in.
    """
    box = bounds(flatten(node, parent_matrix).volumes)
    if box is None:
        return None

    low, high = box
    radius = float(np.linalg.norm(high - low)) / 2
    return SceneBoundingSphere(box.mean(axis=0), radius) if radius else None


def extent_around(node: Node) -> SceneBoundingSphere:
    """Return the extent of the whole scene that a node is in, in the space of the node's parent.

    For a light, it is in the light's own space, since that is where its position is.
    """
    root = node
    to_root = node.local_matrix if isinstance(node, Light) else np.eye(4)
    while root.parents:
        root = root.parents[0]
        to_root = root.local_matrix @ to_root

    extent = extent_of(root, np.linalg.pinv(to_root))
    if extent is not None:
        return extent
    if isinstance(node, Camera):
        return SceneBoundingSphere(np.array(node.target), node.distance / 2)
    return DEFAULT_EXTENT
