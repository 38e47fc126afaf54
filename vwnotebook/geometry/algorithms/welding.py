"""Welding: finding the equal rows of a table, such as vertices that have the same position."""

import numpy as np

from ...transforms import Array

_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)  # This is 2**64 over the golden ratio, and odd.
_HASH_SHIFT = np.uint64(29)  # A shift by this many bits folds the high bits into the low ones.


def mix_bits(keys: Array) -> Array:
    """Mix the bits of uint64 keys in place, so that each bit affects the others. Return them."""
    keys *= _HASH_MULTIPLIER
    keys ^= keys >> _HASH_SHIFT
    return keys


def hash_rows(table: Array) -> Array:
    """Return a uint64 hash of each row of an (n, k) table. Rows equal as float32 hash alike."""
    hashes = np.ones(len(table), np.uint64)
    for column in table.T:
        # Adding zero turns -0.0 into 0.0, which has other bits.
        hashes += (column.astype(np.float32) + np.float32(0)).view(np.uint32)
        mix_bits(hashes)
    return hashes


def weld(table: Array) -> Array:
    """Return, for each row of an (n, k) table, the index of the first row that equals it.

    Rows are compared as float32. A row with a NaN, or whose hash collides, gets its own index.
    """
    first_equal = _first_equal_keys(hash_rows(table))

    # Compare the numbers too, since NaN equals nothing and two hashes may collide.
    for column in table.T:
        numbers = column.astype(np.float32)
        mismatches = np.flatnonzero(numbers.take(first_equal) != numbers)
        first_equal[mismatches] = mismatches
    return first_equal


def _first_equal_keys(keys: Array) -> Array:
    """Return, for each uint64 key, the index of the first key that equals it.

    This uses a hash table, which is quicker than sorting. Each slot goes to the first key that
    falls in it, and the keys that collide with that one are hashed again into a smaller table.
    """
    slot_bits = max(len(keys).bit_length(), 1)
    slots = (keys >> np.uint64(64 - slot_bits)).astype(np.intp)
    first_in_slot = np.full(1 << slot_bits, len(keys), np.int32)
    np.minimum.at(first_in_slot, slots, np.arange(len(keys), dtype=np.int32))
    first_equal: Array = first_in_slot.take(slots)
    del slots, first_in_slot  # Free these large arrays before recursing.

    collisions = np.flatnonzero(keys.take(first_equal) != keys)
    if len(collisions):
        first_equal[collisions] = collisions[_first_equal_keys(mix_bits(keys[collisions]))]
    return first_equal


def unique_rows(table: Array) -> tuple[Array, Array]:
    """Return a table's unique rows as they first appear, and each row's index among them."""
    first_equal = weld(table)
    is_first = first_equal == np.arange(len(first_equal), dtype=np.int32)
    return table[is_first], (np.cumsum(is_first, dtype=np.int32) - 1)[first_equal]
