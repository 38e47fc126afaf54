"""Reading textures as a GPU does: bilinear within a mipmap level, and linear between two."""

import numpy as np

from ..drawlist.records import MATERIAL
from ..scene.texture import Texture
from ..transforms import Array


def sample_texture(
    texture: Texture, material: Array, uv: Array, right: Array, below: Array
) -> Array:
    """(4, n) RGBA at (2, n) coordinates. `right` and `below` are those of the next pixels."""
    levels, clamps = texture.mipmaps, [MATERIAL.get(material, f"clamp_{axis}") for axis in "uv"]
    if MATERIAL.get(material, "nearest"):
        return _read(levels[0], uv, clamps, smooth=False)
    size = np.array(texture.size)[:, None]
    stride = np.maximum(*((((other - uv) * size) ** 2).sum(0) for other in (right, below)))
    detail = np.clip(np.log2(np.maximum(stride, 1)) / 2, 0, len(levels) - 1)
    result = np.zeros((4, uv.shape[1]), np.float32)
    for level in range(int(detail.min()), int(np.ceil(detail.max())) + 1):
        share = 1 - np.abs(detail - level)
        which = np.flatnonzero(share > 0)
        result[:, which] += share[which] * _read(levels[level], uv[:, which], clamps)
    return result


def _read(texels: Array, uv: Array, clamps: list[Array], *, smooth: bool = True) -> Array:
    height, width = texels.shape[:2]
    packed: Array = np.ascontiguousarray(texels).view(np.uint32).ravel()
    u, v = np.clip(uv, -1e6, 1e6).astype(float)
    x, y = u * width - 0.5 * smooth, (1 - v) * height - 0.5 * smooth
    column, row = np.floor(x), np.floor(y)

    def texel(dx: int, dy: int) -> Array:
        i, j = (
            index.clip(0, size - 1).astype(np.intp) if clamp else index.astype(np.int64) % size
            for index, size, clamp in zip((column + dx, row + dy), (width, height), clamps)
        )
        found: Array = packed.take((j * width + i).astype(np.intp, copy=False))
        return found.view(np.uint8).reshape(-1, 4).T.astype(np.float32, order="C")

    if not smooth:
        return texel(0, 0) / 255
    s, t = (x - column).astype(np.float32), (y - row).astype(np.float32)
    upper, lower = (texel(0, dy) * (1 - s) + texel(1, dy) * s for dy in (0, 1))
    result: Array = (upper * (1 - t) + lower * t) / 255
    return result
