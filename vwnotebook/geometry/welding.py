"""Finding the rows of a table that are equal, such as vertices at one position."""

import numpy as np

from ..transforms import Array

_ODD = np.uint64(0x9E3779B97F4A7C15)


def scramble(keys: Array) -> Array:
    """Spread each bit of uint64 keys over the rest, in place."""
    keys *= _ODD
    keys ^= keys >> np.uint64(29)
    return keys


def fingerprints(table: Array) -> Array:
    """A uint64 for each row, the same for rows that are equal as float32."""
    keys = np.ones(len(table), np.uint64)
    for column in table.T:
        keys += (column.astype(np.float32) + np.float32(0)).view(np.uint32)  # -0 becomes 0
        scramble(keys)
    return keys


def weld(table: Array) -> Array:
    """For each row, the first that is equal to it."""
    order = np.argsort(fingerprints(table)).astype(np.int32)
    starts = np.zeros(len(order), bool)
    starts[:1] = True
    for column in table.T:
        values = column.take(order).astype(np.float32, copy=False)
        starts[1:] |= values[1:] != values[:-1]
    result = np.empty(len(order), np.int32)
    firsts = np.minimum.reduceat(order, np.flatnonzero(starts))
    result[order] = firsts[np.cumsum(starts, dtype=np.int32) - 1]
    return result


def distinct(table: Array) -> tuple[Array, Array]:
    """A table's distinct rows, in order, and which of them each row is."""
    first = weld(table)
    kept = first == np.arange(len(first), dtype=np.int32)
    return table[kept], (np.cumsum(kept, dtype=np.int32) - 1)[first]
