"""What the rasteriser produces, and the sizes of the chunks that it works in."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...transforms import Array

MAX_PRIMITIVES_PER_BLOCK = 1 << 15
"""How many primitives the rasteriser sets up at a time, which bounds its temporary arrays."""
_MAX_CHUNK_SIZE = 1 << 17  # About this many scan lines or fragments at a time stay in cache.


class Coverage(NamedTuple):
    """Fragments as the rasteriser gives them, before they are shaded. Each array is (n,)."""

    pixel: Array
    """The index of each fragment's sample, as y * width + x."""
    primitive: Array
    """The index of the primitive that covers it."""
    depth: Array
    """The primitive's window depth there."""

    @classmethod
    def concatenate(cls, chunks: list["Coverage"]) -> "Coverage":
        """Return the fragments of one or more chunks, end to end."""
        return cls(*map(np.concatenate, zip(*chunks)))

    def select(self, selection: Array) -> "Coverage":
        """Return the fragments that a boolean mask or an array of indices selects."""
        return Coverage(self.pixel[selection], self.primitive[selection], self.depth[selection])


def chunks_by_total(counts: Array) -> Iterator[slice]:
    """Yield consecutive slices of `counts`, each of which adds up to about `_MAX_CHUNK_SIZE`."""
    totals = np.cumsum(counts, dtype=np.int64)
    if len(totals) == 0 or totals[-1] == 0:
        return
    thresholds = np.arange(0, totals[-1], _MAX_CHUNK_SIZE)
    starts = sorted(set(totals.searchsorted(thresholds, "right").tolist()))
    stops = [*starts[1:], len(counts)]
    yield from map(slice, starts, stops)
