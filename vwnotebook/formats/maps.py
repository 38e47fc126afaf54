"""The bump, opacity, specular and emission maps of materials in OBJ, 3DS and DAE files."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..geometry.mesh import Mesh
from ..scene.materials.material import Material
from ..scene.materials.texture import Texture, transform_uvs
from ..shading.bitmap import Bitmap
from ..transforms import Array, normalize
from .limits import MAX_COORDINATE
from .load_context import LoadContext

_BUMP_HEIGHT = 0.01
"""The height from black to white in a bump map, as a fraction of the image's width."""
# A nearly singular UV matrix has a huge inverse, which is clamped to this.
_MAX_MATRIX_ELEMENT = 1e20
_MIN_NORMAL_MAP_BLUE = 0.7  # A normal map's mean blue is above this.
_MAX_NORMAL_MAP_TILT = 0.15  # A normal map's mean red and green are within this of 0.5.


@dataclass
class MaterialWithUvTransform:
    """A material, with the transform that its diffuse texture applies to texture coordinates."""

    material: Material
    uv_matrix: Array | None = None
    """A 3x3 matrix, or None for the identity."""

    def bake(self, mesh: Mesh) -> None:
        """Apply the texture's transform to a mesh's texture coordinates, in place."""
        if self.uv_matrix is not None and mesh.uvs is not None:
            mesh.uvs = transform_uvs(self.uv_matrix, mesh.uvs).clip(-MAX_COORDINATE, MAX_COORDINATE)


def bind_map(
    material: Material,
    field: str,
    image: Bitmap | None,
    context: LoadContext,
    wrap: str | Sequence[str],
    transform: Array | None = None,
) -> None:
    """Assign an image to one of a material's maps, such as the `field` "opacity_map".

    Call this after the diffuse texture is set. For "normal_map", the image may be a bump map.
    """
    if image is None:
        return
    if field == "opacity_map" and image is material.texture:
        return  # The diffuse texture's alpha already counts.
    if field == "normal_map" and not _is_normal_map(image):
        image = _bump_to_normal_map(image, context)
    if transform is None:
        transform = np.eye(3)
    setattr(material, field, Texture(image, wrap=wrap, transform=transform))


def relative_uv_matrix(map_matrix: Array, baked_matrix: Array) -> Array:
    """Return a map's 3x3 transform for coordinates that already have `baked_matrix` applied."""
    matrix = map_matrix @ np.linalg.pinv(baked_matrix)
    affine_rows = matrix[:2].clip(-_MAX_MATRIX_ELEMENT, _MAX_MATRIX_ELEMENT)
    return np.vstack([affine_rows, (0, 0, 1)])


def _is_normal_map(image: Bitmap) -> bool:
    """Return whether an image averages near (0.5, 0.5, 1), as a tangent-space normal map does.

    A bump map should hold heights, but exporters put normal maps in its place too.
    """
    red, green, blue = image.mean
    tilt = max(abs(red - 0.5), abs(green - 0.5))
    return bool(blue > _MIN_NORMAL_MAP_BLUE and tilt < _MAX_NORMAL_MAP_TILT)


def _bump_to_normal_map(image: Bitmap, context: LoadContext) -> Bitmap:
    """Convert a height map to a tangent-space normal map, which is cached on the image."""
    normal_map: Bitmap | None = image.derived_textures.get("normals")
    if normal_map is not None:
        return normal_map

    pixels_per_level = np.float32(_BUMP_HEIGHT * image.width / 255)
    heights = np.asarray(image.convert("L"), np.float32) * pixels_per_level
    slope_down = (np.roll(heights, -1, axis=0) - np.roll(heights, 1, axis=0)) / 2
    slope_right = (np.roll(heights, -1, axis=1) - np.roll(heights, 1, axis=1)) / 2
    normals = normalize(np.dstack([-slope_right, slope_down, np.ones_like(slope_down)]))

    texels = np.rint(normals * 127 + 128).astype(np.uint8)  # This maps -1..1 to 1..255.
    normal_map = context.to_bitmap(Image.fromarray(texels))
    normal_map.path = image.path
    image.derived_textures["normals"] = normal_map
    return normal_map
