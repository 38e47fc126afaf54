"""The sizes of a shape's points, which may be one for all or one for each."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...fields import values
from ...geometry.mesh import Mesh, mesh_data_of
from ...tensors import as_array
from ...transforms import Array


@dataclass(frozen=True)
class NumberOrArray(values.Between):
    """A converter for a number in a range, or for an array with a number for each position.

    In an array, 0 and NaN are allowed too, and hide their points.
    """

    def __call__(self, value: object) -> Any:
        if isinstance(value, int | float | str) or as_array(value).ndim == 0:
            return super().__call__(value)
        sizes = np.nan_to_num(as_array(value, float), posinf=-1).ravel()
        if not len(sizes) or sizes.min() < 0 or sizes.max() > self.high:
            limit = f"from 0 to {self.high:g}" if self.high < np.inf else "of at least 0"
            raise ValueError(f"expected one number, or a number {limit} for each position")
        return values.frozen(sizes)


class PointSizes(NamedTuple):
    """The diameters in pixels of a shape's points, or their radii in the world."""

    largest: float
    fractions: Array | None = None
    """Each of the Mesh's vertices' size as a share of the largest, or None if all have that."""
    drawn_fractions: Array | None = None
    """The share of each vertex of the MeshData, which is what a browser is sent."""

    @classmethod
    def of(cls, sizes: float | Array, mesh: Mesh) -> "PointSizes":
        """Match sizes to a mesh, or raise a ValueError if there is not one for each position."""
        if not isinstance(sizes, np.ndarray):
            return cls(sizes)

        mesh_data = mesh_data_of(mesh)
        file_vertices = mesh_data.file_vertices
        if len(sizes) != len(mesh.positions):
            if file_vertices is None or len(sizes) != file_vertices.max() + 1:
                raise ValueError(
                    f"{len(sizes)} sizes of points for {len(mesh.positions)} positions"
                )
            sizes = sizes[file_vertices]

        largest = float(sizes.max()) or 1.0
        fractions = values.frozen((sizes / largest).astype(np.float32))
        source = mesh_data.source_vertices
        drawn = fractions if source is None else values.frozen(fractions[source])
        return cls(largest, fractions, drawn)
