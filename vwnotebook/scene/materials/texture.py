"""`Texture`, an image together with how it is laid on a surface and sampled."""

import os

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from PIL import Image

from ...fields import values
from ...fields.field import Field
from ...fields.live import Live
from ...fields.values import UserValue
from ...shading.bitmap import Bitmap
from ...shading.sampling import Sampler, SamplerSource
from ...tensors import as_array
from ...transforms import Array

ImageLike = Image.Image | Array | str | os.PathLike[str]
"""A Pillow image, an array of texels, or the path of an image file."""

# These are the converters for the fields of a Texture that take one of a few strings.
WRAPS = values.Choice("repeat", "clamp", "mirror")
FILTERS = values.Choice("linear", "nearest")
COORDINATES = values.Choice("uvs", "uvs2", "normal", "position", "reflection")
_MAX_MAGNITUDE = 1e30  # This leaves room for arithmetic in float32.


def wrap_modes(value: UserValue) -> tuple[str, str]:
    """Convert one of the `WRAPS`, or a pair of them, to the modes for u and for v."""
    u_mode, v_mode = (value, value) if isinstance(value, str) else value
    return WRAPS(u_mode), WRAPS(v_mode)


def _convert_transform(value: ArrayLike) -> Array:
    """Convert an affine 3x3 matrix, or its top two rows, to a read-only 3x3 matrix."""
    matrix = as_array(value, float)
    if matrix.shape not in ((2, 3), (3, 3)) or not (np.abs(matrix) < _MAX_MAGNITUDE).all():
        raise ValueError("expected a 3x3 matrix, or its top two rows")
    if len(matrix) == 3 and matrix[2].tolist() != [0, 0, 1]:
        raise ValueError("the last row must be 0 0 1; the offset goes in the last column")
    return values.frozen(np.vstack([matrix[:2], (0, 0, 1)]))


class Texture(Live, SamplerSource):
    """An image with its own wrapping, filter and transform, for any map of a material.

        Material(texture=Texture("tiles.png", wrap="mirror", transform=np.diag([4, 4, 1])))

    Texture coordinate (0, 0) is the bottom left of the image, and (1, 1) is the top right.
    """

    image = Field(
        None,
        Bitmap.of,
        "The texels: a Pillow image, the path of an image file, or an array in 0..1, 8 or 16 bits.",
    )
    wrap = Field(
        "repeat",
        wrap_modes,
        'How the image continues outside 0..1: "repeat", "clamp" or "mirror", '
        "or a pair of those for u and v.",
    )
    filter = Field(
        "linear",
        FILTERS,
        'How the image is sampled: "linear" is smooth and mipmapped, and "nearest" is blocky.',
    )
    transform = Field(
        np.eye(3), _convert_transform, "A 3x3 matrix that acts on (u, v, 1) before sampling."
    )
    coordinates = Field(
        "uvs",
        COORDINATES,
        "Where (u, v) comes from: one of the mesh's two sets, or the x and y of the normal, "
        "position or reflected ray in eye space.",
    )

    def __init__(self, image: ImageLike, **fields: UserValue) -> None:
        super().__init__(image=image, **fields)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.asarray(self.image, dtype)

    def __repr__(self) -> str:
        return f"Texture({self.image.width}x{self.image.height}, wrap={self.wrap})"

    def _sampler(self) -> Sampler:
        """Return this texture's present settings, in the form that the renderer samples."""
        has_default_transform = self.transform is Texture.transform.default_value
        transform = None if has_default_transform else self.transform[:2].astype(np.float32)
        return Sampler(
            self.image,
            wraps=self.wrap,
            nearest=self.filter == "nearest",
            coordinates=self.coordinates,
            transform=transform,
        )


def transform_uvs(matrix: Array, uvs: Array) -> Array:
    """Return (n, 2) texture coordinates transformed by an affine 3x3 matrix."""
    transformed: Array = uvs @ matrix[:2, :2].T + matrix[:2, 2]
    return transformed


def with_image(texture: Texture, image: ImageLike) -> Texture:
    """Return a new Texture that has another image, and this one's other settings."""
    return Texture(
        image,
        wrap=texture.wrap,
        filter=texture.filter,
        transform=texture.transform,
        coordinates=texture.coordinates,
    )
