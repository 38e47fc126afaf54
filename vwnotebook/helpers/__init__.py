"""Nodes that show what cannot be seen: axes, grids, angles, bounds, normals, lights and cameras.

A helper that follows another node is drawn where that node is, whichever group it is added to.
"""

from .angle import Angle
from .fixed import Axes, Grid, Skeleton
from .followers import BoundingBox, Normals, OpenEdges
from .frustum import Frustum
from .markers import LightMarker

__all__ = [
    "Angle",
    "Axes",
    "BoundingBox",
    "Frustum",
    "Grid",
    "LightMarker",
    "Normals",
    "OpenEdges",
    "Skeleton",
]
