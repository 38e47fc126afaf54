"""An image, and how it lies on a surface."""

from typing import Any

import numpy as np

from ...fields import values
from ...fields.field import Field
from ...fields.live import Live
from ...shading.bitmap import Bitmap
from ...shading.sampling import Sampler, SamplerSource
from ...tensors import as_array
from ...transforms import Array

WRAPS = values.Choice("repeat", "clamp", "mirror")
FILTERS = values.Choice("linear", "nearest")
COORDINATES = values.Choice("uvs", "uvs2", "normal", "position", "reflection")


def wraps(value: Any) -> tuple[str, str]:
    """One of the `WRAPS`, or one each for u and v."""
    u, v = (value, value) if isinstance(value, str) else value
    return WRAPS(u), WRAPS(v)


def _transform(value: Any) -> Array:
    matrix = as_array(value, float)
    if matrix.shape not in ((2, 3), (3, 3)) or not (np.abs(matrix) < 1e30).all():
        raise ValueError("expected a 3x3 matrix, or its top two rows")
    if len(matrix) == 3 and matrix[2].tolist() != [0, 0, 1]:
        raise ValueError("the last row must be 0 0 1; the offset goes in the last column")
    return values.frozen(np.vstack([matrix[:2], (0, 0, 1)]))


class Texture(Live, SamplerSource):
    """An image with its own way of being applied, for any map of a material.

    Material(texture=Texture("tiles.png", wrap="mirror", transform=np.diag([4, 4, 1])))
    """

    image = Field(None, Bitmap.of, "A Pillow image, an array or a path.")
    wrap = Field("repeat", wraps, '"repeat", "clamp" or "mirror", or one each for u and v.')
    filter = Field("linear", FILTERS, "Smooth and mipmapped, or blocky.")
    transform = Field(np.eye(3), _transform, "A 3x3 matrix that acts on (u, v, 1).")
    coordinates = Field(
        "uvs", COORDINATES, "One of the mesh's two sets; or the x and y of a vector in eye space."
    )

    def __init__(self, image: Any, **fields: Any) -> None:
        super().__init__(image=image, **fields)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.image, dtype)

    def __repr__(self) -> str:
        return f"Texture({self.image.width}x{self.image.height}, wrap={self.wrap})"

    def _sampler(self) -> Sampler:
        is_identity = self.transform is Texture.transform.default_value
        transform = None if is_identity else self.transform[:2].astype(np.float32)
        return Sampler(self.image, self.wrap, self.filter == "nearest", self.coordinates, transform)


def transform_uvs(matrix: Array, uvs: Array) -> Array:
    """(n, 2) texture coordinates through a 3x3 matrix."""
    result: Array = uvs @ matrix[:2, :2].T + matrix[:2, 2]
    return result


def with_image(texture: Texture, image: Any) -> Texture:
    """Another image, sampled in the same way."""
    own = {name: getattr(texture, name) for name in ("wrap", "filter", "transform", "coordinates")}
    return Texture(image, **own)
