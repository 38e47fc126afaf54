"""Copies, as instances of one mesh or merged into a single mesh."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...geometry.instances import Instances
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...scene.graph.placements import Placements
from ...scene.nodes.shape import Shape, coloring_of
from ...transforms import Array, translation

MAX_MERGED_FOR_PORTABILITY = 50_000
"""Copies with up to so many vertices in all are merged, since every program reads a plain mesh."""
MAX_COPIES_AS_NODES = 50_000
"""More copies than this do not get a node each, since readers limit the nodes in a file."""
MAX_REPEATED = 5_000_000
"""The vertices or primitives that a file may repeat because it cannot share them."""


class Decomposed(NamedTuple):
    """Each of n 3x3 matrices as rotation · axes · scale · axes⁻¹. Rotations are quaternions."""

    rotations: Array
    scales: Array
    axes: Array
    is_sheared: Array
    """Whether a matrix needs its `axes`. For the others, those are no rotation."""


def colored_layout(shape: Shape) -> Instances | None:
    """The layout of a shape's copies, with the colours that they show."""
    instances, coloring = shape.drawable().instances, coloring_of(shape)
    if instances is None or coloring is None:
        return instances
    colors = coloring.at(coloring.coordinates(coloring.values)).astype(np.float32)
    return replace(instances, colors=colors if coloring.per == "copy" else None)


def is_worth_instancing(instances: Instances | None, mesh_data: MeshData) -> bool:
    """Whether there are copies, and they would make a large mesh if they were merged."""
    count = 0 if instances is None else len(instances.matrices)
    return count * len(mesh_data.positions) > MAX_MERGED_FOR_PORTABILITY


def copy_matrices(instances: Instances, mesh_data: MeshData) -> Array:
    """(n, 3, 4) matrices in double precision, from the surface's positions to the shape's space."""
    matrices: Array = instances.matrices.astype(float) @ translation(*mesh_data.origin)
    matrices[:, :, 3] += instances.origin
    return matrices


def decompose(linear: Array) -> Decomposed:
    """Take (n, 3, 3) matrices apart. They may mirror, flatten and shear."""
    linear = linear.astype(float)
    scales = np.linalg.norm(linear, axis=1)
    scales[:, 0] *= np.where(np.linalg.det(linear) < 0, -1, 1)
    turns = linear / np.where(scales == 0, 1, scales)[:, None]
    no_turns = np.tile([0, 0, 0, 1.0], (len(linear), 1))
    parts = Decomposed(
        quaternions.from_matrices(turns), scales, no_turns, np.zeros(len(linear), bool)
    )
    # Most have their columns at right angles, and the rest take a slower way.
    is_hard = np.abs(turns.transpose(0, 2, 1) @ turns - np.eye(3)).max((1, 2)) > 1e-5
    if is_hard.any():
        for table, rows in zip(parts, _by_singular_values(linear[is_hard])):
            table[is_hard] = rows
    return parts


def _by_singular_values(linear: Array) -> Decomposed:
    left, stretch, right = np.linalg.svd(linear)
    # The factors may mirror. Moving that into the scale leaves rotations.
    for factor in left, right.transpose(0, 2, 1):
        signs = np.sign(np.linalg.det(factor))
        factor[:, :, 0] *= signs[:, None]
        stretch[:, 0] *= signs
    nearest = (left * np.sign(np.where(stretch == 0, 1, stretch))[:, None]) @ right
    nearest[:, :, 0] *= np.sign(np.linalg.det(nearest))[:, None]
    scales = (nearest * linear).sum(1)
    error = np.abs(nearest * scales[:, None] - linear).max((1, 2))
    is_sheared = error > 1e-5 * np.abs(stretch).max(1)
    choice = is_sheared[:, None, None]
    return Decomposed(
        quaternions.from_matrices(np.where(choice, left @ right, nearest)),
        np.where(is_sheared[:, None], stretch, scales),
        quaternions.from_matrices(np.where(choice, right.transpose(0, 2, 1), np.eye(3))),
        is_sheared,
    )


def size_of(mesh_data: MeshData) -> int:
    """The number of its vertices or of its primitives, whichever is greater."""
    return max(len(mesh_data.positions), sum(len(getattr(mesh_data, kind)) for kind in ELEMENTS))


def repeated_in(placements: Placements) -> int:
    """The vertices or primitives that writing out every placement and copy would add."""
    sizes = {mesh_data: size_of(mesh_data) for mesh_data in set(placements.meshes.values())}
    total = 0
    for index, mesh_data in placements.meshes.items():
        instances = placements.instanced.get(index)
        total += sizes[mesh_data] * (1 if instances is None else len(instances.matrices))
    return total - sum(sizes.values())


def check_repeated(count: int, where: str, remedy: str) -> None:
    """Refuse to repeat more geometry than memory can be expected to hold."""
    if count > MAX_REPEATED:
        raise ValueError(
            f"{where} would have to hold each copy in full, which repeats {count:,} triangles or "
            f"vertices, and the limit is {MAX_REPEATED:,}. {remedy}"
        )
