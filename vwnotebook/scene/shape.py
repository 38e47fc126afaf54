"""A geometry with a material."""

from typing import Any, Self

from ..fields import changes, values
from ..fields.field import Field, describe
from ..fields.live import given
from ..fields.spans import ON_REQUEST
from ..geometry.mesh import Geometry, Mesh, surface_of
from ..geometry.surface import Surface
from .material import Material
from .node import Node
from .shader import Shader


def _material(value: Any) -> Material:
    return Material() if value is None else values.instance(Material)(value)


class Shape(Node):
    """The node that draws: `Shape(Sphere(0.5), Material(diffuse="red"), name="ball")`."""

    geometry = Field(None, values.instance(Geometry), "A Mesh or a primitive; may be shared.")
    material = Field(None, _material, "None gives the shape a default one of its own.")
    draw_mode = Field(
        "solid", values.Choice("solid", "wireframe", "points"), "What is drawn.", ON_REQUEST
    )
    normal_mode = Field(
        "auto",
        values.Choice("auto", "vertex", "face"),
        "The geometry's own normals, the mean of all faces at a vertex, or each face's.",
        ON_REQUEST,
    )
    shading = Field(
        "phong", values.Choice("phong", "gouraud"), "Light per pixel or per vertex.", ON_REQUEST
    )
    cull_back_faces = Field(
        False, values.flag, "Leave out what faces away from the eye.", ON_REQUEST
    )
    shader = Field(None, values.Optional(values.instance(Shader)), "GLSL in place of lighting.")

    def __init__(self, geometry: Geometry, material: Material | None = None, **fields: Any) -> None:
        super().__init__(geometry=geometry, **given(material=material), **fields)

    @property
    def mesh(self) -> Mesh:
        """The geometry as vertices and indices."""
        changes.settle()
        return self.geometry.mesh

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.geometry!r}"

    def _implied(self, fields: dict[str, Any]) -> dict[str, Any]:
        implied = super()._implied(fields)
        return implied if "material" in fields else implied | {"material": None}

    def _surface(self) -> Surface:
        return surface_of(self.geometry)

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        if id(self.material) not in copies:
            copies[id(self.material)] = self.material.copy()
        twin._trait_values["material"] = copies[id(self.material)]
        return twin
