"""Horizon-based ambient occlusion. js/src/gpu/occlusion.glsl is the same in the browser.

Each pixel looks along a few directions in the depth buffer for the highest horizon. The pixels of a
4 by 4 tile look in different directions, and a blur of that size then averages them.
"""

import numpy as np

from ...drawlist.studio import STUDIO
from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...parallel import parallel_map
from ...transforms import Array
from .denoise import GOLDEN_RATIO, denoise
from .surface_buffer import SURFACE, SurfaceBuffer

_TILE = STUDIO["occlusion_tile"]
_DIRECTIONS, _STEPS = STUDIO["occlusion_directions"], STUDIO["occlusion_steps"]
_MAX_CHUNK = 4096  # This many pixels' samples stay in cache.
_MIN_SQUARED_LENGTH = 1e-30  # This avoids a division by zero.


def ambient_occlusion(buffer: SurfaceBuffer) -> Array:
    """Return how open each pixel of the buffer is, from 0 to 1. All but surfaces have 1."""
    radius = STUDIO["occlusion_radius"] * buffer.shorter_side
    margin = int(radius) + 2
    distances = buffer.padded_distances(SURFACE, margin)
    openness = np.ones(buffer.kinds.shape, np.float32)

    def occlude(tile_index: int) -> None:
        """Fill in the pixels that have one place in the tiles, and so the same samples."""
        tile_row, tile_column = divmod(tile_index, _TILE)
        first_row, first_column = (
            (tile_row - buffer.top) % _TILE,
            (tile_column - buffer.left) % _TILE,
        )
        rows, columns = np.nonzero(buffer.kinds[first_row::_TILE, first_column::_TILE] & SURFACE)
        rows, columns = first_row + _TILE * rows, first_column + _TILE * columns
        offsets = _sample_offsets(tile_index, buffer.shorter_side)
        for start in range(0, len(rows), _MAX_CHUNK):
            row, column = rows[start : start + _MAX_CHUNK], columns[start : start + _MAX_CHUNK]
            pixels = _Pixels(buffer, distances, margin, row, column)
            openness[row, column] = 1 - _occlusion(pixels, offsets, radius)

    list(parallel_map(occlude, range(_TILE * _TILE)))
    return denoise(buffer, openness, distances[margin:-margin, margin:-margin])


class _Pixels:
    """Some surface pixels, from which to measure the way to their neighbours."""

    def __init__(
        self, buffer: SurfaceBuffer, distances: Array, margin: int, row: Array, column: Array
    ) -> None:
        self._buffer = buffer
        self._distances = distances.ravel()
        self._stride = distances.shape[1]
        self._index = (row + margin) * self._stride + column + margin
        self._distance = self._distances.take(self._index)
        self.width = buffer.pixel_width_at(self._distance)
        """The width of each pixel on its surface."""
        centre_x, centre_y = buffer.centre
        self._x = (column + (buffer.left + 0.5 - centre_x)).astype(np.float32)
        self._y = (row + (buffer.top + 0.5 - centre_y)).astype(np.float32)

    def towards(self, offsets: Array) -> tuple[Array, Array]:
        """Return the (3, k, n) vectors to the neighbours at (2, k) offsets, and which exist.

        The vectors are in widths of the pixel, with x to the right, y down and z away. A neighbour
        that is no surface counts as level with the pixel.
        """
        right, down = offsets[..., None]
        distance = self._distances.take(self._index + (down * self._stride + right))
        exists = distance > 0
        z = np.where(exists, (distance - self._distance) / self.width, np.float32(0))
        x, y = right.astype(np.float32), down.astype(np.float32)
        if self._buffer.is_perspective:
            spread = z * self._buffer.pixel_size
            x, y = x + (self._x + x) * spread, y + (self._y + y) * spread
        return np.array(np.broadcast_arrays(x, y, z)), exists

    def normals(self) -> Array:
        """Return (3, n) unit normals towards the eye, from the neighbours that are most level.

        A pixel that lacks neighbours across or down has a zero normal, and so no occlusion.
        """
        vectors, exists = self.towards(np.array([(1, -1, 0, 0), (0, 0, 1, -1)]))
        steps = np.where(exists, np.abs(vectors[2]), np.inf)
        right = np.where(steps[0] <= steps[1], vectors[:, 0], -vectors[:, 1])
        down = np.where(steps[2] <= steps[3], vectors[:, 2], -vectors[:, 3])
        is_known = (exists[0] | exists[1]) & (exists[2] | exists[3])
        return normalize_columns(cross(down, right) * is_known)


def _sample_offsets(tile_index: int, shorter_side: int) -> Array:
    """Return the (2, directions * steps) offsets in pixels at which one place in a tile looks."""
    count = _TILE * _TILE
    # These odd factors shuffle the places, so that neighbours differ most.
    turn, jitter = (tile_index * 7 % count + 0.5) / count, (tile_index * 5 % count + 0.5) / count
    angles = 2 * np.pi * (np.arange(_DIRECTIONS) + turn) / _DIRECTIONS
    shortest = max(STUDIO["occlusion_min_radius"] * shorter_side, 1)
    longest = max(STUDIO["occlusion_radius"] * shorter_side, 1)
    jitters = (jitter + np.arange(_DIRECTIONS)[:, None] * GOLDEN_RATIO) % 1
    radii = shortest * (longest / shortest) ** ((np.arange(_STEPS) + jitters) / _STEPS)
    offsets = np.array([np.cos(angles), np.sin(angles)])[..., None] * radii
    rounded: Array = np.floor(offsets + 0.5).astype(np.intp).reshape(2, -1)
    return rounded


def _occlusion(pixels: _Pixels, offsets: Array, radius: float) -> Array:
    """Return the share of each pixel's light that comes from below its horizon.

    Light is weighted by its cosine, so that share is the square of the horizon's sine.
    """
    vectors, exists = pixels.towards(offsets)
    length = np.sqrt(dot(vectors, vectors) + _MIN_SQUARED_LENGTH)
    sine = dot(vectors, pixels.normals()[:, None]) / length
    bias = STUDIO["occlusion_bias"]
    horizon = (sine - bias).clip(min=0) / (1 - bias)

    # What is far in front of a pixel is probably thin, and would only give it a dark halo.
    reach = np.minimum(2 * np.hypot(*offsets) + STUDIO["occlusion_thickness"] * radius, radius)
    weight = np.clip(2 - length / reach.astype(np.float32)[:, None], 0, 1) * exists
    occlusion: Array = (horizon**2 * weight).reshape(_DIRECTIONS, _STEPS, -1).max(1).mean(0)
    return occlusion
