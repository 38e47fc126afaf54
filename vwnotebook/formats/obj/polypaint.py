"""ZBrush's vertex paint, which it writes in comments: a mask, red, green and blue in hex."""

import re

import numpy as np

from ...transforms import Array
from ..load_context import LoadContext

_LINE = re.compile(rb"\n#MRGB[ \t]+((?:[0-9A-Fa-f]{8})++)")


class Polypaint:
    """The runs of paint in a file, each by the number of vertices before it."""

    def __init__(self) -> None:
        self._runs: dict[int, bytearray] = {}

    def feed(self, block: bytes, vertex_starts: Array, earlier: int) -> None:
        """Take a block of lines, with where its vertices are and how many came `earlier`."""
        if b"#" in block:
            for line in _LINE.finditer(block):
                before = earlier + int(np.searchsorted(vertex_starts, line.start()))
                self._runs.setdefault(before, bytearray()).extend(bytes.fromhex(line[1].decode()))

    def colors(self, count: int, context: LoadContext) -> Array | None:
        """RGB for each of `count` vertices, or NaN: a run paints the vertices just before it."""
        if not self._runs:
            return None
        runs = self._runs
        if sum(map(len, runs.values())) == 4 * count:
            runs = {count: bytearray().join(runs.values())}
        colors, painted = np.full((count, 3), np.nan, np.float32), 0
        for end, run in runs.items():
            if end - len(run) // 4 < painted:
                context.note("The #MRGB paint does not fit the vertices, and was left out.")
                return None
            colors[end - len(run) // 4 : end] = np.frombuffer(run, "4u1")[:, 1:] / 255
            painted = end
        return colors
