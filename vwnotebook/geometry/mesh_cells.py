"""What follows for a Mesh's other fields when its solid cells or its faces are assigned."""

import numpy as np

from ..fields.values import FieldValues, frozen
from .cells import cells_of_faces, outer_faces
from .mesh_checks import check_cells
from .tessellation import CELL_FIELDS, MeshState, cells_in


def fields_implied_by_cells(state: MeshState, assigned: FieldValues, is_edit: bool) -> FieldValues:
    """Return "_cell_of_face" if these new values change it, and the outer faces of new cells.

    `state` has the mesh's present values. Cells that are given together with faces keep those.
    """
    implied: FieldValues = {}
    has_new_cells = cells_in(assigned) is not None
    if has_new_cells:  # They replace cells of the other kind too.
        implied = {name: state[name][:0] for name in CELL_FIELDS if name not in assigned}
    new_state = {**state, **implied, **assigned}
    cells = cells_in(new_state)
    if cells is None:
        return implied

    check_cells(new_state, assigned, is_edit=is_edit)
    if has_new_cells and not len(assigned.get("faces", ())):
        implied["faces"], cell_of_face = outer_faces(new_state["positions"], cells)
    elif "faces" in assigned:
        cell_of_face = cells_of_faces(cells, assigned["faces"])
        is_of_no_cell = cell_of_face < 0
        cell_of_face[is_of_no_cell] = len(cells) + np.arange(is_of_no_cell.sum())
    else:
        return implied
    return implied | {"_cell_of_face": frozen(cell_of_face)}
