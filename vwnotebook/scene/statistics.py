"""A summary of how much a scene draws."""

from .graph.placements import Placements
from .nodes.camera import Camera
from .nodes.light import Light


def describe_counts(placements: Placements) -> str:
    """Return text such as "2 shapes, 48 vertices, 24 triangles".

    A shape is counted once for each path to it, and its mesh once for each instance too.
    """
    vertices = triangles = lines = points = 0
    for index, mesh_data in placements.meshes.items():
        instances = placements.instanced.get(index)
        repeats = 1 if instances is None else len(instances.matrices)
        vertices += repeats * len(mesh_data.positions)
        triangles += repeats * len(mesh_data.triangles)
        lines += repeats * len(mesh_data.lines)
        points += repeats * len(mesh_data.points)

    totals = [
        (len(placements.meshes), "shape", "shapes"),
        (vertices, "vertex", "vertices"),
        (triangles, "triangle", "triangles"),
        (lines, "line", "lines"),
        (points, "point", "points"),
        (sum(map(len, placements.splats.values())), "splat", "splats"),
        (len(placements.of_type(Light)), "light", "lights"),
        (len(placements.of_type(Camera)), "camera", "cameras"),
    ]
    phrases = [
        f"{count:,} {singular if count == 1 else plural}"
        for count, singular, plural in totals
        if count
    ]
    return ", ".join(phrases) if phrases else "nothing drawn"
