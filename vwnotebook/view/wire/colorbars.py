"""The encoding of colour bars for a browser."""

from collections.abc import Callable, Sequence

from ...drawlist.colorbar_layout import lay_out_columns
from ...drawlist.colorbars import Colorbar
from ...shading.bitmap import Bitmap
from .captions import encode_formulas
from .protocol import State


def encode_colorbars(
    bars: Sequence[Colorbar], row_of: Callable[[Bitmap], int | None]
) -> list[State]:
    """Return each bar with its column. `row_of` gives the number by which a colormap is found."""
    states = []
    for bar, column in zip(bars, lay_out_columns(bars)):
        formulas = encode_formulas([*column.title_lines, *(label for _, label in bar.ticks)])
        references = {"colormap": row_of(bar.colormap), "formulas": formulas}
        states.append(bar._asdict() | column._asdict() | references)
    return states
