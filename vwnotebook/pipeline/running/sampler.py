"""A Texture, read through the stages."""

import functools

import numpy as np

from ...scene.materials.texture import Texture, transform_uvs
from ...transforms import Array
from ..texturing import mipmaps, trilinear
from .stages import Stages


class StagedTexture:
    """It has the texture's transform, wrapping and filter, which the stages leave out."""

    def __init__(self, texture: Texture, stages: Stages) -> None:
        self._texture, self._stages = texture, stages

    @functools.cached_property
    def _levels(self) -> list[Array]:
        image = np.asarray(self._texture.image.convert("RGB"), np.float32) / 255
        return mipmaps(image, self._stages.downsample)

    def color(self, here: Array, across: Array, down: Array) -> Array:
        """From the texture coordinates of a pixel, of the next across and of the next down."""
        texture = self._texture
        uv, *others = transform_uvs(texture.transform, np.array([here, across, down]))
        if not np.isfinite([uv, *others]).all():  # on the horizon
            return np.asarray(self._levels[-1][0, 0])
        level = self._stages.mip_level(*((other - uv) * texture.image.size for other in others))
        wrap = np.array(texture.wrap)
        uv = np.where(wrap == "mirror", 1 - np.abs(uv % 2 - 1), uv)

        def read(image: Array) -> Array:
            size = np.array(image.shape[1::-1])
            at = (np.floor(uv * size) + 0.5) / size if texture.filter == "nearest" else uv
            at = np.where(wrap == "repeat", at, at.clip(0.5 / size, 1 - 0.5 / size))
            return np.asarray(self._stages.bilinear(image, *at.tolist()), float)

        return trilinear(self._levels, level * (texture.filter != "nearest"), read)
