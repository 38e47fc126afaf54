"""The values that a page offers for each parameter, and ever coarser grids of those."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

import ipywidgets

from .parameters import Parameter
from .steps import Steps

MAX_STATES = 3000
_MAX_SLIDER_VALUES = 401  # A slider has about this many pixels.
_MIN_SLIDER_VALUES = 5  # Menus are thinned only once no slider has more values than this.

Grid = tuple[Sequence[int], ...]
"""For each axis, the indices of the values that are kept. A state is one choice from each."""


class Axis(NamedTuple):
    """The values of one parameter, by index. There may be too many to list."""

    name: str
    label: str
    kind: Literal["steps", "menu", "checkbox"]
    """The kind of control that a page draws."""
    length: int
    start: int
    """The index of the value that the page opens with."""
    value_at: Callable[[int], object]
    text_at: Callable[[int], str]

    def thinnings(self) -> Iterator[list[int]]:
        """Yield ever shorter lists of indices. Each has `start`, and all but the last both ends."""
        last = self.length - 1
        longest = _MAX_SLIDER_VALUES if self.kind == "steps" else MAX_STATES
        for stride in (digit * 10**power for power in itertools.count() for digit in range(1, 6)):
            if last / stride < longest:
                indices = [*range(0, last, stride), last]
                nearest = min(indices, key=lambda index: abs(index - self.start))
                yield sorted({*indices} - {nearest} | {0, self.start, last})
            if stride >= last:
                break
        yield [self.start]


def axis_of(parameter: Parameter) -> Axis | None:
    """Return the values that a parameter's control can take, or None if they cannot be listed."""
    widget = parameter.source
    names = parameter.name, getattr(widget, "description", parameter.name)
    if not parameter.has_control:
        return None
    if isinstance(widget.value, bool) and not widget.has_trait("index"):
        return Axis(*names, "checkbox", 2, int(widget.value), bool, ("off", "on").__getitem__)

    if isinstance(getattr(widget, "index", None), int):
        # ipywidgets has no public names for the two halves of the options.
        labels, values = widget._options_labels, widget._options_values  # noqa: SLF001
        options = parameter.options or values
        kind: Literal["steps", "menu"] = (
            "steps" if isinstance(widget, ipywidgets.SelectionSlider) else "menu"
        )
        return Axis(
            *names, kind, len(labels), widget.index, options.__getitem__, labels.__getitem__
        )

    if not (isinstance(widget.value, int | float) and widget.has_trait("min")):
        return None
    low, high = widget.min, widget.max
    steps = Steps(low, high, widget.step) if widget.step else Steps.between(low, high)
    if isinstance(widget, ipywidgets.FloatLogSlider):  # Its ends and its step are exponents.
        start = steps.index_of(math.log(widget.value, widget.base))

        def power_text(index: int) -> str:
            return f"{widget.base ** steps.value_at(index):.4g}"

        return Axis(
            *names, "steps", steps.length, start, lambda i: float(power_text(i)), power_text
        )

    def text_at(index: int) -> str:
        return f"{steps.value_at(index):.{steps.decimals}f}"

    start = steps.index_of(widget.value)
    return Axis(*names, "steps", steps.length, start, steps.value_at, text_at)


def state_count(grid: Grid) -> int:
    """Return the number of states in a grid."""
    return math.prod(map(len, grid))


def grids_of(axes: Sequence[Axis]) -> list[Grid]:
    """Return grids of up to `MAX_STATES` states, from that of one state to the finest."""
    thinnings = [axis.thinnings() for axis in axes]
    grid = [next(thinning) for thinning in thinnings]

    def priority(index: int) -> tuple[bool, int, int]:
        length = len(grid[index])
        return axes[index].kind == "steps" and length > _MIN_SLIDER_VALUES, length, index

    grids: dict[int, Grid] = {state_count(tuple(grid)): tuple(grid)}
    while 1 not in grids:
        longest = max(range(len(axes)), key=priority)
        grid[longest] = next(thinnings[longest])
        grids.setdefault(state_count(tuple(grid)), tuple(grid))
    return [grids[count] for count in sorted(grids) if count <= MAX_STATES]
