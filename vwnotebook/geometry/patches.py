"""Patches: the grids, discs and surfaces of revolution that primitives are put together from."""

import functools
from typing import NamedTuple

import numpy as np

from ..transforms import Array, normalize
from .algorithms.triangulation import grid_quads

EXACT_DIGITS = 15
"""Sines and cosines are rounded to this many decimals, so that quarter turns give exact zeros."""

_QUAD_AS_TRIANGLES = [0, 1, 2, 0, 2, 3]  # These are the corners of a quad's two triangles.


class Patch(NamedTuple):
    """One piece of a primitive's surface, such as the side of a cylinder."""

    positions: Array
    """The (v, 3) positions."""
    normals: Array
    """The (v, 3) unit normals."""
    uvs: Array
    """The (v, 2) texture coordinates."""
    triangles: Array
    """The (n, 3) triangles, which index this patch's vertices."""
    polygon_ids: Array
    """The (n,) face that each triangle is cut from. Each number is below n."""


def _unit_square_grid(rows: int, columns: int) -> tuple[Array, Array]:
    """Return the texture coordinates and triangles of a grid of vertices over the unit square."""
    u, v = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))
    triangles = grid_quads(rows, columns)[:, _QUAD_AS_TRIANGLES].reshape(-1, 3)
    return np.column_stack([u.ravel(), v.ravel()]), triangles


def _quad_ids(triangles: Array) -> Array:
    """Return the quad of each triangle, where each two consecutive triangles make a quad."""
    return np.arange(len(triangles)) // 2


def _unit_circle(turns: Array) -> tuple[Array, Array]:
    """Return x and z at these fractions of a turn, which run anticlockwise from the back (-Z)."""
    angles = 2 * np.pi * (turns % 1)
    return -np.sin(angles).round(EXACT_DIGITS), -np.cos(angles).round(EXACT_DIGITS)


def floor_rectangle(width: float, depth: float, divisions: int) -> Patch:
    """Return a rectangle in X and Z that faces up, with `divisions` quads along each edge."""
    uvs, triangles = _unit_square_grid(divisions + 1, divisions + 1)
    positions = (uvs - 0.5) @ [(width, 0, 0), (0, 0, -depth)]
    normals = np.tile([0, 1, 0], (len(uvs), 1))
    return Patch(positions, normals, uvs, triangles, _quad_ids(triangles))


def revolve(radii: Array, heights: Array, profile_normals: Array, slices: int) -> Patch:
    """Return the surface that a profile sweeps as it turns about Y.

    The profile's k points run from bottom to top. Its (k, 2) normals are (outward, upward).
    """
    vertices_per_ring = slices + 1
    uvs, triangles = _unit_square_grid(len(radii), vertices_per_ring)
    x, z = _unit_circle(uvs[:, 0])
    radius = np.repeat(radii, vertices_per_ring)
    y = np.repeat(heights, vertices_per_ring)
    outward, upward = np.repeat(profile_normals, vertices_per_ring, axis=0).T

    has_area = (radius[triangles] == 0).sum(1) < 2  # Two corners on the axis leave no area.
    return Patch(
        positions=np.column_stack([radius * x, y, radius * z]),
        normals=np.column_stack([outward * x, upward, outward * z]),
        uvs=uvs,
        triangles=triangles[has_area],
        polygon_ids=_quad_ids(triangles)[has_area],
    )


def cone_side(bottom_radius: float, top_radius: float, height: float, slices: int) -> Patch:
    """Return the side of a cylinder or a cone along Y, centred on the origin."""
    normal = normalize((height, bottom_radius - top_radius))
    radii = np.array([bottom_radius, top_radius])
    heights = np.array([-height, height]) / 2
    return revolve(radii, heights, np.array([normal, normal]), slices)


def cap(radius: float, y: float, slices: int) -> Patch:
    """Return a disc about the Y axis at this height, which faces away from the origin."""
    normal_y = 1 if y > 0 else -1
    rim = np.arange(slices)
    centre = slices  # The centre is the last vertex.
    rim_x, rim_z = _unit_circle(rim / slices)
    x = np.append(rim_x, 0)
    z = np.append(rim_z, 0)

    triangles = np.column_stack([np.full(slices, centre), rim, (rim + 1) % slices])
    return Patch(
        positions=np.column_stack([radius * x, np.full_like(x, y), radius * z]),
        normals=np.tile([0, normal_y, 0], (slices + 1, 1)),
        uvs=np.column_stack([1 + x, 1 - normal_y * z]) / 2,
        triangles=triangles if y > 0 else triangles[:, ::-1],
        polygon_ids=np.arange(slices),
    )


@functools.cache
def unit_cube() -> Patch:
    """Return a cube with edges of length 1, with the whole texture on each side."""
    # The sides are the front, back, right, left, top and bottom.
    side_normals = np.array([(0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)])
    texture_ups = np.array([(0, 1, 0)] * 4 + [(0, 0, -1), (0, 0, 1)])
    side_uvs, side_triangles = _unit_square_grid(rows=2, columns=2)

    side_positions = [
        normal / 2 + (side_uvs - 0.5) @ [np.cross(up, normal), up]
        for normal, up in zip(side_normals, texture_ups)
    ]
    triangles = np.concatenate([side_triangles + 4 * side for side in range(6)])
    return Patch(
        positions=np.concatenate(side_positions),
        normals=np.repeat(side_normals, 4, axis=0),
        uvs=np.tile(side_uvs, (6, 1)),
        triangles=triangles,
        polygon_ids=_quad_ids(triangles),
    )
