"""ZBrush's vertex colours, called polypaint, which it writes in `#MRGB` comments.

Each vertex has eight hex digits: two each for a mask, red, green and blue. A run of such comments
paints the vertices just before it.
"""

import re

import numpy as np

from ...transforms import Array
from ..load_context import LoadContext

_PAINT_LINE = re.compile(rb"\n#MRGB[ \t]+((?:[0-9A-Fa-f]{8})++)")
_BYTES_PER_VERTEX = 4


class Polypaint:
    """A collector of the vertex colours in a file's `#MRGB` comments."""

    def __init__(self) -> None:
        self._runs: dict[int, bytearray] = {}
        """The bytes of each run of comments, by the number of vertices before it."""

    def add_block(self, text: bytes, vertex_offsets: Array, earlier_vertex_count: int) -> None:
        """Collect the paint in a block of lines, given the offsets of its `v` lines."""
        if b"#" not in text:
            return
        for line in _PAINT_LINE.finditer(text):
            vertex_count = earlier_vertex_count + int(np.searchsorted(vertex_offsets, line.start()))
            self._runs.setdefault(vertex_count, bytearray()).extend(bytes.fromhex(line[1].decode()))

    def to_colors(self, vertex_count: int, context: LoadContext) -> Array | None:
        """Return (n, 3) RGB with NaN for unpainted vertices, or None without usable paint."""
        if not self._runs:
            return None
        runs = self._runs
        if sum(map(len, runs.values())) == _BYTES_PER_VERTEX * vertex_count:
            # There is paint for every vertex, so it does not matter where the comments stand.
            runs = {vertex_count: bytearray().join(runs.values())}

        colors = np.full((vertex_count, 3), np.nan, np.float32)
        previous_end = 0
        for end, run in runs.items():
            start = end - len(run) // _BYTES_PER_VERTEX
            if start < previous_end:
                context.note("The #MRGB paint does not fit the vertices, and was left out.")
                return None
            mask_and_rgb = np.frombuffer(run, np.uint8).reshape(-1, _BYTES_PER_VERTEX)
            colors[start:end] = mask_and_rgb[:, 1:] / 255
            previous_end = end
        return colors
