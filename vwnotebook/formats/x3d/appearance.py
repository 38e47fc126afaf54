"""The conversion of an X3D Appearance to a Shape's materials, shader, line width and point size."""

import functools
from typing import NamedTuple

from ...fields.values import FieldValues
from ...scene.materials.material import Material, MaterialBase, PhysicalMaterial, allow_fading
from ...scene.materials.shader import Shader
from ...scene.materials.texture import Texture
from ...shading.bitmap import Bitmap
from ..load_context import LoadContext
from .bindings import FieldBindings
from .document import DEFAULT_CONTAINER, X3dNode, shorten
from .materials import (
    MATERIAL_TYPES,
    TEXTURE_FIELDS,
    phong_fields,
    physical_fields,
    replaced_channels,
    unlit_fields,
)
from .shaders import build_shader
from .textures import (
    TEXTURE_TRANSFORM_TYPES,
    TEXTURE_TYPES,
    TextureMapping,
    find_texture_transform,
    load_image,
    read_sampling,
    uv_matrix,
)

# Besides materials and textures, children whose types start with these need no note.
_SUPPORTED_TYPE_PREFIXES = (
    *TEXTURE_TRANSFORM_TYPES,
    "Metadata",
    "LineProperties",
    "PointProperties",
    "ComposedShader",
)
_ALPHA_MODES = {"OPAQUE": "opaque", "MASK": "mask"}  # Any other mode blends.
_SOLID_LINETYPE = 1
_MIN_PIXELS, _MAX_PIXELS = 1, 128  # These limit the width of lines and the size of points.


class _MaterialOptions(NamedTuple):
    """Everything besides the material node that a material depends on. It is a cache key."""

    appearance_texture: X3dNode | None
    """The Appearance's texture, for a material node that has no colour texture itself."""
    is_shaded: bool
    """Whether the geometry is lit and textured, as surfaces are."""
    mapping: TextureMapping
    texture_transform: X3dNode | None
    """The TextureTransform, unless it is baked into the mesh."""
    alpha_mode: str
    alpha_cutoff: float
    has_vertex_alpha: bool
    """Whether a ColorRGBA node replaces the material's transparency."""


class AppearanceBuilder:
    """A builder of materials, images and shaders. Each is built once for all shapes that USE it."""

    def __init__(self, context: LoadContext, bindings: FieldBindings) -> None:
        self._context = context
        self._bindings = bindings
        self._cached_material = functools.cache(self._build_material)
        self._cached_image = functools.cache(load_image)
        self._cached_shader = functools.cache(build_shader)
        self.has_physical_material = False
        """Whether any material that has been built is a PhysicalMaterial."""

    def shape_fields(
        self,
        appearance: X3dNode | None,
        geometry: X3dNode,
        *,
        is_shaded: bool,
        has_vertex_alpha: bool,
    ) -> FieldValues:
        """Return the fields of a Shape that its appearance decides.

        `is_shaded` says whether the geometry is lit and textured, and `has_vertex_alpha` whether
        it has a ColorRGBA node.
        """
        if appearance is None:
            return {"material": Material(diffuse="white", lit=False)}
        front = appearance.child("material", MATERIAL_TYPES)
        back = appearance.child("backMaterial")
        texture = appearance.child("texture", TEXTURE_TYPES)
        for child in appearance.all_children():
            is_used = child in (front, back, texture)
            if not is_used and not child.type.startswith(_SUPPORTED_TYPE_PREFIXES):
                self._context.note(f"{shorten(child.type)} in Appearance is not drawn.")

        mapping = TextureMapping.from_geometry(geometry)
        texture_transform = find_texture_transform(appearance)
        if self.can_bake_transform(texture_transform, mapping):
            texture_transform = None
        options = _MaterialOptions(
            appearance_texture=texture if is_shaded else None,
            is_shaded=is_shaded,
            mapping=mapping,
            texture_transform=texture_transform,
            alpha_mode=_ALPHA_MODES.get(appearance.read_string("alphaMode", ""), "blend"),
            alpha_cutoff=appearance.read_fraction("alphaCutoff", default=0.5),
            has_vertex_alpha=has_vertex_alpha,
        )
        fields: FieldValues = {
            "material": self._cached_material(front, options, use_back_fields=False),
            **_line_fields(appearance),
            **_point_fields(appearance),
            "shader": self._first_usable_shader(appearance),
        }
        if is_shaded and back:
            fields["back_material"] = self._cached_material(back, options, use_back_fields=False)
        elif is_shaded and front and front.read_bool("separateBackColor", default=False):
            fields["back_material"] = self._cached_material(front, options, use_back_fields=True)
        return fields

    def can_bake_transform(
        self, texture_transform: X3dNode | None, mapping: TextureMapping
    ) -> bool:
        """Return whether a TextureTransform can be applied to the mesh's uvs, once and for all.

        One that is animated, or that applies to eye-space coordinates, goes on the textures.
        """
        return mapping.coordinates == "uvs" and not self._bindings.is_animated(texture_transform)

    def _first_usable_shader(self, appearance: X3dNode) -> Shader | None:
        """Return the first ComposedShader that can run, since they come in order of preference."""
        for node in appearance.nodes_in("shaders", DEFAULT_CONTAINER):
            if node.type == "ComposedShader" and (shader := self._cached_shader(node.canonical)):
                return shader
        return None

    def _build_material(
        self, node: X3dNode | None, options: _MaterialOptions, *, use_back_fields: bool
    ) -> MaterialBase:
        """Build a material, which is unlit white without a node.

        `use_back_fields` selects the fields for the back of a TwoSidedMaterial.
        """
        node_type = node.type if node and node.type in TEXTURE_FIELDS else "Material"
        material: MaterialBase
        if node_type == "PhysicalMaterial" and options.is_shaded:
            material = PhysicalMaterial()
            self.has_physical_material = True
        else:
            material = Material(diffuse="white", lit=False, texture_mode="diffuse")
        material.update(alpha_mode=options.alpha_mode, alpha_cutoff=options.alpha_cutoff)
        color_image = None
        if options.is_shaded:
            color_image = self._apply_textures(material, node, TEXTURE_FIELDS[node_type], options)
        if node is None:
            return allow_fading(material)

        convert = functools.partial(
            _material_fields,
            options=options,
            color_image=color_image,
            use_back_fields=use_back_fields,
        )
        self._bindings.bind_derived_fields(node, material, convert)
        material.update(name=node.display_name, **convert(node))
        if self._bindings.is_animated(node):
            return material  # The alpha mode must apply to any transparency that routes bring.
        return allow_fading(material)

    def _apply_textures(
        self,
        material: MaterialBase,
        node: X3dNode | None,
        texture_fields: dict[str, tuple[str, ...]],
        options: _MaterialOptions,
    ) -> Bitmap | None:
        """Give a material the textures of its node, and return the image of its colour texture."""
        if node:
            self._note_unsupported_textures(node, texture_fields)
        color_image = None
        for i, (node_field, material_fields) in enumerate(texture_fields.items()):
            is_color_texture = i == 0  # `TEXTURE_FIELDS` lists the colour texture first.
            texture_node = node.child(node_field) if node else None
            if texture_node is None and is_color_texture:
                texture_node = options.appearance_texture
            if texture_node and texture_node.type == "MultiTexture":
                self._context.note("Only the first texture of a MultiTexture is drawn.")
                texture_node = texture_node.child("texture", TEXTURE_TYPES)
            image = self._cached_image(texture_node.canonical) if texture_node else None
            if texture_node is None or image is None:
                continue

            wrap, texture_filter = read_sampling(texture_node)
            coordinates = _texture_coordinates(node, node_field, options.mapping)
            if is_color_texture and coordinates == "uvs" and options.texture_transform is None:
                # In this usual case, a bare image will do, and no Texture object is needed.
                image_field = {material_fields[0]: image}
                material.update(**image_field, texture_wrap=wrap, texture_filter=texture_filter)
            else:
                texture = Texture(image, coordinates=coordinates, wrap=wrap, filter=texture_filter)
                self._apply_texture_transform(texture, options)
                material.update(**dict.fromkeys(material_fields, texture))
            if is_color_texture:
                color_image = image
        return color_image

    def _apply_texture_transform(self, texture: Texture, options: _MaterialOptions) -> None:
        """Set a texture's matrix, and make it follow an animated TextureTransform."""

        def convert(texture_transform: X3dNode | None) -> FieldValues:
            return {"transform": uv_matrix(texture_transform) @ options.mapping.generator_matrix}

        texture.update(**convert(options.texture_transform))
        self._bindings.bind_derived_fields(options.texture_transform, texture, convert)

    def _note_unsupported_textures(
        self, node: X3dNode, texture_fields: dict[str, tuple[str, ...]]
    ) -> None:
        """Leave a note for each field of a material node that has a texture that is not drawn."""
        for field in node.fields:
            has_texture = any(not child.is_metadata for child in node.nodes_in(field))
            if has_texture and field not in texture_fields:
                self._context.note(
                    f"The {shorten(field) or 'texture'} of {node.type} is not drawn."
                )


def _material_fields(
    node: X3dNode, *, options: _MaterialOptions, color_image: Bitmap | None, use_back_fields: bool
) -> FieldValues:
    """Return the colours and other values that a material node gives our material."""
    if node.type == "UnlitMaterial" or not options.is_shaded:
        fields = unlit_fields(node)
    elif node.type == "PhysicalMaterial":
        fields = physical_fields(node)
    else:
        fields = phong_fields(
            node, replaced_channels(node, color_image), use_back_fields=use_back_fields
        )
    if options.has_vertex_alpha:
        color_field = "diffuse" if "diffuse" in fields else "base_color"
        fields[color_field] = (*fields[color_field][:3], 1)
    return fields


def _texture_coordinates(material: X3dNode | None, field: str, mapping: TextureMapping) -> str:
    """Return a Texture's `coordinates` for the texture in one field of a material node."""
    second_set = mapping.second_set_name
    if material and second_set and material.read_string(f"{field}Mapping", "") == second_set:
        return "uvs2"
    return mapping.coordinates


def _line_fields(appearance: X3dNode) -> dict[str, float]:
    """Return a Shape's `line_width`, if the appearance has LineProperties that apply."""
    properties = appearance.child("lineProperties", ("LineProperties",))
    if properties is None or not properties.read_bool("applied", default=True):
        return {}
    width = properties.read_float("linewidthScaleFactor", default=0)
    if properties.read_float("linetype", _SOLID_LINETYPE) != _SOLID_LINETYPE:
        appearance.document.context.note("Dashed lines are drawn solid.")
    return {"line_width": min(max(width, _MIN_PIXELS), _MAX_PIXELS)}


def _point_fields(appearance: X3dNode) -> dict[str, float]:
    """Return a Shape's `point_size`, if the appearance has PointProperties."""
    properties = appearance.child("pointProperties", ("PointProperties",))
    if properties is None:
        return {}
    constant, linear, quadratic = properties.read_vector("attenuation", (1, 0, 0))
    size = properties.read_float("pointSizeScaleFactor", default=1) / (constant or 1)
    min_size = properties.read_float("pointSizeMinValue", default=1)
    max_size = properties.read_float("pointSizeMaxValue", default=1)
    if (linear or quadratic) and min_size < max_size:
        appearance.document.context.note("Points keep their size at any distance.")
    size = min(max(size, min_size), max_size)
    return {"point_size": min(max(size, _MIN_PIXELS), _MAX_PIXELS)}
