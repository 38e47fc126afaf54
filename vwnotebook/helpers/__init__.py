"""Nodes that show what cannot be seen: axes, a grid, bounds, normals, lights and cameras.

Those that follow another node draw where it is, whichever group they are added to.
"""

from .fixed import Axes, Grid, Skeleton
from .followers import BoundingBox, Frustum, LightMarker, Normals

__all__ = ["Axes", "BoundingBox", "Frustum", "Grid", "LightMarker", "Normals", "Skeleton"]
