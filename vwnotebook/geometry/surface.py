"""A mesh made ready to draw: its normals settled, and its draw mode applied."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .mesh import ATTRIBUTES, ELEMENTS, Mesh
from .normals import Split, creased_normals, flat_normals, vertex_normals
from .triangulation import edges
from .welding import weld

_ABSENT = {
    name: getattr(Mesh, name).default_value for name in ("positions", *ATTRIBUTES, *ELEMENTS)
}


@dataclass(frozen=True, eq=False)
class Surface:
    """What a renderer is handed. It never changes, so its identity stands for its contents.

    Where a normal is absent or zero, a triangle is lit by its plane, and a line or point is unlit.
    """

    positions: Array
    normals: Array | None
    uvs: Array | None
    colors: Array | None
    triangles: Array
    lines: Array
    points: Array

    @cached_property
    def translucent(self) -> bool:
        """Whether any vertex colour is less than opaque."""
        return self.colors is not None and bool(self.colors[:, 3].min(initial=1) < 1)


class Style(NamedTuple):
    """The fields of a Shape that decide its Surface."""

    draw_mode: str = "solid"
    normal_mode: str = "auto"
    needs_normals: bool = True  # False lets flat faces share their vertices and store none


def surfaces(requests: Sequence[tuple[Mesh, Style]]) -> list[Surface]:
    """The surface of each mesh in its style. Those not made before get their normals in bulk."""
    memos = [mesh._memo for mesh, _ in requests]
    waiting = defaultdict(list)
    seen = set()
    for (mesh, style), memo in zip(requests, memos):
        if style in memo or (id(memo), style) in seen:
            continue
        seen.add((id(memo), style))
        fields = mesh._trait_values  # one consistent version, whatever other threads assign
        plain = Surface(*[fields.get(name, absent) for name, absent in _ABSENT.items()])
        angle = {"auto": mesh.crease_angle, "face": 0, "vertex": None}[style.normal_mode]
        if not len(plain.triangles) or (style.normal_mode == "auto" and plain.normals is not None):
            memo[style] = _in_draw_mode(plain, style.draw_mode)
        elif angle is None:
            shared = weld(plain.positions)
            normals = vertex_normals(plain.positions, shared[plain.triangles])[shared]
            memo[style] = _in_draw_mode(replace(plain, normals=normals), style.draw_mode)
        elif angle == 0 and not style.needs_normals:
            memo[style] = replace(plain, normals=None)
        else:
            waiting[angle].append((plain, style, memo))
    for angle, jobs in waiting.items():
        for split, (plain, style, memo) in zip(_normals([job[0] for job in jobs], angle), jobs):
            memo[style] = _in_draw_mode(_with_normals(plain, split), style.draw_mode)
    return [memo[style] for (_, style), memo in zip(requests, memos)]


def _normals(plain: list[Surface], crease_angle: float) -> list[Split]:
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


def _with_normals(plain: Surface, split: Split) -> Surface:
    positions, uvs, colors = plain.positions, plain.uvs, plain.colors
    if len(split.source) > len(positions):
        positions = positions.take(split.source, 0)
        uvs, colors = (None if a is None else a.take(split.source, 0) for a in (uvs, colors))
    return Surface(
        positions, split.normals, uvs, colors, split.triangles, plain.lines, plain.points
    )


def _in_draw_mode(solid: Surface, draw_mode: str) -> Surface:
    if draw_mode == "wireframe":
        lines = np.concatenate([edges(solid.triangles), solid.lines])
        return replace(solid, triangles=_ABSENT["triangles"], lines=lines)
    if draw_mode == "points":
        used = np.concatenate([getattr(solid, kind).ravel() for kind in ELEMENTS])
        points = np.flatnonzero(np.bincount(used)).astype(np.int32)
        return replace(solid, triangles=_ABSENT["triangles"], lines=_ABSENT["lines"], points=points)
    return solid
