"""ElevationGrid and Extrusion, whose vertices are made from a few numbers."""

import numpy as np

from ... import quaternions
from ...geometry.algorithms.triangulation import grid_quads
from ...transforms import Array, normalize
from .. import limits
from ..assembly import Attribute
from .document import ANGLE, LENGTH, Element
from .polygons import Polygons, crease_angle

_SQUARE = [(1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1)]


def _spend(node: Element, vertices: int) -> None:
    node.spend(vertices, limits.GENERATED_VERTICES, "generated vertices")


def elevation_grid(node: Element) -> Polygons:
    """A height field over X and Z."""
    columns, rows = (max(int(node.number(f"{axis}Dimension", 0)), 0) for axis in "xz")
    if columns < 2 or rows < 2:
        columns = rows = 0
    _spend(node, columns * rows)
    heights = node.table("height", 1, LENGTH).ravel()
    if 0 < len(heights) < columns * rows:
        raise node.fail(f"height has {len(heights)} numbers for a grid of {columns} by {rows}")
    z, x = np.indices((rows, columns)).reshape(2, -1)
    y = heights[: len(x)] if len(heights) else np.zeros(len(x))
    x_step, z_step = node.number("xSpacing", 1, LENGTH), node.number("zSpacing", 1, LENGTH)
    quads = grid_quads(rows, columns)[:, [0, 3, 2, 1]]
    return Polygons(
        _in_range(node, np.column_stack([x * x_step, y, z * z_step])),
        quads.ravel(),
        np.full(len(quads), 4),
        crease_angle=crease_angle(node),
        uvs=Attribute(np.column_stack([x / (columns - 1), z / (rows - 1)])),
    )


def extrusion(node: Element) -> Polygons:
    """A cross-section swept along a spine."""
    section = node.table("crossSection", 2, LENGTH, _SQUARE)
    spine = node.table("spine", 3, LENGTH, [(0, 0, 0), (0, 1, 0)])
    rings, around = len(spine), len(section)
    _spend(node, rings * around)
    if rings < 2 or around < 2:
        return Polygons(np.empty((0, 3)), np.empty(0, int), np.empty(0, int))
    scales = _each(node.table("scale", 2), (1, 1), rings)
    turns = _each(node.table("orientation", 4, ANGLE), (0, 0, 1, 0), rings)
    flat = np.insert(section * scales[:, None], 1, 0, axis=2)
    positions = _rotate(flat, turns) @ _spine_axes(spine) + spine[:, None]

    # Where the section or the spine closes, its ends share vertices, so that they smooth.
    vertex = np.arange(rings * around).reshape(rings, around)
    closed = bool((section[0] == section[-1]).all())
    if closed:
        vertex[:, -1] = vertex[:, 0]
    if np.allclose(positions[0], positions[-1], rtol=0, atol=1e-6 * np.ptp(positions)):
        vertex[-1] = vertex[0]
    uv_rows = [grid_quads(rings, around).ravel()]
    corners, sizes = [vertex.ravel()[uv_rows[0]]], [np.full(len(uv_rows[0]) // 4, 4)]
    s, t = np.meshgrid(_progress(section), _progress(spine))
    cap_uvs = (section - section.min(0)) / (np.ptp(section, axis=0).max() or 1)
    outline = np.arange(around - closed)
    for cap, ring, order in ("beginCap", 0, outline[::-1]), ("endCap", -1, outline):
        if node.flag(cap, True) and len(outline) > 2:
            corners.append(vertex[ring, order])
            uv_rows.append(s.size + order)
            sizes.append(np.array([len(order)]))
    uvs = np.concatenate([np.column_stack([s.ravel(), t.ravel()]), cap_uvs])
    return Polygons(
        _in_range(node, positions.reshape(-1, 3)),
        np.concatenate(corners),
        np.concatenate(sizes),
        crease_angle=crease_angle(node),
        convex=node.flag("convex", True),
        uvs=Attribute(uvs, np.concatenate(uv_rows).astype(np.int32)),
    )


def _in_range(node: Element, positions: Array) -> Array:
    if not np.abs(positions).max(initial=0) <= limits.COORDINATE:
        raise node.fail("a coordinate comes out too large")
    return positions


def _each(given: Array, default: tuple[float, ...], count: int) -> Array:
    """A row for each spine point; the last one given stands for the rest."""
    table = given if len(given) else np.array([default], float)
    return table[np.minimum(np.arange(count), len(table) - 1)]


def _progress(points: Array) -> Array:
    """How far along a polyline each point is, from 0 to 1."""
    lengths = np.cumsum(np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=1))
    result: Array = lengths / (lengths[-1] or 1)
    return result


def _rotate(points: Array, turns: Array) -> Array:
    """Each ring of (rings, n, 3) points by its own axis and angle."""
    matrices = quaternions.to_matrices(quaternions.from_axes(turns[:, :3], turns[:, 3]))
    result: Array = points @ matrices.transpose(0, 2, 1)
    return result


def _spine_axes(spine: Array) -> Array:
    """The X, Y and Z (rows) of the spine-aligned cross-section plane at each point."""
    moves = np.append(True, np.diff(spine, axis=0).any(1))
    points = spine[moves]  # coincident points share a plane
    if len(points) == 1:
        return np.tile(np.eye(3), (len(spine), 1, 1))
    closed = len(points) > 2 and (points[0] == points[-1]).all()
    before = np.vstack([points[-2 if closed else 0], points[:-1]])
    after = np.vstack([points[1:], points[1 if closed else -1]])
    y = normalize(after - before)
    y = np.where(y.any(1, keepdims=True), y, normalize(points - before))
    z = np.cross(normalize(after - points), normalize(before - points))
    bends = np.linalg.norm(z, axis=1) > 1e-4  # less is rounding in the file
    if bends.any():
        z = normalize(z[bends])
        flips = np.append(1, np.where((z[1:] * z[:-1]).sum(1) < 0, -1, 1))
        z = (z * np.cumprod(flips)[:, None])[np.maximum(np.cumsum(bends) - 1, 0)]
    else:
        # A straight spine: the shortest turn that takes +Y along it.
        axis = np.cross((0, 1, 0), y[0])
        turn = (*(axis if axis.any() else (0, 0, 1)), np.arccos(np.clip(y[0, 1], -1, 1)))
        z = np.broadcast_to(_rotate(np.array([[[0.0, 0, 1]]]), np.array([turn]))[0], y.shape)
    axes: Array = np.stack([normalize(np.cross(y, z)), y, z], axis=1)[np.cumsum(moves) - 1]
    return axes
