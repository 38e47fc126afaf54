"""X3D's texture nodes, texture coordinate nodes and texture transforms."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from ... import transforms
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .document import ANGLE, X3dNode, shorten

TEXTURE_TYPES = ("ImageTexture", "PixelTexture", "MultiTexture", "MovieTexture")
TEXTURE_TRANSFORM_TYPES = ("TextureTransform", "MultiTextureTransform")
_COORDINATE_TYPES = ("TextureCoordinate", "MultiTextureCoordinate", "TextureCoordinateGenerator")
OBJECT_SPACE_MODES = ("COORD", "SPHERE-LOCAL")
"""The modes of a TextureCoordinateGenerator whose coordinates are baked into the mesh."""
# For each generator mode that depends on the camera, this has a Texture's `coordinates`.
_EYE_SPACE_MODES = {
    "SPHERE": "normal",
    "CAMERASPACENORMAL": "normal",
    "CAMERASPACEPOSITION": "position",
    "COORD-EYE": "position",
    "CAMERASPACEREFLECTIONVECTOR": "reflection",
}
_SPHERE_MAP_MATRIX = np.array([(0.5, 0, 0.5), (0, 0.5, 0.5), (0, 0, 1)])
_BOUNDARY_MODES = {"REPEAT": "repeat", "MIRRORED_REPEAT": "mirror"}  # Any other mode clamps.


class TextureMapping(NamedTuple):
    """What a geometry's texCoord field says about how its textures are mapped."""

    generator_mode: str = ""
    """The mode of its TextureCoordinateGenerator, or "" if it has none."""
    second_set_name: str = ""
    """The `mapping` name of its second set of texture coordinates."""

    @classmethod
    def from_geometry(cls, geometry: X3dNode) -> "TextureMapping":
        """Read a geometry's mapping. A generator mode that is not supported leaves a note."""
        coordinate_sets = texture_coordinate_sets(geometry)
        mode = ""
        if coordinate_sets and coordinate_sets[0].type.endswith("Generator"):
            mode = coordinate_sets[0].read_string("mode", "SPHERE")
        if mode and mode not in OBJECT_SPACE_MODES and mode not in _EYE_SPACE_MODES:
            geometry.document.context.note(
                f"TextureCoordinateGenerator's {shorten(mode)} is replaced by the default mapping."
            )
            mode = ""
        if len(coordinate_sets) < 2:
            return cls(mode)
        return cls(mode, coordinate_sets[1].read_string("mapping", ""))

    @property
    def coordinates(self) -> str:
        """The `coordinates` field of a Texture that is mapped in this way."""
        return _EYE_SPACE_MODES.get(self.generator_mode, "uvs")

    @property
    def generator_matrix(self) -> Array:
        """The 3x3 matrix from generated coordinates to uvs. SPHERE takes -1..1 to 0..1."""
        return _SPHERE_MAP_MATRIX if self.generator_mode == "SPHERE" else np.eye(3)


class Sampling(NamedTuple):
    """The `wrap` and `filter` fields of a Texture."""

    wrap: tuple[str, ...]
    filter: str


def texture_coordinate_sets(geometry: X3dNode) -> list[X3dNode]:
    """Return a geometry's texCoord node, or the nodes in it if it is a MultiTextureCoordinate."""
    node = geometry.child("texCoord", _COORDINATE_TYPES)
    if node is None:
        return []
    if node.type == "MultiTextureCoordinate":
        return [child for child in node.all_children() if child.type in _COORDINATE_TYPES]
    return [node]


def load_image(texture: X3dNode) -> Bitmap | None:
    """Return the image of an ImageTexture or a PixelTexture. Any other type leaves a note."""
    context = texture.document.context
    if texture.type == "ImageTexture":
        return context.load_texture(texture.read_strings("url"), texture.document.path)
    if texture.type == "PixelTexture":
        return _read_pixel_texture(texture)
    context.note(f"{texture.type} is not drawn.")
    return None


def _read_pixel_texture(texture: X3dNode) -> Bitmap | None:
    """Decode an SFImage: a width, a height, a component count, and an integer for each pixel."""
    numbers = texture.read_integers("image")
    header, packed = numbers[:3].tolist(), numbers[3:]
    width, height, components = header + [0] * (3 - len(header))  # Missing numbers count as 0.
    if width == 0 or height == 0:
        return None
    if min(width, height) < 0 or not 1 <= components <= 4 or len(packed) < width * height:
        raise texture.error(f"image is not {width} by {height} pixels of 1 to 4 components")

    # The bottom row comes first, and a pixel's first component is its most significant byte.
    rows = packed[: width * height].reshape(height, width, 1)[::-1]
    shifts = 8 * np.arange(components)[::-1]
    texels = (rows >> shifts).astype(np.uint8)
    image = Image.fromarray(texels[..., 0] if components == 1 else texels)
    return texture.document.context.to_bitmap(image)


def read_sampling(texture: X3dNode) -> Sampling:
    """Return how a texture is sampled. A TextureProperties overrides repeatS and repeatT."""
    properties = texture.child("textureProperties", ("TextureProperties",))
    if properties is None:
        repeats = [texture.read_bool(f"repeat{axis}", default=True) for axis in "ST"]
        return Sampling(tuple("repeat" if repeat else "clamp" for repeat in repeats), "linear")

    modes = [properties.read_string(f"boundaryMode{axis}", "REPEAT") for axis in "ST"]
    wrap = tuple(_BOUNDARY_MODES.get(mode, "clamp") for mode in modes)
    is_nearest = properties.read_string("magnificationFilter", "") == "NEAREST_PIXEL"
    return Sampling(wrap, "nearest" if is_nearest else "linear")


def find_texture_transform(appearance: X3dNode | None) -> X3dNode | None:
    """Return an appearance's TextureTransform, or the first in its MultiTextureTransform."""
    node = appearance.child("textureTransform", TEXTURE_TRANSFORM_TYPES) if appearance else None
    if node is None:
        return None
    first_of_multi = node.child("textureTransform", TEXTURE_TRANSFORM_TYPES)
    return first_of_multi or node


def uv_matrix(texture_transform: X3dNode | None) -> Array:
    """Return a TextureTransform's 3x3 matrix: translate, then rotate and scale about `center`."""
    matrix = np.eye(3)
    if texture_transform is None:
        return matrix
    center = texture_transform.read_vector("center", (0, 0))
    degrees = math.degrees(texture_transform.read_float("rotation", default=0, unit=ANGLE))
    scale = texture_transform.read_vector("scale", (1, 1))
    translation = texture_transform.read_vector("translation", (0, 0))
    matrix[:2, :2] = scale[:, None] * transforms.rotation(degrees, (0, 0, 1))[:2, :2]
    matrix[:2, 2] = matrix[:2, :2] @ (translation + center) - center
    return matrix
