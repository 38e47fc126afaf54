"""The colouring of one draw item's fragments, through the lighting stage."""

from collections.abc import Callable
from enum import Enum, auto

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...scene.materials.material import MaterialBase, PhysicalMaterial, color_of
from ...transforms import Array, normalize
from ..lighting import apply_vertex_color
from ..physical import physical_lighting, tone_map, unshaded_color
from .stages import Stages

ShadeFunction = Callable[[Array], Array]
"""A function from the weights of a primitive's corners to the RGB at that point."""


class Side(Enum):
    """The side of a primitive that is lit."""

    FRONT = auto()
    BACK = auto()
    FACING_EYE = auto()
    """A line or point is lit on whichever side of its normal the eye is."""


def line_of_sight(render_view: RenderView, point: Array) -> Array:
    """Return the direction from the eye to a point, in eye coordinates, of any length."""
    if render_view.perspective:
        return point
    return np.array([0, 0, -1.0])


class ItemShading:
    """The lighting of one draw item, given its (n, 3) positions and normals in eye coordinates."""

    def __init__(
        self,
        render_view: RenderView,
        stages: Stages,
        item: DrawItem,
        positions: Array,
        normals: Array,
    ) -> None:
        self._view = render_view
        self._stages = stages
        self._item = item
        self._positions = positions
        self._normals = normals
        self._lights = render_view.lights_on(item)

    def shade_function(
        self, corners: Array, side: Side, face_normal: Array | None = None
    ) -> ShadeFunction:
        """Return the function that colours the primitive with these vertex indices.

        A triangle's `face_normal` is used wherever its vertices give no normal.
        """

        def shade(weights: Array) -> Array:
            point = weights @ self._positions[corners]
            normal = weights @ self._normals[corners]
            if face_normal is not None and not normal.any():
                normal = face_normal
            return self._color(point, normal, side, self._material_at(corners, weights))

        if not self._item.gouraud:
            return shade

        # Gouraud shading lights only the corners, and interpolates their colours.
        corner_colors = np.clip([shade(weights) for weights in np.eye(len(corners))], 0, 1)
        return lambda weights: weights @ corner_colors

    def _material_at(self, corners: Array, weights: Array) -> MaterialBase:
        """Return the material at a point, with the colour of its scalar or vertices applied."""
        material = self._view.materials[self._item.material]
        mesh_data, coloring = self._item.mesh_data, self._item.coloring
        if coloring is not None and mesh_data.uvs is not None:
            return apply_vertex_color(
                material, coloring.colors_at(weights @ mesh_data.uvs[corners])
            )
        if mesh_data.colors is not None:
            return apply_vertex_color(material, weights @ mesh_data.colors[corners])
        return material

    def _color(self, point: Array, normal: Array, side: Side, material: MaterialBase) -> Array:
        """Return the display RGB of a point. A zero normal means that it has none."""
        has_normal = normal.any()
        if material.lit and not has_normal and isinstance(material, PhysicalMaterial):
            return tone_map(unshaded_color(material))
        if not material.lit or not has_normal:
            return np.array(color_of(material)[:3])

        view = self._view
        if side is Side.FACING_EYE:
            lights_back = bool(normal @ line_of_sight(view, point) > 0)
        else:
            lights_back = side is Side.BACK
        normal = normalize(-normal if lights_back else normal)

        if isinstance(material, PhysicalMaterial):
            return self._physical_color(point, normal, material)
        to_viewer = normalize(-point) if view.local_viewer else np.array([0, 0, 1.0])
        rgb = self._stages.lighting(point, normal, to_viewer, material, self._lights, view.ambient)
        return np.asarray(rgb, float)[:3]

    def _physical_color(self, point: Array, normal: Array, material: PhysicalMaterial) -> Array:
        """Return the display RGB of a point with a PhysicalMaterial. No user's stage is called."""
        view = self._view
        environment = view.surroundings.environment
        sky = None if environment is None else (environment, view.to_sky)
        to_viewer = -line_of_sight(view, point)
        rgb = physical_lighting(point, normal, to_viewer, material, self._lights, view.ambient, sky)
        return tone_map(rgb * view.exposure, view.tone_mapping)
