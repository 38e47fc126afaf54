"""Running a shader on a bounded number of lanes at a time, so that its variables fit in memory.

A lane is one invocation of the shader, and a chunk is a slice of the lanes.
"""

from collections.abc import Callable

import numpy as np

from ...transforms import Array
from ..tree import Value
from . import values

MAX_SCALARS_PER_CHUNK = 1 << 26
"""The most scalars in the variables of all the lanes of one run. They take 256 MB."""

# With more lanes than this, an extra run for a single lane costs little in comparison.
_MAX_LANES_WITHOUT_PROBE = 4000


def run_in_chunks(
    lane_count: int,
    scalars_per_lane: int,
    run: Callable[[slice], Value],
    *,
    may_not_end: bool = False,
) -> Value:
    """Call `run` on consecutive slices of `lane_count` lanes, and join the values that it returns.

    A shader that `may_not_end` is first run for one lane, since a single iteration of an endless
    loop can take seconds for all of them.
    """
    if may_not_end and lane_count > _MAX_LANES_WITHOUT_PROBE:
        middle = lane_count // 2
        run(slice(middle, middle + 1))

    chunk_size = max(MAX_SCALARS_PER_CHUNK // max(scalars_per_lane, 1), 1)
    if lane_count <= chunk_size:
        return run(slice(None))

    starts = range(0, lane_count, chunk_size)
    lengths = [min(chunk_size, lane_count - start) for start in starts]

    def concatenate_lanes(*chunks: Array) -> Array:
        full_chunks = [
            np.broadcast_to(chunk, (*chunk.shape[:-1], length))
            for chunk, length in zip(chunks, lengths)
        ]
        return np.concatenate(full_chunks, -1)

    results = [run(slice(start, start + chunk_size)) for start in starts]
    return values.map_arrays(concatenate_lanes, *results)


def count_lanes(chunk: slice, total_lane_count: int) -> int:
    """Return how many lanes a chunk has. Its slice may be open, or reach beyond the last lane."""
    start, stop, _ = chunk.indices(total_lane_count)
    return stop - start


def slice_lanes(value: Value, lanes: slice) -> Value:
    """Return the part of a value in these lanes. An array that all lanes share stays as it is."""
    return values.map_arrays(
        lambda array: array if array.shape[-1] == 1 else array[..., lanes], value
    )
