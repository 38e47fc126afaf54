"""A panel's heading, which shows its title and why the last value was refused."""

import functools
import re
import time
from collections.abc import Callable, Collection

from traitlets import Dict, Unicode

from ... import hosts
from ...view.protocol import Report
from ..sync.publisher import HtmlWidget
from ..sync.sender import sender
from .inputs import ColorPicker
from .rules import Rule
from .slider_widgets import BaseSlider

# An error stays this long in spite of unrelated changes, such as those of an animation.
_MIN_ERROR_SECONDS = 3.0


class Heading(HtmlWidget):
    """A panel's title and error message.

    In the browser, it has the button that unfolds any folded rows.
    It also styles the panel, and reports what ipywidgets' sliders do not: the text
    typed beside a slider, which the slider would clamp, and the end of each drag of a handle.
    It previews each move by the control's rule, until the kernel has answered the move's end.
    """

    control_kind = "heading"

    description = Unicode(help="The panel's title.").tag(sync=True)
    value = Unicode(help="The reason why the last entry was refused.").tag(sync=True)
    rules = Dict(help="The rule of each control that has one, by its label.").tag(sync=True)

    def __init__(
        self,
        title: str,
        find_control: Callable[[str], BaseSlider | ColorPicker | None],
        rules: dict[str, Rule],
    ) -> None:
        """`find_control` returns the panel's slider or picker that has a label, if there is one."""
        self._find_control = find_control
        self._last_serials: dict[str, int] = {}
        """The number ("serial") of the last move that was answered, by the page that made it."""
        self._error_time = 0.0
        self._is_expiry_scheduled = False
        super().__init__(kind="heading", description=title, rules=rules)

    def show_error(self, reason: str) -> None:
        """Say why a value was refused."""
        self._error_time = time.monotonic()
        self._is_expiry_scheduled = False
        self.value = reason.removeprefix(f"{self.description}: ")

    def on_fields_changed(self, field_names: Collection[str]) -> None:
        """Clear the error at once if it names one of these fields, and otherwise soon."""
        error_words = set(re.findall(r"\w+", self.value))
        if not error_words.isdisjoint(field_names):
            self.value = ""
        elif self.value and not self._is_expiry_scheduled:
            self._is_expiry_scheduled = True
            delay = max(self._error_time + _MIN_ERROR_SECONDS - time.monotonic(), 0)
            hosts.current().call_later(delay, functools.partial(self._expire, self._error_time))

    def _expire(self, error_time: float) -> None:
        """Clear the error of that time, unless a newer one has replaced it."""
        if error_time == self._error_time:
            self.value = ""

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        """Pass typed text, or the value at the end of a move, to the control that it is for."""
        control = self._find_control(event["label"])
        try:
            if isinstance(control, BaseSlider) and "text" in event:
                control.enter_text(event["text"])
            elif isinstance(control, BaseSlider):
                control.end_drag(event["value"])
            elif control is not None:
                control.value = event["value"]
        finally:  # An observer may have failed, and the preview must still end.
            if "serial" in event:
                # Each answer is a new job, so it leaves after the views' state that it vouches for.
                sender.request(functools.partial(self._answer, event["page"], event["serial"]))

    def _answer(self, page: str, serial: int) -> None:
        self._last_serials = self._last_serials | {page: serial}
        self._publish({"_answered": self._last_serials})
