"""Deciding whether copies are saved as instances of one mesh, or merged into a single mesh.

Copies are the instances that a `Copies` shape draws. A placement is one appearance of a node in the
scene, so a shape with two parents has two.
"""

from dataclasses import replace

import numpy as np

from ...geometry.instances import Instances
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...scene.graph.placements import Placements
from ...scene.nodes.shape import Shape, coloring_of
from ...transforms import Array, translation

MAX_MERGED_FOR_PORTABILITY = 50_000
"""Copies with up to this many vertices in all are merged, since every program reads a mesh."""
MAX_COPIES_AS_NODES = 50_000
"""More copies than this do not get a node each, since readers limit the nodes in a file."""
MAX_REPEATED = 5_000_000
"""The most vertices or primitives that a file may repeat because it cannot share them."""

# These are the remedies that `check_copy_size_limit` can suggest.
SAVE_AS_GLB = "Save it as .glb, which shares one mesh among them."
FEWER_COPIES_ADVICE = "Use fewer copies or a coarser geometry."


def colored_instances(shape: Shape) -> Instances | None:
    """Return a shape's instances with the colours that they show, or None if it has no copies."""
    instances = shape.drawable().instances
    coloring = coloring_of(shape)
    if instances is None or coloring is None:
        return instances
    if coloring.per != "copy":  # Scalars of vertices or faces hide the colours of the copies.
        return replace(instances, colors=None)
    colors = coloring.colors_at(coloring.coordinates(coloring.values)).astype(np.float32)
    return replace(instances, colors=colors)


def is_worth_instancing(instances: Instances, mesh_data: MeshData) -> bool:
    """Return whether the merged copies would have over `MAX_MERGED_FOR_PORTABILITY` vertices."""
    return len(instances.matrices) * len(mesh_data.positions) > MAX_MERGED_FOR_PORTABILITY


def instance_matrices(instances: Instances, mesh_data: MeshData) -> Array:
    """Return (n, 3, 4) float64 matrices from the mesh's stored positions to the shape's space."""
    matrices: Array = instances.matrices.astype(float) @ translation(*mesh_data.origin)
    matrices[:, :, 3] += instances.origin
    return matrices


def mesh_size(mesh_data: MeshData) -> int:
    """Return the number of a mesh's vertices or of its primitives, whichever is greater."""
    primitive_count = sum(len(getattr(mesh_data, kind)) for kind in ELEMENTS)
    return max(len(mesh_data.positions), primitive_count)


def repeated_size(placements: Placements) -> int:
    """Return the total `mesh_size` of all placements and copies, less that of each mesh once."""
    sizes = {mesh_data: mesh_size(mesh_data) for mesh_data in set(placements.meshes.values())}
    total = 0
    for index, mesh_data in placements.meshes.items():
        instances = placements.instanced.get(index)
        copy_count = 1 if instances is None else len(instances.matrices)
        total += sizes[mesh_data] * copy_count
    return total - sum(sizes.values())


def check_copy_size_limit(size: int, output_name: str, remedy: str) -> None:
    """Raise a ValueError if an output would repeat too many vertices or primitives."""
    if size > MAX_REPEATED:
        raise ValueError(
            f"{output_name} would have to hold each copy in full, which repeats {size:,} triangles "
            f"or vertices, and the limit is {MAX_REPEATED:,}. {remedy}"
        )
