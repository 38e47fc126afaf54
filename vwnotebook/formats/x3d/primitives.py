"""The conversion of X3D's Box, Sphere, Cone and Cylinder.

The standard requires sizes above 0, but files use 0 for a flat box or a disc.
"""

from ...geometry.mesh import Geometry
from ...geometry.primitives import Box, Cone, Cylinder, Sphere
from .document import LENGTH, X3dNode

PRIMITIVE_TYPES = ("Box", "Sphere", "Cone", "Cylinder")
_MIN_THICKNESS = 1e-9  # A size of 0 becomes this fraction of the primitive's width.


def build_primitive(node: X3dNode) -> Geometry | None:
    """Return the geometry for any of the `PRIMITIVE_TYPES`, or None if it has no extent."""
    if node.type == "Box":
        size = abs(node.read_vector("size", (2, 2, 2), LENGTH))
        return Box(size.clip(_MIN_THICKNESS * size.max())) if size.any() else None

    radius = abs(node.read_float("bottomRadius" if node.type == "Cone" else "radius", 1, LENGTH))
    if node.type == "Sphere":
        return Sphere(radius) if radius else None

    height = abs(node.read_float("height", default=2, unit=LENGTH)) or _MIN_THICKNESS * radius
    if not radius:
        return None
    side = node.read_bool("side", default=True)
    bottom = node.read_bool("bottom", default=True)
    if node.type == "Cone":
        return Cone(radius, height, side=side, bottom=bottom)
    return Cylinder(
        radius, height, side=side, bottom=bottom, top=node.read_bool("top", default=True)
    )
