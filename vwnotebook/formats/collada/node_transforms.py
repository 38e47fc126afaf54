"""The matrix that the transformation elements of a COLLADA <node> compose to."""

from collections.abc import Mapping

import numpy as np

from ... import transforms
from ...transforms import Array
from ..markup import Element, find_all, local_name
from .document import Document

TRANSFORM_SIZES = {"matrix": 16, "translate": 3, "scale": 3, "rotate": 4, "lookat": 9}
"""The number of values in each transformation element that is supported."""


def node_matrix(
    document: Document, node: Element, overrides: Mapping[Element, Array] | None = None
) -> Array:
    """Return a <node>'s local 4x4 matrix.

    `overrides` has values to use in place of those in the file, for animated elements.
    """
    matrix = np.eye(4)
    for element in find_all(node, "*"):
        kind = local_name(element)
        if kind == "skew":
            document.context.note("A <skew> is not applied.")
        elif kind in TRANSFORM_SIZES:
            if overrides and element in overrides:
                values = overrides[element]
            else:
                values = document.read_vector(element, TRANSFORM_SIZES[kind])
            matrix = matrix @ _element_matrix(document, element, kind, values)
    return matrix


def _element_matrix(document: Document, element: Element, kind: str, values: Array) -> Array:
    """Return the 4x4 matrix of one transformation element, whose tag is `kind`."""
    if kind == "matrix":
        return values.reshape(4, 4)
    if kind == "translate":
        return transforms.translation(*values)
    if kind == "scale":
        return transforms.scale(*values)
    if kind == "rotate":
        axis, degrees = values[:3], values[3]
        return transforms.rotation(degrees, axis) if axis.any() else np.eye(4)

    # What remains is a <lookat>. It places the node, so it is the inverse of a view matrix.
    eye, target, up = values.reshape(3, 3)
    if not ((eye - target).any() and up.any()):
        raise document.error(element, "it gives no direction")
    return np.linalg.pinv(transforms.look_at(eye, target, up))
