"""Notes about arrays that a mesh accepts, but may have read differently from how they were meant.

A mesh keeps one note for each subject: "faces", "colors", or the extra "columns" of its positions.
"""

from collections.abc import Mapping

import numpy as np

from .face_checks import are_tetrahedra

TRIANGLE_SOUP_NOTE = (
    "Positions of the shape (m, 3, 3) are drawn as points. If they are the corners of m "
    "triangles, give faces=range(3 * m)."
)
_TETRAHEDRA_NOTE = (
    "A mesh's faces seem to be tetrahedra, and are drawn as quads. To see them as a solid, "
    "give them as tetrahedra=."
)


def notes_for_assignment(
    assigned: Mapping[str, object], state: Mapping[str, object], *, has_equal_counts: bool
) -> dict[str, str]:
    """Return notes on the fields that were just assigned, by subject.

    An empty note withdraws an earlier one. `assigned` has the new values, `state` has all of the
    mesh's values, and `has_equal_counts` says whether it has as many faces as vertices.
    """
    notes = {}
    if "faces" in assigned:
        faces = assigned["faces"]
        is_tetrahedral = isinstance(faces, np.ndarray) and are_tetrahedra(faces)
        notes["faces"] = _TETRAHEDRA_NOTE if is_tetrahedral else ""

    if "colors" in assigned or "normals" in assigned:
        notes["columns"] = ""  # The user has now said what the normals or colours are.

    if not has_equal_counts:
        notes["colors"] = ""
    elif "colors" in assigned or "colors_per" in assigned:
        colors = state["colors"]
        if isinstance(colors, np.ndarray) and not state.get("colors_per"):
            notes["colors"] = vertex_or_face_note(owner="A mesh", count=len(colors), field="colors")
        else:
            notes["colors"] = ""
    return notes


def vertex_or_face_note(owner: str, count: int, field: str) -> str:
    """Return the note for an array whose length is both the vertex count and the face count."""
    return (
        f"{owner} has {count:,} vertices and {count:,} faces, so its {field} are taken as the "
        f'vertices\'. Set {field}_per to "face" or "vertex" to say which they are.'
    )
