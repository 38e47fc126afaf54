"""The check that two meshes have the same vertices and faces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..geometry.mesh import Geometry
from ..scene.nodes.shape import Shape
from ..transforms import Array
from .failure import CheckFailed, format_value, require

MeshLike = Shape | Geometry | tuple[ArrayLike, Iterable[Iterable[int]]]
Face = tuple[int, ...]
"""The indices of a polygon's vertices, in order round it."""

_NO_MATCH = -1


def same_mesh(mesh: MeshLike, reference: MeshLike, tolerance: float = 1e-4) -> None:
    """Check that two meshes have the same vertices and faces, however those are numbered.

    A face may start at any corner, but must run the same way round.

    Parameters
    ----------
    mesh : Mesh, Shape, geometry or (positions, faces)
        The student's mesh. In a pair, the positions are (n, 3), and each face is a sequence of
        indices from 0. A shape's transform is ignored.
    reference : Mesh, Shape, geometry or (positions, faces)
        The right mesh.
    tolerance : float, default 1e-4
        How far each coordinate of a vertex may be out, in the mesh's units.

    Raises
    ------
    CheckFailed
        If the counts differ, a vertex is out of place, or a face is wrong or reversed.
    """
    positions, faces = _positions_and_faces(mesh)
    goal_positions, goal_faces = _positions_and_faces(reference)
    _require_count("faces", len(faces), len(goal_faces))
    _require_count("vertices", len(positions), len(goal_positions))

    vertex_map = _match_vertices(positions, goal_positions, tolerance)
    if _NO_MATCH in vertex_map:
        stray = positions[vertex_map.index(_NO_MATCH)]
        nearest = goal_positions[np.linalg.norm(goal_positions - stray, axis=1).argmin()]
        raise CheckFailed(
            f"{vertex_map.count(_NO_MATCH)} vertices are out of place: one is at "
            f"{format_value(stray)}, and the nearest in the goal is at {format_value(nearest)}"
        )

    # The goal (the reference) is matched with itself, so its coincident vertices share an index.
    goal_vertex_map = _match_vertices(goal_positions, goal_positions, tolerance)
    wrong_faces = _count_faces(faces, vertex_map) - _count_faces(goal_faces, goal_vertex_map)
    if wrong_faces:
        reversed_goal_faces = _count_faces([face[::-1] for face in goal_faces], goal_vertex_map)
        raise CheckFailed(_describe_wrong_faces(wrong_faces, reversed_goal_faces, goal_positions))


def _positions_and_faces(mesh: MeshLike) -> tuple[Array, list[Face]]:
    """Return a mesh's (n, 3) positions and its faces, or fail if it is not a valid mesh."""
    source: Any = mesh  # A student may pass anything, and the conversions below find that out.
    try:
        source = getattr(source, "mesh", source)
        if hasattr(source, "faces"):
            raw_positions, raw_faces = source.positions, source.faces
        else:
            raw_positions, raw_faces = source
        positions = np.array(raw_positions, float).reshape(len(raw_positions), 3)
        faces = [tuple(map(int, face)) for face in raw_faces]
    except (TypeError, ValueError):
        raise CheckFailed(
            f"expected a mesh, or positions and faces, not {format_value(source)}"
        ) from None

    for face in faces:
        is_valid = len(face) > 0 and min(face) >= 0 and max(face) < len(positions)
        require(is_valid, f"the face {face} names a vertex that is not among the {len(positions)}")
    return positions, faces


def _require_count(noun: str, count: int, goal_count: int) -> None:
    """Fail unless the mesh has the right number of `noun`, such as faces."""
    require(count == goal_count, f"the mesh has {count} {noun}, and should have {goal_count}")


def _match_vertices(positions: Array, goal_positions: Array, tolerance: float) -> list[int]:
    """Return, for each position, the index of the first goal position there, or `_NO_MATCH`."""
    vertex_map = []
    for position in positions:
        distances = np.abs(goal_positions - position).max(axis=1)
        matches = np.flatnonzero(distances <= tolerance)
        vertex_map.append(int(matches[0]) if len(matches) else _NO_MATCH)
    return vertex_map


def _count_faces(faces: list[Face], vertex_map: list[int]) -> Counter[Face]:
    """Count how often each face occurs once renumbered, whichever corner it starts at."""
    counts: Counter[Face] = Counter()
    for face in faces:
        renumbered = tuple(vertex_map[vertex] for vertex in face)
        rotations = [renumbered[i:] + renumbered[:i] for i in range(len(renumbered))]
        counts[min(rotations)] += 1
    return counts


def _describe_wrong_faces(
    wrong_faces: Counter[Face], reversed_goal_faces: Counter[Face], goal_positions: Array
) -> str:
    """Name one of the wrong faces by its corners, and say whether only the winding is at fault."""
    other_count = wrong_faces.total() - 1
    unknown_faces = wrong_faces - reversed_goal_faces
    if unknown_faces:
        example = next(iter(unknown_faces))
        fault = "is not in the goal"
        others = f", nor are {other_count} more"
    else:
        example = next(iter(wrong_faces))
        fault = "runs the wrong way round"
        others = f", and so do {other_count} more"

    message = f"the face with the corners {format_value(goal_positions[list(example)])} {fault}"
    return message + others if other_count else message
