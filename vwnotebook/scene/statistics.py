"""A graph in figures."""

from .graph.placements import Placements
from .nodes.camera import Camera
from .nodes.light import Light


def counts(placements: Placements) -> str:
    """What is drawn, once for each placement: "2 shapes, 48 vertices, 24 triangles"."""
    meshes = placements.meshes
    copies = {i: len(instances.matrices) for i, instances in placements.instanced.items()}

    def total(name: str) -> int:
        return sum(len(getattr(mesh, name)) * copies.get(i, 1) for i, mesh in meshes.items())

    totals = {
        ("shape", "shapes"): len(meshes),
        ("vertex", "vertices"): total("positions"),
        ("triangle", "triangles"): total("triangles"),
        ("line", "lines"): total("lines"),
        ("point", "points"): total("points"),
        ("light", "lights"): len(placements.of_type(Light)),
        ("camera", "cameras"): len(placements.of_type(Camera)),
    }
    return ", ".join(f"{n:,} {noun[n > 1]}" for noun, n in totals.items() if n) or "nothing drawn"
