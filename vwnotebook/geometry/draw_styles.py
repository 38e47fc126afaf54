"""Styling a mesh for drawing: choosing or computing its normals, and applying its draw mode.

js/src/scene/draw-styles.ts does the same in the browser, so that only a mesh's own arrays are sent.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .algorithms.normals import SplitNormals, creased_normals, flat_normals, vertex_normals
from .algorithms.triangulation import find_diagonals, unique_edges
from .algorithms.welding import weld
from .mesh_data import ELEMENTS, MeshData


class DrawStyle(NamedTuple):
    """The fields of a Shape that decide how its mesh is drawn."""

    draw_mode: str = "solid"
    """Whether to draw the faces ("solid"), their edges ("wireframe") or the vertices ("points")."""
    normal_mode: str = "auto"
    """Which normals to use: flat ones ("face"), smooth ones ("vertex"), or with "auto" the mesh's
    own, which are computed from its crease angle if it has none.
    """
    needs_normals: bool = True
    """If this is False, flat faces share their vertices and store no normals."""


def apply_styles(requests: Sequence[tuple[MeshData, DrawStyle]]) -> list[MeshData]:
    """Return each mesh with its style applied.

    The results are cached on the meshes. Missing normals are computed for many meshes at once.
    """
    by_crease_angle = defaultdict(list)  # This holds the requests that still need normals.
    for mesh, style in dict.fromkeys(requests):
        if style in mesh.cache:
            continue
        crease_angle = mesh.crease_angle if style.normal_mode == "auto" else 0
        keeps_normals = style.normal_mode == "auto" and mesh.normals is not None
        if keeps_normals or not len(mesh.triangles):
            # A copy is cached, since a mesh in its own cache would be a reference cycle.
            mesh.cache[style] = apply_draw_mode(mesh, replace(mesh), style.draw_mode)
        elif style.normal_mode == "vertex":
            mesh.cache[style] = apply_draw_mode(mesh, _with_smooth_normals(mesh), style.draw_mode)
        elif crease_angle == 0 and not style.needs_normals:
            mesh.cache[style] = replace(mesh, normals=None)
        else:
            by_crease_angle[crease_angle].append((mesh, style))

    for crease_angle, pending in by_crease_angle.items():
        splits = _compute_normals_in_bulk([mesh for mesh, _ in pending], crease_angle)
        for split, (mesh, style) in zip(splits, pending):
            solid = _with_split_normals(mesh, split)
            mesh.cache[style] = apply_draw_mode(mesh, solid, style.draw_mode)
    return [mesh.cache[style] for mesh, style in requests]


def face_edges(mesh: MeshData) -> MeshData:
    """Return the edges of a mesh's faces as lines, without its attributes, lines or points."""

    def compute_edges() -> MeshData:
        faces_only = replace(
            mesh,
            normals=None,
            uvs=None,
            colors=None,
            uvs2=None,
            tangents=None,
            lines=mesh.lines[:0],
            points=mesh.points[:0],
        )
        return apply_draw_mode(unstyled=faces_only, solid=faces_only, draw_mode="wireframe")

    return mesh.cache.get("edges", compute_edges)


def without_vertex_colors(mesh: MeshData) -> MeshData:
    """Return a styled mesh without its vertex colours."""
    if mesh.colors is None:
        return mesh
    return mesh.cache.get("uncolored", lambda: replace(mesh, colors=None))


def apply_draw_mode(unstyled: MeshData, solid: MeshData, draw_mode: str) -> MeshData:
    """Return `solid` as its edges for "wireframe", as its vertices for "points", or else as it is.

    `unstyled` is the same mesh before any vertices were split for their normals. It shows which
    edges are the diagonals of polygons, which a wireframe leaves out.
    """
    if draw_mode == "wireframe":
        is_diagonal = None
        if unstyled.face_of_triangle is not None:
            is_diagonal = find_diagonals(unstyled.triangles, unstyled.face_of_triangle)
        lines = np.concatenate([unique_edges(solid.triangles, is_diagonal), solid.lines])
        return replace(solid, triangles=solid.triangles[:0], lines=lines)

    if draw_mode == "points":
        indices = np.concatenate([getattr(solid, element).ravel() for element in ELEMENTS])
        points = np.flatnonzero(np.bincount(indices)).astype(np.int32)
        return replace(solid, triangles=solid.triangles[:0], lines=solid.lines[:0], points=points)
    return solid


def _with_smooth_normals(mesh: MeshData) -> MeshData:
    """Return a mesh in which all the vertices at one position have the same smooth normal."""
    welded = weld(mesh.positions)
    return replace(mesh, normals=vertex_normals(mesh.positions, welded[mesh.triangles])[welded])


def _with_split_normals(mesh: MeshData, split: SplitNormals) -> MeshData:
    """Return a mesh with these normals, and with the extra vertices that they need."""
    if len(split.source) > len(mesh.positions):
        return mesh.with_vertices(
            split.source, split_from=split.source, normals=split.normals, triangles=split.triangles
        )
    return replace(mesh, normals=split.normals, triangles=split.triangles)


def _compute_normals(positions: Array, triangles: Array, crease_angle: float) -> SplitNormals:
    """Return normals that keep edges sharp above `crease_angle` degrees. With 0, all are flat."""
    if crease_angle == 0:
        return flat_normals(positions, triangles)
    return creased_normals(positions, triangles, crease_angle)


def _compute_normals_in_bulk(meshes: list[MeshData], crease_angle: float) -> list[SplitNormals]:
    """Compute the normals of many meshes in one pass, by merging them and splitting the result."""
    if len(meshes) == 1:
        return [_compute_normals(meshes[0].positions, meshes[0].triangles, crease_angle)]

    vertex_counts = np.array([len(mesh.positions) for mesh in meshes])
    triangle_counts = np.array([len(mesh.triangles) for mesh in meshes])
    first_vertices = np.cumsum(vertex_counts) - vertex_counts
    merged = _compute_normals(
        np.concatenate([mesh.positions for mesh in meshes]),
        np.concatenate([mesh.triangles for mesh in meshes])
        + np.repeat(first_vertices, triangle_counts)[:, None],
        crease_angle,
    )

    # The vertices that were added come last, so sort all vertices by mesh and number them again.
    mesh_ids = np.repeat(np.arange(len(meshes)), vertex_counts)[merged.source]
    order = np.argsort(mesh_ids, kind="stable")
    vertex_bounds = np.append(0, np.cumsum(np.bincount(mesh_ids)))
    index_in_mesh = np.empty(len(order), np.int32)
    index_in_mesh[order] = np.arange(len(order)) - vertex_bounds[mesh_ids[order]]
    normals = merged.normals[order]
    sources = (merged.source - first_vertices[mesh_ids])[order]
    triangles = index_in_mesh[merged.triangles]

    vertex_ranges = pairwise(vertex_bounds.tolist())
    triangle_ranges = pairwise([0, *np.cumsum(triangle_counts).tolist()])
    return [
        SplitNormals(normals[start:end], triangles[first_triangle:triangle_end], sources[start:end])
        for (start, end), (first_triangle, triangle_end) in zip(vertex_ranges, triangle_ranges)
    ]
