"""From a file's separately indexed tables to meshes with one index a vertex."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from .. import transforms
from ..geometry.algorithms.normals import creased_normals
from ..geometry.algorithms.vectors import rows
from ..geometry.arrays import are_far, with_alpha
from ..geometry.mesh import Mesh, trusted_mesh
from ..transforms import Array

_WIDTHS = {"triangles": 3, "lines": 2, "points": 1}


class Attribute(NamedTuple):
    """A table of normals, uvs or colors, and the row for each corner: -1 for none."""

    table: Array
    rows: Array | None = None  # None: a row for each position


class Piece(NamedTuple):
    """A mesh, and the fields that put a Shape of it where the file has it."""

    mesh: Mesh
    placing: dict[str, Any]


@dataclass
class Tables:
    """Geometry as files store it. `corners` index positions: triangles, then lines, then points."""

    positions: Array
    corners: Array
    triangles: int = 0
    lines: int = 0
    points: int = 0
    attributes: dict[str, Attribute] = field(default_factory=dict)
    crease_angle: float = Mesh.crease_angle.default_value
    polygon: Array | None = None  # for each triangle, the one that it was cut from

    def smooth_across_seams(self) -> None:
        """Compute normals now if vertices are about to be split, which would leave creases."""
        splits = any(attribute.rows is not None for attribute in self.attributes.values())
        if splits and self.triangles and self.crease_angle and "normals" not in self.attributes:
            triangles = self.corners[: 3 * self.triangles].reshape(-1, 3)
            split = creased_normals(self.positions, triangles, self.crease_angle)
            others = (0, len(self.corners) - triangles.size)
            normal_rows = np.pad(split.triangles.ravel(), others, constant_values=-1)
            self.attributes["normals"] = Attribute(split.normals, normal_rows)


def used_rows(count: int, indices: Array) -> tuple[Array | slice, Array]:
    """The rows worth keeping of a table that many meshes may share, and the indices into those."""
    if count <= 1000 + len(indices):
        return slice(None), indices
    kept, local = np.unique(indices, return_inverse=True)
    return kept, local.astype(np.int32)


def assemble(
    tables: Tables,
    parts: Array | None = None,
    count: int = 1,
    sources: list[Array] | None = None,
) -> list[Piece]:
    """A mesh for each of `count` parts; `parts` gives the part of each triangle, line and point.

    Vertices keep the file's order. One that needs several sets of attributes is copied.
    `sources` receives each mesh's rows of positions.
    """
    sizes = [getattr(tables, kind) for kind in _WIDTHS]
    widths = list(_WIDTHS.values())
    keys = {name: a.rows for name, a in tables.attributes.items() if a.rows is not None}
    if parts is not None and count > 1:
        by_kind = np.split(parts, np.cumsum(sizes)[:-1])
        keys = {"part": np.concatenate(list(map(np.repeat, by_kind, widths)))} | keys
    corners, chosen = _split(tables.corners, len(tables.positions), keys)

    vertex_ends = np.array([len(chosen["position"])])
    if "part" in chosen:
        order = np.flatnonzero(chosen["part"] >= 0)
        key = chosen["part"][order].astype(np.int64) << 32 | chosen["position"][order]
        order = order[np.argsort(key, kind="stable")]
        vertex_ends = np.cumsum(np.bincount(chosen["part"][order], minlength=count))
        local = np.empty(vertex_ends[-1:].sum() + (chosen["part"] < 0).sum(), np.int32)
        local[order] = np.arange(len(order)) - np.append(0, vertex_ends)[chosen["part"][order]]
        corners, chosen = local.take(corners), {name: a[order] for name, a in chosen.items()}

    fields: list[dict[str, Any]] = [{"crease_angle": tables.crease_angle} for _ in range(count)]

    def deal(name: str, array: Array, ends: Array, wanted: Array | None = None) -> None:
        for part, (start, end) in enumerate(zip([0, *ends.tolist()], ends.tolist())):
            if wanted is None or wanted[part]:
                fields[part][name] = array[start:end]

    runs = np.split(
        corners.astype(np.int32, copy=False), np.cumsum(np.multiply(sizes, widths))[:-1]
    )
    for i, (kind, run) in enumerate(zip(_WIDTHS, runs)):
        if len(run):
            elements, ends = run.reshape(-1, widths[i]) if i < 2 else run, np.array([sizes[i]])
            if "part" in chosen:
                order = np.argsort(by_kind[i], kind="stable")
                elements, ends = (
                    elements.take(order, 0),
                    np.bincount(by_kind[i], None, count).cumsum(),
                )
            deal(kind, elements, ends)
            if i == 0 and (source := tables.polygon) is not None and (np.diff(source) == 0).any():
                deal("polygon", source[order] if "part" in chosen else source, ends)

    starts = np.append(0, vertex_ends[:-1])
    for name, (table, _) in tables.attributes.items():
        row = chosen.get(name, chosen["position"])
        table = (with_alpha(table) if name == "colors" else table).astype(np.float32, copy=False)
        if len(table) and len(row):
            taken = table.take(row, 0, mode="clip")
            taken[row < 0] = 1 if name == "colors" else 0
            deal(name, taken, vertex_ends, np.maximum.reduceat(row, starts) >= 0)

    if "part" in chosen:
        positions, offsets = _recentre(tables.positions.take(chosen["position"], 0), starts)
    else:
        positions, offsets = _recentre(tables.positions, starts)
        if vertex_ends[0] > len(positions):
            positions = positions.take(chosen["position"], 0)
            fields[0]["original"] = chosen["position"]
    deal("positions", positions, vertex_ends)
    if sources is not None:
        sources += np.split(chosen["position"], vertex_ends[:-1])
    pieces = []
    for own, offset in zip(fields, offsets.tolist()):
        placing = {"local_matrix": transforms.translation(*offset)} if any(offset) else {}
        pieces.append(Piece(trusted_mesh(**own), placing))
    return pieces


def _split(corners: Array, count: int, keys: dict[str, Array]) -> tuple[Array, dict[str, Array]]:
    """Copy vertices until all the corners at each agree on every key.

    Returns the corners' new vertices, and each vertex's position and keys (-1 if it is unused).
    Only corners that disagree are sorted, and in most files few do.
    """
    chosen = {"position": np.arange(count, dtype=np.int32)}
    for name, key in keys.items():
        value = np.full(len(chosen["position"]), -1, np.int32)
        value[corners[::-1]] = key[::-1]
        others = np.flatnonzero(value.take(corners) != key)
        if len(others):
            packed = corners[others].astype(np.int64) << 32 | key[others] + 1
            pairs = np.sort(packed)  # `np.unique` would take three times the room
            pairs = pairs[np.append(True, pairs[1:] != pairs[:-1])]
            corners = corners.copy()
            corners[others] = len(value) + np.searchsorted(pairs, packed)
            del packed, others
            chosen = {n: np.concatenate([a, a[pairs >> 32]]) for n, a in chosen.items()}
            value = np.concatenate([value, (pairs & 0xFFFFFFFF).astype(np.int32) - 1])
        chosen[name] = value
    return corners, chosen


def _recentre(positions: Array, starts: Array) -> tuple[Array, Array]:
    """Positions as float32, less an offset for each run that is too far off for float32."""
    if not len(positions):
        return positions.astype(np.float32), np.zeros((len(starts), 3))
    low, high = np.array(
        [(np.minimum.reduceat(a, starts), np.maximum.reduceat(a, starts)) for a in positions.T]
    ).transpose(1, 0, 2)
    low, high = low.astype(float), high.astype(float)
    centre, size = rows(low + high) / 2, (high - low).max(0)
    far = are_far(np.abs(centre).max(1), size)
    # Parts that lie together share an offset, so that the corners they share stay equal.
    middle = (low.min(1) + high.max(1)) / 2
    together = np.abs(centre - middle).max(1) < 100 * size
    offsets = np.where(together[:, None], middle, centre) * far[:, None]
    if far.any():
        positions = positions - np.repeat(offsets, np.diff(starts, append=len(positions)), 0)
    return positions.astype(np.float32, order="C"), offsets
