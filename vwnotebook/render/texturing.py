"""Reading textures as a GPU does: bilinear within a mipmap level, and linear between two."""

import numpy as np

from ..drawlist.shot import Sampler
from ..scene.bitmap import LINEAR
from ..transforms import Array


def sample_texture(
    sampler: Sampler, uv: Array, right: Array, below: Array, *, linear: bool = False
) -> Array:
    """(4, n) RGBA at (2, n) coordinates. `right` and `below` are those of the next pixels.

    With `linear`, the colours are taken from sRGB to linear light before they are mixed.
    """
    bitmap, uv = sampler.bitmap, np.clip(uv, -1e6, 1e6)
    if sampler.nearest:
        return _read(bitmap.texels, uv, sampler.wraps, linear, smooth=False)
    size = np.array(bitmap.size, np.float32)[:, None]
    stride = np.maximum(*((((other - uv) * size) ** 2).sum(0) for other in (right, below)))
    detail = np.clip(np.log2(np.fmax(stride, 1)) / 2, 0, max(bitmap.size).bit_length() - 1)
    result = np.zeros((4, uv.shape[1]), np.float32)
    for level in range(int(detail.min()), int(np.ceil(detail.max())) + 1):
        share = 1 - np.abs(detail - level)
        if len(which := np.flatnonzero(share > 0)):
            texels = _read(bitmap.mipmap(level, linear), uv.take(which, 1), sampler.wraps, linear)
            for total, part in zip(result, texels * share.take(which)):
                total[which] += part
    return result


def _wrapped(index: Array, size: int, wrap: str) -> Array:
    if wrap == "clamp":
        return index.clip(0, size - 1).astype(np.intp)
    period = size if wrap == "repeat" else 2 * size
    place: Array = (index - np.floor(index / period) * period).astype(np.intp)
    return place if wrap == "repeat" else np.minimum(place, period - 1 - place)


def _read(
    texels: Array, uv: Array, wraps: tuple[str, str], linear: bool, *, smooth: bool = True
) -> Array:
    height, width = texels.shape[:2]
    packed: Array = texels.view(np.uint32).ravel()
    u, v = uv.astype(float)
    x, y = u * width - 0.5 * smooth, (1 - v) * height - 0.5 * smooth
    left, top = np.floor(x), np.floor(y)
    columns = [_wrapped(left + i, width, wraps[0]) for i in range(1 + smooth)]
    rows = [_wrapped(top + i, height, wraps[1]) * width for i in range(1 + smooth)]

    def texel(row: Array, column: Array) -> Array:
        channels: Array = packed.take(row + column).view(np.uint8).reshape(-1, 4).T
        result = channels.astype(np.float32, order="C") * np.float32(1 / 255)
        if linear:
            result[:3] = LINEAR.take(channels[:3])
        return result

    if not smooth:
        return texel(rows[0], columns[0])
    s, t = (x - left).astype(np.float32), (y - top).astype(np.float32)
    upper, lower = (texel(row, columns[0]) * (1 - s) + texel(row, columns[1]) * s for row in rows)
    result: Array = upper * (1 - t) + lower * t
    return result
