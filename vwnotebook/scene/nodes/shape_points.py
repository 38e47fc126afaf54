"""The sizes with which a shape draws its points."""

from typing import Any

import numpy as np

from ...fields.live import cache_of
from ...geometry.mesh import mesh_data_of
from .point_sizes import PointSizes
from .shape import Shape, has_spheres


def point_sizes_of(shape: Shape) -> PointSizes:
    """Return the radii of a shape's spheres, or else the diameters of its points.

    If an array of them no longer fits the mesh, all the points have its mean.
    """
    sizes = radii_or_diameters(shape)
    if not isinstance(sizes, np.ndarray):
        return PointSizes(sizes)

    def match_to_mesh() -> PointSizes:
        try:
            return PointSizes.of(sizes, shape.geometry.mesh)
        except ValueError:
            return PointSizes(float(sizes.mean()))

    return cache_of(shape).get("point sizes", match_to_mesh, (sizes, mesh_data_of(shape.geometry)))


def radii_or_diameters(shape: Shape) -> Any:
    """Return the value of whichever of `point_radius` and `point_size` is in use."""
    return shape.point_radius if has_spheres(shape) else shape.point_size
