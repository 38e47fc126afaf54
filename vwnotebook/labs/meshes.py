"""Checks of meshes."""

from collections import Counter
from typing import Any

import numpy as np

from ..transforms import Array
from .failure import CheckFailed, brief, require

Face = tuple[int, ...]


def _parts(mesh: Any) -> tuple[Array, list[Face]]:
    try:
        mesh = getattr(mesh, "mesh", mesh)
        positions, faces = (mesh.positions, mesh.faces) if hasattr(mesh, "faces") else mesh
        positions = np.array(positions, float).reshape(len(positions), 3)
        corners = [tuple(map(int, face)) for face in faces]
    except (TypeError, ValueError):
        raise CheckFailed(f"expected a mesh, or positions and faces, not {brief(mesh)}") from None
    for face in corners:
        is_sound = face and min(face) >= 0 and max(face) < len(positions)
        require(is_sound, f"the face {face} names a vertex that is not among the {len(positions)}")
    return positions, corners


def _nearest(points: Array, others: Array, tolerance: float) -> list[int]:
    """For each point, the first of the others that is there too, or -1."""
    matches = (np.flatnonzero(np.abs(others - p).max(1) <= tolerance) for p in points)
    return [int(found[0]) if len(found) else -1 for found in matches]


def _cycles(faces: list[Face], numbers: list[int]) -> Counter[Face]:
    renumbered = (tuple(numbers[corner] for corner in face) for face in faces)
    return Counter(min(face[i:] + face[:i] for i in range(len(face))) for face in renumbered)


def same_mesh(mesh: Any, reference: Any, tolerance: float = 1e-4) -> None:
    """Two meshes, or pairs of positions and faces, are one whatever their numbering.

    A face may start at any corner, but must run the same way round.
    """
    (points, faces), (goal, goal_faces) = _parts(mesh), _parts(reference)
    for what, own, wanted in ("faces", faces, goal_faces), ("vertices", points, goal):
        require(
            len(own) == len(wanted),
            f"the mesh has {len(own)} {what}, and should have {len(wanted)}",
        )
    numbers, goal_numbers = (_nearest(own, goal, tolerance) for own in (points, goal))
    if -1 in numbers:
        stray = points[numbers.index(-1)]
        nearest = goal[np.linalg.norm(goal - stray, axis=1).argmin()]
        raise CheckFailed(
            f"{numbers.count(-1)} vertices are out of place: one is at {brief(stray)}, "
            f"and the nearest in the goal is at {brief(nearest)}"
        )
    wanted_faces = _cycles(goal_faces, goal_numbers)
    if extra := _cycles(faces, numbers) - wanted_faces:
        turned = extra & _cycles([face[::-1] for face in goal_faces], goal_numbers)
        count, corners = extra.total(), brief(goal[list(next(iter(extra - turned or extra)))])
        fault = "runs the wrong way round" if turned == extra else "is not in the goal"
        others = (
            f", and so do {count - 1} more" if turned == extra else f", nor are {count - 1} more"
        )
        raise CheckFailed(f"the face with the corners {corners} {fault}{others * (count > 1)}")
