"""Making one Mesh of cells of several types, as meshio and VTK have them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...geometry import arrays
from ...geometry.arrays import Polygons
from ...geometry.cells import cells_of_faces
from ...geometry.mesh import Mesh
from ...geometry.named_arrays import combine_named_arrays
from ...transforms import Array

# These are the corners of each solid cell as those of a hexahedron, in VTK's order.
_AS_HEXAHEDRON = {
    "tetra": [0, 1, 2, 2, 3, 3, 3, 3],
    "pyramid": [0, 1, 2, 3, 4, 4, 4, 4],
    "wedge": [0, 1, 2, 2, 3, 4, 5, 5],
    "voxel": [0, 1, 3, 2, 4, 5, 7, 6],
    "hexahedron": [0, 1, 2, 3, 4, 5, 6, 7],
}
# A polygon has only corners, so its count is None, which slices them all.
_FLAT_CELL_CORNER_COUNTS = {"triangle": 3, "quad": 4, "polygon": None}


class CellBlock(NamedTuple):
    """Some cells of one type."""

    type: str
    """meshio's name for the type, such as "tetra10"."""
    nodes: Array
    """The (n, k) vertex indices. A cell of higher order lists its corners first."""
    rows: Array
    """The index of each cell among all the cells, and so in an array of cell data."""

    @property
    def kind(self) -> str:
        """The type without its order, since a "tetra10" is drawn as a "tetra"."""
        return self.type.rstrip("0123456789")


def mesh_from_blocks(
    positions: Array,
    blocks: list[CellBlock],
    point_data: Mapping[str, Array],
    cell_data: Mapping[str, Array],
) -> tuple[Mesh, list[str]]:
    """Return a mesh of some cells, and notes on those that it leaves out.

    A flat cell that is a face of a solid one is left out silently, since that face is drawn.
    """
    blocks = [block for block in blocks if len(block.rows)]
    solids = [block for block in blocks if block.kind in _AS_HEXAHEDRON]
    flats = [
        block._replace(nodes=block.nodes[:, : _FLAT_CELL_CORNER_COUNTS[block.kind]])
        for block in blocks
        if block.kind in _FLAT_CELL_CORNER_COUNTS
    ]
    lines = [block.nodes[:, :2] for block in blocks if block.kind == "line"]
    points = [block.nodes.ravel() for block in blocks if block.kind == "vertex"]
    known_kinds = {*_AS_HEXAHEDRON, *_FLAT_CELL_CORNER_COUNTS, "line", "vertex"}
    skipped_types = dict.fromkeys(block.type for block in blocks if block.kind not in known_kinds)

    mesh = Mesh(
        positions,
        lines=np.concatenate(lines) if lines else None,
        points=np.concatenate(points) if points else None,
    )
    rows = [np.empty(0, np.intp)]
    if solids:
        cells, solid_rows = _join_solids(solids)
        mesh.update(**{"tetrahedra" if cells.shape[1] == 4 else "hexahedra": cells})
        rows.append(solid_rows)
        flats = [_without_faces_of(cells, block) for block in flats]
    if flats := [block for block in flats if len(block.rows)]:
        faces = [mesh.faces, *(block.nodes for block in flats)]
        corners, sizes = zip(*map(arrays.corners_and_sizes, faces))
        mesh.faces = Polygons(np.concatenate(corners), np.concatenate(sizes))
        rows += [block.rows for block in flats]

    drawn_rows = np.concatenate(rows)
    drawn_data = {name: np.asarray(array)[drawn_rows] for name, array in cell_data.items()}
    mesh.data = combine_named_arrays(
        point_data, drawn_data if len(drawn_rows) else {}, len(positions)
    )
    return mesh, [f"Cells of the type {name!r} were skipped." for name in skipped_types]


def _join_solids(blocks: list[CellBlock]) -> tuple[Array, Array]:
    """Return solid cells in their order, as tetrahedra if all are those, and the row of each."""
    are_tetrahedra = all(block.kind == "tetra" for block in blocks)
    cells = np.concatenate(
        [
            block.nodes[:, :4] if are_tetrahedra else block.nodes[:, _AS_HEXAHEDRON[block.kind]]
            for block in blocks
        ]
    )
    rows = np.concatenate([block.rows for block in blocks])
    order = np.argsort(rows, kind="stable")
    return cells[order], rows[order]


def _without_faces_of(cells: Array, block: CellBlock) -> CellBlock:
    """Return the flat cells of a block that are no face of any solid cell."""
    is_free = cells_of_faces(cells, block.nodes) < 0
    return block._replace(nodes=block.nodes[is_free], rows=block.rows[is_free])
