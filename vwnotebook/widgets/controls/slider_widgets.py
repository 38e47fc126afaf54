"""Sliders that follow a field, and can tell the user's input from echoes of their own values.

A slider in the browser sends back each value that it is given, with a rounding error. By then the
value may be old, and taking it would make a camera jump back. So each value is sent with a tag, a
tiny offset in its last digits, and a value that the user reaches is not mistaken for such an echo.
"""

import itertools
import math
from collections.abc import Callable, Iterable

import ipywidgets

from ...view.protocol import State
from ..sync.sender import sender
from .boxes import shared_layout, shared_style
from .inputs import ROW_HEIGHT, ThrottledWidget, width_for_label

_CAN_BE_STEPLESS = ipywidgets.FloatSlider.step.allow_none  # ipywidgets 7 needs a step.

_TAG_COUNT = 251  # Tags repeat after this many values.
_ECHO_TOLERANCE = 1e-14  # the browser's rounding error, relative to the larger end of the range
_VALUE_TOLERANCE = 1e-13  # the relative rounding error that orbiting a camera leaves
# A busy kernel gets the first echo late, then the last, and none of those between. So of the
# values that await their echoes, only the oldest and the newest are remembered.
_MAX_OLDEST_SENT = 1100
_MAX_NEWEST_SENT = 1000

# Beyond these limits, the number beside a slider is written with an exponent.
_MAX_DECIMALS = 4
_MAX_FIXED_POINT_SPAN = 1e6
_EXPONENT_FORMAT = ".1e"

_LOG_CLASS = "vw-log"  # js/src/parts/slider.ts knows a logarithmic slider by this.


class BaseSlider(ThrottledWidget):
    """A slider whose range does not limit what is typed beside it."""

    on_text: Callable[[str], None] | None = None
    """The function that takes what is typed. The slider's panel sets it."""

    _last_user_value: float | None = None
    _early_end_value: float | None = None  # the end of a drag that ipywidgets has yet to deliver

    def enter_text(self, text: str) -> None:
        """Take the text that the user has typed beside the slider."""
        if self.on_text is not None:
            self.on_text(text)

    def end_drag(self, value: float) -> None:
        """Take the value at which the user let go of the handle.

        While the kernel is busy, ipywidgets holds back all but the first value of a drag. The last
        would then land after whatever the user did next. This report comes in its proper turn.
        """
        if value != self._last_user_value:
            self._apply_user_state({"value": value})
            self._early_end_value = value

    def set_state(self, sync_data: State) -> None:
        """Apply state from the browser, unless its value is an echo or is out of date."""
        value = sync_data.get("value")
        if value is None:
            super().set_state(sync_data)
            return

        is_late_end = value == self._early_end_value
        self._early_end_value = None
        if is_late_end and value != self.value:  # Something has changed the value since.
            self._last_user_value = None
        elif is_late_end or not self._consume_echo(value):
            self._apply_user_state(sync_data)

    def _consume_echo(self, value: float) -> bool:
        """Deal with a value from the browser if it is an echo, and return whether it was one.

        This base class takes no value for an echo.
        """
        return False

    def _apply_user_state(self, sync_data: State) -> None:
        """Apply state whose value the user has chosen."""
        self._last_user_value = sync_data["value"]
        super().set_state(sync_data)


class FloatSlider(BaseSlider, ipywidgets.FloatSlider):
    """A slider with no step, whose range widens for as long as its value needs."""

    def __init__(self, label: str, low: float, high: float) -> None:
        self._normal_range = low, high
        self._sent_values: list[float] = []  # with their tags, oldest first
        self._tag_counter = itertools.count()
        self._has_moved_since_send = False
        self._is_handle_released = False
        super().__init__(
            min=low,
            max=high,
            value=low,
            step=_step(high - low),
            description=label,
            readout_format=_readout_format(high - low),
            **_layout_and_style(label),
        )

    def show_value(self, value: float) -> None:
        """Show a value. The range widens to take it, and returns to normal when it can."""
        if math.isclose(value, self.value, rel_tol=_VALUE_TOLERANCE):
            return

        margin = (self.max - self.min) / 2
        if value > self.max:
            self._set_ends(self.min, value + margin)
        elif value < self.min:
            stays_positive = value >= 0 and self.min > 0
            self._set_ends(value / 2 if stays_positive else value - margin, self.max)
        self.value = value

        low, high = self._normal_range
        if low <= value <= high and (self.min, self.max) != (low, high):
            self._set_ends(low, high)

    def set_range(self, low: float, high: float) -> None:
        """Change the normal range. The slider still reaches its value, if that is beyond it."""
        if (low, high) != self._normal_range:
            self._normal_range = low, high
            self._set_ends(min(low, self.value), max(high, self.value))

    def set_logarithmic(self, is_logarithmic: bool) -> None:
        """Have the browser move the handle on a logarithmic scale, or a linear one."""
        if is_logarithmic == (_LOG_CLASS in self._dom_classes):
            return
        if is_logarithmic:
            self.add_class(_LOG_CLASS)
        else:
            self.remove_class(_LOG_CLASS)
        self._update_readout_format()

    def get_state(
        self, key: str | Iterable[str] | None = None, drop_defaults: bool = False
    ) -> State:
        """Return the state for the browser, with a tag in the last digits of the value."""
        state: State = super().get_state(key, drop_defaults)
        if _CAN_BE_STEPLESS and "value" in state:
            state["value"] = self._add_tag(state["value"])
            self._sent_values.append(state["value"])
            self._has_moved_since_send = False
            del self._sent_values[_MAX_OLDEST_SENT:-_MAX_NEWEST_SENT]
        return state

    def end_drag(self, value: float) -> None:
        was_sent_during_drag = value != self._last_user_value and not self._has_moved_since_send
        super().end_drag(value)
        self._is_handle_released = True
        if was_sent_during_drag:  # The browser would go on showing that other value.
            self.send_state("value")

    @property
    def _rounding_error(self) -> float:
        """The most by which an echo differs from the value that was sent."""
        return float(_ECHO_TOLERANCE * max(abs(self.min), abs(self.max)))

    def _add_tag(self, value: float) -> float:
        """Return a value with the next tag added, or subtracted if it would pass the high end."""
        tag_number = 1 + next(self._tag_counter) % _TAG_COUNT
        tag = 2 * self._rounding_error * tag_number  # Echoes of adjacent tags then cannot overlap.
        return value + tag if value + tag <= self.max else value - tag

    def _set_ends(self, low: float, high: float) -> None:
        self.min = low
        self.max = high
        self._update_readout_format()
        self.step = _step(high - low)
        self.send_state("value")  # The size of its tag depends on the range.

    def _update_readout_format(self) -> None:
        is_logarithmic = _LOG_CLASS in self._dom_classes
        span = self.max - self.min
        self.readout_format = _EXPONENT_FORMAT if is_logarithmic else _readout_format(span)

    def _consume_echo(self, value: float) -> bool:
        # During a drag, the handle can leave the last value that was sent and return to it exactly.
        is_dragging = self._has_moved_since_send and not self._is_handle_released
        candidates = self._sent_values[:-1] if is_dragging else self._sent_values[:]
        tolerance = self._rounding_error
        # The largest tag is two tolerances for each tag number. This adds a margin.
        is_present_value = bool(abs(value - self.value) < 3 * _TAG_COUNT * tolerance)

        for index, sent_value in enumerate(candidates):
            if abs(value - sent_value) < tolerance:
                del self._sent_values[:index]  # The echoes of older values will not come now.
                if self._has_moved_since_send:  # The browser took that value after the user's.
                    self.send_state("value")
                elif is_present_value:
                    self._acknowledge(value)
                return True

        if is_present_value:
            self._acknowledge(value)
        return is_present_value

    def _acknowledge(self, value: float) -> None:
        """Answer a value as ipywidgets would. Until then, its tab ignores moves in other tabs."""
        if _CAN_BE_STEPLESS and self.comm is not None:  # ipywidgets 7 has no such message.
            self.comm.send({"method": "echo_update", "state": {"value": value}, "buffer_paths": []})

    def _apply_user_state(self, sync_data: State) -> None:
        with sender.locked():
            self._cancel_send("value")  # A value that has yet to leave would overtake this one.
            self._has_moved_since_send = True
            if sync_data["value"] != self._last_user_value:
                self._is_handle_released = False
        super()._apply_user_state(sync_data)


class IntSlider(BaseSlider, ipywidgets.IntSlider):
    """A slider of whole numbers, whose high end rises if its value needs that."""

    max: int

    def __init__(self, label: str, low: int, high: int) -> None:
        super().__init__(min=low, max=high, description=label, **_layout_and_style(label))

    def show_value(self, value: int) -> None:
        self.max = max(self.max, value)
        self.value = value


def _layout_and_style(label: str) -> dict[str, ipywidgets.Widget]:
    return {
        "layout": shared_layout(width="auto", height=ROW_HEIGHT, margin="0", flex="1 1 auto"),
        "style": shared_style(ipywidgets.SliderStyle, description_width=width_for_label(label)),
    }


def _hundredth_exponent(span: float) -> int:
    """Return the exponent of the power of ten that is about a hundredth of a range's length."""
    return math.floor(math.log10(span)) - 2


def _readout_format(span: float) -> str:
    """Return a format that shows a hundredth of the range, and is short enough to fit."""
    decimals = max(-_hundredth_exponent(span), 0)
    if decimals <= _MAX_DECIMALS and span < _MAX_FIXED_POINT_SPAN:
        return f".{decimals}f"
    return _EXPONENT_FORMAT


def _step(span: float) -> float | None:
    """Return no step if ipywidgets allows that, or else about a hundredth of the range."""
    return None if _CAN_BE_STEPLESS else 10.0 ** _hundredth_exponent(span)
