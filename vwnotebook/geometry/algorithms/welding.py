"""Finding the rows of a table that are equal, such as vertices at one position."""

import numpy as np

from ...transforms import Array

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
    first = _first_alike(fingerprints(table))
    for column in table.T:  # NaN equals nothing, and two fingerprints may clash
        values = column.astype(np.float32)
        differing = np.flatnonzero(values.take(first) != values)
        first[differing] = differing
    return first


def _first_alike(keys: Array) -> Array:
    """By a hash table, which is quicker than sorting. Keys that lose their slot try again."""
    bits = len(keys).bit_length() or 1
    slot = (keys >> np.uint64(64 - bits)).astype(np.intp)
    owners = np.full(1 << bits, len(keys), np.int32)
    np.minimum.at(owners, slot, np.arange(len(keys), dtype=np.int32))
    first: Array = owners.take(slot)
    del slot, owners
    if len(lost := np.flatnonzero(keys.take(first) != keys)):
        first[lost] = lost[_first_alike(scramble(keys[lost]))]
    return first


def distinct(table: Array) -> tuple[Array, Array]:
    """A table's distinct rows, in order, and which of them each row is."""
    first = weld(table)
    kept = first == np.arange(len(first), dtype=np.int32)
    return table[kept], (np.cumsum(kept, dtype=np.int32) - 1)[first]
