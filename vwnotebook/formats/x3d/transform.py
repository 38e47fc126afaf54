"""Transform nodes, at rest and with parts that ROUTEs move."""

import numpy as np

from ... import transforms
from ...scene.nodes.group import Group
from ...scene.nodes.node import Node
from ...transforms import Array
from .animation import Motion
from .document import LENGTH, Element
from .fixtures import rotation


def transform(element: Element, name: str, children: list[Node], motion: Motion) -> Group:
    """A Group. One that moves has its origin at the `center`, and may need others inside it."""
    if motion.moves(element).isdisjoint(("translation", "rotation", "scale")):
        return Group(*children, name=name, local_matrix=_matrix(element))
    centre, scale = element.vector("center", (0, 0, 0), LENGTH), element.vector("scale", (1, 1, 1))
    is_even = np.ptp(scale) == 0 and "scale" not in motion.moves(element)
    axes = np.eye(4) if is_even else rotation(element, "scaleOrientation")
    if ((back := axes.T @ transforms.translation(*-centre)) != np.eye(4)).any():
        children = [Group(*children, name="offset", local_matrix=back)]
    outer = scaled = Group(*children, name=name, scaling=scale)
    if (axes != np.eye(4)).any():
        outer = Group(
            scaled.update(name="scale", rotation=transforms.euler_angles(axes)), name=name
        )
    outer.update(
        translation=element.vector("translation", (0, 0, 0), LENGTH) + centre,
        rotation=transforms.euler_angles(rotation(element, "rotation")),
    )
    motion.track(element, "translation", outer, "translation", lambda values: values + centre)
    motion.track(element, "rotation", outer, "rotation")
    motion.track(element, "scale", scaled, "scaling")
    return outer


def _matrix(node: Element) -> Array:
    """T · C · R · SR · S · SR⁻¹ · C⁻¹."""
    matrix = rotation(node, "rotation")
    if "scale" in node.fields:
        axes = rotation(node, "scaleOrientation")
        matrix = matrix @ axes @ transforms.scale(*node.vector("scale", (1, 1, 1))) @ axes.T
    centre = node.vector("center", (0, 0, 0), LENGTH)
    matrix[:3, 3] = node.vector("translation", (0, 0, 0), LENGTH) + centre - matrix[:3, :3] @ centre
    return matrix
