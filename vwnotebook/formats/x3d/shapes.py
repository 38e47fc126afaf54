"""X3D Shape nodes."""

import functools
from typing import Any

from ...geometry.mesh import Geometry
from ...geometry.primitives import Box, Cone, Cylinder, Sphere
from ...scene.material import Material
from ...scene.shape import Shape
from ..reading import Reading
from .appearance import Appearances, replaced_channels, texture_transform, transform_uvs
from .document import LENGTH, UNSORTED, Element
from .generated import elevation_grid, extrusion
from .polygons import build
from .sets import SETS, read_set

_GENERATED = {"ElevationGrid": elevation_grid, "Extrusion": extrusion}
_UNLIT = ("IndexedLineSet", "LineSet", "PointSet")


def _opaque(material: Material) -> Material:
    """A ColorRGBA's alpha stands in for the material's transparency."""
    if material.diffuse[3] == 1:
        return material
    return material.copy().update(diffuse=material.diffuse[:3])


class Shapes:
    """Makes shapes, which share a geometry where the file does."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._appearances = Appearances(reading)
        self._geometry = functools.cache(self._make_geometry)
        self._opaque = functools.cache(_opaque)

    def shape(self, node: Element, name: str) -> Shape | None:
        """The Shape for a node, unless it has nothing that can be drawn."""
        appearance = node.child("appearance", ("Appearance",))
        others = (n for n in node.nodes("geometry", UNSORTED) if n is not appearance)
        source = next((n for n in others if not n.type.startswith("Metadata")), None)
        if source is None:
            return None
        surface = source.type not in _UNLIT
        material = self._appearances.material(appearance, surface=surface)
        texture = material.texture
        moved = texture_transform(appearance) if texture else None
        replaced = replaced_channels(node, texture)
        # Primitives are cheap, and each instance of a PROTO may as well have its own.
        source = source.original if source.type in (*SETS, *_GENERATED) else source
        geometry, placing = self._geometry(
            source, bool(texture), moved and moved.original, replaced
        )
        if geometry is None:
            return None
        colors = source.child("color", ("Color", "ColorRGBA"))
        if colors and colors.type == "ColorRGBA" and geometry.mesh.colors is not None:
            material = self._opaque(material)
        solid = surface and source.flag("solid", True)
        return Shape(geometry, material, name=name, cull_back_faces=solid, **placing)

    def _make_geometry(
        self, node: Element, textured: bool, uv_transform: Element | None, replaced: range
    ) -> tuple[Geometry | None, dict[str, Any]]:
        geometry: Geometry | None
        placing: dict[str, Any] = {}
        if node.type in SETS or node.type in _GENERATED:
            generate = _GENERATED.get(node.type)
            polygons = generate(node) if generate else read_set(node)
            if any(part.type == "TextureCoordinateGenerator" for part in node.nodes(*node.fields)):
                self._reading.note("TextureCoordinateGenerator is replaced by the default mapping.")
            geometry, placing = build(node, polygons, textured=textured)
            if replaced and geometry.colors is not None:
                colors = geometry.colors.copy()
                colors[:, replaced] = 1
                geometry.colors = None if (colors == 1).all() and 0 in replaced else colors
        else:
            geometry = self._primitive(node)
        if geometry and uv_transform and geometry.mesh.uvs is not None:
            node.work(len(geometry.mesh.uvs))
            uvs = transform_uvs(geometry.mesh.uvs, uv_transform)
            geometry = geometry.mesh.copy().update(uvs=uvs)
        return geometry, placing

    def _primitive(self, node: Element) -> Geometry | None:
        def length(name: str, default: float) -> float:
            return abs(node.number(name, default, LENGTH))

        def parts(*names: str) -> dict[str, bool]:
            return {name: node.flag(name, True) for name in names}

        # The standard wants sizes above 0, but files use 0 for a flat box or a disc.
        if node.type == "Box":
            size = abs(node.vector("size", (2, 2, 2), LENGTH))
            return Box(size.clip(1e-9 * size.max())) if size.any() else None
        if node.type == "Sphere":
            return Sphere(radius) if (radius := length("radius", 1)) else None
        if node.type in ("Cylinder", "Cone"):
            radius = length("radius" if node.type == "Cylinder" else "bottomRadius", 1)
            height = length("height", 2) or 1e-9 * radius
            if node.type == "Cone":
                return Cone(radius, height, **parts("side", "bottom")) if radius else None
            return Cylinder(radius, height, **parts("side", "bottom", "top")) if radius else None
        self._reading.note(f"{node.type} is not drawn.")
        return None
