"""The alpha of vertex colours, which `save` writes as comments and `load` reads back.

A `v` line could end in a fourth channel, but assimp then refuses the file. So a line such as
`#vertex_alpha 7 0.5 1` gives the alphas of vertex 7 and of those after it.
"""

import re

import numpy as np

from ...transforms import Array
from ..export.number_text import format_rows

_KEYWORD = "#vertex_alpha"
_ALPHA_LINE = re.compile(rb"\n%b (\d{1,9})((?: [\d.]{1,20}){1,64})(?=\s)" % _KEYWORD.encode())
_ALPHAS_PER_LINE = 16

AlphaRun = tuple[int, Array]
"""The index of a vertex, counted from 0, and the alphas of the vertices from there on."""


def format_alpha_comments(alphas: Array, first: int) -> str:
    """Return the comment lines for consecutive vertices, from the OBJ vertex number `first` on."""
    lines = []
    for start in range(0, len(alphas), _ALPHAS_PER_LINE):
        numbers = format_rows(" %.4f", alphas[start : start + _ALPHAS_PER_LINE])
        lines.append(f"{_KEYWORD} {first + start}{numbers}\n")
    return "".join(lines)


def find_alphas(text: bytes) -> list[AlphaRun]:
    """Return the alphas of each `#vertex_alpha` comment in a block of lines."""
    runs = []
    for first, numbers in _ALPHA_LINE.findall(text):
        try:
            runs.append((int(first) - 1, np.array(numbers.split(), np.float32)))
        except ValueError:
            continue  # It is some other comment.
    return runs


def apply_alphas(colors: Array, runs: list[AlphaRun]) -> Array:
    """Return RGB or RGBA colours as RGBA with these alphas, clamped to 0..1.

    An RGBA array is changed in place. A run that goes beyond the vertices is ignored.
    """
    if colors.shape[1] == 3:
        colors = np.insert(colors, 3, values=1, axis=1)
    for first, alphas in runs:
        if 0 <= first <= len(colors) - len(alphas):
            colors[first : first + len(alphas), 3] = alphas.clip(0, 1)
    return colors
