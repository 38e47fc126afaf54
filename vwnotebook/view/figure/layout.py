"""Where a figure's panels and titles stand. js/src/figure.ts lays a live figure out alike."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...drawlist.colorbar_layout import fitted_width

# These lengths are in pixels.
TITLE_HEIGHT = 26
TITLE_FONT_SIZE = 14
_ROW_WIDTH = 900  # By default a row of panels is this wide, so that it suits a notebook's cell.
_MIN_PANEL_WIDTH, _MAX_PANEL_WIDTH = 150, 420

_PANEL_ASPECT = 1.1
_MAX_PANELS_IN_ONE_ROW = 3


def default_columns(panel_count: int) -> int:
    """Return the usual number of columns: a few panels make one row, and more make a square."""
    if panel_count <= _MAX_PANELS_IN_ONE_ROW:
        return panel_count
    return math.ceil(math.sqrt(panel_count))


class FigureLayout(NamedTuple):
    """A grid of equal panels, each under its title, with the shared colour bars to the right."""

    panel_count: int
    columns: int
    title_height: int
    """The height of the band above each panel, which is 0 in a figure that has no titles."""
    bars_width: int
    """The full width of the shared colour bars."""

    @property
    def rows(self) -> int:
        """The number of rows of panels."""
        return math.ceil(self.panel_count / self.columns)

    @property
    def default_size(self) -> tuple[int, int]:
        """The (width, height) of a figure that is given no size."""
        panel_width = min(max(_ROW_WIDTH // self.columns, _MIN_PANEL_WIDTH), _MAX_PANEL_WIDTH)
        panel_height = max(round(panel_width / _PANEL_ASPECT), _MIN_PANEL_WIDTH)
        width = self.columns * panel_width
        return width + min(self.bars_width, width), self.rows * (panel_height + self.title_height)

    def panel_size(self, size: tuple[int, int]) -> tuple[int, int]:
        """Return each panel's (width, height) in a figure of this size, without its title."""
        width, height = size
        free_width = width - fitted_width(self.bars_width, size)
        return max(free_width // self.columns, 1), max(height // self.rows - self.title_height, 1)

    def panel_corners(self, size: tuple[int, int]) -> Iterator[tuple[int, int]]:
        """Yield the left and top of each panel in a figure of this size."""
        width, height = self.panel_size(size)
        for index in range(self.panel_count):
            row, column = divmod(index, self.columns)
            yield column * width, row * (height + self.title_height) + self.title_height
