"""A geometry with a material."""

from typing import Any, Self

from ...fields import changes, values
from ...fields.controls import ON_REQUEST, Control
from ...fields.field import Conflict, Derived, Field, describe
from ...fields.live import cache_of
from ...geometry.ambiguities import tie_note
from ...geometry.instances import Instances
from ...geometry.mesh import PER, Geometry, Mesh, mesh_data_of
from ...geometry.mesh_data import MeshData
from ...shading import color_mapping
from ...shading.color_mapping import Coloring
from ..graph.drawable import Drawable
from ..materials.material import AnyMaterial, Material, color_of, recolor
from ..materials.shader import Shader
from .node import Node
from .scalars import Fit
from .skin import Skin
from .skinning import posed

_DRAWS_A_SHAPE = Drawable(is_shape=True)
_PIXELS, _WIDTH = values.Between(0.1, 128), Control((1, 20), usual=False)


def _geometry(value: Any) -> Geometry:
    if not isinstance(value, Geometry):
        hint = "; take a shape's `geometry`, as in scene.shapes()[0].geometry" * isinstance(
            value, Node
        )
        raise TypeError(f"expected a Geometry{hint}")
    return value


def _material(value: Any) -> Any:
    if value is None or isinstance(value, AnyMaterial):
        return value or Material()
    try:
        return Material(ambient=value, diffuse=value)
    except ValueError:
        raise TypeError(
            "expected a Material or a colour: a CSS name, or numbers from 0 to 1"
        ) from None


def _colorbar(value: Any) -> bool | str:
    return value if isinstance(value, str) else values.flag(value)


def _all_values(shape: "Shape", *_: Any) -> Any:
    found = coloring_of(shape)
    return found.spread.limits if found else (0.0, 1.0)


def _limits_in_use(shape: "Shape", *_: Any) -> Any:
    found = coloring_of(shape)
    return (found.low, found.high) if found else (0.0, 1.0)


class Shape(Node):
    """The node that draws: `Shape(Sphere(0.5), Material(diffuse="red"), name="ball")`."""

    geometry = Field(None, _geometry, "A Mesh or a primitive; may be shared.")
    material = Field(
        None, _material, "Or a colour, for its ambient and diffuse. None gives one of its own."
    )
    color = Derived(
        None, values.color, "The material's; assigning makes a copy of that.", ON_REQUEST
    )
    back_material = Field(None, values.Optional(_material), "For the other side, if it differs.")
    casts_shadow = Field(True, values.flag, "Whether it does, if its material is lit.", ON_REQUEST)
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
    edges: Field[Any] = Field(
        False,
        values.flag_or_color,
        "Whether a solid's edges are drawn; or their colour.",
        ON_REQUEST,
    )
    scalars: Field[Any] = Field(
        None,
        values.Optional(color_mapping.scalars),
        "Numbers per vertex, face or copy to show as colours, or a name in `mesh.data`.",
    )
    scalars_per = Field(
        None,
        PER,
        'Whether its scalars are per "vertex" or per "face"; None counts them.',
        ON_REQUEST,
    )
    colormap = Field(
        color_mapping.DEFAULT_COLORMAP,
        color_mapping.colormap,
        "A name, such as 'coolwarm', or colours.",
        ON_REQUEST,
    )
    limits = Field(
        None,
        values.Optional(color_mapping.limits),
        "The values at the colour map's ends. None, for either or both, follows the scalars.",
        Control(_all_values, ("low", "high"), usual=False, unset=_limits_in_use, span_follows=True),
    )
    colorbar = Field(True, _colorbar, "Whether scalars get a colour bar; or its title.")

    skin = Field(None, values.Optional(values.instance(Skin)), "What ties its vertices to joints.")
    morph_weights = Field(
        (), values.Each(values.finite), "How much of each of `mesh.morphs` it has.", ON_REQUEST
    )
    line_width = Field(1, _PIXELS, "Of lines and edges, in pixels.", _WIDTH)
    point_size = Field(3, _PIXELS, "Across a point, in pixels.", _WIDTH)

    _is_mark = False

    def __init__(self, geometry: Geometry, material: Any = None, **fields: Any) -> None:
        if material is not None:
            fields["material"] = material
        super().__init__(geometry=geometry, **fields)

    @property
    def mesh(self) -> Mesh:
        """The geometry as vertices and indices."""
        changes.settle()
        return self.geometry.mesh

    def drawable(self) -> Drawable:
        """Return that this node draws its geometry with its material."""
        return _DRAWS_A_SHAPE

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.geometry!r}"

    def _implied(self, fields: dict[str, Any]) -> dict[str, Any]:
        implied = super()._implied(fields)
        return implied if "material" in fields else implied | {"material": None}

    def _derive(self, name: str) -> Any:
        return color_of(self.material) if name == "color" else super()._derive(name)

    def _store(self, fields: dict[str, Any]) -> None:
        if "color" in fields:  # other shapes may share the material
            fields = fields | {"material": fields.get("material", self.material).copy()}
            recolor(fields["material"], fields.pop("color"))
        is_refitted = "scalars" in fields or "scalars_per" in fields
        if is_refitted and (given := fields.get("scalars", self.scalars)) is not None:
            try:
                instances = self._instances_after(fields)
                per = fields.get("scalars_per", self.scalars_per)
                Fit.of(given, fields.get("geometry", self.geometry).mesh, instances, per)
            except ValueError as error:
                raise Conflict(f"{describe(self)}: {error}") from None
        if fields.get("skin") or fields.get("morph_weights"):
            mesh, skin = fields.get("geometry", self.geometry).mesh, fields.get("skin")
            morphs, weights = (
                0 if mesh.morphs is None else len(mesh.morphs),
                len(fields.get("morph_weights", ())),
            )
            if skin and len(skin.weights) != len(mesh.positions):
                raise Conflict(
                    f"{describe(self)}: the skin has weights for {len(skin.weights)} positions, "
                    f"and the mesh has {len(mesh.positions)}"
                )
            if weights > morphs:
                raise Conflict(
                    f"{describe(self)}: {weights} morph weights for {morphs} `mesh.morphs`"
                )
        super()._store(fields)

    def _instances_after(self, fields: dict[str, Any]) -> Instances | None:
        """Return the instances that the shape will have once these fields are stored."""
        return None

    def _mesh_data(self) -> MeshData:
        return posed(self, mesh_data_of(self.geometry))

    def _relink(self, copies: dict[int, Any]) -> None:
        if self.skin is not None:
            skin = self._field_values["skin"] = self.skin._clone()
            skin._field_values["joints"] = tuple(copies.get(id(j), j) for j in skin.joints)

    def _copy(self, copies: dict[int, Any]) -> Self:
        twin = super()._copy(copies)
        for name in ("material", "back_material")[: 1 + (self.back_material is not None)]:
            if id(material := getattr(self, name)) not in copies:
                copies[id(material)] = material.copy()
            twin._field_values[name] = copies[id(material)]
        return twin


def set_fields(shapes: list[Shape], fields: dict[str, Any]) -> None:
    """Assign the same values to each. A colour for a material becomes one that they share."""
    checked = Shape.__new__(Shape)._validated(fields)
    for shape in shapes:
        shape._commit(checked)


def is_mark(shape: Shape) -> bool:
    """Whether it is of a kind that marks something on a model, as arrows and axes do."""
    return shape._is_mark


def scalars_note(shape: Shape) -> str:
    """Why a shape's scalars cannot be shown, or may be shown wrongly; or an empty string."""
    fit = _fit(shape)
    if isinstance(fit, str):
        return f"{describe(shape)} is drawn without its scalars: {fit}."
    return tie_note(describe(shape), fit.rows, "scalars") if fit.is_ambiguous else ""


def _fit(shape: Shape) -> Fit | str:
    try:
        fit = Fit.of(
            shape.scalars, shape.geometry.mesh, shape.drawable().instances, shape.scalars_per
        )
    except ValueError as error:
        return str(error)
    return (
        "those of faces need it solid" if fit.per == "face" and shape.draw_mode != "solid" else fit
    )


def coloring_of(shape: Shape) -> Coloring | None:
    """What a shape's scalars come to now. It is the same object for as long as it can be."""
    if shape.scalars is None or isinstance(fit := _fit(shape), str):
        return None
    if not ((mesh_data := mesh_data_of(shape.geometry)).is_drawn and fit.rows):
        return None
    cache = cache_of(shape)
    spread = cache.get("scalar range", fit.spread, fit)
    low, high = spread.between(shape.limits)
    title = next((text for text in (shape.colorbar, shape.scalars) if isinstance(text, str)), "")
    numbers = fit.row_of if fit.per == "copy" else mesh_data.own_vertices
    inputs = title, fit.per, spread, low, high, color_mapping.table_of(shape.colormap), numbers
    return cache.get("coloring", lambda: Coloring(*inputs), inputs)
