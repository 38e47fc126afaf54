"""What is seen through glass that bends or blurs, which is looked up in a picture without it.

js/src/gpu/refraction.glsl does the same.
"""

import math

import numpy as np
from PIL import Image

from ...drawlist.constants import GLASS
from ...geometry.algorithms.vectors import dot
from ...srgb import to_linear
from ...transforms import Array
from .fragments import Fragments
from .physical import direction_to_eye
from .physical_inputs import PhysicalInputs

_TAP_OFFSETS = (-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)  # These hide a level's blocks.


class Backdrop:
    """The mipmaps of a picture, which is centred in a square whose side is a power of two.

    The texels are premultiplied RGBA in linear light. The picture's border fills the square.
    """

    def __init__(self, picture: Array) -> None:
        height, width, _ = picture.shape
        self._picture_size = width, height
        longer = max(width, height)
        side = 1 << math.ceil(math.log2(longer))

        premultiplied = Image.fromarray(picture).convert("RGBa")
        scaled_size = [max(round(length * side / longer), 1) for length in (width, height)]
        scaled = np.asarray(premultiplied.resize(scaled_size, Image.Resampling.BILINEAR))
        margins = [((side - length) // 2, (side - length + 1) // 2) for length in scaled.shape[:2]]
        square = np.pad(scaled, [*margins, (0, 0)], mode="edge")

        levels = np.arange(256, dtype=np.float32) / 255
        texels = to_linear(levels).take(square)
        texels[..., 3] = levels.take(square[..., 3])
        self._levels = [texels]
        while len(texels) > 1:
            rows = texels[::2] + texels[1::2]
            texels = (rows[:, ::2] + rows[:, 1::2]) / 4
            self._levels.append(texels)

    def sample(self, x: Array, y: Array, roughness: Array) -> Array:
        """Return the (4, n) colours around points of the picture, blurred to suit a roughness."""
        width, height = self._picture_size
        u = (x - width / 2) / max(width, height) + 0.5
        v = (y - height / 2) / max(width, height) + 0.5
        last_level = len(self._levels) - 1
        level = np.clip(last_level - GLASS["blur_octaves"] * (1 - roughness), 0, last_level)
        u, v, level = np.broadcast_arrays(u, v, level)
        tap_distance = (2**level - 1) / 2**last_level

        colors = np.zeros((len(u), 4), np.float32)
        for index, texels in enumerate(self._levels):
            weight = 1 - np.abs(level - index)
            near = np.flatnonzero(weight > 0)
            distance = tap_distance[near]
            taps = _TAP_OFFSETS if distance.any() else _TAP_OFFSETS[:1]
            for across, down in taps:
                tap = _bilinear(texels, u[near] + across * distance, v[near] + down * distance)
                colors[near] += tap * (weight[near, None] / len(taps))
        return colors.T


def _bilinear(texels: Array, u: Array, v: Array) -> Array:
    """Return (n, 4) samples of a square image, whose edges are clamped."""
    side = len(texels)
    x, y = (np.clip(np.nan_to_num(t) * side - 0.5, 0, side - 1) for t in (u, v))
    left, top = x.astype(np.intp), y.astype(np.intp)
    right, bottom = np.minimum(left + 1, side - 1), np.minimum(top + 1, side - 1)
    across, down = (x - left).astype(np.float32)[:, None], (y - top).astype(np.float32)[:, None]
    flat = texels.reshape(-1, 4)
    upper, lower = (
        flat.take(row * side + left, 0) * (1 - across) + flat.take(row * side + right, 0) * across
        for row in (top, bottom)
    )
    mixed: Array = upper + (lower - upper) * down
    return mixed


def light_behind(fragments: Fragments, backdrop: Backdrop) -> Array:
    """Return the (4, n) premultiplied linear colour that refracted rays find behind fragments."""
    material = PhysicalInputs(fragments)
    ior = fragments["ior"]
    seen = _follow_ray(material, ior, backdrop)
    if material.uses("dispersion"):
        spread = (ior - 1) * GLASS["dispersion_spread"] * fragments["dispersion"]
        seen[0] = _follow_ray(material, np.maximum(ior - spread, 1), backdrop)[0]
        seen[2] = _follow_ray(material, ior + spread, backdrop)[2]
    return seen


def _follow_ray(material: PhysicalInputs, ior: Array, backdrop: Backdrop) -> Array:
    """Return the backdrop's colour where a ray that Snell's law has bent leaves the glass."""
    fragments = material.fragments
    normal, to_viewer = fragments.mapped_normal, direction_to_eye(fragments)
    cosine = dot(normal, to_viewer)
    cosine_inside = np.sqrt(np.maximum(1 - (1 - cosine**2) / ior**2, 0))
    direction = normal * (cosine / ior - cosine_inside) - to_viewer / ior
    exit_point = fragments.position + direction * material.path_length / fragments.batch.length_unit

    viewport = fragments.materials.viewport
    x, y, _ = viewport.project(exit_point)
    roughness = material.roughness * np.minimum(2 * ior - 2, 1)  # With an ior of 1, nothing blurs.
    return backdrop.sample(x / viewport.samples, y / viewport.samples, roughness)
