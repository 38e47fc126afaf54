"""Which colour bars a scene has, and what each says. Both renderers draw them from this."""

import math
import zlib
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..shading.bitmap import Bitmap
from ..shading.color_mapping import COLORMAP_SIZE, Coloring
from ..shading.round_values import log_ticks
from .placement_tree import PlacementTree
from .tables import Table

MAX_BARS = 3
_MIN_LOG_TICKS = 3  # A logarithmic bar that would have fewer gets the ticks of a linear one.
_ROUNDING_SLACK = 1e-9  # A value that rounding puts just short of a whole number still reaches it.
# Labels whose digits all lie between these powers of ten are written with no exponent.
_MIN_FIXED_POWER, _MAX_FIXED_POWER = -4, 6


class Colorbar(NamedTuple):
    """The legend of a colormap, the palette that a shape's scalars are shown in."""

    title: str
    ticks: tuple[tuple[float, str], ...]
    """For each tick, its height as a share of the bar, and its label."""
    colormap: Bitmap
    is_legend: bool = False
    """Whether it lists categories. Each tick is then a name, at the middle of its colour."""
    isolines: tuple[float, ...] = ()
    """The height of each isoline's value, as a share of the bar."""
    key: int = 0
    """The `bar_key` of the colorings that it is the bar of."""

    @classmethod
    def of(cls, coloring: Coloring) -> "Colorbar":
        """Return the legend of a shape's categories, or else a bar with ticks at round numbers."""
        is_legend = coloring.categories is not None
        ticks = tuple((coloring.fraction(value), label) for value, label in _ticks_of(coloring))
        heights = map(coloring.fraction, coloring.isolines)
        isolines = tuple(height for height in heights if 0 <= height <= 1)
        return cls(coloring.title, ticks, coloring.colormap, is_legend, isolines, bar_key(coloring))


def bar_key(coloring: Coloring) -> int:
    """Return a checksum of what a coloring's bar shows, by which a browser finds that bar."""
    scale = coloring.title, float(coloring.low), float(coloring.high), coloring.is_log
    return zlib.crc32(repr(scale).encode() + np.asarray(coloring.colormap).tobytes())


def _ticks_of(coloring: Coloring) -> list[tuple[float, str]]:
    """Return the value and the label of each tick. Categories whose colours repeat get none.

    js/src/controls/ticks.ts does the same for limits that a slider moves.
    """
    if coloring.categories is not None:
        return list(enumerate(map(str, coloring.categories[:COLORMAP_SIZE])))
    if coloring.is_log:
        ticks = log_ticks(coloring.low, coloring.high)
        if len(ticks) >= _MIN_LOG_TICKS:
            return ticks
    ticks = round_ticks(coloring.low, coloring.high)
    # Two numbers are too few to read a bar by, so the next smaller step is taken.
    return ticks if len(ticks) > 2 else round_ticks(coloring.low, coloring.high, max_steps=8)


def find_colorbars(tree: PlacementTree, tables: Mapping[str, Table]) -> list[Colorbar]:
    """Return the distinct bars of the visible shapes in draw order, up to `MAX_BARS` + 1.

    The extra bar lets the caller tell that there are too many. A sequence has the bars of all its
    frames, so that they stay as it plays.
    """
    if not len(tables["colorings"]):
        return []
    nodes, shapes = tables["nodes"], tables["shapes"]
    wants_bar = (shapes["coloring"] >= 0) & (shapes["has_colorbar"] > 0)
    shape_of_node = nodes["shape"].astype(int)
    placements = tree.rows_of((shape_of_node >= 0) & wants_bar[shape_of_node])

    bars: dict[object, Colorbar] = {}
    for placement in sorted(placements, key=tree.draw_order_key):
        shape_row = shape_of_node[tree["node"][placement]]
        coloring = tables["colorings"].objects[int(shapes["coloring"][shape_row])]
        if coloring.categories == ():  # Every name is missing, so a legend would be empty.
            continue
        scale = coloring.low, coloring.high, coloring.is_log, coloring.categories
        key = coloring.title, scale, id(coloring.colormap)
        if (key not in bars or coloring.isolines) and tree.is_visible_in_its_frame(placement):
            bar = Colorbar.of(coloring)
            # A bar that several shapes share marks the isolines of them all.
            isolines = {*bar.isolines, *bars.get(key, bar).isolines}
            bars[key] = bar._replace(isolines=tuple(sorted(isolines)))
        if len(bars) > MAX_BARS:
            break
    return list(bars.values())


def round_ticks(low: float, high: float, max_steps: int = 6) -> list[tuple[float, str]]:
    """Return round numbers that cut a range into up to `max_steps` steps, each with its label."""
    power_of_ten = 10.0 ** math.floor(math.log10((high - low) / max_steps))
    candidates = (factor * power_of_ten for factor in (1, 2, 5, 10, 20))
    step = next(candidate for candidate in candidates if (high - low) / candidate <= max_steps)
    multiples = range(
        math.ceil(low / step - _ROUNDING_SLACK), math.floor(high / step + _ROUNDING_SLACK) + 1
    )

    highest_power = math.floor(math.log10(max(abs(low), abs(high))))
    lowest_power = math.floor(math.log10(step) + _ROUNDING_SLACK)
    if lowest_power >= _MIN_FIXED_POWER and highest_power <= _MAX_FIXED_POWER:
        number_format = f".{max(-lowest_power, 0)}f"
    else:
        number_format = f".{highest_power - lowest_power + 1}g"
    return [(multiple * step, format(multiple * step, number_format)) for multiple in multiples]
