"""Compositing projected splats from front to back, in square tiles of pixels.

Each step takes the next few splats of every tile at once. A tile drops out when it has no splats
left, or when no light gets through it any more.
"""

import math

import numpy as np

from ...drawlist.constants import SPLATS
from ...geometry.algorithms.vectors import concatenate_ranges
from ...parallel import parallel_map, split_work, stop_if_abandoned
from ...transforms import Array
from .projection import ProjectedSplats

_TILE = 8  # A tile has this many pixels along each side.
_MIN_TRANSMITTANCE = 1e-3  # Less light than this changes no pixel by a level.
_MAX_PAIRS = 1 << 20  # No more pairs of a splat and a tile than this are sorted at a time.
_PAIRS_PER_STEP = 1 << 11  # The alphas of this many pairs stay in cache.
_MIN_TILES_PER_THREAD = 64

# A splat's exponent in a tile is a sum of these powers of the offsets from the tile's middle.
_Y, _X = np.indices((_TILE, _TILE), np.float32).reshape(2, -1) - (_TILE - 1) / 2
_MONOMIALS = np.array([_X * _X, _X * _Y, _Y * _Y, _X, _Y, np.ones_like(_X)])


def composite(splats: ProjectedSplats, near: Array, far: Array) -> Array:
    """Return the (height, width, 4) premultiplied RGBA of the splats in a range at each pixel.

    `near` and `far` are (height, width) window depths. A splat counts where near < depth <= far.
    """
    height, width = far.shape
    tiles = _Tiles(near, far)
    first, last = (
        np.clip(
            (splats.center + side * splats.reach - 0.5) / _TILE + nudge, 0, tiles.grid - 1
        ).astype(np.int32)
        for side, nudge in ((-1, 1 / _TILE), (1, 0))
    )
    sizes = np.maximum(last - first + 1, 0)
    pair_ends = np.cumsum(sizes.prod(1, dtype=np.int64))
    start = 0
    while start < len(pair_ends) and tiles.is_open.any():
        budget = _MAX_PAIRS + (pair_ends[start - 1] if start else 0)
        chunk = slice(start, max(int(np.searchsorted(pair_ends, budget)), start + 1))
        tiles.add(splats.select(chunk), first[chunk], sizes[chunk])
        start = chunk.stop
    return tiles.picture()[:height, :width]


def alphas_at(splats: ProjectedSplats, x: int, y: int) -> Array:
    """Return each splat's alpha at the centre of one pixel, which is 0 for most."""
    dx, dy = ((x + 0.5, y + 0.5) - splats.center).T
    xx, xy, yy = splats.conic.T
    return _alphas(-0.5 * (xx * dx * dx + yy * dy * dy) - xy * dx * dy, splats.opacity)


def _alphas(exponents: Array, opacities: Array) -> Array:
    """Return the alphas for Gaussians' exponents, which are overwritten."""
    cutoffs = np.maximum(np.log(SPLATS["min_alpha"] / opacities), -0.5 * SPLATS["reach"] ** 2)
    is_inside = exponents >= cutoffs
    np.maximum(exponents, cutoffs, out=exponents)  # Far smaller exponentials are slow.
    alphas: Array = np.exp(exponents, out=exponents)
    alphas *= opacities
    alphas *= is_inside
    return np.minimum(alphas, SPLATS["max_alpha"], out=alphas)


class _Tiles:
    """The colour so far, and the light that still gets through, at each pixel of each tile."""

    def __init__(self, near: Array, far: Array) -> None:
        height, width = far.shape
        self.grid = np.array([math.ceil(width / _TILE), math.ceil(height / _TILE)])
        """The number of tiles across, and down."""
        self._near, self._far = self._split(near), self._split(far)
        self._is_in_range = self._near < self._far
        self._transmittance = self._is_in_range.astype(np.float32)
        self._color = np.zeros((*self._far.shape, 3), np.float32)
        self.is_open = np.asarray(self._is_in_range.any(1))
        """Whether each tile can still change."""
        # Between these two depths, a splat is in the range of all of a tile's pixels that count.
        self._max_near = np.where(self._is_in_range, self._near, -np.inf).max(1)
        self._min_far = np.where(self._is_in_range, self._far, np.inf).min(1)
        self._min_near, self._max_far = self._near.min(1), self._far.max(1)

    def add(self, splats: ProjectedSplats, first_tiles: Array, sizes: Array) -> None:
        """Composite splats behind all earlier ones, each in a rectangle of tiles."""
        columns, rows = sizes.T
        splat_of_row = np.repeat(np.arange(len(sizes), dtype=np.int32), rows)
        row_starts = concatenate_ranges(first_tiles[:, 1], rows) * self.grid[0]
        row_lengths = columns[splat_of_row]
        tile = concatenate_ranges(row_starts + first_tiles[splat_of_row, 0], row_lengths)
        splat = np.repeat(splat_of_row, row_lengths)

        depth = splats.depth[splat]
        counts = (
            self.is_open[tile] & (self._min_near[tile] < depth) & (depth <= self._max_far[tile])
        )
        tile, splat = tile[counts], splat[counts]
        # The smallest integers are sorted by radix, which is quick.
        splat = splat[np.argsort(tile.astype(np.min_scalar_type(len(self._far))), kind="stable")]
        lengths = np.bincount(tile, minlength=len(self._far))
        ends = np.cumsum(lengths)

        used = np.flatnonzero(lengths)
        thread_count = len(split_work(len(used), _MIN_TILES_PER_THREAD))
        shares = [used[thread::thread_count] for thread in range(thread_count)]
        list(
            parallel_map(
                lambda share: self._drain(splats, splat, share, ends - lengths, ends), shares
            )
        )

    def picture(self) -> Array:
        """Return the premultiplied RGBA of all the tiles, as one image."""
        alpha = np.where(self._is_in_range, 1 - self._transmittance, 0)
        columns, rows = self.grid
        tiles = np.dstack([self._color, alpha]).reshape(rows, columns, _TILE, _TILE, 4)
        return tiles.transpose(0, 2, 1, 3, 4).reshape(rows * _TILE, columns * _TILE, 4)

    def _split(self, image: Array) -> Array:
        """Return an image as (tiles, pixels). Pixels past its edges are minus infinity."""
        columns, rows = self.grid
        margins = (0, rows * _TILE - image.shape[0]), (0, columns * _TILE - image.shape[1])
        padded = np.pad(image, margins, constant_values=-np.inf)
        tiles = padded.reshape(rows, _TILE, columns, _TILE).transpose(0, 2, 1, 3)
        return tiles.reshape(-1, _TILE * _TILE)

    def _drain(
        self, splats: ProjectedSplats, queue: Array, tiles: Array, cursors: Array, ends: Array
    ) -> None:
        """Composite all the splats of some tiles, which lie from `cursors` to `ends` in `queue`."""
        tiles = tiles[np.argsort(cursors[tiles] - ends[tiles])]  # The longest come first.
        while len(tiles):
            stop_if_abandoned()
            count = min(
                int(ends[tiles[0]] - cursors[tiles[0]]), max(_PAIRS_PER_STEP // len(tiles), 32)
            )
            batch, tiles = np.split(tiles, [max(_PAIRS_PER_STEP // count, 1)])
            places = cursors[batch] + np.arange(count)[:, None]
            self._step(splats, batch, queue.take(places, mode="clip"), places < ends[batch])
            cursors[batch] += count
            self.is_open[batch] = self._transmittance[batch].max(1) > _MIN_TRANSMITTANCE
            is_unfinished = self.is_open[batch] & (cursors[batch] < ends[batch])
            tiles = np.concatenate([batch[is_unfinished], tiles])

    def _step(self, splats: ProjectedSplats, tiles: Array, chosen: Array, is_real: Array) -> None:
        """Composite (k, tiles) splats. Those that are not real only fill the array up."""
        rows, columns = np.divmod(tiles, self.grid[0])
        middles = (np.column_stack([columns, rows]) + 0.5).astype(np.float32) * _TILE
        dx, dy = np.moveaxis(middles - splats.center[chosen], -1, 0)
        xx, xy, yy = np.moveaxis(splats.conic[chosen], -1, 0)
        slope_x, slope_y = xx * dx + xy * dy, xy * dx + yy * dy
        constant = np.where(is_real, (slope_x * dx + slope_y * dy) / 2, np.float32(1e9))
        coefficients = -np.stack([xx / 2, xy, yy / 2, slope_x, slope_y, constant], -1)
        exponents = np.einsum("pc,cx->px", coefficients.reshape(-1, 6), _MONOMIALS)
        alphas = _alphas(exponents.reshape(*chosen.shape, -1), splats.opacity[chosen, None])

        depth = splats.depth[chosen]
        if (is_real & ((depth <= self._max_near[tiles]) | (depth > self._min_far[tiles]))).any():
            alphas *= (self._near[tiles] < depth[..., None]) & (
                depth[..., None] <= self._far[tiles]
            )

        transmittance = self._transmittance[tiles]
        for weights in alphas:  # Each layer's alphas become its weights.
            weights *= transmittance
            transmittance -= weights
        self._transmittance[tiles] = transmittance
        self._color[tiles] += alphas.transpose(1, 2, 0) @ splats.color[chosen.T]
