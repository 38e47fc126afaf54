"""Checks of where things are, in world coordinates."""

import numpy as np
from PIL import Image

from .. import helpers
from ..geometry.algorithms.bvh import meet
from ..geometry.algorithms.vectors import cross, dot
from ..render.picture import render
from ..scene.graph.links import parent_matrix
from ..scene.graph.placements import flatten
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.node import Node
from ..transforms import Array, transform_points
from .failure import CheckFailed, require

_PAIRS = 1 << 18  # of an edge and a triangle, at a time


def world_box(node: Node) -> Array:
    """A node's `world_bounds`, which it must have."""
    require(isinstance(node, Node), f"expected a node, and found {node!r}")
    box = node.world_bounds
    if box is None:
        raise CheckFailed(f"{node.name} draws nothing: it is empty or hidden")
    return box


def sketch(
    nodes: list[Node], *marks: Node, azimuth: float = 30, elevation: float = 25
) -> Image.Image:
    """A picture of nodes where they are in the world, with marks such as a floor."""
    placed = (Group(node.copy(), local_matrix=parent_matrix(node)) for node in nodes)
    scene = Scene(*placed, *marks)
    camera = Camera(fovy=20, azimuth=azimuth, elevation=elevation).frame(scene, 1.5)
    return render(scene, camera, (420, 280), antialias=True).image


def rests_on_floor(node: Node, floor: float = 0, tolerance: float = 0.01) -> None:
    """A node's lowest point is at y = `floor`, to within `tolerance` times its height."""
    box = world_box(node)
    gap, size = box[0, 1] - floor, box[1] - box[0]
    if abs(gap) > tolerance * size[1] + 1e-9:
        how = f"floats {gap:.3g} above" if gap > 0 else f"sinks {-gap:.3g} below"
        x, _, z = box.mean(0)
        grid = helpers.Grid(1.5 * size.max()).translate(x, floor, z)
        raise CheckFailed(f"{node.name} {how} the floor", sketch([node], grid, elevation=6))


def larger_than(big: Node, small: Node, times: float = 1, by: str = "height") -> None:
    """`big` is more than `times` as large as `small`, by "height" or by longest "side"."""
    if by not in ("height", "side"):
        raise ValueError(f'by is "height" or "side", not {by!r}')
    a, b = (np.ptp(world_box(node), axis=0) for node in (big, small))
    a, b, word = (a[1], b[1], "high") if by == "height" else (a.max(), b.max(), "across")
    if not a > times * b:
        wanted = "larger" if times == 1 else f"more than {times:g} times as {word}"
        found = f"{big.name} is {a:.3g} {word} and {small.name} is {b:.3g}"
        raise CheckFailed(f"{found}; {big.name} should be {wanted}", sketch([big, small]))


def does_not_overlap(a: Node, b: Node) -> None:
    """Neither node cuts into the other or lies inside it. They may touch."""
    boxes = np.array([world_box(a), world_box(b)])
    low, high = boxes[:, 0].max(0), boxes[:, 1].min(0)
    if (low > high).any():
        return
    # Shrunk a little, and unequally, surfaces that only touch or coincide come apart.
    first, second = (
        (_triangles(node) - box.mean(0)) * factor + box.mean(0)
        for node, box, factor in zip((a, b), boxes, (0.9993, 0.999))
    )
    near_a, near_b = (t[((t.max(1) >= low) & (t.min(1) <= high)).all(1)] for t in (first, second))
    if _pierces(near_a, near_b) or _pierces(near_b, near_a):
        problem = f"{a.name} and {b.name} cut into each other"
    elif _encloses(second, near_a) or _encloses(first, near_b):
        inner, outer = (a, b) if _encloses(second, near_a) else (b, a)
        problem = f"{inner.name} is inside {outer.name}"
    else:
        return
    raise CheckFailed(f"{problem}; they should stand apart", sketch([a, b], elevation=40))


def _triangles(node: Node) -> Array:
    placements = flatten(node, parent_matrix(node))
    parts = [
        transform_points(placements.matrices[i], mesh_data.positions)[mesh_data.triangles]
        for i, mesh_data in ((i, placements.merged(i)) for i in placements.meshes)
    ]
    return np.concatenate(parts)


def _pierces(edged: Array, faces: Array) -> bool:
    """Whether an edge of one set of triangles passes through one of the other."""
    for chunk in np.array_split(edged, 1 + 3 * len(edged) * len(faces) // _PAIRS):
        if not len(chunk):
            continue
        near = faces[
            ((faces.max(1) >= chunk.min((0, 1))) & (faces.min(1) <= chunk.max((0, 1)))).all(1)
        ]
        origin = chunk.reshape(-1, 3).T[..., None]
        way = np.roll(chunk, 1, 1).reshape(-1, 3).T[..., None] - origin
        a, b, c = near.transpose(1, 2, 0)[:, :, None]
        with np.errstate(all="ignore"):
            t, u, v = meet(origin - a, way, b - a, c - a)
            if ((u >= 0) & (v >= 0) & (u + v <= 1) & (t > 0) & (t < 1)).any():
                return True
    return False


def _encloses(mesh_data: Array, others: Array) -> bool:
    """Whether a surface wraps most of the way round some of the others, going by solid angle."""
    for point in others[:: 1 + len(others) // 8].mean(1):
        a, b, c = (mesh_data - point).transpose(1, 2, 0)
        la, lb, lc = (np.sqrt(dot(v, v)) for v in (a, b, c))
        below = la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(c, a) * lb
        if abs(np.arctan2(dot(a, cross(b, c)), below).sum()) > 0.6 * 2 * np.pi:
            return True
    return False
