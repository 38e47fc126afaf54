"""Checks that the arrays of a Mesh agree with each other. Each raises a Conflict if they do not."""

from collections.abc import Collection

from ..fields.field import Conflict
from .arrays import Polygons
from .mesh_data import ATTRIBUTES
from .tessellation import CELL_FIELDS, MeshState, count_cells

_PER_VERTEX_ONLY = ("normals", "uvs", "uvs2", "tangents")
# The checks take this, or an empty string, as the `hint` that ends their error messages.
_UPDATE_HINT = "; mesh.update(...) changes several arrays at once"


def count_faces(state: MeshState) -> int:
    """Return the number of a mesh's faces, without recovering them from its triangles."""
    triangulation = state.get("_triangulation")  # A loaded mesh may have this in place of faces.
    if triangulation is None:
        return len(state["faces"])
    _, face_of_triangle = triangulation
    return int(face_of_triangle[-1]) + 1


def check_mesh(state: MeshState, assigned: Collection[str], *, is_edit: bool) -> None:
    """Check the state that a mesh would have after the fields named in `assigned` were set.

    `is_edit` says whether the mesh exists already, in which case the errors suggest `update`.
    """
    hint = _UPDATE_HINT if is_edit else ""
    vertex_count = len(state["positions"])
    face_count = count_faces(state)
    _check_attribute_lengths(state, vertex_count, face_count, hint)
    _check_colors_per(state, vertex_count, face_count)
    _check_morph_targets(state, vertex_count, hint)
    _check_indices(state, ("faces", "lines", "points"), assigned, hint)


def check_cells(state: MeshState, assigned: Collection[str], *, is_edit: bool) -> None:
    """Check a mesh's solid cells, which comes before its faces are found from them."""
    if all(len(state[name]) for name in CELL_FIELDS):
        raise Conflict("Mesh: give tetrahedra or hexahedra, not both")
    _check_indices(state, CELL_FIELDS, assigned, _UPDATE_HINT if is_edit else "")


def _check_attribute_lengths(
    state: MeshState, vertex_count: int, face_count: int, hint: str
) -> None:
    """Check that each attribute and named array has a row per vertex, or per face if it may."""
    arrays = {name: state[name] for name in ATTRIBUTES if state[name] is not None}
    for name, array in state.get("data", {}).items():
        arrays[f"rows of data {name!r}"] = array

    for label, array in arrays.items():
        cell_count = 0 if label in ATTRIBUTES else count_cells(state)
        if cell_count and len(array) == cell_count:
            continue
        can_be_per_face = face_count > 0 and label not in _PER_VERTEX_ONLY
        if len(array) == vertex_count or (can_be_per_face and len(array) == face_count):
            continue
        expected = f"{vertex_count} positions"
        if can_be_per_face:
            expected += f" or {face_count} faces"
        if cell_count:
            expected += f" or {cell_count} cells"
        raise Conflict(f"Mesh: {len(array)} {label} for {expected}{hint}")


def _check_colors_per(state: MeshState, vertex_count: int, face_count: int) -> None:
    """Check that the number of colours is the one that `colors_per` promises."""
    colors = state["colors"]
    colors_per = state.get("colors_per")
    if colors is None or colors_per is None:
        return

    expected = vertex_count if colors_per == "vertex" else face_count
    if len(colors) != expected:
        noun = "positions" if colors_per == "vertex" else "faces"
        raise Conflict(
            f"Mesh: colors_per is {colors_per!r}, but there are {len(colors)} colors for "
            f"{expected} {noun}; set it to None"
        )


def _check_morph_targets(state: MeshState, vertex_count: int, hint: str) -> None:
    """Check that each morph target has an offset for every vertex."""
    for name in "morphs", "morph_normals":
        targets = state.get(name)
        if targets is not None and targets.shape[1] != vertex_count:
            raise Conflict(
                f"Mesh: the {name} move {targets.shape[1]} vertices, of {vertex_count} "
                f"positions{hint}"
            )


def _check_indices(
    state: MeshState, names: Collection[str], assigned: Collection[str], hint: str
) -> None:
    """Check that the index arrays with these names use only vertices that exist."""
    vertex_count = len(state["positions"])
    for name in names:
        if name not in assigned and "positions" not in assigned:
            continue
        indices = state[name]
        if name == "faces" and state.get("_triangulation"):
            indices, _ = state["_triangulation"]
        elif isinstance(indices, Polygons):
            indices = indices.corners
        if not len(indices) or indices.max() < vertex_count:
            continue

        if name in assigned and indices.max() == vertex_count and indices.min() > 0:
            hint = "; they seem to count from 1, so subtract 1"
        label = "triangles" if name == "faces" and "triangles" in assigned else name
        raise Conflict(
            f"Mesh: {label} use index {indices.max()}, but the {vertex_count} positions count "
            f"from 0{hint}"
        )
