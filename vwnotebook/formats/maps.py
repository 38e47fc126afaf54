"""The maps of OBJ, 3DS and DAE besides the texture."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from ..geometry.mesh import Mesh
from ..scene.materials.material import Material
from ..scene.materials.texture import Texture, transform_uvs
from ..shading.bitmap import Bitmap
from ..transforms import Array, normalize
from .limits import COORDINATE
from .load_context import LoadContext

_RELIEF = 0.01  # from black to white, as a share of the image's width


@dataclass
class Look:
    """A material, and any 3x3 matrix that its texture's options apply to texture coordinates."""

    material: Material
    uv_matrix: Array | None = None

    def bake(self, mesh: Mesh) -> None:
        """Take a mesh's coordinates through the matrix."""
        if self.uv_matrix is not None and mesh.uvs is not None:
            mesh.uvs = transform_uvs(self.uv_matrix, mesh.uvs).clip(-COORDINATE, COORDINATE)


def _normal_map(image: Bitmap | None, context: LoadContext) -> Bitmap | None:
    """Of a bump map, which is heights; though exporters put normal maps in its place too."""
    if image is None:
        return None
    r, g, b = image.mean
    if b > 0.7 and max(abs(r - 0.5), abs(g - 0.5)) < 0.15:
        return image
    if (made := image.worn.get("normals")) is None:
        heights = np.asarray(image.convert("L"), np.float32) * np.float32(
            _RELIEF * image.width / 255
        )
        down, right = (
            (np.roll(heights, -1, axis) - np.roll(heights, 1, axis)) / 2 for axis in (0, 1)
        )
        normals = normalize(np.dstack([-right, down, np.ones_like(down)]))
        made = image.worn["normals"] = context.adopt(
            Image.fromarray(np.rint(normals * 127 + 128).astype(np.uint8))
        )
        made.path = image.path
    result: Bitmap = made
    return result


def wear(
    material: Material,
    field: str,
    image: Bitmap | None,
    context: LoadContext,
    wrap: Any,
    transform: Array | None = None,
) -> None:
    """Give a material one of its other maps, once it has its texture."""
    image = _normal_map(image, context) if field == "normal_map" else image
    # The texture's own alpha already counts.
    if image is not None and not (field == "opacity_map" and image is material.texture):
        texture = Texture(image, wrap=wrap, transform=np.eye(3) if transform is None else transform)
        setattr(material, field, texture)


def relative(own: Array, baked: Array) -> Array:
    """A map's 3x3 transform, for coordinates that have been through the texture's."""
    result: Array = np.vstack([(own @ np.linalg.pinv(baked))[:2].clip(-1e20, 1e20), (0, 0, 1)])
    return result
