"""Lossless compression of a pack, for the browser's own `DecompressionStream`.

A pack is read as rows of 32-bit words, such as a vertex or a triangle. Neighbouring rows are
usually alike, so each is replaced by its difference from the last. The differences' bytes are then
grouped by their place in a row, which leaves long runs of zeros. js/src/scene/compression.ts undoes
all this.
"""

import struct
import zlib

import numpy as np

COMPRESSED_PACK = 0
"""The first word of a compressed pack. That of any other is a resource's id, which is never 0."""

# The header has that word, the number of words in a row, and the number in the whole pack.
_HEADER = struct.Struct("<3I")


def compress(pack: bytes, row_words: int) -> bytes:
    """Return a compressed pack. Any `row_words` is correct, but the true one is smallest."""
    words = np.frombuffer(pack, "<i4")
    rows = np.pad(words, (0, -len(words) % row_words)).reshape(-1, row_words)
    differences = np.diff(rows, axis=0, prepend=np.zeros_like(rows[:1]))
    zigzag = (differences << 1) ^ (differences >> 31)  # This moves the sign to the lowest bit.
    byte_planes = np.ascontiguousarray(zigzag.view(np.uint8).T)

    # Looking only for runs is nearly as good here as a full search, and is quick on noise too.
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    header = _HEADER.pack(COMPRESSED_PACK, row_words, len(words))
    return header + compressor.compress(byte_planes.data) + compressor.flush()
