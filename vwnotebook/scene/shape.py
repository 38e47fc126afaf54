"""A geometry with a material."""

import functools
from typing import Any, Self

from ..fields import changes, values
from ..fields.live import Field, describe
from ..geometry.mesh import Geometry, Mesh
from ..geometry.surface import Style
from .material import Material
from .node import Node
from .shader import Shader

_shared_style = functools.cache(Style)


def _material(value: Any) -> Material:
    return Material() if value is None else values.instance(Material)(value)


class Shape(Node):
    """The node that draws: `Shape(Sphere(0.5), Material(diffuse="red"), name="ball")`."""

    geometry = Field(None, values.instance(Geometry), "A Mesh or a primitive; may be shared.")
    material = Field(None, _material, "None gives the shape a default one of its own.")
    draw_mode = Field("solid", values.choice("solid", "wireframe", "points"), "What is drawn.")
    normal_mode = Field(
        "auto",
        values.choice("auto", "vertex", "face"),
        "The geometry's own normals, the mean of all faces at a vertex, or each face's.",
    )
    shading = Field("phong", values.choice("phong", "gouraud"), "Light per pixel or per vertex.")
    cull_back_faces = Field(False, values.flag, "Leave out what faces away from the eye.")
    shader = Field(None, values.optional(values.instance(Shader)), "GLSL in place of lighting.")

    def __init__(self, geometry: Geometry, material: Material | None = None, **fields: Any) -> None:
        super().__init__(geometry=geometry, material=material, **fields)

    @property
    def mesh(self) -> Mesh:
        """The geometry as vertices and indices."""
        changes.settle()
        return self.geometry.mesh

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.geometry!r}"

    def _style(self) -> Style:
        per_pixel = self.shading == "phong" and self.draw_mode == "solid" and not self.shader
        return _shared_style(self.draw_mode, self.normal_mode, not per_pixel)

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        if id(self.material) not in copies:
            copies[id(self.material)] = self.material.copy()
        twin._trait_values["material"] = copies[id(self.material)]
        return twin
