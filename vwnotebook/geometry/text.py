"""Text as a flat geometry."""

import numpy as np

from ..fields import values
from ..fields.controls import CONTROL_ON_REQUEST
from ..fields.field import Field
from ..fields.live import without_none
from ..transforms import Array
from .glyphs import Glyph, load_glyph
from .patches import Patch
from .primitives import Primitive

# The font reaches this many ems above and below its baseline. An em is a Text's `size`.
_ASCENT = 0.76
_DESCENT = 0.24

_MAX_CHARACTERS = 10_000
_TAB_SIZE = 4  # Tab stops are this many characters apart.
# For each value of `justify`, this fraction of a line's width lies to the left of x = 0.
_FRACTION_LEFT_OF_ORIGIN = {"left": 0, "center": 0.5, "right": 1}


class Text(Primitive):
    """Flat letters in the XY plane that face +Z, laid out as X3D's Text node is.

        Shape(Text("two\\nlines", justify="center"))

    Parameters
    ----------
    string : str, default ""
        The text, of up to 10,000 characters. A character that the font lacks is drawn as a box.
    **fields
        Values for the other fields below, such as `size`.
    """

    string = Field(
        "", values.ShortText(_MAX_CHARACTERS), "The text. A new line starts after each line break."
    )
    size = Field(1, values.positive, "The height of a line of letters, in the shape's units.")
    spacing = Field(
        1, values.Between(0), "The distance from one baseline to the next, as a multiple of `size`."
    )
    justify = Field(
        "left",
        values.Choice("left", "center", "right"),
        'The part of each line that is at x = 0: its "left", "center" or "right".',
        CONTROL_ON_REQUEST,
    )
    align = Field(
        "baseline",
        values.Choice("baseline", "top", "center", "bottom"),
        'The part of the text that is at y = 0: its first "baseline", "top", "center" or "bottom".',
        CONTROL_ON_REQUEST,
    )
    lengths = Field(
        (),
        values.ListOf(values.Between(0)),
        "The width to stretch each line to, in the shape's units. With 0, a line keeps its width.",
        CONTROL_ON_REQUEST,
    )
    max_extent = Field(
        0,
        values.Between(0),
        "The width that wider text is squeezed to, in the shape's units. 0 means no limit.",
        CONTROL_ON_REQUEST,
    )

    def __init__(self, string: str | None = None, **fields: object) -> None:
        super().__init__(**without_none(string=string), **fields)

    def _build_patches(self) -> list[Patch]:
        lines = [
            [load_glyph(character) for character in line.expandtabs(_TAB_SIZE)]
            for line in self.string.splitlines()
        ]
        # A line with no width counts as 1 em wide, to avoid dividing by zero.
        widths = np.array([sum(glyph.advance for glyph in line) or 1 for line in lines])
        stretches = self._fit_widths(widths) / widths
        first_baseline = self._first_baseline(len(lines))

        patches = []
        for row, (line, width, stretch) in enumerate(zip(lines, widths, stretches)):
            x = -_FRACTION_LEFT_OF_ORIGIN[self.justify] * width
            y = first_baseline - row * self.spacing
            for glyph in line:
                patches += self._place_glyph(glyph, x, y, stretch)
                x += glyph.advance
        return patches

    def _fit_widths(self, natural_widths: Array) -> Array:
        """Return the width of each line in ems, after `lengths` and `max_extent` are applied."""
        line_count = len(natural_widths)
        lengths = np.append(self.lengths, np.zeros(line_count))[:line_count] / self.size
        widths = np.where(lengths > 0, lengths, natural_widths)
        if self.max_extent and line_count:
            widths *= min(self.max_extent / self.size / widths.max(), 1)
        return widths

    def _first_baseline(self, line_count: int) -> float:
        """Return the y of the first line's baseline in ems, as `align` places it."""
        depth_below = self.spacing * (line_count - 1) + _DESCENT
        baselines = {
            "baseline": 0,
            "top": -_ASCENT,
            "center": (depth_below - _ASCENT) / 2,
            "bottom": depth_below,
        }
        return baselines[self.align]

    def _place_glyph(self, glyph: Glyph, x: float, y: float, stretch: float) -> list[Patch]:
        """Return a glyph's patches with the pen at (x, y) ems, in a line stretched along X."""
        patches = []
        for points, triangles in glyph.patches:
            uvs = (points + np.array([x, y])) * (stretch, 1)
            positions = np.pad(uvs * self.size, ((0, 0), (0, 1)))
            normals = np.tile([0, 0, 1], (len(uvs), 1))
            polygon_ids = np.zeros(len(triangles), int)  # The triangles all make one face.
            patches.append(Patch(positions, normals, uvs, triangles, polygon_ids))
        return patches
