"""The controls that `interact` makes from tuples, ranges, booleans and text."""

import math
from numbers import Integral, Real
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget_description import DescriptionStyle

from ...view.protocol import State
from ..controls.boxes import shared_layout, shared_style
from ..controls.inputs import ThrottledWidget
from .steps import Steps

_NOISE_DECIMALS = 6  # Digits this far beyond a slider's own are a browser's rounding error.


def _appearance(style_class: type, flex: str) -> dict[str, ipywidgets.Widget]:
    """Return the layout and style of a control in a row that wraps. No label is cut short."""
    return {
        "layout": shared_layout(width="auto", max_width="min(100%, 480px)", flex=flex, margin="0"),
        "style": shared_style(style_class, description_width="initial"),
    }


class _Slider(ThrottledWidget):
    """A slider that keeps a value which Python has put between two of its steps."""

    def __init__(self, label: str, steps: Steps, value: float, **traits: object) -> None:
        self._steps = steps
        appearance = _appearance(ipywidgets.SliderStyle, f"1 1 calc(220px + {len(label)}ch)")
        ends = {"min": steps.low, "max": steps.high, "step": steps.step}
        super().__init__(description=label, value=value, **ends, **appearance, **traits)

    def set_state(self, sync_data: State) -> None:
        """Apply state from the browser, which sends back each value moved to the nearest step."""
        if "value" in sync_data:
            value = round(sync_data["value"], self._steps.decimals + _NOISE_DECIMALS) + 0
            if self._steps.index_of(value) == self._steps.index_of(self.value):
                sync_data = {key: item for key, item in sync_data.items() if key != "value"}
            else:
                sync_data = sync_data | {"value": value}
        super().set_state(sync_data)


class FloatSlider(_Slider, ipywidgets.FloatSlider):
    """A slider of real numbers."""


class IntSlider(_Slider, ipywidgets.IntSlider):
    """A slider of whole numbers."""


class Menu(ThrottledWidget, ipywidgets.Dropdown):
    """A labelled drop-down menu."""

    def __init__(self, label: str, options: list[tuple[str, object]], index: int) -> None:
        appearance = _appearance(DescriptionStyle, "0 1 auto")
        super().__init__(description=label, options=options, index=index, **appearance)


class Checkbox(ThrottledWidget, ipywidgets.Checkbox):
    """A labelled checkbox."""

    def __init__(self, label: str, value: bool) -> None:
        appearance = _appearance(ipywidgets.Checkbox.style.klass, "0 1 auto")
        super().__init__(value, description=label, indent=False, **appearance)


class TextBox(ThrottledWidget, ipywidgets.Text):
    """A labelled line of text."""

    def __init__(self, label: str, value: str) -> None:
        appearance = _appearance(ipywidgets.Text.style.klass, f"1 1 calc(220px + {len(label)}ch)")
        super().__init__(value, description=label, **appearance)


def make_slider(label: str, numbers: tuple[Any, ...], start: object) -> ipywidgets.Widget:
    """Return the slider for (min, max) or (min, max, step), which are whole numbers if all are.

    It is at `start` if that is a number, as far as its ends allow, and otherwise in the middle.
    """
    is_whole = all(isinstance(number, Integral) for number in numbers)
    convert = int if is_whole else float
    low, high, *step = map(convert, numbers)
    if not all(map(math.isfinite, numbers)) or low > high or any(size <= 0 for size in step):
        raise ValueError(
            f"{label}={numbers!r} makes no slider, which takes (min, max) or (min, max, step) with "
            "a positive step; to pass it as it is, give ipywidgets.fixed(...)"
        )

    if step or is_whole:
        steps = Steps(low, high, step[0] if step else 1)
    else:
        steps = Steps.between(low, high)
    if isinstance(start, Real):
        value = min(max(convert(float(start)), low), high)
    else:
        value = steps.value_at((steps.length - 1) // 2)
    if is_whole:
        return IntSlider(label, steps, value)
    return FloatSlider(label, steps, value, readout_format=f".{steps.decimals}f")
