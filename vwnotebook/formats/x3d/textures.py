"""X3D's texture nodes, and those that say how they lie."""

import math
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from ... import transforms
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .document import ANGLE, Element

TEXTURES = ("ImageTexture", "PixelTexture", "MultiTexture", "MovieTexture")
TRANSFORMS = ("TextureTransform", "MultiTextureTransform")
TEX_COORDS = ("TextureCoordinate", "MultiTextureCoordinate", "TextureCoordinateGenerator")
LOCAL_MODES = ("COORD", "SPHERE-LOCAL")
ONTO_SQUARE = np.array([(0.5, 0, 0.5), (0, 0.5, 0.5), (0, 0, 1)])
"""From the x and y of a unit vector."""
_EYE_MODES = {
    "SPHERE": "normal",
    "CAMERASPACENORMAL": "normal",
    "CAMERASPACEPOSITION": "position",
    "COORD-EYE": "position",
    "CAMERASPACEREFLECTIONVECTOR": "reflection",
}


class Mapping(NamedTuple):
    """What a geometry's texCoord says of its textures."""

    mode: str = ""
    """Of a TextureCoordinateGenerator."""
    second: str = ""
    """The name of its second set of coordinates."""

    @classmethod
    def of(cls, geometry: Element) -> "Mapping":
        """Leaves a note of a generator that cannot be followed."""
        first, second, *_ = (*coordinate_sets(geometry), None, None)
        mode = first.word("mode", "SPHERE") if first and first.type.endswith("Generator") else ""
        if mode not in ("", *LOCAL_MODES, *_EYE_MODES):
            geometry.document.context.note(
                f"TextureCoordinateGenerator's {mode[:60]} is replaced by the default mapping."
            )
            mode = ""
        return cls(mode, second.word("mapping", "") if second else "")

    @property
    def coordinates(self) -> str:
        """For a Texture."""
        return _EYE_MODES.get(self.mode, "uvs")


def coordinate_sets(geometry: Element) -> list[Element]:
    """Its texCoord, or those in that."""
    node = geometry.child("texCoord", TEX_COORDS)
    if node and node.type == "MultiTextureCoordinate":
        return [one for one in node.nodes(*node.fields) if one.type in TEX_COORDS]
    return [node] if node else []


def image_of(node: Element) -> Bitmap | None:
    """The picture of any of the `TEXTURES` but the one that holds others."""
    context = node.document.context
    if node.type == "ImageTexture":
        return context.texture(node.strings("url"), node.document.path)
    if node.type != "PixelTexture":
        context.note(f"{node.type} is not drawn.")
        return None
    numbers = node.integers("image")
    width, height, channels = (*numbers[:3].tolist(), 0, 0, 0)[:3]
    if not width * height:
        return None
    if min(width, height) < 0 or not 1 <= channels <= 4 or len(numbers) - 3 < width * height:
        raise node.fail(f"image is not {width} by {height} pixels of 1 to 4 components")
    pixels = numbers[3 : 3 + width * height].reshape(height, width, 1)[::-1]
    texels = (pixels >> 8 * np.arange(channels)[::-1]).astype(np.uint8)
    return context.adopt(Image.fromarray(texels[..., 0] if channels == 1 else texels))


def sampling(node: Element) -> dict[str, Any]:
    """A texture's `wrap` and `filter`. TextureProperties overrule its own fields."""
    if not (own := node.child("textureProperties", ("TextureProperties",))):
        return {
            "wrap": tuple("repeat" if node.flag(f"repeat{a}", True) else "clamp" for a in "ST"),
            "filter": "linear",
        }
    modes = (own.word(f"boundaryMode{axis}", "REPEAT") for axis in "ST")
    return {
        "wrap": tuple(
            {"REPEAT": "repeat", "MIRRORED_REPEAT": "mirror"}.get(m, "clamp") for m in modes
        ),
        "filter": "nearest" if own.word("magnificationFilter", "") == "NEAREST_PIXEL" else "linear",
    }


def texture_transform(appearance: Element | None) -> Element | None:
    """An appearance's first TextureTransform."""
    node = appearance.child("textureTransform", TRANSFORMS) if appearance else None
    return node and (node.child("textureTransform", TRANSFORMS) or node)


def uv_matrix(node: Element | None) -> Array:
    """Translate, then rotate, then scale about the centre, as TextureTransform says."""
    matrix = np.eye(3)
    if node:
        centre = node.vector("center", (0, 0))
        turn = transforms.rotation(math.degrees(node.number("rotation", 0, ANGLE)), (0, 0, 1))
        matrix[:2, :2] = node.vector("scale", (1, 1))[:, None] * turn[:2, :2]
        matrix[:2, 2] = matrix[:2, :2] @ (node.vector("translation", (0, 0)) + centre) - centre
    return matrix
