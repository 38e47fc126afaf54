"""X3D Shape nodes."""

import functools
from typing import Any

from ...geometry.algorithms.normals import vertex_normals
from ...geometry.mesh import Geometry, mesh_data_of, set_colors
from ...geometry.primitives import Box, Cone, Cylinder, Sphere
from ...scene.materials.material import textures_of
from ...scene.materials.texture import transform_uvs
from ...scene.nodes.shape import Shape
from ...transforms import normalize
from ..limits import COORDINATE
from ..load_context import LoadContext
from . import geometry2d
from .animation import Motion
from .appearance import Appearances
from .document import LENGTH, UNSORTED, Element
from .extrusion import elevation_grid, extrusion
from .materials import replaced_channels
from .polygons import COORDINATES, build
from .textures import LOCAL_MODES, Mapping, texture_transform, uv_matrix
from .vertex_sets import SETS, read_set

_GENERATED = {"ElevationGrid": elevation_grid, "Extrusion": extrusion}
_WITHOUT_FACES = ("IndexedLineSet", "LineSet", "PointSet")
_FLAT = (*geometry2d.SURFACES, *geometry2d.OUTLINES)


class Shapes:
    """Makes shapes, which share a geometry where the file does."""

    def __init__(self, context: LoadContext, motion: Motion) -> None:
        self._reading, self._motion = context, motion
        self.appearances = Appearances(context, motion)
        self._geometry = functools.cache(self._make_geometry)

    def shape(self, node: Element, name: str) -> Shape | None:
        """The Shape for a node, unless it has nothing that can be drawn."""
        appearance = node.child("appearance", ("Appearance",))
        others = (n for n in node.nodes("geometry", UNSORTED) if n is not appearance)
        source = next((n for n in others if not n.type.startswith("Metadata")), None)
        if source is None:
            return None
        normals = source.child("normal", ("Normal",))
        self._motion.start_from_first_key(normals, "vector")
        self._motion.start_from_first_key(source.child("coord", COORDINATES), "point")
        has_faces = source.type not in _WITHOUT_FACES and not geometry2d.is_outline(source)
        # X3D 4 lights lines and points that have normals, as it does surfaces.
        mesh_data = has_faces or bool(normals and normals.text("vector").strip())
        colors = source.child("color", ("Color", "ColorRGBA"))
        own_alpha = bool(colors and colors.type == "ColorRGBA" and colors.text("color").strip())
        fields = self.appearances.fields(
            appearance, source, mesh_data=mesh_data, own_alpha=own_alpha
        )
        worn = [
            textures_of(fields[side]) for side in ("material", "back_material") if side in fields
        ]
        moved, mapping = texture_transform(appearance), Mapping.of(source)
        moved = None if not any(worn) or self.appearances.keeps_apart(moved, mapping) else moved
        replaced = replaced_channels(node, worn[0]["color"].image if "color" in worn[0] else None)
        # Primitives are cheap, and each instance of a PROTO may as well have its own.
        is_still = not any(map(self._motion.moves, source.nodes(*source.fields)))
        source = (
            source.original if source.type in (*SETS, *_GENERATED, *_FLAT) and is_still else source
        )
        geometry, placing = self._geometry(source, any(worn), moved and moved.original, replaced)
        if geometry is None:
            return None
        fields["cull_back_faces"] = has_faces and source.flag("solid", source.type not in _FLAT)
        fields["casts_shadow"] = node.flag("castShadow", True)
        return Shape(geometry, name=name, **fields, **placing)

    def _make_geometry(
        self, node: Element, textured: bool, uv_transform: Element | None, replaced: range
    ) -> tuple[Geometry | None, dict[str, Any]]:
        geometry: Geometry | None
        placing: dict[str, Any] = {}
        if node.type in SETS or node.type in _GENERATED:
            generate = _GENERATED.get(node.type)
            polygons = generate(node) if generate else read_set(node)
            geometry, placing = build(node, polygons, self._motion, textured=textured)
            if replaced and geometry.colors is not None:
                colors = geometry.colors.copy()
                colors[:, replaced] = 1
                is_white = (colors == 1).all() and 0 in replaced
                set_colors(geometry, None if is_white else colors, "vertex")
            if (mode := Mapping.of(node).mode) in LOCAL_MODES and len(geometry.triangles):
                normals = geometry.normals
                if normals is None:
                    normals = vertex_normals(geometry.positions, mesh_data_of(geometry).triangles)
                geometry.uvs = (
                    geometry.positions if mode == "COORD" else normalize(normals) / 2 + 0.5
                )[:, :2]
        else:
            geometry = (
                geometry2d.flat_geometry(node) if node.type in _FLAT else self._primitive(node)
            )
        if geometry and uv_transform and geometry.mesh.uvs is not None:
            node.work(len(geometry.mesh.uvs))
            uvs = transform_uvs(uv_matrix(uv_transform), geometry.mesh.uvs)
            is_own = node.type in (*SETS, *_GENERATED)
            geometry = (geometry.mesh if is_own else geometry.mesh.copy()).update(
                uvs=uvs.clip(-COORDINATE, COORDINATE)
            )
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
