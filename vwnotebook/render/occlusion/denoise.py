"""The blurs that take the noise out of ambient occlusion, and keep its edges."""

import numpy as np

from ...drawlist.studio import STUDIO
from ...transforms import Array
from .surface_buffer import SurfaceBuffer

GOLDEN_RATIO = 0.618034
"""The fractional part of the golden ratio, whose multiples spread samples evenly."""


def denoise(buffer: SurfaceBuffer, openness: Array, distances: Array) -> Array:
    """Average over each tile of samples, and then remove the streaks that are left on planes."""
    openness = _blur_rows(buffer, openness, distances)
    openness = _blur_rows(buffer, openness.T, distances.T).T
    return _blur_flat_surfaces(buffer, openness, distances)


def _blur_rows(buffer: SurfaceBuffer, openness: Array, distances: Array) -> Array:
    """Average each pixel over one tile's width, among those on the same surface."""
    max_step = STUDIO["blur_slope"] * buffer.pixel_width_at(distances)
    max_step = np.broadcast_to(max_step, distances.shape)
    total, weights = openness.copy(order="K"), np.ones_like(openness)
    for shift, weight in (1, 1.0), (2, 0.5):
        before, after = np.s_[:, :-shift], np.s_[:, shift:]
        step = np.abs(distances[before] - distances[after])
        for here, there in (before, after), (after, before):
            counted = (step < shift * max_step[here]) * np.float32(weight)
            total[here] += openness[there] * counted
            weights[here] += counted
    blurred: Array = total / weights
    return blurred


def _blur_flat_surfaces(buffer: SurfaceBuffer, openness: Array, distances: Array) -> Array:
    """Average each pixel with the pairs of opposite neighbours that are in line with it.

    No pair lies across a crease or an edge, so the shadows in corners stay sharp.
    """
    radius = STUDIO["flat_blur_radius"] * buffer.shorter_side
    margin = int(radius) + 1
    height, width = distances.shape
    padded_distances, padded_openness = np.pad(distances, margin), np.pad(openness, margin)
    max_bend = STUDIO["flat_blur_bend"] * radius * buffer.pixel_width_at(distances)
    total, count = openness.copy(), np.ones_like(openness)
    pair_count = STUDIO["flat_blur_pairs"]
    for index in range(pair_count):
        angle = np.pi * GOLDEN_RATIO * index
        length = radius * np.sqrt((index + 0.5) / pair_count)
        right, down = np.floor(length * np.array([np.cos(angle), np.sin(angle)]) + 0.5).astype(int)
        ahead, behind = (
            np.s_[top : top + height, left : left + width]
            for top, left in [(margin + down, margin + right), (margin - down, margin - right)]
        )
        first, second = padded_distances[ahead], padded_distances[behind]
        is_in_line = (np.abs(first + second - 2 * distances) < max_bend) & (first * second > 0)
        is_in_line &= distances > 0
        total += (padded_openness[ahead] + padded_openness[behind]) * is_in_line
        count += np.float32(2) * is_in_line
    blurred: Array = total / count
    return blurred
