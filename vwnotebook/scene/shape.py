"""A geometry with a material."""

from typing import Any, Self

import numpy as np

from ..fields import changes, values
from ..fields.field import Conflict, Field, describe, suggestion
from ..fields.live import given
from ..fields.spans import ON_REQUEST, Control
from ..geometry.mesh import Geometry, Mesh, surface_of
from ..geometry.surface import Surface
from ..transforms import Array
from . import coloring
from .coloring import Coloring
from .material import Material
from .node import Node
from .shader import Shader


def _material(value: Any) -> Material:
    if value is None or isinstance(value, Material):
        return value or Material()
    try:
        return Material(ambient=value, diffuse=value)
    except ValueError:
        raise TypeError("expected a Material or a colour") from None


def _edges(value: Any) -> bool | values.Color:
    return values.flag(value) if isinstance(value, bool | np.bool_) else values.color(value)


def _colorbar(value: Any) -> bool | str:
    return value if isinstance(value, str) else values.flag(value)


def _all_values(shape: "Shape", *_: Any) -> Any:
    found = coloring_of(shape)
    return found.spread.limits if found else (0.0, 1.0)


class Shape(Node):
    """The node that draws: `Shape(Sphere(0.5), Material(diffuse="red"), name="ball")`."""

    geometry = Field(None, values.instance(Geometry), "A Mesh or a primitive; may be shared.")
    material = Field(None, _material, "Or a colour. None gives a default one of its own.")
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
    edges: Field[Any] = Field(False, _edges, "Whether a solid's edges are drawn; or their colour.")
    scalars: Field[Any] = Field(
        None,
        values.Optional(coloring.scalars),
        "Numbers per vertex or face to show as colours, or a name in `mesh.data`.",
    )
    colormap = Field(
        "viridis", coloring.colormap, "A name, such as 'coolwarm', or colours.", ON_REQUEST
    )
    limits = Field(
        None,
        values.Optional(coloring.limits),
        "The values at the colour map's ends; None takes the least and greatest.",
        Control(_all_values, ("low", "high"), usual=False, unset=_all_values),
    )
    colorbar = Field(True, _colorbar, "Whether scalars get a colour bar; or its title.")

    _spread: tuple[Any, ...] = ()  # what it was made from, and the result
    _coloring: tuple[Any, ...] = ()
    _OWN = (*Node._OWN, "_spread", "_coloring")

    def __init__(self, geometry: Geometry, material: Any = None, **fields: Any) -> None:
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

    def _store(self, fields: dict[str, Any]) -> None:
        if (given := fields.get("scalars")) is not None:
            try:
                _numbers(given, fields.get("geometry", self.geometry).mesh)
            except ValueError as error:
                raise Conflict(f"{describe(self)}: {error}") from None
        super()._store(fields)

    def _surface(self) -> Surface:
        return surface_of(self.geometry)

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        if id(self.material) not in copies:
            copies[id(self.material)] = self.material.copy()
        twin._trait_values["material"] = copies[id(self.material)]
        return twin


def _numbers(scalars: str | Array, mesh: Mesh) -> tuple[Array, bool]:
    """The array that scalars stand for, and whether it is per face."""
    says_face = isinstance(scalars, str) and scalars.startswith("face ")
    if isinstance(scalars, str):
        if scalars not in mesh.data:
            hint = suggestion(scalars, mesh.data) or f"; it has {', '.join(mesh.data) or 'none'}"
            raise ValueError(f"the mesh has no data named {scalars!r}{hint}")
        scalars = mesh.data[scalars]
    assert not isinstance(scalars, str)
    vertices, faces = len(mesh.positions), len(mesh.faces)
    count = scalars.size if scalars.size in (vertices, faces) else len(scalars)
    if count not in (vertices, faces or vertices):
        raise ValueError(f"{scalars.size} scalars for {vertices} positions or {faces} faces")
    return scalars, count != vertices or (says_face and count == faces)


def misfit(shape: Shape) -> str:
    """Why a shape's scalars cannot be shown, if they cannot."""
    try:
        _, per_face = _numbers(shape.scalars, shape.geometry.mesh)
        cause = "those of faces need it solid" * (per_face and shape.draw_mode != "solid")
    except ValueError as error:
        cause = str(error)
    return cause and f"{describe(shape)} is drawn without its scalars: {cause}."


def coloring_of(shape: Shape) -> Coloring | None:
    """What a shape's scalars come to now. It is the same object for as long as it can be."""
    if shape.scalars is None or misfit(shape) or not (surface := shape._surface()).is_drawn:
        return None
    given, per_face = _numbers(shape.scalars, shape.geometry.mesh)
    sources = given, per_face, surface.face_of if per_face else surface.vertex_of
    if not shape._spread or any(a is not b for a, b in zip(sources, shape._spread)):
        mesh = shape.geometry.mesh
        rows = given.reshape(len(mesh.faces if per_face else mesh.positions), -1).astype(float)
        precision = float(np.finfo(given.dtype if given.dtype.kind == "f" else float).eps)
        numbers = rows[:, 0] if rows.shape[1] == 1 else np.linalg.norm(rows, axis=1)
        shape._spread = *sources, numbers, coloring.Spread.of(numbers, sources[2], precision)
        shape._coloring = ()
    *_, numbers, spread = shape._spread
    low, high = shape.limits or spread.limits
    title = next((t for t in (shape.colorbar, shape.scalars) if isinstance(t, str)), "")
    if shape._coloring[:-1] != (key := (title, low, high, shape.colormap)):
        table = coloring.table_of(shape.colormap)
        shape._coloring = *key, Coloring(title, numbers, per_face, spread, low, high, table)
    result: Coloring = shape._coloring[-1]
    return result
