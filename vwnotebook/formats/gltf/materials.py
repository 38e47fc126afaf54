"""The conversion of glTF's materials and textures to physical materials."""

import functools
import json
from collections.abc import Sequence

import numpy as np
from PIL import Image

from ...fields.values import FieldValues
from ...pipeline.layers import DEFAULT_F0
from ...scene.materials.material import PhysicalMaterial, allow_fading
from ...scene.materials.texture import Texture, with_image
from ...shading.bitmap import Bitmap
from ...srgb import to_display
from ...transforms import Array
from .container import JsonObject
from .document import Document, get_extension
from .material_extensions import COLOR_DECIMALS, MATERIAL_EXTENSIONS, read_factors

WRAP_MODES = {10497: "repeat", 33071: "clamp", 33648: "mirror"}
"""Our wrap mode for each value of a sampler's `wrapS` and `wrapT`."""
NEAREST = 9728
"""The value of a sampler's `magFilter` that selects the nearest texel."""
FLIP_V = np.array([(1.0, 0, 0), (0, -1, 1), (0, 0, 1)])
"""The matrix between our texture coordinates and glTF's, whose v runs down. It undoes itself."""
BASIS_EXTENSION = "KHR_texture_basisu"
_KTX2_NOTE = (
    "Its KTX2 textures are left out, since Python has no well-kept decoder for them. "
    "Export the model with PNG or JPEG textures to see them."
)


class MaterialReader:
    """A reader of materials, which builds each material, texture and image only once."""

    def __init__(self, document: Document, *, has_linear_colors: bool) -> None:
        self._document = document
        self._has_linear_colors = has_linear_colors
        self.read = functools.cache(self._build_material)
        """A function from an index to its material, and whether that is double-sided."""
        self._cached_image = functools.cache(self._load_image)
        self._textures: dict[str, Texture | None] = {}

    def _build_material(self, index: int | None) -> tuple[PhysicalMaterial, bool]:
        """Return a material, and whether it is double-sided. None gives glTF's default."""
        if index is None:
            default = PhysicalMaterial(metallic=1, roughness=1, alpha_mode="opaque")
            return allow_fading(default), False
        with self._document.entry("materials", index) as material:
            return self.build(material), bool(material.get("doubleSided"))

    def build(self, material: JsonObject) -> PhysicalMaterial:
        """Return a new material for an entry of `materials`."""
        fields = self._common_fields(material) | self._extension_fields(material)
        specular_glossiness = get_extension(material, "KHR_materials_pbrSpecularGlossiness")
        if specular_glossiness is None:
            fields |= self._metallic_roughness_fields(material) | self._specular_fields(material)
        else:
            fields |= self._specular_glossiness_fields(specular_glossiness)
        return allow_fading(PhysicalMaterial(**fields))

    def _extension_fields(self, material: JsonObject) -> FieldValues:
        """Return the fields for those of the `MATERIAL_EXTENSIONS` that a material has."""
        fields: FieldValues = {}
        for name, extension in MATERIAL_EXTENSIONS.items():
            properties = get_extension(material, name)
            if properties is None:
                continue
            fields |= read_factors(extension, properties)
            for slot, map_name in extension.textures.items():
                fields[f"{map_name}_map"] = self._texture(properties.get(slot))
            if "clearcoatNormalTexture" in properties:
                fields["clearcoat_normal_scale"] = properties["clearcoatNormalTexture"].get(
                    "scale", 1
                )
        return fields

    def _common_fields(self, material: JsonObject) -> FieldValues:
        """Return the fields that metallic-roughness and specular-glossiness materials share."""
        return {
            "name": str(material.get("name", "")),
            "lit": get_extension(material, "KHR_materials_unlit") is None,
            "alpha_mode": material.get("alphaMode", "OPAQUE").lower(),
            "alpha_cutoff": max(material.get("alphaCutoff", 0.5), 0),
            "emission": self._to_srgb(material.get("emissiveFactor", (0, 0, 0))[:3]),
            "emission_map": self._texture(material.get("emissiveTexture")),
            "normal_map": self._texture(material.get("normalTexture")),
            "normal_scale": material.get("normalTexture", {}).get("scale", 1),
            "occlusion_map": self._texture(material.get("occlusionTexture")),
            "occlusion_strength": _read_fraction(
                material.get("occlusionTexture", {}), "strength", default=1
            ),
        }

    def _metallic_roughness_fields(self, material: JsonObject) -> FieldValues:
        """Return the fields for a material's `pbrMetallicRoughness`."""
        pbr = material.get("pbrMetallicRoughness", {})
        metallic_roughness_map = self._texture(pbr.get("metallicRoughnessTexture"))
        return {
            "base_color": self._to_srgb(pbr.get("baseColorFactor", (1, 1, 1))),
            "base_color_map": self._texture(pbr.get("baseColorTexture")),
            "metallic": _read_fraction(pbr, "metallicFactor", default=1),
            "roughness": _read_fraction(pbr, "roughnessFactor", default=1),
            "metallic_map": metallic_roughness_map,
            "roughness_map": metallic_roughness_map,
        }

    def _specular_fields(self, material: JsonObject) -> FieldValues:
        """Return the fields for KHR_materials_specular, if it is used."""
        specular = get_extension(material, "KHR_materials_specular")
        if not specular:
            return {}
        tint = np.array(specular.get("specularColorFactor", (1, 1, 1)), float)
        return {
            "specular": to_display((DEFAULT_F0 * tint).clip(0, 1)),
            "specular_strength": _read_fraction(specular, "specularFactor", default=1),
            "specular_strength_map": self._texture(specular.get("specularTexture")),
            "specular_map": self._texture(specular.get("specularColorTexture")),
        }

    def _specular_glossiness_fields(self, extension: JsonObject) -> FieldValues:
        """Return the fields for a specular-glossiness material: a non-metal of any reflectance."""
        glossiness = _read_fraction(extension, "glossinessFactor", default=1)
        specular_map = self._texture(extension.get("specularGlossinessTexture"))
        fields: FieldValues = {
            "base_color": self._to_srgb(extension.get("diffuseFactor", (1, 1, 1))),
            "base_color_map": self._texture(extension.get("diffuseTexture")),
            "specular": self._to_srgb(extension.get("specularFactor", (1, 1, 1))[:3]),
            "specular_map": specular_map,
            "roughness": 1 - glossiness,
        }
        if specular_map and specular_map.image.translucent:
            # The alpha channel holds glossiness, which is one minus roughness.
            alpha = specular_map.image.getchannel("A")
            roughness: Image.Image = alpha.point(lambda level: round(255 - level * glossiness))
            roughness_image = self._document.context.to_bitmap(roughness)
            fields["roughness"] = 1
            fields["roughness_map"] = with_image(specular_map, roughness_image)
        return fields

    def _to_srgb(self, factor: Sequence[float]) -> Array:
        """Convert an RGB or RGBA factor to sRGB, with each component from 0 to 1."""
        rgb = np.clip(np.array(factor[:3], float), 0, 1)
        if self._has_linear_colors:
            rgb = to_display(rgb).round(COLOR_DECIMALS)
        return np.array([*rgb, *np.clip(factor[3:4], 0, 1)])

    def _texture(self, texture_info: JsonObject | None) -> Texture | None:
        """Return the texture that a `textureInfo` refers to, or None if it cannot be drawn."""
        if texture_info is None:
            return None
        transform = get_extension(texture_info, "KHR_texture_transform") or {}
        uv_set: int = texture_info.get("texCoord", 0)
        uv_set = transform.get("texCoord", uv_set)
        key = json.dumps([texture_info["index"], uv_set, transform])
        if key not in self._textures:
            texture = self._build_texture(texture_info["index"], uv_set)
            if texture and transform.keys() & {"offset", "rotation", "scale"}:
                texture.transform = _uv_matrix(transform)
            self._textures[key] = texture
        return self._textures[key]

    def _build_texture(self, index: int, uv_set: int) -> Texture | None:
        """Build an entry of `textures`, to be sampled at TEXCOORD_<uv_set>."""
        document = self._document
        with document.entry("textures", index) as entry:
            webp = get_extension(entry, "EXT_texture_webp")
            image_index = webp.get("source") if webp else entry.get("source")
            if uv_set not in (0, 1):
                document.context.note("Textures on a third set of coordinates are not drawn.")
                return None
            if image_index is None and get_extension(entry, BASIS_EXTENSION):
                document.context.note(_KTX2_NOTE)
            image = None if image_index is None else self._cached_image(image_index)
            if image is None:
                return None

            texture = Texture(image, coordinates="uvs2" if uv_set else "uvs")
            if "sampler" in entry:
                with document.entry("samplers", entry["sampler"]) as sampler:
                    wrap_codes = (sampler.get(f"wrap{axis}", 0) for axis in "ST")
                    texture.wrap = [WRAP_MODES.get(code, "repeat") for code in wrap_codes]
                    texture.filter = "nearest" if sampler.get("magFilter") == NEAREST else "linear"
        return texture

    def _load_image(self, index: int) -> Bitmap | None:
        """Decode an entry of `images`. If that fails, leave a note and return None."""
        context = self._document.context
        with self._document.entry("images", index) as image:
            if "uri" in image:
                return context.load_texture([image["uri"]], context.path)
            data = self._document.buffer_view(image["bufferView"])
            return context.decode_texture(bytes(data), str(image.get("name", f"image {index}")))


def _uv_matrix(transform: JsonObject) -> Array:
    """Return the 3x3 matrix of a KHR_texture_transform, for coordinates whose v runs up."""
    angle = transform.get("rotation", 0)
    cos, sin = np.cos(angle), np.sin(angle)
    offset_u, offset_v = transform.get("offset", (0, 0))
    scale_u, scale_v = transform.get("scale", (1, 1))
    matrix = np.array(
        [
            (cos * scale_u, sin * scale_v, offset_u),
            (-sin * scale_u, cos * scale_v, offset_v),
            (0, 0, 1),
        ]
    )
    flipped: Array = FLIP_V @ matrix @ FLIP_V
    return flipped


def _read_fraction(entry: JsonObject, name: str, default: float) -> float:
    """Return a numeric property, clamped to the range from 0 to 1."""
    return float(min(max(entry.get(name, default), 0), 1))
