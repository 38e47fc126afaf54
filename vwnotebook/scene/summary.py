"""A graph in figures."""

from .camera import Camera
from .light import Light
from .placements import Placements


def counts(placements: Placements) -> str:
    """What is drawn, once for each placement: "2 shapes, 48 vertices, 24 triangles"."""
    meshes = placements.surfaces.values()
    totals = {
        ("shape", "shapes"): len(meshes),
        ("vertex", "vertices"): sum(len(mesh.positions) for mesh in meshes),
        ("triangle", "triangles"): sum(len(mesh.triangles) for mesh in meshes),
        ("line", "lines"): sum(len(mesh.lines) for mesh in meshes),
        ("point", "points"): sum(len(mesh.points) for mesh in meshes),
        ("light", "lights"): len(placements.of_type(Light)),
        ("camera", "cameras"): len(placements.of_type(Camera)),
    }
    return ", ".join(f"{n:,} {noun[n > 1]}" for noun, n in totals.items() if n) or "nothing drawn"
