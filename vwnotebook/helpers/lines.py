"""The meshes of lines that helpers are drawn with, and the names on their axes."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ..geometry.mesh import Mesh
from ..scene.graph.captions import LabelText
from ..transforms import Array

ColorLike = str | ArrayLike
"""A CSS name, a hex string, or RGB or RGBA numbers in 0..1."""

BOX_EDGES = np.array([(i, i | bit) for i in range(8) for bit in (1, 2, 4) if not i & bit])
"""The (12, 2) edges of a box, as indices into `geometry.extent.BOX_CORNERS`.

Each bit of a corner's index gives its side on one axis, so an edge's ends differ in one bit.
"""

MAX_LABEL_LENGTH = 100  # characters


def segment_mesh(endpoints: ArrayLike, **fields: object) -> Mesh:
    """Return a mesh of separate lines. Each takes the next two of the (..., 3) `endpoints`."""
    points = np.reshape(endpoints, (-1, 3))
    return Mesh(points, faces=None, lines=np.arange(len(points)).reshape(-1, 2), **fields)


def lines_from_origin(points: Array) -> Array:
    """Return the (n, 2, 3) lines from the origin to (n, 3) points."""
    return np.stack([np.zeros_like(points), points], axis=1)


def axis_names(labels: bool | Sequence[str]) -> list[str]:
    """Return the three names that a helper's `labels` argument asks for, or none for False."""
    if isinstance(labels, bool):
        return ["x", "y", "z"] if labels else []
    if not hasattr(labels, "__len__") or len(labels) != 3:
        raise ValueError(f"labels must be True, False or three names, not {labels!r}")
    return list(map(LabelText(MAX_LABEL_LENGTH), labels))
