"""glTF's materials, read from its header."""

import base64
import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image

from ...scene.bitmap import Bitmap
from ...scene.material import Material
from ...scene.shape import Shape
from ...transforms import Array
from ..reading import Reading

_CLAMP, _NEAREST = 33071, 9728


def base_texture(source: Any) -> Any:
    """The reference to a material's base colour texture, or an empty dict."""
    return source.get("pbrMetallicRoughness", {}).get("baseColorTexture", {})


class Materials:
    """Dresses shapes in the file's materials."""

    def __init__(self, header: Any, view: Callable[[int], bytes], reading: Reading) -> None:
        self._header, self._view, self._reading = header, view, reading
        # glTF's colours are linear, but trimesh writes display values into them.
        self._linear = "trimesh" not in header.get("asset", {}).get("generator", "")
        self._material = functools.cache(self._make_material)
        self._texture = functools.cache(self._make_texture)
        self._worn: dict[object, Material] = {}

    def dress(self, shape: Shape, index: int | None) -> None:
        """Give a shape a material, and apply to its mesh what that asks of it."""
        source = {} if index is None else self._header["materials"][index]
        mesh = shape.mesh
        if mesh in self._worn:
            shape.material = self._worn[mesh]
            return
        shape.material = self._worn[mesh] = Material() if index is None else self._material(index)
        if mesh.colors is not None:
            factor = source.get("pbrMetallicRoughness", {}).get("baseColorFactor", (1, 1, 1))
            blends = index is None or source.get("alphaMode", "OPAQUE") != "OPAQUE"
            alpha = mesh.colors[:, 3:] if blends else np.ones((len(mesh.colors), 1))
            mesh.colors = np.hstack([self._display(mesh.colors[:, :3] * factor[:3]), alpha])
            if index is None and (mesh.colors == (color := mesh.colors[0])).all():
                color = color.astype(float).round(6)
                shape.material.update(ambient=color, diffuse=color)
                mesh.colors = None
        moved = base_texture(source).get("extensions", {}).get("KHR_texture_transform")
        if moved and mesh.uvs is not None:
            cos, sin = np.cos(moved.get("rotation", 0)), np.sin(moved.get("rotation", 0))
            uvs = (mesh.uvs * (1, -1) + (0, 1)) * moved.get("scale", 1) @ [(cos, -sin), (sin, cos)]
            mesh.uvs = (uvs + moved.get("offset", 0)) * (1, -1) + (0, 1)  # its v runs down

    def _display(self, color: Any) -> Array:
        c = np.clip(color, 0, 1)
        srgb = np.where(c <= 0.0031308, 12.92 * c, 1.055 * c ** (1 / 2.4) - 0.055)
        return np.array(srgb.round(6) if self._linear else c)

    def _make_material(self, index: int) -> Material:
        source = self._header["materials"][index]
        pbr, mode = source.get("pbrMetallicRoughness", {}), source.get("alphaMode", "OPAQUE")
        *rgb, alpha = pbr.get("baseColorFactor", (1, 1, 1, 1))
        color, gloss = self._display(rgb), 1 - np.clip(pbr.get("roughnessFactor", 1), 0, 1)
        glow = (0, 0, 0) if "emissiveTexture" in source else source.get("emissiveFactor", (0, 0, 0))
        material = Material(
            name=str(source.get("name", "")),
            ambient=color,
            diffuse=(*color, np.clip(alpha, 0, 1) if mode == "BLEND" else 1),
            specular=[gloss / 2] * 3,
            shininess=128 * gloss**2,
            emission=self._display(glow),
            lit="KHR_materials_unlit" not in source.get("extensions", {}),
            texture_mode="diffuse",
        )
        if any(key.endswith("Bitmap") and key != "baseColorTexture" for key in (*source, *pbr)):
            self._reading.note("Only base colour textures are drawn.")
        if reference := base_texture(source):
            entry = self._header["textures"][reference["index"]]
            sampler = self._header["samplers"][entry["sampler"]] if "sampler" in entry else {}
            cutoff = {"OPAQUE": 0, "MASK": source.get("alphaCutoff", 0.5)}.get(mode)
            holders = entry, *entry.get("extensions", {}).values()  # WebP is an extension
            material.update(
                texture=self._texture(next(h["source"] for h in holders if "source" in h), cutoff),
                texture_wrap=[
                    "clamp" if sampler.get(f"wrap{a}") == _CLAMP else "repeat" for a in "ST"
                ],
                texture_filter="nearest" if sampler.get("magFilter") == _NEAREST else "linear",
            )
        return material

    def _make_texture(self, index: int, cutoff: float | None) -> Bitmap | None:
        image = self._header["images"][index]
        uri = (
            image.get("uri")
            or "data:," + base64.b64encode(self._view(image["bufferView"])).decode()
        )
        texture = self._reading.texture([uri], self._reading.path)
        if texture is None or cutoff is None or not texture.translucent:
            return texture
        texels = np.array(texture)
        texels[..., 3] = 255 * (texels[..., 3] >= 255 * cutoff)
        return self._reading.adopt(Image.fromarray(texels))
