"""`Shape`, the node that draws a geometry with a material."""

import weakref
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol, Self

import numpy as np

from ...fields import changes, values
from ...fields.controls import CONTROL_ON_REQUEST, Control
from ...fields.field import Conflict, Derived, Field, describe
from ...fields.live import cache_of
from ...fields.values import ColorLike, FieldValues, UserValue
from ...geometry.instances import Instances
from ...geometry.labels import Category
from ...geometry.mesh import Geometry, Mesh, cell_rows, mesh_data_of
from ...geometry.mesh_data import MeshData
from ...shading import color_mapping
from ...shading.bitmap import Bitmap
from ...shading.color_mapping import Coloring
from ..graph.drawable import Drawable
from ..graph.node_types import CopiesById
from ..materials.material import Material, MaterialBase, color_of, recolor
from ..materials.shader import Shader
from ..materials.variants import Variants
from .node import Node
from .point_sizes import NumberOrArray, PointSizes
from .scalars import ScalarBinding, bind_scalars
from .skin import Skin
from .skinning import posed_mesh_data

MaterialLike = MaterialBase | ColorLike
"""A material, or a colour that stands for a new Material with that ambient and diffuse."""

SHARED_SCALE = "shared scale"
"""What a change names in place of a field, when a shape is put on another scale."""

_DRAWS_A_SHAPE = Drawable(is_shape=True)
_convert_pixel_width = values.Between(0.1, 128)
_PIXEL_WIDTH_CONTROL = Control((1, 20), shown_by_default=False)


class SharedScale(Protocol):
    """A scale of colours on which a sequence shows the scalars of shapes in all its frames."""

    @property
    def shapes(self) -> tuple["Shape", ...]:
        """The shapes that are on this scale."""

    def applied_to(self, shape: "Shape", coloring: Coloring) -> Coloring:
        """Return a copy of a shape's coloring that is on this scale."""


def _convert_geometry(value: object) -> Geometry:
    if isinstance(value, Geometry):
        return value
    if isinstance(value, Node):
        raise TypeError(
            "expected a Geometry; take a shape's `geometry`, as in scene.shapes()[0].geometry"
        )
    raise TypeError("expected a Geometry, such as vw.Box() or vw.Mesh(positions, faces)")


def _convert_material(value: MaterialLike | None) -> Any:
    """Return a material as it is, or a new Material for a colour or None.

    The result is of either class of material, whose fields differ.
    """
    if value is None:
        return Material()
    if isinstance(value, MaterialBase):
        return value
    try:
        return Material(ambient=value, diffuse=value)
    except ValueError:
        raise TypeError(
            "expected a Material or a colour: a CSS name, or numbers from 0 to 1"
        ) from None


def _convert_variants(value: object) -> Variants:
    """Convert a dict of materials or colours by name."""
    if not isinstance(value, Mapping) or not all(isinstance(name, str) for name in value):
        raise TypeError("expected a dict of materials or colours, by name")
    return Variants({name: _convert_material(material) for name, material in value.items()})


def _convert_colorbar(value: object) -> bool | str:
    """Convert True or False, or a string that is the colour bar's title."""
    if not isinstance(value, str | bool | np.bool_):
        raise TypeError("expected True, False or a title")
    return value if isinstance(value, str) else bool(value)


def _scalar_range(shape: "Shape", _limits: object, _sphere: object) -> tuple[float, float]:
    """Return the least and greatest of a shape's scalars, as the ends of its limits' sliders."""
    coloring = coloring_of(shape)
    return coloring.normalized.limits if coloring else (0.0, 1.0)


def _limits_in_use(shape: "Shape", _sphere: object) -> tuple[float, float]:
    """Return the values that are now at the colormap's ends, even if `limits` is None."""
    coloring = coloring_of(shape)
    return (coloring.low, coloring.high) if coloring else (0.0, 1.0)


class Shape(Node):
    """A node that draws a geometry with a material.

        Shape(Sphere(0.5), Material(diffuse="red"), name="ball")
        Shape(Box(), "gold", edges=True)

    Several shapes may share a geometry or a material.
    """

    geometry = Field(
        None, _convert_geometry, "The Mesh, or the primitive such as a Box, that is drawn."
    )
    material = Field(
        None,
        _convert_material,
        "The Material or PhysicalMaterial. A colour gives a new Material with that ambient and "
        "diffuse, and None, the default, gives a new grey one.",
    )
    color = Derived(
        None,
        values.color,
        "The material's diffuse or base colour. Assigning it gives the shape a recoloured copy of "
        "the material, so other shapes do not change.",
        CONTROL_ON_REQUEST,
    )
    back_material = Field(
        None,
        values.Optional(_convert_material),
        "The material or colour of the back faces. None uses `material` for both sides.",
    )
    variants = Field(
        None,
        values.Optional(_convert_variants),
        "A dict of other materials or colours, by the names that `Scene.variant` chooses among.",
    )
    variant = Field(
        None,
        values.Optional(values.instance_of(str)),
        "Which of the `variants` is the shape's `material`. None restores its own material.",
    )
    casts_shadow = Field(
        True,
        values.flag,
        "Whether the shape casts shadows, if its material is lit.",
        CONTROL_ON_REQUEST,
    )
    draw_mode = Field(
        "solid",
        values.Choice("solid", "wireframe", "points"),
        "Whether the faces are filled, or only their edges or their vertices are drawn.",
        CONTROL_ON_REQUEST,
    )
    normal_mode = Field(
        "auto",
        values.Choice("auto", "vertex", "face"),
        'The normals that are used: "auto" is the geometry\'s own, "vertex" is the mean of all '
        'faces at a position, and "face" is flat.',
        CONTROL_ON_REQUEST,
    )
    shading = Field(
        "phong",
        values.Choice("phong", "gouraud"),
        'Where lighting is worked out: "phong" is at each pixel, and "gouraud" at each vertex.',
        CONTROL_ON_REQUEST,
    )
    cull_back_faces = Field(
        False,
        values.flag,
        "Whether faces that point away from the eye are left out.",
        CONTROL_ON_REQUEST,
    )
    shader = Field(
        None,
        values.Optional(values.instance_of(Shader)),
        "A Shader whose GLSL takes the place of the standard lighting.",
    )
    edges: Field[Any] = Field(
        False,
        values.flag_or_color,
        "Whether lines are drawn along the edges of a solid's faces, or the colour of those lines.",
        CONTROL_ON_REQUEST,
    )
    edge_angle = Field(
        None,
        values.Optional(values.Between(0, 180)),
        "With an angle in degrees, `edges` shows only creases that are sharper, and boundaries. "
        "Assigning one turns `edges` on. None shows the edges of all faces.",
        Control(shown_by_default=False, unset=lambda _shape, _sphere: 0.0),
    )
    outline: Field[Any] = Field(
        False,
        values.flag_or_color,
        "Whether a line is drawn along a solid's silhouette, or the colour of that line.",
        CONTROL_ON_REQUEST,
    )
    scalars: Field[Any] = Field(
        None,
        values.Optional(color_mapping.scalars),
        "Values to show through the colour map: an array with a number or a name for each vertex, "
        "face, solid cell or copy, or a name in `mesh.data`.",
    )
    scalars_per = Field(
        None,
        values.Choice(None, "vertex", "face", "cell"),
        "Whether the scalars belong to vertices, faces or solid cells. None tells that from their "
        "number.",
        CONTROL_ON_REQUEST,
    )
    colormap = Field(
        color_mapping.DEFAULT_COLORMAP,
        color_mapping.colormap,
        'The colour map for the scalars: a name such as "coolwarm", a list of colours, or a '
        "Matplotlib colour map.",
        CONTROL_ON_REQUEST,
    )
    limits = Field(
        None,
        values.Optional(color_mapping.limits),
        "The values (low, high) at the colour map's ends, in the scalars' own unit. None, for "
        "either or both, takes the least or greatest scalar.",
        Control(
            _scalar_range,
            labels=("low", "high"),
            shown_by_default=False,
            unset=_limits_in_use,
            span_follows=True,
        ),
    )
    norm = Field(
        "linear",
        values.Choice("linear", "log", "symmetric"),
        'The scale of the colour map: "log" gives each power of ten the same share, and '
        '"symmetric" puts zero in the middle.',
        CONTROL_ON_REQUEST,
    )
    categorical = Field(
        None,
        values.Optional(values.flag),
        "Whether each distinct scalar is a category, with a colour of its own and a legend. None "
        "is True for names, booleans and pandas categoricals.",
    )
    isolines: Field[Any] = Field(
        None,
        values.Optional(color_mapping.isolines),
        "Lines along which the scalars of a solid's vertices are constant: about how many to draw, "
        "or a list of their values.",
    )
    colorbar = Field(
        True, _convert_colorbar, "Whether the scalars get a colour bar, or a title for that bar."
    )
    skin = Field(
        None,
        values.Optional(values.instance_of(Skin)),
        "A Skin that makes the vertices follow joints.",
    )
    morph_weights = Field(
        (),
        values.ListOf(values.finite),
        "The weight of each morph target in `mesh.morphs`: 0 for none of it, and 1 for all.",
        CONTROL_ON_REQUEST,
    )
    line_width = Field(
        1, _convert_pixel_width, "The width of lines and edges, in pixels.", _PIXEL_WIDTH_CONTROL
    )
    point_size: Field[Any] = Field(
        3,
        NumberOrArray(_convert_pixel_width.low, _convert_pixel_width.high),
        "The diameter of points in pixels: one number, or an array with one for each position.",
        _PIXEL_WIDTH_CONTROL,
    )
    point_radius: Field[Any] = Field(
        None,
        values.Optional(NumberOrArray(0, inclusive=False)),
        "The radius, in world units, with which points are drawn as lit spheres: one number, or "
        "an array with one for each position. With None, or with a `shader`, they are discs.",
    )

    _is_annotation = False
    """Whether this class of shape annotates a model, as arrows and axes do."""
    _shared_scale: "weakref.ref[SharedScale] | None" = None
    _UNCOPIED_ATTRIBUTES = (*Node._UNCOPIED_ATTRIBUTES, "_shared_scale")

    def __init__(
        self, geometry: Geometry, material: MaterialLike | None = None, **fields: UserValue
    ) -> None:
        if material is not None:
            fields["material"] = material
        super().__init__(geometry=geometry, **fields)

    @property
    def mesh(self) -> Mesh:
        """The shape's geometry as a Mesh, with its vertices and indices."""
        changes.run_pending_updates()
        return self.geometry.mesh

    def drawable(self) -> Drawable:
        """Return a Drawable that marks this node as a shape."""
        if not has_spheres(self):
            return _DRAWS_A_SHAPE
        radius = cache_of(self).get("radius", lambda: np.max(self.point_radius), self.point_radius)
        return Drawable(is_shape=True, point_radius=float(radius))

    def __repr__(self) -> str:
        return f"{describe(self)}: {self.geometry!r}"

    def _implied_fields(self, fields: FieldValues) -> FieldValues:
        implied = super()._implied_fields(fields)
        if "material" not in fields:
            implied["material"] = None  # Its converter makes a new Material for each shape.
        return implied

    def _derive(self, name: str) -> object:
        return color_of(self.material) if name == "color" else super()._derive(name)

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, once any scalars, skin and morph weights are known to fit the mesh.

        A `color` is stored as a recoloured copy of the material. While a variant is shown, a new
        material replaces that variant's. An `edge_angle` implies `edges`.
        """
        replaces_material = "material" in fields or "color" in fields
        if "variant" in fields or ("variants" in fields and self.variant is not None):
            fields = self._with_variant_material(fields)
        if "color" in fields:
            material = fields.get("material", self.material).copy()  # Others may share it.
            fields = fields | {"material": material}
            recolor(material, fields.pop("color"))
        if replaces_material and (variant := fields.get("variant", self.variant)) is not None:
            variants = {
                **(fields.get("variants") or self.variants or {}),
                variant: fields["material"],
            }
            fields = fields | {"variants": Variants(variants)}
        if fields.get("edge_angle") is not None and not self.edges:
            fields = {"edges": True} | fields
        if "scalars" in fields or "scalars_per" in fields or "categorical" in fields:
            self._check_scalars(fields)
        if "norm" in fields or "limits" in fields:
            self._check_log_limits(fields)
        if "point_size" in fields or "point_radius" in fields:
            self._check_point_sizes(fields)
        if fields.get("skin") or fields.get("morph_weights"):
            self._check_skin_and_morphs(fields)
        super()._store(fields)

    def _with_variant_material(self, fields: FieldValues) -> FieldValues:
        """Return the fields with the material of their variant, and the shape's own set aside."""
        variants = fields.get("variants", self.variants) or {}
        name = fields.get("variant", self.variant if self.variant in variants else None)
        if name is not None and name not in variants:
            raise Conflict(f"{describe(self)}: {unknown_variant_message(name, list(variants))}")

        own_material = fields.get("material") or self._field_values.get("_own_material")
        own_material = own_material or self.material
        if name is None:
            return fields | {"variant": None, "material": own_material, "_own_material": None}
        return fields | {"variant": name, "material": variants[name], "_own_material": own_material}

    def _check_scalars(self, fields: FieldValues) -> None:
        """Raise a Conflict if the scalars would not fit the shape once these fields are stored."""
        scalars = fields.get("scalars", self.scalars)
        if scalars is None:
            return
        try:
            mesh = fields.get("geometry", self.geometry).mesh
            per = fields.get("scalars_per", self.scalars_per)
            binding = bind_scalars(scalars, mesh, self._instances_after(fields), per)
            binding.interpreted(fields.get("categorical", self.categorical))
        except ValueError as error:
            raise Conflict(f"{describe(self)}: {error}") from None

    def _check_log_limits(self, fields: FieldValues) -> None:
        """Raise a Conflict if a logarithmic scale would have a limit that has no logarithm."""
        limits = fields.get("limits", self.limits) or ()
        is_log = fields.get("norm", self.norm) == "log"
        if is_log and any(limit is not None and limit <= 0 for limit in limits):
            raise Conflict(
                f'{describe(self)}: norm="log" needs limits above 0, not {limits}; '
                "a limit of None follows the positive scalars"
            )

    def _check_point_sizes(self, fields: FieldValues) -> None:
        """Raise a Conflict if new sizes or radii of points do not fit the mesh."""
        for sizes in fields.get("point_size"), fields.get("point_radius"):
            if isinstance(sizes, np.ndarray):
                try:
                    PointSizes.of(sizes, fields.get("geometry", self.geometry).mesh)
                except ValueError as error:
                    raise Conflict(f"{describe(self)}: {error}") from None

    def _check_skin_and_morphs(self, fields: FieldValues) -> None:
        """Raise a Conflict if a new skin or new morph weights do not fit the mesh."""
        mesh = fields.get("geometry", self.geometry).mesh
        skin = fields.get("skin")
        if skin is not None and len(skin.weights) != len(mesh.positions):
            raise Conflict(
                f"{describe(self)}: the skin has weights for {len(skin.weights)} positions, "
                f"and the mesh has {len(mesh.positions)}"
            )

        weight_count = len(fields.get("morph_weights", ()))
        morph_count = 0 if mesh.morphs is None else len(mesh.morphs)
        if weight_count > morph_count:
            raise Conflict(
                f"{describe(self)}: {weight_count} morph weights for {morph_count} `mesh.morphs`"
            )

    def _instances_after(self, fields: FieldValues) -> Instances | None:
        """Return the instances that the shape will have once these fields are stored."""
        return None

    def _drawn_scalars(self) -> Any:
        """Return the scalars for the shape's mesh. A subclass that adds vertices adds to them."""
        return self.scalars

    def _mesh_data(self) -> MeshData:
        return posed_mesh_data(self, mesh_data_of(self.geometry))

    def _relink(self, copies: CopiesById) -> None:
        """Give this copy a skin of its own, which follows the copies of its joints."""
        if self.skin is not None:
            skin = self._field_values["skin"] = self.skin._clone()
            joints = tuple(copies.get(id(joint), joint) for joint in skin.joints)
            skin._field_values["joints"] = joints

    def _copy(self, copies: CopiesById) -> Self:
        """Return a copy with copies of the materials. Shapes that shared one share its copy."""
        clone = super()._copy(copies)

        def copy_of(material: MaterialBase) -> Any:
            if id(material) not in copies:
                copies[id(material)] = material.copy()
            return copies[id(material)]

        for name in ("material", "back_material", "_own_material"):
            if material := self._field_values.get(name):
                clone._field_values[name] = copy_of(material)
        if self.variants:
            variants = {name: copy_of(material) for name, material in self.variants.items()}
            clone._field_values["variants"] = Variants(variants)
        return clone


def set_fields(shapes: list[Shape], fields: FieldValues) -> None:
    """Assign the same values to each shape. A colour for a material becomes one that they share."""
    blank_shape = Shape.__new__(Shape)  # The values are converted only once, with this as owner.
    valid_fields = blank_shape._validated(fields)
    for shape in shapes:
        shape._commit(valid_fields)


def variant_names(shapes: Iterable[Shape]) -> tuple[str, ...]:
    """Return the names of these shapes' variants in order, each once."""
    return tuple(dict.fromkeys(name for shape in shapes for name in shape.variants or ()))


def shown_variant(shapes: Iterable[Shape]) -> str | None:
    """Return the first variant that any of these shapes shows."""
    return next((shape.variant for shape in shapes if shape.variant is not None), None)


def variant_fields(shapes: Iterable[Shape], name: str | None) -> dict[Shape, FieldValues]:
    """Return what shows a variant on each shape. One that lacks it gets its own material."""
    return {
        shape: {"variant": name if name in shape.variants else None}
        for shape in shapes
        if shape.variants
    }


def unknown_variant_message(name: str, names: Sequence[str]) -> str:
    """Return the words that say which variants there are in place of one that is not there."""
    choices = ", ".join(map(repr, names)) or "none"
    return f"there is no variant {name!r}; there are {choices}"


def is_annotation(shape: Shape) -> bool:
    """Return whether a shape is of a class that annotates a model, as arrows and axes do."""
    return shape._is_annotation


def has_spheres(shape: Shape) -> bool:
    """Return whether a shape has points, and draws them as spheres."""
    if shape.point_radius is None or shape.shader is not None:
        return False
    return shape.draw_mode == "points" or len(mesh_data_of(shape.geometry).points) > 0


def bind_to_drawn_mesh(shape: Shape) -> ScalarBinding:
    """Match a shape's scalars to what it draws now, or raise a ValueError that says why not."""
    instances = shape.drawable().instances
    binding = bind_scalars(
        shape._drawn_scalars(), shape.geometry.mesh, instances, shape.scalars_per
    )
    if binding.per in ("face", "cell") and shape.draw_mode != "solid":
        raise ValueError(
            f'scalars per {binding.per} need it solid, so set its draw_mode to "solid"'
        )
    return binding.interpreted(shape.categorical)


def share_scale(shape: Shape, scale: SharedScale | None) -> None:
    """Show a shape's scalars on a scale for as long as that lives, or with None, on their own."""
    shape._shared_scale = None if scale is None else weakref.ref(scale)
    changes.publish(shape, (SHARED_SCALE,))


def shapes_on_shared_scale(shape: Shape) -> tuple[Shape, ...]:
    """Return the shapes that a sequence shows on one scale with a shape, itself among them."""
    scale = _shared_scale_of(shape)
    return (shape,) if scale is None else scale.shapes


def _shared_scale_of(shape: Shape) -> SharedScale | None:
    return None if shape._shared_scale is None else shape._shared_scale()


def coloring_of(shape: Shape) -> Coloring | None:
    """Return how a shape's scalars colour it, or None if it has none that can be shown.

    The result is the same object for as long as its inputs stay the same.
    """
    if shape.scalars is None:
        return None
    coloring, scale = own_coloring_of(shape), _shared_scale_of(shape)
    if coloring is None or scale is None:
        return coloring
    # The key is a weak reference, since the cache must not keep the scale alive.
    inputs = coloring, shape._shared_scale
    return cache_of(shape).get("scaled coloring", lambda: scale.applied_to(shape, coloring), inputs)


def own_coloring_of(shape: Shape) -> Coloring | None:
    """Return the coloring that a shape has when it shares its scale with no other."""
    if shape.scalars is None:
        return None
    try:
        binding = bind_to_drawn_mesh(shape)
    except ValueError:
        return None
    mesh_data = mesh_data_of(shape.geometry)
    if not mesh_data.is_drawn or binding.row_count == 0:
        return None

    cache = cache_of(shape)
    normalized = cache.get(
        "scalar range", lambda: binding.normalized(shape.norm), (binding, shape.norm)
    )
    if normalized.categories is None:
        low, high = normalized.resolve_limits(shape.limits)
        color_table = color_mapping.colormap_image(shape.colormap)
    else:
        low, high = color_mapping.category_limits(len(normalized.categories))
        color_table = _category_image(shape, len(normalized.categories))
    is_field = binding.per == "vertex" and not binding.is_categorical
    isolines = shape.isolines if is_field and len(mesh_data.triangles) else None
    # These are the indices by which the user knows the drawn copies or vertices.
    user_indices = binding.row_indices if binding.per == "copy" else mesh_data.user_vertex_indices
    title = _colorbar_title(shape)
    cells = cell_rows(shape.geometry.mesh) if binding.per == "cell" else None
    per, cell_of_face = (binding.per, None) if cells is None else ("face", cells[1])
    inputs = title, per, normalized, low, high, color_table, user_indices, isolines, cell_of_face
    return cache.get("coloring", lambda: Coloring(*inputs), inputs)


def with_categories(shape: Shape, coloring: Coloring, categories: tuple[Category, ...]) -> Coloring:
    """Return a shape's coloring as it is within a list of categories that holds all of its own."""
    low, high = color_mapping.category_limits(len(categories))
    normalized = coloring.normalized.renumbered_for(categories)
    colormap = _category_image(shape, len(categories))
    return replace(coloring, normalized=normalized, low=low, high=high, colormap=colormap)


def _category_image(shape: Shape, category_count: int) -> Bitmap:
    """Return the image with a band of colour for each of a shape's categories."""
    chosen_colormap = shape._field_values.get("colormap")  # The default is for quantities.
    return color_mapping.category_image(chosen_colormap, category_count)


def _colorbar_title(shape: Shape) -> str:
    """Return the title that a shape gives its colour bar, or else its scalars' name, or ""."""
    if isinstance(shape.colorbar, str):
        return shape.colorbar
    return shape.scalars if isinstance(shape.scalars, str) else ""
