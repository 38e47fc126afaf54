"""Faces that a file holds twice, wound both ways, as SketchUp and ShapeNet do.

Drawn from both sides, the two would fight for each pixel. So each is drawn from its own side.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np

from ...animation.evaluate import animations_in
from ...animation.track import Track
from ...geometry.algorithms.duplicate_faces import borders, doubled, planes
from ...geometry.algorithms.welding import fingerprints, scramble
from ...geometry.mesh import Mesh, mesh_data_of, with_triangles
from ...scene.graph.placements import Placements
from ...scene.materials.material import textures_of
from ...scene.nodes.copies import Copies
from ...scene.nodes.group import Group
from ...scene.nodes.shape import Shape
from ...transforms import Array

_STRAY = 0.02  # below this share of a mesh, repeated faces are a scanner's slips
_MAX_COMPARED = 200_000  # triangles, by their planes, which takes half as long as reading them


def separate_sides(placements: Placements) -> None:
    """Cull the backs of doubled faces."""
    wearers: dict[Mesh, dict[Shape, None]] = defaultdict(dict)
    places: dict[Mesh, list[int]] = defaultdict(list)
    for index, shape in placements.of_type(Shape):
        mesh = shape.geometry
        if isinstance(mesh, Mesh) and len(mesh.triangles) and not isinstance(shape, Copies):
            wearers[mesh][shape] = None
            places[mesh].append(index)
    if all(shape.cull_back_faces for shapes in wearers.values() for shape in shapes):
        return
    # Two meshes can double each other only if they are always placed alike.
    with np.errstate(over="ignore"):
        matrices = fingerprints(placements.matrices.reshape(-1, 16))
    counts = np.array([len(indices) for indices in places.values()])
    spaces = np.add.reduceat(matrices[list(chain(*places.values()))], np.cumsum(counts) - counts)
    groups: dict[Any, Group] = {}
    tracks = [track for animation in animations_in(placements) for track in animation.tracks]
    for mesh, twins in _twins(list(places), spaces):
        shapes = [
            shape for shape in wearers[mesh] if not (shape.cull_back_faces or shape.back_material)
        ]
        if twins.all():
            _keep_normals_in_front(mesh)
            for shape in shapes:
                shape.cull_back_faces = True
        elif _can_split(mesh, shapes, tracks) and _sides_differ(mesh, twins, shapes):
            single = with_triangles(mesh, ~twins)
            double = with_triangles(mesh, twins, lines=mesh.lines[:0], points=mesh.points[:0])
            _keep_normals_in_front(double)
            groups |= {shape: _split(shape, single, double) for shape in shapes}
    for parent in {parent for shape in groups for parent in shape.parents}:
        children = list(parent)
        parent.remove(*children).add(*(groups.get(child, child) for child in children))
    for track in (track for track in tracks if track.target in groups):
        track.target = groups[track.target]


def _can_split(mesh: Mesh, shapes: list[Shape], tracks: list[Track]) -> bool:
    """Not if its vertices move, since the halves would stand still."""
    bends = mesh.morphs is not None or any(track.target is mesh for track in tracks)
    return bool(shapes) and not bends


def _twins(meshes: list[Mesh], spaces: Array) -> Iterator[tuple[Mesh, Array]]:
    """The meshes that have doubled faces which can be seen, and which triangles those are."""
    vertices, faces = np.array([(len(m.positions), len(m.triangles)) for m in meshes]).T
    positions = np.concatenate([mesh.positions for mesh in meshes])
    marks = scramble(fingerprints(positions) + np.repeat(spaces, vertices))
    triangles = np.concatenate([mesh.triangles for mesh in meshes])
    triangles += np.repeat((np.cumsum(vertices) - vertices).astype(np.int32), faces)[:, None]
    starts, polygon = np.cumsum(faces) - faces, None
    polygons = [mesh_data_of(mesh).face_of for mesh in meshes]
    if any(own is not None for own in polygons):
        firsts = np.ones(len(triangles), bool)
        for own, start in zip(polygons, starts.tolist()):
            if own is not None:
                firsts[start + 1 : start + len(own)] = own[1:] != own[:-1]
        polygon = np.cumsum(firsts, dtype=np.int32)
    wholes = _wholes(positions, triangles, polygon)
    if not (twins := doubled(marks, triangles, wholes)).any():
        return
    counts = np.add.reduceat(twins, starts, dtype=int)
    seen = counts == faces
    if counts[~seen].any():
        owner = np.repeat(np.arange(len(meshes)), faces)[twins]
        rims, walls = (
            np.bincount(owner, flags, len(meshes))
            for flags in borders(marks, triangles, wholes, twins)
        )
        seen |= (counts > 0) & ((rims > 0) | (walls == 0))
    for index in np.flatnonzero(seen):
        yield meshes[index], twins[starts[index] :][: faces[index]]


def _wholes(positions: Array, triangles: Array, polygon: Array | None) -> list[Array]:
    """The ways in which triangles may make up one face: as the file says, or by their plane."""
    found = [] if polygon is None else [polygon]
    return [*found, planes(positions, triangles)] if len(triangles) <= _MAX_COMPARED else found


def _sides_differ(mesh: Mesh, twins: Array, shapes: list[Shape]) -> bool:
    """Whether the fight would show. A shape is not split for less."""
    wholes = _wholes(mesh.positions, mesh.triangles, mesh_data_of(mesh).face_of)
    if (twins & ~doubled(fingerprints(mesh.positions), mesh.triangles, wholes)).any():
        return True  # the twins are another shape's
    areas = np.linalg.norm(_area_vectors(mesh), axis=1)
    if areas[twins].sum() < _STRAY * areas.sum():
        return False
    if any(shape.material.opacity < 1 for shape in shapes) or _normals_behind(mesh)[twins].any():
        return True
    uvs = mesh.uvs if any(textures_of(shape.material) for shape in shapes) else None
    looks = np.hstack([table for table in (mesh.positions, mesh.colors, uvs) if table is not None])
    return bool((twins & ~doubled(fingerprints(looks), mesh.triangles, wholes)).any())


def _area_vectors(mesh: Mesh) -> Array:
    a, b, c = mesh.positions[mesh.triangles.T].astype(float)
    return np.cross(b - a, c - a)


def _normals_behind(mesh: Mesh) -> Array:
    if mesh.normals is None:
        return np.zeros(len(mesh.triangles), bool)
    result: Array = (_area_vectors(mesh) * mesh.normals[mesh.triangles].sum(1)).sum(1) < 0
    return result


def _keep_normals_in_front(mesh: Mesh) -> None:
    """A copy that kept the other side's normals would be dark, so they are computed instead."""
    if _normals_behind(mesh).mean() > _STRAY:
        mesh.update(normals=None, crease_angle=Mesh.crease_angle.default_value)


def _split(shape: Shape, single: Mesh, double: Mesh) -> Group:
    own = {name: getattr(shape, name) for name in ("material", "skin", "shader", "casts_shadow")}
    return Group(
        Shape(single, name="single", **own),
        Shape(double, name="doubled", cull_back_faces=True, **own),
        name=shape.name,
        local_matrix=shape.local_matrix,
        visible=shape.visible,
    )
