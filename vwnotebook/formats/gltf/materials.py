"""glTF's materials and textures."""

import functools
import json
from typing import Any

import numpy as np
from PIL import Image

from ...scene.materials.material import PhysicalMaterial, allow_fading
from ...scene.materials.texture import Texture, with_image
from ...shading.bitmap import Bitmap
from ...srgb import to_display
from ...transforms import Array
from .document import Document, extension

WRAPS = {10497: "repeat", 33071: "clamp", 33648: "mirror"}
NEAREST = 9728
FLIP_V = np.array([(1.0, 0, 0), (0, -1, 1), (0, 0, 1)])  # glTF's v runs down


class Materials:
    """Each is made once."""

    def __init__(self, document: Document, *, has_linear_colors: bool) -> None:
        self._document, self._linear = document, has_linear_colors
        self.get, self._image = functools.cache(self._material), functools.cache(self._make_image)
        self._textures: dict[str, Texture | None] = {}

    def _display(self, color: Any) -> Array:
        rgb = np.clip(np.array(color[:3], float), 0, 1)
        return np.array(
            [*(to_display(rgb).round(7) if self._linear else rgb), *np.clip(color[3:4], 0, 1)]
        )

    def _material(self, index: int | None) -> tuple[PhysicalMaterial, bool]:
        """A material, and whether it has two sides."""
        if index is None:
            default = PhysicalMaterial(metallic=1, roughness=1, alpha_mode="opaque")
            return allow_fading(default), False
        with self._document.entry("materials", index) as entry:
            glass, glow = (
                extension(entry, f"KHR_materials_{name}") or {}
                for name in ("transmission", "emissive_strength")
            )
            fields = {
                "name": str(entry.get("name", "")),
                "lit": extension(entry, "KHR_materials_unlit") is None,
                "alpha_mode": entry.get("alphaMode", "OPAQUE").lower(),
                "alpha_cutoff": max(entry.get("alphaCutoff", 0.5), 0),
                "emission": self._display(entry.get("emissiveFactor", (0, 0, 0))[:3]),
                "emission_strength": max(glow.get("emissiveStrength", 1), 0),
                "emission_map": self._texture(entry.get("emissiveTexture")),
                "normal_map": self._texture(entry.get("normalTexture")),
                "normal_scale": entry.get("normalTexture", {}).get("scale", 1),
                "occlusion_map": self._texture(entry.get("occlusionTexture")),
                "occlusion_strength": _share(entry.get("occlusionTexture", {}), "strength", 1),
                "transmission": _share(glass, "transmissionFactor", 0),
                "transmission_map": self._texture(glass.get("transmissionTexture")),
            }
            older = extension(entry, "KHR_materials_pbrSpecularGlossiness")
            fields |= (
                self._metallic_roughness(entry)
                if older is None
                else self._specular_glossiness(older)
            )
            return allow_fading(PhysicalMaterial(**fields)), bool(entry.get("doubleSided"))

    def _metallic_roughness(self, entry: Any) -> dict[str, Any]:
        pbr, gloss = (
            entry.get("pbrMetallicRoughness", {}),
            extension(entry, "KHR_materials_specular") or {},
        )
        ior = (extension(entry, "KHR_materials_ior") or {}).get("ior", 1.5)
        both = self._texture(pbr.get("metallicRoughnessTexture"))
        fields = {
            "base_color": self._display(pbr.get("baseColorFactor", (1, 1, 1))),
            "base_color_map": self._texture(pbr.get("baseColorTexture")),
            "metallic": _share(pbr, "metallicFactor", 1),
            "roughness": _share(pbr, "roughnessFactor", 1),
            "metallic_map": both,
            "roughness_map": both,
        }
        if gloss or ior != 1.5:
            head_on = ((ior - 1) / (ior + 1)) ** 2 * np.array(
                gloss.get("specularColorFactor", (1, 1, 1)), float
            )
            fields["specular"] = to_display(head_on.clip(0, 1))
            fields["specular_strength"] = _share(gloss, "specularFactor", 1)
            fields["specular_strength_map"] = self._texture(gloss.get("specularTexture"))
            fields["specular_map"] = self._texture(gloss.get("specularColorTexture"))
        return fields

    def _specular_glossiness(self, entry: Any) -> dict[str, Any]:
        """It is a non-metal that may reflect any colour head on."""
        gloss, both = (
            _share(entry, "glossinessFactor", 1),
            self._texture(entry.get("specularGlossinessTexture")),
        )
        fields = {
            "base_color": self._display(entry.get("diffuseFactor", (1, 1, 1))),
            "base_color_map": self._texture(entry.get("diffuseTexture")),
            "specular": self._display(entry.get("specularFactor", (1, 1, 1))[:3]),
            "specular_map": both,
            "roughness": 1 - gloss,
        }
        if both and both.image.translucent:
            rough: Image.Image = both.image.getchannel("A").point(
                lambda level: round(255 - level * gloss)
            )
            fields |= {
                "roughness": 1,
                "roughness_map": with_image(both, self._document.context.adopt(rough)),
            }
        return fields

    def _texture(self, link: Any) -> Texture | None:
        if link is None:
            return None
        moved = extension(link, "KHR_texture_transform") or {}
        uv_set = moved.get("texCoord", link.get("texCoord", 0))
        if (key := json.dumps([link["index"], uv_set, moved])) not in self._textures:
            self._textures[key] = self._make_texture(link["index"], uv_set, moved)
        return self._textures[key]

    def _make_texture(self, index: int, uv_set: int, moved: Any) -> Texture | None:
        document = self._document
        with document.entry("textures", index) as entry:
            source = (extension(entry, "EXT_texture_webp") or entry).get("source")
            if uv_set not in (0, 1):
                document.context.note("Textures on a third set of coordinates are not drawn.")
            if source is None or uv_set not in (0, 1) or (image := self._image(source)) is None:
                return None
            texture = Texture(image, coordinates="uvs2" if uv_set else "uvs")
            if "sampler" in entry:
                with document.entry("samplers", entry["sampler"]) as sampler:
                    texture.wrap = [
                        WRAPS.get(sampler.get(f"wrap{axis}"), "repeat") for axis in "ST"
                    ]
                    texture.filter = "nearest" if sampler.get("magFilter") == NEAREST else "linear"
        if moved.keys() & {"offset", "rotation", "scale"}:
            cos, sin = np.cos(moved.get("rotation", 0)), np.sin(moved.get("rotation", 0))
            (x, y), (width, height) = moved.get("offset", (0, 0)), moved.get("scale", (1, 1))
            matrix = np.array(
                [(cos * width, sin * height, x), (-sin * width, cos * height, y), (0, 0, 1)]
            )
            texture.transform = FLIP_V @ matrix @ FLIP_V
        return texture

    def _make_image(self, index: int) -> Bitmap | None:
        context = self._document.context
        with self._document.entry("images", index) as entry:
            if "uri" in entry:
                return context.texture([entry["uri"]], context.path)
            data = self._document.view(entry["bufferView"])
            return context.picture(bytes(data), str(entry.get("name", f"image {index}")))


def _share(entry: Any, name: str, default: float) -> float:
    return float(min(max(entry.get(name, default), 0), 1))
