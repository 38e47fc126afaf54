"""Materials and textures as glTF's."""

import functools
import math
from typing import Any, NamedTuple

import numpy as np

from ....scene.materials.material import AnyMaterial, Material, PhysicalMaterial, color_of
from ....scene.materials.texture import Texture
from ....srgb import to_linear
from ...export.materials import UV_SETS, saved_alpha_mode, tinted_by_texture
from ...export.packing import joined_maps
from ..materials import FLIP_V, NEAREST, WRAPS
from .document import GltfBuilder

_WRAPS = {name: number for number, name in WRAPS.items()}
_LINEAR, _TRILINEAR = 9729, 9987
_HEAD_ON = 0.04


class Use(NamedTuple):
    """What a material's entry depends on, of the shape that wears it."""

    two_sides: bool
    maps: tuple[tuple[str, Texture], ...]
    is_white: bool
    """Whether the colours of vertices or copies take the place of the material's."""
    has_alpha: bool


class Materials:
    """Each is written once for each `Use`."""

    def __init__(self, builder: GltfBuilder) -> None:
        self._draft, self._writing = builder, builder.context
        self.index, self._link = functools.cache(self._material), functools.cache(self._make_link)
        self._joined = functools.cache(functools.partial(joined_maps, self._writing))
        self._images: dict[bytes, int] = {}

    def _material(self, material: AnyMaterial, use: Use) -> int:
        builder = self._draft
        maps = {name: texture for name, texture in use.maps if texture.coordinates in UV_SETS}
        if len(maps) < len(use.maps):
            self._writing.leave_out("textures on coordinates from eye space")
        if "emission" in tinted_by_texture(material, maps):
            maps["emission"] = maps["color"]
        *rgb, alpha = color_of(material)
        rgb = [1, 1, 1] if use.is_white else rgb
        pbr: dict[str, Any] = {"baseColorFactor": [*to_linear(np.array(rgb, float)), alpha]}
        entry: dict[str, Any] = {"pbrMetallicRoughness": pbr, "doubleSided": use.two_sides}
        entry |= {"name": material.name} if material.name else {}
        color = self._joined(maps.get("color"), maps.get("opacity"), "A")
        alpha_mode = saved_alpha_mode(material, maps, use.has_alpha, self._writing)
        if alpha_mode == "mask":
            entry |= {"alphaMode": "MASK", "alphaCutoff": material.alpha_cutoff}
        elif alpha_mode == "blend" and (
            alpha < 1 or use.has_alpha or (color and color.image.translucent)
        ):
            entry["alphaMode"] = "BLEND"
        entry["emissiveFactor"] = to_linear(np.array(material.emission[:3], float))
        self._wear(pbr, "baseColorTexture", color)
        self._wear(entry, "emissiveTexture", maps.get("emission"))
        self._wear(entry, "normalTexture", maps.get("normal"), scale=material.normal_scale)
        if not material.lit:
            builder.extend(entry, "KHR_materials_unlit", {})
        if isinstance(material, PhysicalMaterial):
            self._physical(material, entry, maps)
        elif isinstance(material, Material):
            shines = any(material.specular[:3])
            pbr |= {
                "metallicFactor": 0,
                "roughnessFactor": (2 / (material.shininess + 2)) ** 0.25 if shines else 1,
            }
            if material.lit:
                self._writing.note("Phong materials are saved as the nearest physical ones.")
            elif use.is_white or color:
                self._writing.note("glTF mixes unlit colours as linear light, so blends lighten.")
        return builder.add("materials", entry)

    def _physical(
        self, material: PhysicalMaterial, entry: dict[str, Any], maps: dict[str, Texture]
    ) -> None:
        builder, pbr = self._draft, entry["pbrMetallicRoughness"]
        pbr |= {"metallicFactor": material.metallic, "roughnessFactor": material.roughness}
        self._wear(
            pbr,
            "metallicRoughnessTexture",
            self._joined(maps.get("roughness"), maps.get("metallic"), "B"),
        )
        self._wear(
            entry, "occlusionTexture", maps.get("occlusion"), strength=material.occlusion_strength
        )
        if material.emission_strength != 1:
            builder.extend(
                entry,
                "KHR_materials_emissive_strength",
                {"emissiveStrength": material.emission_strength},
            )
        if material.transmission:
            glass = builder.extend(
                entry, "KHR_materials_transmission", {"transmissionFactor": material.transmission}
            )
            self._wear(glass, "transmissionTexture", maps.get("transmission"))
        factor = to_linear(np.array(material.specular[:3], float)) / _HEAD_ON
        is_default = np.allclose([*factor, material.specular_strength], 1)
        if not is_default or maps.keys() & {"specular", "specular_strength"}:
            factors = {"specularColorFactor": factor, "specularFactor": material.specular_strength}
            gloss = builder.extend(entry, "KHR_materials_specular", factors)
            self._wear(gloss, "specularColorTexture", maps.get("specular"))
            self._wear(gloss, "specularTexture", maps.get("specular_strength"))

    def _wear(
        self, entry: dict[str, Any], name: str, texture: Texture | None, **more: float
    ) -> None:
        if texture:
            entry[name] = self._link(texture) | more

    def _make_link(self, texture: Texture) -> dict[str, Any]:
        builder, data = self._draft, texture.image.encoded
        if data not in self._images:
            kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
            self._images[data] = builder.add(
                "images", {"bufferView": builder.view(data), "mimeType": kind}
            )
        filters = (NEAREST, NEAREST) if texture.filter == "nearest" else (_LINEAR, _TRILINEAR)
        sampler = dict(
            zip(
                ("wrapS", "wrapT", "magFilter", "minFilter"),
                (*map(_WRAPS.get, texture.wrap), *filters),
            )
        )
        index = builder.add(
            "textures", {"source": self._images[data], "sampler": builder.add("samplers", sampler)}
        )
        link = {"index": index, "texCoord": int(texture.coordinates == "uvs2")}
        if (texture.transform != np.eye(3)).any():
            (a, b, x), (c, d, y), _ = FLIP_V @ texture.transform @ FLIP_V
            angle = math.atan2(-c, a)
            if abs(a * b + c * d) > 1e-6 * math.hypot(a, c) * math.hypot(b, d):
                self._writing.leave_out("the shear of textures")
            scale = math.hypot(a, c), b * math.sin(angle) + d * math.cos(angle)
            builder.extend(
                link, "KHR_texture_transform", {"offset": (x, y), "rotation": angle, "scale": scale}
            )
        return link
