"""Formatting tables of numbers for the text formats."""

import numpy as np

from ...transforms import Array

_ROWS_PER_CHUNK = 1 << 16
_FLOAT32_FORMAT = "%.9g"
_FLOAT64_FORMAT = "%.17g"
_MAX_DISTANCE_IN_EXTENTS = 10  # Farther from the origin than this, a mesh needs more digits.


def format_rows(template: str, table: Array) -> str:
    """Fill in a %-template once for each row of a table, and return the joined text."""
    # A number takes many times its size as a Python object, so a large table goes in chunks.
    texts = []
    for start in range(0, len(table), _ROWS_PER_CHUNK):
        chunk = table[start : start + _ROWS_PER_CHUNK]
        texts.append((template * len(chunk)) % tuple(chunk.ravel().tolist()))
    return "".join(texts)


def position_format(positions: Array) -> str:
    """Return a %-format that keeps (n, 3) positions to float32 precision, relative to their extent.

    Positions that are far from the origin for their extent get all the digits of a float64.
    """
    if not len(positions):
        return _FLOAT32_FORMAT
    distance = np.abs(positions).max()
    extent = np.ptp(positions, axis=0).max()
    return _FLOAT32_FORMAT if distance <= _MAX_DISTANCE_IN_EXTENTS * extent else _FLOAT64_FORMAT
