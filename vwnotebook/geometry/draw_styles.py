"""Surfaces made ready to draw: their normals settled, and their draw mode applied.

js/src/scene/styles.ts does the same in the browser, so that only a mesh's own arrays travel.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .algorithms.normals import Split, creased_normals, flat_normals, vertex_normals
from .algorithms.triangulation import diagonals, edges
from .algorithms.welding import weld
from .mesh_data import ELEMENTS, MeshData


class DrawStyle(NamedTuple):
    """The fields of a Shape that decide how its Surface is drawn."""

    draw_mode: str = "solid"
    normal_mode: str = "auto"
    needs_normals: bool = True  # False lets flat faces share their vertices and store none


def styled(requests: Sequence[tuple[MeshData, DrawStyle]]) -> list[MeshData]:
    """Each surface in its style. Those not made before get their normals in bulk."""
    waiting = defaultdict(list)
    for plain, style in dict.fromkeys(requests):
        if style in plain.cache:
            continue
        angle = {"auto": plain.crease_angle, "face": 0, "vertex": None}[style.normal_mode]
        if not len(plain.triangles) or (style.normal_mode == "auto" and plain.normals is not None):
            plain.cache[style] = in_draw_mode(plain, replace(plain), style.draw_mode)
        elif angle is None:
            shared = weld(plain.positions)
            normals = vertex_normals(plain.positions, shared[plain.triangles])[shared]
            plain.cache[style] = in_draw_mode(
                plain, replace(plain, normals=normals), style.draw_mode
            )
        elif angle == 0 and not style.needs_normals:
            plain.cache[style] = replace(plain, normals=None)
        else:
            waiting[angle].append((plain, style))
    for angle, jobs in waiting.items():
        for split, (plain, style) in zip(_normals([plain for plain, _ in jobs], angle), jobs):
            plain.cache[style] = in_draw_mode(plain, _with_normals(plain, split), style.draw_mode)
    return [plain.cache[style] for plain, style in requests]


def bare_edges(plain: MeshData) -> MeshData:
    """The edges of a surface's faces, with nothing else of it."""

    def compute() -> MeshData:
        others = {"lines": plain.lines[:0], "points": plain.points[:0]}
        bare = replace(plain, normals=None, uvs=None, colors=None, uvs2=None, **others)  # type: ignore[arg-type]
        return in_draw_mode(bare, bare, "wireframe")

    return plain.cache.get("edges", compute)


def uncolored(mesh_data: MeshData) -> MeshData:
    """A styled surface with no colours of its own."""
    if mesh_data.colors is None:
        return mesh_data
    return mesh_data.cache.get("uncolored", lambda: replace(mesh_data, colors=None))


def _normals(plain: list[MeshData], crease_angle: float) -> list[Split]:
    """Normals for many surfaces in one pass, as if they were one mesh."""

    def compute(positions: Array, triangles: Array) -> Split:
        if crease_angle == 0:
            return flat_normals(positions, triangles)
        return creased_normals(positions, triangles, crease_angle)

    if len(plain) == 1:
        return [compute(plain[0].positions, plain[0].triangles)]
    vertices, faces = np.array([(len(s.positions), len(s.triangles)) for s in plain]).T
    starts = np.cumsum(vertices) - vertices
    triangles = np.concatenate([s.triangles for s in plain]) + np.repeat(starts, faces)[:, None]
    whole = compute(np.concatenate([s.positions for s in plain]), triangles)
    owner = np.repeat(np.arange(len(plain)), vertices)[whole.source]
    order = np.argsort(owner, kind="stable")
    ends = np.cumsum(np.bincount(owner))
    local = np.empty(len(order), np.int32)
    local[order] = np.arange(len(order)) - np.append(0, ends)[owner[order]]
    normals, sources = whole.normals[order], (whole.source - starts[owner])[order]
    indices = local[whole.triangles]
    vertex_runs, face_runs = (pairwise([0, *a.tolist()]) for a in (ends, np.cumsum(faces)))
    return [
        Split(normals[a:b], indices[c:d], sources[a:b])
        for (a, b), (c, d) in zip(vertex_runs, face_runs)
    ]


def _with_normals(plain: MeshData, split: Split) -> MeshData:
    own = {"normals": split.normals, "triangles": split.triangles}
    if len(split.source) > len(plain.positions):
        return plain.with_vertices(split.source, copy_of=split.source, **own)
    return replace(plain, **own)  # type: ignore[arg-type]


def in_draw_mode(plain: MeshData, solid: MeshData, draw_mode: str) -> MeshData:
    """`solid`, which is `plain` with any vertices split, as its edges or its points."""
    if draw_mode == "wireframe":
        inner = None if plain.face_of is None else diagonals(plain.triangles, plain.face_of)
        lines = np.concatenate([edges(solid.triangles, inner), solid.lines])
        return replace(solid, triangles=solid.triangles[:0], lines=lines)
    if draw_mode == "points":
        used = np.concatenate([getattr(solid, kind).ravel() for kind in ELEMENTS])
        points = np.flatnonzero(np.bincount(used)).astype(np.int32)
        return replace(solid, triangles=solid.triangles[:0], lines=solid.lines[:0], points=points)
    return solid
