"""Words as a flat geometry."""

from typing import Any

import numpy as np

from ..fields import values
from ..fields.controls import ON_REQUEST
from ..fields.field import Field
from ..fields.live import given
from .glyphs import glyph
from .primitives import Patch, Primitive

_ASCENT, _DESCENT = 0.76, 0.24  # of the font, in ems


class Text(Primitive):
    """Letters in the XY plane that face +Z, laid out as X3D's are: `Text("two\\nlines")`."""

    string = Field("", values.Words(10_000), "A new line starts after each line break.")
    size = Field(1, values.positive, "The height of a line of letters.")
    spacing = Field(1, values.Between(0), "From one baseline to the next, in sizes.")
    justify = Field(
        "left", values.Choice("left", "center", "right"), "The part of a line at x = 0.", ON_REQUEST
    )
    align = Field(
        "baseline",
        values.Choice("baseline", "top", "center", "bottom"),
        "The part of the whole at y = 0; the baseline is the first line's.",
        ON_REQUEST,
    )
    lengths = Field(
        (), values.Each(values.Between(0)), "What each line is stretched to, if not 0.", ON_REQUEST
    )
    max_extent = Field(0, values.Between(0), "What all are squeezed to fit, if not 0.", ON_REQUEST)

    def __init__(self, string: str | None = None, **fields: Any) -> None:
        super().__init__(**given(string=string), **fields)

    def _patches(self) -> list[Patch]:
        lines = [list(map(glyph, line.expandtabs(4))) for line in self.string.splitlines()]
        below = self.spacing * (len(lines) - 1) + _DESCENT
        shifts = {"top": -_ASCENT, "center": (below - _ASCENT) / 2, "bottom": below}
        share, patches = {"left": 0, "center": 0.5, "right": 1}[self.justify], []
        widths = np.array([sum(letter.advance for letter in line) or 1 for line in lines])
        wanted = np.append(self.lengths, np.zeros(len(lines)))[: len(lines)] / self.size
        wanted = np.where(wanted > 0, wanted, widths)
        wanted *= min((self.max_extent or np.inf) / self.size / wanted.max(initial=1e-30), 1)
        for row, (line, width, stretch) in enumerate(zip(lines, widths, wanted / widths)):
            x = -share * width
            y = shifts.get(self.align, 0) - row * self.spacing
            for letter in line:
                for points, triangles in letter.patches:
                    uvs = (points + np.array([x, y])) * (stretch, 1)
                    positions = np.pad(uvs * self.size, ((0, 0), (0, 1)))
                    normals = np.tile([0, 0, 1], (len(uvs), 1))
                    patches.append(Patch(positions, normals, uvs, triangles, triangles[:, 0] * 0))
                x += letter.advance
        return patches
