"""The sampling of a Texture through the stages that a user may replace."""

import functools

import numpy as np

from ...scene.materials.texture import Texture, transform_uvs
from ...transforms import Array
from ..texturing import mipmaps, trilinear
from .stages import Stages


class TextureSampler:
    """A sampler that reads a Texture with the `downsample`, `mip_level` and `bilinear` stages.

    It applies the texture's transform, wrap modes and filter itself, since the stages do not.
    """

    def __init__(self, texture: Texture, stages: Stages) -> None:
        self._texture = texture
        self._stages = stages

    @functools.cached_property
    def _levels(self) -> list[Array]:
        """The mipmap, as RGB in 0..1."""
        image = np.asarray(self._texture.image.convert("RGB"), np.float32) / 255
        return mipmaps(image, self._stages.downsample)

    def sample(self, uv: Array, uv_across: Array, uv_down: Array) -> Array:
        """Return a pixel's RGB, given its (u, v) and those of the next pixels across and down."""
        texture = self._texture
        uvs = transform_uvs(texture.transform, np.array([uv, uv_across, uv_down]))
        if not np.isfinite(uvs).all():  # A pixel on the horizon covers the whole texture.
            return np.asarray(self._levels[-1][0, 0])

        uv, uv_across, uv_down = uvs
        size = texture.image.size
        level = self._stages.mip_level((uv_across - uv) * size, (uv_down - uv) * size)
        if texture.filter == "nearest":
            level = 0

        is_mirrored = np.array(texture.wrap) == "mirror"
        uv = np.where(is_mirrored, 1 - np.abs(uv % 2 - 1), uv)
        return trilinear(self._levels, level, lambda image: self._sample_level(image, uv))

    def _sample_level(self, image: Array, uv: Array) -> Array:
        """Return the RGB of one level of the mipmap at (u, v)."""
        height, width = image.shape[:2]
        size = np.array([width, height])
        if self._texture.filter == "nearest":  # At a texel's centre, `bilinear` mixes in no other.
            uv = (np.floor(uv * size) + 0.5) / size

        # `bilinear` always repeats, so the other modes stop at the centres of the outer texels.
        half_texel = 0.5 / size
        is_repeated = np.array(self._texture.wrap) == "repeat"
        u, v = np.where(is_repeated, uv, uv.clip(half_texel, 1 - half_texel)).tolist()
        return np.asarray(self._stages.bilinear(image, u, v), float)
