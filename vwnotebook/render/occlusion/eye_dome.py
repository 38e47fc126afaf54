"""Depth shading for points. js/src/gpu/occlusion.glsl is the same in the browser."""

import numpy as np

from ...drawlist.studio import STUDIO
from ...geometry.algorithms.vectors import dot, normalize_columns
from ...transforms import Array
from .surface_buffer import POINT, SurfaceBuffer

_SAMPLES = STUDIO["eye_dome_samples"]
_TO_KEY = np.array(STUDIO["key_direction"], np.float32)[:, None]


def point_shading(buffer: SurfaceBuffer) -> Array:
    """Return the brightness of each pixel of the buffer, from 0 to 1. All but points have 1.

    A point's neighbours in the picture give the slope of the surface that it lies on, which is lit.
    It is darker where that surface passes behind a nearer one, which is called eye-dome lighting,
    and darker the farther back in the scene it is.
    """
    radius = max(STUDIO["eye_dome_radius"] * buffer.shorter_side, 1)
    margin = int(2 * radius) + 2
    distances = buffer.padded_distances(POINT, margin)
    index = np.flatnonzero(distances)
    distance = distances.take(index)
    width = buffer.pixel_width_at(distance)

    hidden = np.zeros(len(index), np.float32)  # the share of neighbours on a nearer surface
    normal = np.zeros((3, len(index)), np.float32)
    for sample in range(_SAMPLES):
        angle = 2 * np.pi * sample / _SAMPLES
        reach = radius * (1 + sample % 2)
        right, up = float(np.cos(angle)), float(np.sin(angle))
        offset = np.floor(reach * right + 0.5) - np.floor(reach * up + 0.5) * distances.shape[1]
        neighbour = distances.take(index + int(offset))
        slope = (neighbour - distance) / (width * reach)
        is_same_surface = (neighbour > 0) & (np.abs(slope) < STUDIO["eye_dome_slope"])
        hidden += ((neighbour > 0) & (slope <= -STUDIO["eye_dome_slope"])) / np.float32(_SAMPLES)
        slope *= is_same_surface
        normal[0] += right * slope
        normal[1] += up * slope
        normal[2] += is_same_surface / np.float32(2)
    normal[2] = np.maximum(normal[2], 1)

    # A surface that faces the eye keeps its colour, so that a flat drawing stays as it is.
    lit = np.minimum(
        1 + STUDIO["point_relief"] * (dot(normalize_columns(normal), _TO_KEY) - _TO_KEY[2]), 1
    )
    # A point with nearer ones on all sides is seen through a gap, and should not show as a speck.
    edge = np.minimum(2 * hidden, 1.25 - hidden).clip(max=1)
    nearest, farthest = buffer.scene_distances
    span = np.maximum(farthest - nearest, width * buffer.shorter_side)
    farness = ((distance - nearest) / span).clip(0, 1)

    brightness = np.ones(distances.shape, np.float32)
    shaded = lit * (1 - STUDIO["eye_dome_strength"] * edge) * (1 - STUDIO["depth_cue"] * farness)
    brightness.flat[index] = np.maximum(shaded, STUDIO["point_min_brightness"])
    return brightness[margin:-margin, margin:-margin]
