"""Writing glTF's materials, textures, samplers and images.

A map is a texture in one role of a material, such as "color", "normal" or "roughness".
"""

import math
from typing import NamedTuple

import numpy as np

from ....pipeline.layers import DEFAULT_F0
from ....scene.materials.material import Material, MaterialBase, PhysicalMaterial, color_of
from ....scene.materials.texture import Texture
from ....shading.bitmap import Bitmap
from ....srgb import to_linear
from ....transforms import Array
from ...export.channel_packing import ChannelPacker
from ...export.materials import UV_SETS, Maps, saved_alpha_mode, terms_tinted_by_texture
from ...export.save_context import PNG_MAGIC
from ..container import JsonObject
from ..material_extensions import MATERIAL_EXTENSIONS, written_factors
from ..materials import FLIP_V, NEAREST, WRAP_MODES
from .builder import GltfBuilder, PointerTarget

_WRAP_CODES = {name: code for code, name in WRAP_MODES.items()}
_SHEAR_TOLERANCE = 1e-6  # Two axes are perpendicular if the cosine of their angle is below this.
# These are OpenGL's codes for a sampler's filters.
_LINEAR = 9729
_LINEAR_MIPMAP_LINEAR = 9987
_TRANSFORM_EXTENSION = "KHR_texture_transform"


class MaterialUse(NamedTuple):
    """A material, with those facts about a shape that change the material's glTF entry."""

    material: MaterialBase
    maps: tuple[tuple[str, Texture], ...]
    is_double_sided: bool
    is_color_replaced: bool
    """Whether the colours of vertices or copies take the place of the material's."""
    has_vertex_alpha: bool


class MaterialWriter:
    """A writer of materials, which writes each `MaterialUse`, texture and image only once."""

    def __init__(self, builder: GltfBuilder) -> None:
        self._builder = builder
        self._context = builder.context
        self._packer = ChannelPacker(builder.context)
        self._material_indices: dict[MaterialUse, int] = {}
        self._texture_infos: dict[Texture, JsonObject] = {}
        self._image_indices: dict[bytes, int] = {}

    def add(self, use: MaterialUse) -> int:
        """Add a material unless it is already in the file, and return its index."""
        if use not in self._material_indices:
            entry = self._build_entry(use)
            index = self._material_indices[use] = self._builder.add("materials", entry)
            target = PointerTarget(
                f"/materials/{index}", entry, lambda clone: self._build_entry(use, clone)
            )
            self._builder.pointer_targets[use.material].append(target)
            self._register_textures(target.pointer, entry)
        return self._material_indices[use]

    def _register_textures(self, pointer: str, entry: JsonObject) -> None:
        """Let pointers animate the transform of each texture in an entry that has one."""
        for name, value in entry.items():
            if name.endswith("Texture") and "extensions" in value:
                target = PointerTarget(
                    f"{pointer}/{name}/extensions/{_TRANSFORM_EXTENSION}",
                    value["extensions"][_TRANSFORM_EXTENSION],
                    lambda clone: self._texture_transform(clone.transform),
                )
                texture = list(self._texture_infos)[value["index"]]
                self._builder.pointer_targets[texture].append(target)
            elif isinstance(value, dict):
                self._register_textures(f"{pointer}/{name}", value)

    def _build_entry(self, use: MaterialUse, clone: MaterialBase | None = None) -> JsonObject:
        """Return the JSON entry of a material or a posed clone of it, and add its textures."""
        material = clone or use.material
        maps = self._writable_maps(use)
        color_map = self._packer.color_and_opacity(maps.get("color"), maps.get("opacity"))
        self._note_packed_animation(color_map, maps.get("color"), maps.get("opacity"))
        *rgb, opacity = color_of(material)
        if use.is_color_replaced:  # glTF multiplies the two colours.
            rgb = [1, 1, 1]

        pbr: JsonObject = {"baseColorFactor": [*to_linear(np.array(rgb, float)), opacity]}
        entry: JsonObject = {"pbrMetallicRoughness": pbr, "doubleSided": use.is_double_sided}
        if material.name:
            entry["name"] = material.name

        alpha_mode = saved_alpha_mode(material, maps, use.has_vertex_alpha, self._context)
        has_map_alpha = color_map is not None and color_map.image.translucent
        if alpha_mode == "mask":
            entry |= {"alphaMode": "MASK", "alphaCutoff": material.alpha_cutoff}
        elif alpha_mode == "blend" and (opacity < 1 or use.has_vertex_alpha or has_map_alpha):
            entry["alphaMode"] = "BLEND"

        entry["emissiveFactor"] = to_linear(np.array(material.emission[:3], float))
        self._set_texture(pbr, "baseColorTexture", color_map)
        self._set_texture(entry, "emissiveTexture", maps.get("emission"))
        self._set_texture(entry, "normalTexture", maps.get("normal"), scale=material.normal_scale)
        if not material.lit:
            self._builder.add_extension(entry, "KHR_materials_unlit", {})

        if isinstance(material, PhysicalMaterial):
            animated_fields = self._builder.animated_fields[use.material]
            self._add_physical_properties(entry, material, maps, animated_fields)
        elif isinstance(material, Material):
            pbr |= {"metallicFactor": 0, "roughnessFactor": _equivalent_roughness(material)}
            if "specular" in maps and material.lit:  # Only a physical material can have one.
                self._context.leave_out("specular maps")
            if material.lit:
                self._context.note("Phong materials are saved as the nearest physical ones.")
            elif use.is_color_replaced or color_map is not None:
                self._context.note("glTF mixes unlit colours as linear light, so blends lighten.")
        return entry

    def _writable_maps(self, use: MaterialUse) -> Maps:
        """Return the maps to write: those on UVs. A colour texture may be the emission map too."""
        maps = {name: texture for name, texture in use.maps if texture.coordinates in UV_SETS}
        if len(maps) < len(use.maps):
            self._context.leave_out("textures on coordinates from eye space")
        if "emission" in terms_tinted_by_texture(use.material, maps):
            maps["emission"] = maps["color"]
        return maps

    def _add_physical_properties(
        self, entry: JsonObject, material: PhysicalMaterial, maps: Maps, animated_fields: set[str]
    ) -> None:
        """Add what only a physical material has to its entry, with the extensions for that."""
        builder = self._builder
        pbr = entry["pbrMetallicRoughness"]
        pbr |= {"metallicFactor": material.metallic, "roughnessFactor": material.roughness}
        packed_map = self._packer.roughness_and_metallic(
            maps.get("roughness"), maps.get("metallic")
        )
        self._note_packed_animation(packed_map, maps.get("roughness"), maps.get("metallic"))
        self._set_texture(pbr, "metallicRoughnessTexture", packed_map)
        self._set_texture(
            entry, "occlusionTexture", maps.get("occlusion"), strength=material.occlusion_strength
        )

        for name, extension in MATERIAL_EXTENSIONS.items():
            fields = extension.factors.values()
            is_used = any(map_name in maps for map_name in extension.textures.values()) or any(
                field in animated_fields
                or getattr(material, field) != getattr(PhysicalMaterial, field).default_value
                for field in fields
            )
            if not is_used or not material.lit:  # glTF forbids them on an unlit material.
                continue
            properties = builder.add_extension(entry, name, written_factors(extension, material))
            for slot, map_name in extension.textures.items():
                self._set_texture(properties, slot, maps.get(map_name))
            if "clearcoatNormalTexture" in properties:
                properties["clearcoatNormalTexture"]["scale"] = material.clearcoat_normal_scale

        color_factor = to_linear(np.array(material.specular[:3], float)) / DEFAULT_F0
        has_default_factors = np.allclose([*color_factor, material.specular_strength], 1)
        is_mapped_or_animated = {"specular", "specular_strength"} & {*maps, *animated_fields}
        if not has_default_factors or is_mapped_or_animated:
            specular = {
                "specularColorFactor": color_factor,
                "specularFactor": material.specular_strength,
            }
            builder.add_extension(entry, "KHR_materials_specular", specular)
            self._set_texture(specular, "specularColorTexture", maps.get("specular"))
            self._set_texture(specular, "specularTexture", maps.get("specular_strength"))

    def _note_packed_animation(self, packed: Texture | None, *sources: Texture | None) -> None:
        """Add a note if an animated texture was packed into a new one, which stands still."""
        animated_fields = self._builder.animated_fields
        if any(animated_fields[source] for source in sources if source and source is not packed):
            self._context.leave_out("tracks of opacity, roughness and metallic maps")

    def _set_texture(
        self, entry: JsonObject, slot: str, texture: Texture | None, **properties: float
    ) -> None:
        """Put a texture, if there is one, in a slot of an entry, with any further properties."""
        if texture is None:
            return
        if texture not in self._texture_infos:
            self._texture_infos[texture] = self._add_texture(texture)
        entry[slot] = self._texture_infos[texture] | properties

    def _add_texture(self, texture: Texture) -> JsonObject:
        """Add a texture with its image and sampler, and return a textureInfo that refers to it."""
        builder = self._builder
        image = self._add_image(texture.image)
        wrap_u, wrap_v = texture.wrap
        is_nearest = texture.filter == "nearest"
        sampler = {
            "wrapS": _WRAP_CODES[wrap_u],
            "wrapT": _WRAP_CODES[wrap_v],
            "magFilter": NEAREST if is_nearest else _LINEAR,
            "minFilter": NEAREST if is_nearest else _LINEAR_MIPMAP_LINEAR,
        }
        index = builder.add(
            "textures", {"source": image, "sampler": builder.add("samplers", sampler)}
        )

        texture_info = {"index": index, "texCoord": UV_SETS.index(texture.coordinates)}
        if (texture.transform != np.eye(3)).any() or builder.animated_fields[texture]:
            transform = self._texture_transform(texture.transform)
            builder.add_extension(texture_info, _TRANSFORM_EXTENSION, transform)
        return texture_info

    def _add_image(self, image: Bitmap) -> int:
        """Add an image to the buffer unless an equal one is there, and return its index."""
        data = image.encoded
        if data not in self._image_indices:
            entry = {
                "bufferView": self._builder.add_buffer_view(data),
                "mimeType": "image/png" if data.startswith(PNG_MAGIC) else "image/jpeg",
            }
            self._image_indices[data] = self._builder.add("images", entry)
        return self._image_indices[data]

    def _texture_transform(self, matrix: Array) -> JsonObject:
        """Return a 3x3 UV matrix as an offset, a rotation and a scale, with v pointing down."""
        (a, b, x), (c, d, y), _ = FLIP_V @ matrix @ FLIP_V
        has_shear = abs(a * b + c * d) > _SHEAR_TOLERANCE * math.hypot(a, c) * math.hypot(b, d)
        if has_shear:
            self._context.leave_out("the shear of textures")
        angle = math.atan2(-c, a)
        scale = math.hypot(a, c), b * math.sin(angle) + d * math.cos(angle)
        return {"offset": (x, y), "rotation": angle, "scale": scale}


def _equivalent_roughness(material: Material) -> float:
    """Return the roughness whose highlight is about as wide as a Phong material's."""
    if not any(material.specular[:3]):
        return 1
    # A Blinn-Phong exponent n matches alpha = sqrt(2 / (n + 2)), and roughness is sqrt(alpha).
    return float((2 / (material.shininess + 2)) ** 0.25)
