"""Checks of where nodes are and how large they are, in world space."""

import numpy as np
from PIL import Image

from .. import helpers
from ..geometry.algorithms.bvh import intersect_triangles
from ..geometry.algorithms.vectors import cross, dot
from ..render.picture import render
from ..scene.graph.links import parent_matrix
from ..scene.graph.placements import flatten
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.node import Node
from ..transforms import Array, transform_points
from .failure import CheckFailed, require

_PICTURE_SIZE = (420, 280)  # This is the width and height, in pixels, of a failure's picture.
_ROUNDING_ERROR = 1e-9
# Two nodes are shrunk a little, and unequally, to separate surfaces that only touch or coincide.
_FIRST_SHRINK_FACTOR = 0.9993
_SECOND_SHRINK_FACTOR = 0.999
_MAX_PAIRS_PER_CHUNK = 1 << 18  # A pair is an edge and a triangle.
_MAX_SAMPLE_POINTS = 8  # At most this many triangles are tested for being inside a surface.
# A point is inside above this. It is below 1, so that a surface with openings has an inside.
_MIN_WINDING_NUMBER = 0.6


def rests_on_floor(node: Node, floor: float = 0, tolerance: float = 0.01) -> None:
    """Check that a node's lowest point is on the floor.

    Parameters
    ----------
    node : Node
        The shape or group to check.
    floor : float, default 0
        The y coordinate of the floor, in world space.
    tolerance : float, default 0.01
        How far the node may float or sink, as a fraction of its height.

    Raises
    ------
    CheckFailed
        If the node floats above the floor, sinks below it, or draws nothing.
    """
    bounds = require_bounds(node)
    low, high = bounds
    size = high - low
    gap = low[1] - floor
    if abs(gap) > tolerance * size[1] + _ROUNDING_ERROR:
        problem = f"floats {gap:.3g} above" if gap > 0 else f"sinks {-gap:.3g} below"
        x, _, z = bounds.mean(axis=0)
        grid = helpers.Grid(1.5 * size.max()).translate(x, floor, z)
        raise CheckFailed(f"{node.name} {problem} the floor", draw_nodes([node], grid, elevation=6))


def larger_than(big: Node, small: Node, times: float = 1, by: str = "height") -> None:
    """Check that one node is larger than another, by their bounding boxes in world space.

    Parameters
    ----------
    big : Node
        The node that must be the larger.
    small : Node
        The node that it is compared with.
    times : float, default 1
        `big` must be more than this many times as large as `small`.
    by : {"height", "side"}, default "height"
        What is compared: the extent along y, or the longest side of the box.

    Raises
    ------
    CheckFailed
        If `big` is not large enough, or either node draws nothing.
    """
    if by not in ("height", "side"):
        raise ValueError(f'by is "height" or "side", not {by!r}')

    big_size = _bounding_box_size(big, by)
    small_size = _bounding_box_size(small, by)
    if big_size > times * small_size:
        return

    adjective = "high" if by == "height" else "across"
    goal = "larger" if times == 1 else f"more than {times:g} times as {adjective}"
    raise CheckFailed(
        f"{big.name} is {big_size:.3g} {adjective} and {small.name} is {small_size:.3g}; "
        f"{big.name} should be {goal}",
        draw_nodes([big, small]),
    )


def does_not_overlap(a: Node, b: Node) -> None:
    """Check that neither of two nodes cuts into the other or lies inside it.

    Their triangles are compared, and not only their bounding boxes. They may touch.

    Parameters
    ----------
    a, b : Node
        The shapes or groups to compare, where they are in world space.

    Raises
    ------
    CheckFailed
        If the nodes overlap, or either draws nothing.
    """
    problem = _find_overlap(a, b)
    if problem:
        raise CheckFailed(f"{problem}; they should stand apart", draw_nodes([a, b], elevation=40))


def require_bounds(node: Node) -> Array:
    """Return the low and high corners of a node's world-space box, as (2, 3), or fail if none."""
    require(isinstance(node, Node), f"expected a node, and found {node!r}")
    bounds = node.world_bounds
    if bounds is None:
        raise CheckFailed(f"{node.name} draws nothing: it is empty or hidden")
    return bounds


def draw_nodes(
    nodes: list[Node], *guides: Node, azimuth: float = 30, elevation: float = 25
) -> Image.Image:
    """Draw nodes where they are in the world, with guides such as a floor, to explain a failure.

    The camera looks from `azimuth` and `elevation`, in degrees.
    """
    copies = [Group(node.copy(), local_matrix=parent_matrix(node)) for node in nodes]
    scene = Scene(*copies, *guides)
    width, height = _PICTURE_SIZE
    camera = Camera(fovy=20, azimuth=azimuth, elevation=elevation).frame(scene, width / height)
    return render(scene, camera, _PICTURE_SIZE, antialias=True).image


def _bounding_box_size(node: Node, by: str) -> float:
    """Return the "height" or the longest "side" of a node's world-space box."""
    size = np.ptp(require_bounds(node), axis=0)
    return float(size[1] if by == "height" else size.max())


def _find_overlap(first: Node, second: Node) -> str | None:
    """Say how two nodes overlap, or return None if they do not."""
    first_bounds = require_bounds(first)
    second_bounds = require_bounds(second)
    # Only what reaches into the intersection of the two boxes can overlap.
    low = np.maximum(first_bounds[0], second_bounds[0])
    high = np.minimum(first_bounds[1], second_bounds[1])
    if (low > high).any():
        return None

    first_triangles = _shrink(_world_triangles(first), first_bounds, _FIRST_SHRINK_FACTOR)
    second_triangles = _shrink(_world_triangles(second), second_bounds, _SECOND_SHRINK_FACTOR)
    first_nearby = _triangles_near_box(first_triangles, low, high)
    second_nearby = _triangles_near_box(second_triangles, low, high)

    if _has_intersection(first_nearby, second_nearby):
        return f"{first.name} and {second.name} cut into each other"
    if _is_any_inside(first_nearby, second_triangles):
        return f"{first.name} is inside {second.name}"
    if _is_any_inside(second_nearby, first_triangles):
        return f"{second.name} is inside {first.name}"
    return None


def _world_triangles(node: Node) -> Array:
    """Return the world-space corners of the triangles at and below a node, as (n, 3, 3)."""
    placements = flatten(node, parent_matrix(node))
    blocks = []
    for index in placements.meshes:
        mesh_data = placements.merged(index)
        positions = transform_points(placements.matrices[index], mesh_data.positions)
        blocks.append(positions[mesh_data.triangles])
    return np.concatenate(blocks)


def _shrink(triangles: Array, bounds: Array, factor: float) -> Array:
    """Scale (n, 3, 3) triangles about the centre of a (2, 3) box."""
    centre = bounds.mean(axis=0)
    scaled: Array = (triangles - centre) * factor + centre
    return scaled


def _triangles_near_box(triangles: Array, low: Array, high: Array) -> Array:
    """Select those of (n, 3, 3) triangles whose bounding boxes meet the box from low to high."""
    overlaps_on_axis = (triangles.max(axis=1) >= low) & (triangles.min(axis=1) <= high)
    nearby: Array = triangles[overlaps_on_axis.all(axis=1)]
    return nearby


def _has_intersection(first: Array, second: Array) -> bool:
    """Return whether two sets of (n, 3, 3) triangles cut through each other."""
    return _has_edge_through(first, second) or _has_edge_through(second, first)


def _has_edge_through(triangles: Array, targets: Array) -> bool:
    """Return whether an edge of any triangle passes through any target. Both are (n, 3, 3)."""
    pair_count = 3 * len(triangles) * len(targets)
    for chunk in np.array_split(triangles, 1 + pair_count // _MAX_PAIRS_PER_CHUNK):
        if not len(chunk):
            continue
        nearby = _triangles_near_box(targets, chunk.min(axis=(0, 1)), chunk.max(axis=(0, 1)))

        # The edges are (3, edges, 1) and the corners (3, 1, targets), so that each pair is tested.
        edge_starts = chunk.reshape(-1, 3).T[..., None]
        edge_ends = np.roll(chunk, 1, axis=1).reshape(-1, 3).T[..., None]
        p0, p1, p2 = nearby.transpose(1, 2, 0)[:, :, None]
        with np.errstate(all="ignore"):  # An edge that is parallel to a target divides by zero.
            t, u, v = intersect_triangles(
                edge_starts - p0, edge_ends - edge_starts, p1 - p0, p2 - p0
            )
            is_in_triangle = (u >= 0) & (v >= 0) & (u + v <= 1)
            is_on_edge = (t > 0) & (t < 1)
        if (is_in_triangle & is_on_edge).any():
            return True
    return False


def _is_any_inside(triangles: Array, surface: Array) -> bool:
    """Return whether a surface encloses any of a sample of triangles. Both are (n, 3, 3)."""
    stride = 1 + len(triangles) // _MAX_SAMPLE_POINTS
    centroids = triangles[::stride].mean(axis=1)
    return any(abs(_winding_number(surface, point)) > _MIN_WINDING_NUMBER for point in centroids)


def _winding_number(surface: Array, point: Array) -> float:
    """Return the signed solid angle of (n, 3, 3) triangles from a point, in whole spheres.

    It is 1 or -1 inside a closed surface, and 0 outside. The formula for each triangle is that of
    Van Oosterom and Strackee.
    """
    p0, p1, p2 = (surface - point).transpose(1, 2, 0)
    length0, length1, length2 = (np.sqrt(dot(corner, corner)) for corner in (p0, p1, p2))
    numerator = dot(p0, cross(p1, p2))
    denominator = (
        length0 * length1 * length2
        + dot(p0, p1) * length2
        + dot(p1, p2) * length0
        + dot(p2, p0) * length1
    )
    solid_angles = 2 * np.arctan2(numerator, denominator)
    return float(solid_angles.sum() / (4 * np.pi))
