"""Sliders that follow a field, and tell the user's moves from echoes of their own."""

import itertools
import math
from collections.abc import Callable
from typing import Any

import ipywidgets

from ..sync.sender import sender
from .boxes import layout, shared
from .inputs import LABEL, ROW, Throttled

_MARKS = 251
_STEPLESS = ipywidgets.FloatSlider.step.allow_none  # ipywidgets 7 needs a step
_FIRST_KEPT, _LAST_KEPT = 1100, 1000  # of the values that await their echoes


class Ranged(Throttled):
    """A slider, whose range does not limit what is typed beside it."""

    enter: Callable[[str], None] = staticmethod(lambda _: None)
    """Takes what is typed. Its panel sets this."""


class Slider(Ranged, ipywidgets.FloatSlider):
    """A slider with no step, whose range widens for as long as its value needs."""

    def __init__(self, label: str, low: float, high: float) -> None:
        self._sent: list[float] = []
        self._moved_since, self._usual = False, (low, high)
        self._serials = itertools.count()
        super().__init__(
            min=low,
            max=high,
            value=low,
            step=_step(high - low),
            description=label,
            readout_format=_format(high - low),
            **_slider_looks(),
        )

    def show(self, value: Any) -> None:
        if math.isclose(value, self.value, rel_tol=1e-13):  # rounding, as orbiting leaves
            return
        room = (self.max - self.min) / 2
        if value > self.max:
            self._span(self.min, value + room)
        elif value < self.min:
            self._span(value / 2 if value >= 0 and self.min > 0 else value - room, self.max)
        self.value = value
        if self._usual[0] <= value <= self._usual[1] and self._usual != (self.min, self.max):
            self._span(*self._usual)

    def set_range(self, low: float, high: float) -> None:
        """Change the usual ends to ones that have the value between them."""
        self._usual = low, high
        self._span(low, high)

    def _span(self, low: float, high: float) -> None:
        self.min, self.max = low, high
        self.readout_format, self.step = _format(high - low), _step(high - low)

    # The browser sends back each value that it is given, with rounding error. By then the value may
    # be old, and taking it would make the camera jump back. So each goes out with a mark in its
    # last digits, and one that the user reaches is not mistaken for it.

    def get_state(self, *args: Any, **kwargs: Any) -> Any:
        state = super().get_state(*args, **kwargs)
        if _STEPLESS and "value" in state:
            value, mark = state["value"], 2 * self._rounding * (1 + next(self._serials) % _MARKS)
            state["value"] = value + mark if value + mark <= self.max else value - mark
            self._sent.append(state["value"])
            self._moved_since = False
            # A busy kernel hears the first echo late, then the last, and none of those between.
            del self._sent[_FIRST_KEPT:-_LAST_KEPT]
        return state

    def set_state(self, sync_data: dict[str, Any]) -> None:
        if (value := sync_data.get("value")) is not None:
            # Keys can take the handle away from the last value, and back to it exactly.
            sent = self._sent[: len(self._sent) - self._moved_since]
            echoed = [i for i, old in enumerate(sent) if abs(value - old) < self._rounding]
            if echoed:
                del self._sent[: echoed[0]]
                if self._moved_since:  # the browser took that value after the user's move
                    self.send_state("value")
            if echoed or abs(value - self.value) < 3 * _MARKS * self._rounding:
                return
            with sender.sending():  # a value that has yet to leave would overtake this one
                self._unsent.discard("value")
                self._moved_since = True
        super().set_state(sync_data)

    @property
    def _rounding(self) -> float:
        return float(1e-14 * max(abs(self.min), abs(self.max)))


class Counter(Ranged, ipywidgets.IntSlider):
    """A slider of whole numbers."""

    max: int

    def __init__(self, label: str, low: int, high: int) -> None:
        super().__init__(min=low, max=high, description=label, **_slider_looks())

    def show(self, value: Any) -> None:
        self.max = max(self.max, value)
        self.value = value


def _slider_looks() -> dict[str, Any]:
    return {
        "layout": layout(width="auto", height=ROW, margin="0", flex="1 1 auto"),
        "style": shared(ipywidgets.SliderStyle, description_width=LABEL),
    }


def _format(span: float) -> str:
    """Enough digits to show a hundredth of the range, and few enough to fit."""
    decimals = max(2 - math.floor(math.log10(span)), 0)
    return f".{decimals}f" if decimals <= 4 and span < 1e6 else ".1e"


def _step(span: float) -> float | None:
    return None if _STEPLESS else 10.0 ** (math.floor(math.log10(span)) - 2)
