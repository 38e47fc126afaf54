"""The repair of doubled faces, which a file stores twice with opposite windings.

SketchUp and ShapeNet write them, to give each side of a face its own material. Drawn two-sided,
the copies would z-fight. With back-face culling, each is seen only from its own side.

A placement is one appearance of a node in the scene, with its world matrix.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

import numpy as np

from ...animation.evaluate import animations_in
from ...animation.track import Track
from ...geometry.algorithms.back_to_back import classify_borders, find_back_to_back, group_by_plane
from ...geometry.algorithms.welding import hash_rows, mix_bits
from ...geometry.mesh import Mesh, mesh_data_of, select_triangles
from ...scene.graph.placements import Placements
from ...scene.materials.material import textures_of
from ...scene.nodes.copies import Copies
from ...scene.nodes.group import Group
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..errors import describe_names
from ..load_context import LoadContext

_NEGLIGIBLE_FRACTION = 0.02
"""Doubled faces or reversed normals in less than this fraction of a mesh are left alone, since
they are usually stray errors of a 3D scan."""
_MAX_TRIANGLES_COMPARED_BY_PLANE = 200_000
"""Comparing triangles by their planes takes half as long as reading them, so it has a limit."""

_CULLED_NOTE = (
    "The faces of {shapes} are doubled back to back, so each is drawn only from its front. "
    "To undo this, set shape.cull_back_faces = False."
)
_SPLIT_NOTE = (
    "Some faces of {shapes} are doubled back to back, so each such shape became a group of "
    "'single' and 'doubled', and 'doubled' is drawn only from the front. To draw both of its "
    "sides, set group['doubled'].cull_back_faces = False."
)
_NORMALS_NOTE = (
    "The file's normals pointed backwards on doubled faces of {shapes}, so they were replaced "
    "with computed ones."
)


def cull_doubled_faces(placements: Placements, context: LoadContext) -> None:
    """Turn on back-face culling for the doubled faces of the placed shapes, and leave notes.

    A shape in which only some faces are doubled is replaced by a Group of two shapes. Normals
    that point backwards on doubled faces are replaced by computed ones.
    """
    shapes_by_mesh: dict[Mesh, dict[Shape, None]] = defaultdict(dict)  # Each is an ordered set.
    placement_indices: dict[Mesh, list[int]] = defaultdict(list)
    for index, shape in placements.of_type(Shape):
        mesh = shape.geometry
        if isinstance(mesh, Mesh) and len(mesh.triangles) and not isinstance(shape, Copies):
            shapes_by_mesh[mesh][shape] = None
            placement_indices[mesh].append(index)
    if all(shape.cull_back_faces for shapes in shapes_by_mesh.values() for shape in shapes):
        return

    placement_hashes = _hash_placements(placements, list(placement_indices.values()))
    tracks = [track for animation in animations_in(placements) for track in animation.tracks]
    culled_shapes: list[Shape] = []
    replacements: dict[Shape, Group] = {}
    shapes_with_new_normals: list[Shape] = []
    for mesh, is_doubled in _find_doubled_faces(list(placement_indices), placement_hashes):
        shapes = [
            shape
            for shape in shapes_by_mesh[mesh]
            if not shape.cull_back_faces and not shape.back_material
        ]
        if is_doubled.all():
            if _drop_reversed_normals(mesh):
                shapes_with_new_normals += shapes_by_mesh[mesh]
            for shape in shapes:
                shape.cull_back_faces = True
            culled_shapes += shapes
        elif shapes and not _is_deformed(mesh, tracks) and _sides_differ(mesh, is_doubled, shapes):
            single_mesh = select_triangles(mesh, ~is_doubled)
            doubled_mesh = select_triangles(
                mesh, is_doubled, lines=mesh.lines[:0], points=mesh.points[:0]
            )
            if _drop_reversed_normals(doubled_mesh):
                shapes_with_new_normals += shapes
            for shape in shapes:
                replacements[shape] = _split_shape(shape, single_mesh, doubled_mesh)
    _replace_shapes(replacements, tracks)

    for template, repaired_shapes in (
        (_CULLED_NOTE, culled_shapes),
        (_SPLIT_NOTE, list(replacements)),
        (_NORMALS_NOTE, shapes_with_new_normals),
    ):
        if repaired_shapes:
            names = [shape.name for shape in repaired_shapes]
            context.note_repair(template.format(shapes=describe_names("shape", names)))


def _hash_placements(placements: Placements, indices_by_mesh: list[list[int]]) -> Array:
    """Return a hash of all the world matrices of each mesh.

    One mesh can hold the backs of another's faces only if both are always placed alike, and then
    their hashes are equal.
    """
    with np.errstate(over="ignore"):
        matrix_hashes = hash_rows(placements.matrices.reshape(-1, 16))
    counts = np.array([len(indices) for indices in indices_by_mesh])
    starts = np.cumsum(counts) - counts
    return np.add.reduceat(matrix_hashes[list(chain(*indices_by_mesh))], starts)


def _find_doubled_faces(
    meshes: list[Mesh], placement_hashes: Array
) -> Iterator[tuple[Mesh, Array]]:
    """Yield each mesh that has visible doubled faces, with a mask of its doubled triangles.

    The meshes are searched as one, since the two copies of a face may be in different meshes.
    """
    vertex_counts = np.array([len(mesh.positions) for mesh in meshes])
    triangle_counts = np.array([len(mesh.triangles) for mesh in meshes])
    vertex_starts = (np.cumsum(vertex_counts) - vertex_counts).astype(np.int32)
    triangle_starts = np.cumsum(triangle_counts) - triangle_counts
    positions = np.concatenate([mesh.positions for mesh in meshes])
    vertex_hashes = mix_bits(hash_rows(positions) + np.repeat(placement_hashes, vertex_counts))
    triangles = np.concatenate([mesh.triangles for mesh in meshes])
    triangles += np.repeat(vertex_starts, triangle_counts)[:, None]

    polygon_ids = _number_polygons(meshes, triangle_starts, len(triangles))
    groupings = _face_groupings(positions, triangles, polygon_ids)
    is_doubled = find_back_to_back(vertex_hashes, triangles, groupings)
    if not is_doubled.any():
        return

    doubled_counts = np.add.reduceat(is_doubled, triangle_starts, dtype=int)
    is_visible = doubled_counts == triangle_counts
    if doubled_counts[~is_visible].any():
        # Where two solids touch, their doubled faces are inside and cannot be seen. An edge of a
        # doubled face is "walled" if two other faces meet there, and "open" if it borders nothing.
        has_open_edge, has_walled_edge = classify_borders(
            vertex_hashes, triangles, groupings, is_doubled
        )
        mesh_indices = np.repeat(np.arange(len(meshes)), triangle_counts)[is_doubled]
        open_counts = np.bincount(mesh_indices, has_open_edge, minlength=len(meshes))
        walled_counts = np.bincount(mesh_indices, has_walled_edge, minlength=len(meshes))
        is_visible |= (doubled_counts > 0) & ((open_counts > 0) | (walled_counts == 0))

    for index in np.flatnonzero(is_visible):
        start = triangle_starts[index]
        yield meshes[index], is_doubled[start : start + triangle_counts[index]]


def _number_polygons(meshes: list[Mesh], triangle_starts: Array, total: int) -> Array | None:
    """Return the polygon of each triangle across all the meshes, or None if all are triangles."""
    polygons_by_mesh = [mesh_data_of(mesh).face_of_triangle for mesh in meshes]
    if all(polygons is None for polygons in polygons_by_mesh):
        return None
    starts_polygon = np.ones(total, bool)
    for polygons, start in zip(polygons_by_mesh, triangle_starts.tolist()):
        if polygons is not None:
            starts_polygon[start + 1 : start + len(polygons)] = polygons[1:] != polygons[:-1]
    return np.cumsum(starts_polygon, dtype=np.int32)


def _face_groupings(positions: Array, triangles: Array, polygon_ids: Array | None) -> list[Array]:
    """Return the groupings of triangles into faces to try: by the file's polygons, and by plane.

    Each has a group number for every triangle. They let two copies of a face match even if they
    were cut along different diagonals.
    """
    groupings = []
    if polygon_ids is not None:
        groupings.append(polygon_ids)
    if len(triangles) <= _MAX_TRIANGLES_COMPARED_BY_PLANE:
        groupings.append(group_by_plane(positions, triangles))
    return groupings


def _is_deformed(mesh: Mesh, tracks: list[Track]) -> bool:
    """Return whether morphs or tracks move a mesh's vertices. Split in two, it would not move."""
    return mesh.morphs is not None or any(track.target is mesh for track in tracks)


def _sides_differ(mesh: Mesh, is_doubled: Array, shapes: list[Shape]) -> bool:
    """Return whether drawing both copies of the faces would show, and so is worth a split."""
    groupings = _face_groupings(mesh.positions, mesh.triangles, mesh_data_of(mesh).face_of_triangle)

    def are_copies_equal_in(vertex_attributes: Array) -> bool:
        has_equal_copy = find_back_to_back(hash_rows(vertex_attributes), mesh.triangles, groupings)
        return not (is_doubled & ~has_equal_copy).any()

    if not are_copies_equal_in(mesh.positions):
        return True  # Some copies are in another shape, which has its own material.
    areas = np.linalg.norm(_area_vectors(mesh), axis=1)
    if areas[is_doubled].sum() < _NEGLIGIBLE_FRACTION * areas.sum():
        return False
    if any(shape.material.opacity < 1 for shape in shapes):
        return True  # The two copies would be blended twice.
    if _find_reversed_normals(mesh)[is_doubled].any():
        return True

    visible_attributes = [mesh.positions]
    if mesh.colors is not None:
        visible_attributes.append(mesh.colors)
    if mesh.uvs is not None and any(textures_of(shape.material) for shape in shapes):
        visible_attributes.append(mesh.uvs)
    return not are_copies_equal_in(np.hstack(visible_attributes))


def _area_vectors(mesh: Mesh) -> Array:
    """Return the geometric normal of each triangle, with twice its area as length, as (n, 3)."""
    first, second, third = mesh.positions[mesh.triangles.T].astype(float)
    return np.cross(second - first, third - first)


def _find_reversed_normals(mesh: Mesh) -> Array:
    """Return a mask of the triangles whose vertex normals point to their back side."""
    if mesh.normals is None:
        return np.zeros(len(mesh.triangles), bool)
    summed_normals = mesh.normals[mesh.triangles].sum(axis=1)
    is_reversed: Array = (_area_vectors(mesh) * summed_normals).sum(axis=1) < 0
    return is_reversed


def _drop_reversed_normals(mesh: Mesh) -> bool:
    """Have a mesh compute its normals if many are reversed, and return whether they were.

    A copy of a face that kept the normals of the other side would be dark.
    """
    if _find_reversed_normals(mesh).mean() <= _NEGLIGIBLE_FRACTION:
        return False
    mesh.update(normals=None, crease_angle=Mesh.crease_angle.default_value)
    return True


def _split_shape(shape: Shape, single_mesh: Mesh, doubled_mesh: Mesh) -> Group:
    """Return a Group to replace a shape, in which only the doubled faces are culled."""
    shared_fields = {
        name: getattr(shape, name) for name in ("material", "skin", "shader", "casts_shadow")
    }
    return Group(
        Shape(single_mesh, name="single", **shared_fields),
        Shape(doubled_mesh, name="doubled", cull_back_faces=True, **shared_fields),
        name=shape.name,
        local_matrix=shape.local_matrix,
        visible=shape.visible,
    )


def _replace_shapes(replacements: dict[Shape, Group], tracks: list[Track]) -> None:
    """Put each Group in place of its shape, under every parent and in every track."""
    for parent in {parent for shape in replacements for parent in shape.parents}:
        old_children = list(parent)
        new_children = [
            replacements.get(child, child) if isinstance(child, Shape) else child
            for child in old_children
        ]
        parent.remove(*old_children).add(*new_children)
    for track in tracks:
        if isinstance(track.target, Shape) and track.target in replacements:
            track.target = replacements[track.target]
