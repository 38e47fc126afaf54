"""The conversion of X3D's Extrusion, a cross-section that is swept along a spine.

A ring is the copy of the cross-section at one point of the spine.
"""

import numpy as np

from ... import quaternions
from ...geometry.algorithms.triangulation import grid_quads
from ...transforms import Array, normalize
from ..assembly import Attribute
from .document import ANGLE, LENGTH, X3dNode
from .polygons import Polygons, check_generated_positions, read_crease_angle

_DEFAULT_CROSS_SECTION = [(1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1)]
_DEFAULT_SPINE = [(0, 0, 0), (0, 1, 0)]
_WELD_TOLERANCE = 1e-6  # This is a fraction of the extrusion's extent.
_MIN_BEND_SINE = 1e-4  # A smaller bend in the spine is assumed to be rounding error.


def read_extrusion(node: X3dNode) -> Polygons:
    """Return the side quads and the end caps of an Extrusion."""
    section = node.read_array("crossSection", width=2, unit=LENGTH, default=_DEFAULT_CROSS_SECTION)
    spine = node.read_array("spine", width=3, unit=LENGTH, default=_DEFAULT_SPINE)
    node.count_generated_vertices(len(spine) * len(section))
    if len(spine) < 2 or len(section) < 2:
        return Polygons.empty()

    rings = _sweep(node, section, spine)
    is_section_closed = bool((section[0] == section[-1]).all())
    vertex_grid = _weld_seams(rings, is_section_closed)

    # The uvs are indexed apart from the positions, since they differ across seams and on caps.
    side_quads = grid_quads(len(spine), len(section))
    uv_indices = [side_quads.ravel()]
    corners = [vertex_grid.ravel()[side_quads.ravel()]]
    sizes = [np.full(len(side_quads), 4)]
    outline = np.arange(len(section) - 1 if is_section_closed else len(section))
    caps = [("beginCap", 0, outline[::-1]), ("endCap", -1, outline)]  # They face opposite ways.
    for field, ring, cap in caps:
        if node.read_bool(field, default=True) and len(cap) > 2:
            corners.append(vertex_grid[ring, cap])
            uv_indices.append(vertex_grid.size + cap)
            sizes.append(np.array([len(cap)]))

    positions = rings.reshape(-1, 3)
    check_generated_positions(node, positions)
    uvs = _default_uvs(section, spine)
    return Polygons(
        positions,
        np.concatenate(corners),
        np.concatenate(sizes),
        crease_angle=read_crease_angle(node),
        is_convex=node.read_bool("convex", default=True),
        default_uvs=Attribute(uvs, np.concatenate(uv_indices).astype(np.int32)),
    )


def _sweep(node: X3dNode, section: Array, spine: Array) -> Array:
    """Return the cross-section placed at each spine point, as (spine, section, 3) positions."""
    scales = _per_spine_point(node.read_array("scale", width=2), default=(1, 1), count=len(spine))
    rotations = _per_spine_point(
        node.read_array("orientation", width=4, unit=ANGLE), default=(0, 0, 1, 0), count=len(spine)
    )
    in_xz_plane = np.insert(section * scales[:, None], 1, values=0, axis=2)
    rings: Array = _rotate_rings(in_xz_plane, rotations) @ _spine_frames(spine) + spine[:, None]
    return rings


def _weld_seams(rings: Array, is_section_closed: bool) -> Array:
    """Return the (spine, section) vertex indices. Ends that meet share vertices, to be smooth."""
    ring_count, ring_size, _ = rings.shape
    vertex_grid = np.arange(ring_count * ring_size).reshape(ring_count, ring_size)
    if is_section_closed:
        vertex_grid[:, -1] = vertex_grid[:, 0]
    if np.allclose(rings[0], rings[-1], rtol=0, atol=_WELD_TOLERANCE * np.ptp(rings)):
        vertex_grid[-1] = vertex_grid[0]
    return vertex_grid


def _default_uvs(section: Array, spine: Array) -> Array:
    """Return the uvs of the sides, ring by ring, followed by the uvs that both caps use."""
    u, v = np.meshgrid(_arc_length_fractions(section), _arc_length_fractions(spine))
    cap_uvs = (section - section.min(0)) / (np.ptp(section, axis=0).max() or 1)
    return np.concatenate([np.column_stack([u.ravel(), v.ravel()]), cap_uvs])


def _per_spine_point(values: Array, default: tuple[float, ...], count: int) -> Array:
    """Return `count` rows of `values`, repeating the last row, or `default` if there is none."""
    if not len(values):
        values = np.array([default], float)
    return values[np.minimum(np.arange(count), len(values) - 1)]


def _arc_length_fractions(points: Array) -> Array:
    """Return how far along a polyline each of its points is, from 0 to 1."""
    lengths = np.cumsum(np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=1))
    fractions: Array = lengths / (lengths[-1] or 1)
    return fractions


def _rotate_rings(rings: Array, rotations: Array) -> Array:
    """Rotate each ring of (rings, n, 3) points by its row of (rings, 4) axes and angles."""
    matrices = quaternions.to_matrices(
        quaternions.from_axis_angle(rotations[:, :3], rotations[:, 3])
    )
    rotated: Array = rings @ matrices.transpose(0, 2, 1)
    return rotated


def _spine_frames(spine: Array) -> Array:
    """Return the spine-aligned cross-section plane at each point, as rows of X, Y and Z axes."""
    is_distinct = np.append(True, np.diff(spine, axis=0).any(1))
    points = spine[is_distinct]  # Coincident points share a plane.
    if len(points) == 1:
        return np.tile(np.eye(3), (len(spine), 1, 1))

    is_closed = len(points) > 2 and (points[0] == points[-1]).all()
    previous = np.vstack([points[-2 if is_closed else 0], points[:-1]])
    following = np.vstack([points[1:], points[1 if is_closed else -1]])
    y = normalize(following - previous)
    # Where the spine doubles back, that is zero, and the incoming direction is used.
    y = np.where(y.any(1, keepdims=True), y, normalize(points - previous))
    bend_normals = np.cross(normalize(following - points), normalize(previous - points))
    z = _z_axes(bend_normals, y)
    frames = np.stack([normalize(np.cross(y, z)), y, z], axis=1)
    per_spine_point: Array = frames[np.cumsum(is_distinct) - 1]
    return per_spine_point


def _z_axes(bend_normals: Array, tangents: Array) -> Array:
    """Return the Z axis at each spine point, from the normal of the plane that it bends in."""
    is_bent = np.linalg.norm(bend_normals, axis=1) > _MIN_BEND_SINE
    if not is_bent.any():
        # A straight spine uses the shortest rotation that takes +Y along it.
        axis = np.cross((0, 1, 0), tangents[0])
        if not axis.any():
            axis = np.array([0, 0, 1])
        angle = np.arccos(np.clip(tangents[0, 1], -1, 1))
        z = _rotate_rings(np.array([[[0.0, 0, 1]]]), np.array([(*axis, angle)]))[0]
        return np.broadcast_to(z, tangents.shape)

    z = normalize(bend_normals[is_bent])
    # An axis that opposes the one before is flipped, so that the cross-section does not twist.
    flips = np.append(1, np.where((z[1:] * z[:-1]).sum(1) < 0, -1, 1))
    z = z * np.cumprod(flips)[:, None]
    # A point with no bend takes the axis of the last bend, or of the first if none came before.
    last_bend = np.maximum(np.cumsum(is_bent) - 1, 0)
    axes: Array = z[last_bend]
    return axes
