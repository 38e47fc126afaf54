"""X3D appearances as materials."""

import functools
import math

import numpy as np
from PIL import Image

from ... import transforms
from ...scene.bitmap import Bitmap
from ...scene.material import Material
from ...transforms import Array
from ..limits import COORDINATE
from ..reading import Reading
from .document import ANGLE, Element

_MATERIALS = ("Material", "TwoSidedMaterial", "UnlitMaterial", "PhysicalMaterial")
_TEXTURES = ("ImageTexture", "PixelTexture", "MultiTexture", "MovieTexture")
_TRANSFORMS = ("TextureTransform", "MultiTextureTransform")
_MAIN_TEXTURE = {"UnlitMaterial": "emissiveTexture", "PhysicalMaterial": "baseTexture"}


class Appearances:
    """Materials and textures, each made once for all the shapes that USE it."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._material = functools.cache(self._make_material)
        self._texture = functools.cache(self._make_texture)

    def material(self, appearance: Element | None, *, surface: bool) -> Material:
        """The material for a surface, or for lines and points."""
        if appearance is None:
            return Material(diffuse="white", lit=False)
        source = appearance.child("material", _MATERIALS)
        image = appearance.child("texture", _TEXTURES)
        if source:
            image = source.child(_MAIN_TEXTURE.get(source.type, "diffuseTexture"), ()) or image
        for owner in filter(None, (appearance, source)):
            for part in owner.nodes(*owner.fields):
                known = part in (source, image) or part.type.startswith((*_TRANSFORMS, "Metadata"))
                if not known:
                    self._reading.note(f"{part.type} in {owner.type} is not drawn.")
        if image and image.type == "MultiTexture":
            self._reading.note("Only the first texture of a MultiTexture is drawn.")
            image = image.child("texture", _TEXTURES)
        return self._material(source, image if surface else None, surface)

    def _make_material(
        self, node: Element | None, image: Element | None, surface: bool
    ) -> Material:
        material = Material(diffuse="white", lit=False, texture_mode="diffuse")
        if image:
            wraps = ["repeat" if image.flag(f"repeat{axis}", True) else "clamp" for axis in "ST"]
            material.update(texture=self._texture(image.original), texture_wrap=wraps)
        if node is None:
            return material
        material.name = node.name
        if node.flag("separateBackColor", False):
            node.note("both sides are drawn with the front's colours")
        opacity = 1 - node.fraction("transparency", 0)
        if node.type == "UnlitMaterial" or not surface:
            shade = node.color("emissiveColor", node.type == "UnlitMaterial")
            return material.update(diffuse=(*shade, opacity))
        if node.type == "PhysicalMaterial":
            self._reading.note("PhysicalMaterial is drawn with Phong lighting.")
            diffuse, gloss = node.color("baseColor", 1), 1 - node.fraction("roughness", 1)
            specular = gloss * (0.5 + (diffuse - 0.5) * node.fraction("metallic", 1))
            shininess = gloss**2
        else:
            diffuse, specular = node.color("diffuseColor", 0.8), node.color("specularColor", 0)
            shininess = node.fraction("shininess", 0.2)
        replaced = replaced_channels(node, material.texture)
        diffuse, opacity = np.ones(3) if 0 in replaced else diffuse, 1 if 3 in replaced else opacity
        return material.update(
            lit=True,
            ambient=diffuse * node.fraction("ambientIntensity", 0.2),
            vertex_ambient=node.fraction("ambientIntensity", 0.2),
            diffuse=(*diffuse, opacity),
            specular=specular,
            emission=node.color("emissiveColor", 0),
            shininess=128 * shininess,
        )

    def _make_texture(self, node: Element) -> Bitmap | None:
        if node.type == "ImageTexture":
            return self._reading.texture(node.strings("url"), node.document.path)
        if node.type != "PixelTexture":
            self._reading.note(f"{node.type} is not drawn.")
            return None
        numbers = node.integers("image")
        width, height, channels = (*numbers[:3].tolist(), 0, 0, 0)[:3]
        if not width * height:
            return None
        if min(width, height) < 0 or not 1 <= channels <= 4 or len(numbers) - 3 < width * height:
            raise node.fail(f"image is not {width} by {height} pixels of 1 to 4 components")
        pixels = numbers[3 : 3 + width * height].reshape(height, width, 1)[::-1]
        texels = (pixels >> 8 * np.arange(channels)[::-1]).astype(np.uint8)
        image = Image.fromarray(texels[..., 0] if channels == 1 else texels)
        return self._reading.adopt(image)


def replaced_channels(node: Element, texture: Bitmap | None) -> range:
    """Before X3D 4, a texture's colour and alpha stand in for the shape's; grey multiplies it."""
    if texture is None or node.document.version >= 4:
        return range(0)
    return range(3 * texture.grey, 3 + texture.translucent)


def texture_transform(appearance: Element | None) -> Element | None:
    """An appearance's first TextureTransform."""
    node = appearance.child("textureTransform", _TRANSFORMS) if appearance else None
    return node and (node.child("textureTransform", _TRANSFORMS) or node)


def transform_uvs(uvs: Array, node: Element) -> Array:
    """Translate, then rotate, then scale about the centre, as TextureTransform says."""
    centre = node.vector("center", (0, 0))
    turn = transforms.rotation(math.degrees(node.number("rotation", 0, ANGLE)), (0, 0, 1))[:2, :2]
    moved = (uvs + node.vector("translation", (0, 0)) + centre) @ turn.T
    result: Array = np.clip(moved * node.vector("scale", (1, 1)) - centre, -COORDINATE, COORDINATE)
    return result
