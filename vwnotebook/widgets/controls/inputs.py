"""ipywidgets' own controls, made to show a value without changing it or flooding the browser."""

import itertools
import math
import threading
from collections.abc import Callable
from typing import Any

import ipywidgets

from ..closing import Closable
from ..sync.sender import sender
from .sheet import in_marimo

_ROW, _LABEL = "20px", "92px"
_MARKS = 251
_STEPLESS = ipywidgets.FloatSlider.step.allow_none  # ipywidgets 7 needs a step
_shared: dict[object, Any] = {}


def shared(kind: type, **traits: Any) -> Any:
    """One Layout or Style for all the widgets that look alike, since each is a widget itself."""
    key = kind, *traits.items()
    if key not in _shared or _shared[key].comm is None:
        _shared[key] = kind(**traits)
    return _shared[key]


def layout(**traits: str) -> Any:
    """A shared Layout."""
    return shared(ipywidgets.Layout, **traits)


class Throttled(Closable):
    """Its Python value changes at once; the browser hears of it with the next flush."""

    _unsent: set[str]

    def send_state(self, key: Any = None) -> None:
        if isinstance(key, str):
            self.__dict__.setdefault("_unsent", set()).add(key)
            sender.request(self._send_unsent)
        else:
            super().send_state(key)

    def _send_unsent(self) -> None:
        keys = [self._unsent.pop() for _ in range(len(self._unsent))]
        if keys and self.comm is not None:
            # The browser applies them in order: a value before its range would be clamped.
            self.send_state(sorted(keys, key=lambda key: (key == "value", key != "readout_format")))

    def show(self, value: Any) -> None:
        """Take on a value from the model."""
        self.value = value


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
            del self._sent[1100:-1000]
        return state

    def set_state(self, sync_data: dict[str, Any]) -> None:
        if (value := sync_data.get("value")) is not None:
            # Keys can take the handle away from the last value, and back to it exactly.
            sent = self._sent[: len(self._sent) - self._moved_since]
            echoed = [i for i, old in enumerate(sent) if abs(value - old) < self._rounding]
            if echoed:
                del self._sent[: echoed[0]]
            if echoed or abs(value - self.value) < 3 * _MARKS * self._rounding:
                return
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


class Checkbox(Throttled, ipywidgets.Checkbox):
    """A labelled tick."""

    def __init__(self, label: str) -> None:
        super().__init__(
            description=label,
            indent=False,
            layout=layout(width="auto", height=_ROW, margin="0", flex="0 0 auto"),
            style=shared(ipywidgets.Checkbox.style.klass),
        )


class Swatch(Throttled, ipywidgets.ColorPicker):
    """A labelled colour."""

    def __init__(self, label: str) -> None:
        label_width = 62 if len(label) <= 8 else 92  # three short ones fit in a row
        super().__init__(
            description=label,
            concise=True,
            layout=layout(
                width=f"{label_width + 34}px",
                margin="2px 4px 2px 0",
                flex="0 0 auto",
                min_width="0",
            ),
            style=_label_style(f"{label_width}px"),
        )


class Menu(Throttled, ipywidgets.Dropdown):
    """A labelled choice."""

    def __init__(self, label: str, options: Any) -> None:
        super().__init__(
            description=label,
            options=options,
            layout=layout(width="auto", margin="1px 0", flex="1 1 auto"),
            style=_label_style(_LABEL),
        )

    def show(self, value: Any) -> None:
        if value not in self._options_values:  # some fields take more than their menu lists
            label = value if isinstance(value, str) else "own"
            self.options = [(label, value), *zip(self._options_labels, self._options_values)]
        self.value = value


class Chooser(Menu):
    """A menu that is hidden while it is empty. Only the user's picks call `choose`."""

    layout: Any

    def __init__(self, label: str, choose: Callable[[Any], object]) -> None:
        super().__init__(label, ())
        self.listed: dict[str, Any] = {}
        self._offering: threading.Thread | None = None
        self._usual_layout = self.layout
        self.layout = layout(display="none")

        def picked(change: Any) -> None:
            if self._offering is not threading.current_thread():
                choose(change.new)

        self.observe(picked, "value")

    def offer(self, options: dict[str, Any], current: Any) -> None:
        """List these options, with `current` picked if it is among them."""
        with sender.sending():
            self._offering = threading.current_thread()
            try:
                if list(options.items()) != list(self.listed.items()):
                    self.listed, self.options = options, list(options.items())
                    self.layout = self._usual_layout if options else layout(display="none")
                self.value = current if current in options.values() else None
            finally:
                self._offering = None


class Markup(Throttled, ipywidgets.HTML):
    """HTML that the package makes."""

    def __init__(self, value: str = "") -> None:
        style = shared(ipywidgets.HTML.style.klass)
        super().__init__(value, layout=layout(margin="0", flex="0 0 auto"), style=style)


class _Button(Throttled, ipywidgets.Button):
    pass


def button(label: str, action: Any) -> Any:
    """A small button that calls `action()`."""
    result = _Button(
        description=label,
        layout=layout(width="auto", height=_ROW, margin="1px 0", padding="0 10px"),
        style=shared(ipywidgets.ButtonStyle),
    )
    result.on_click(lambda _: action())
    return result


class Box(Closable, ipywidgets.Box):
    """A box that closes what is in it."""

    _is_handed_out = False  # to the user, who may then change its layout
    _own_layout: Any = None

    def __init__(self, *children: Any, **style: str) -> None:
        self._own_layout = ipywidgets.Layout(**style) if self._is_handed_out else None
        super().__init__(
            children, layout=self._own_layout or layout(**style), _dom_classes=["vw-widget"]
        )

    def close(self) -> None:
        """Close the box and its children."""
        children = self._trait_values.pop("children", ())
        super().close()
        for child in filter(None, (*children, self._own_layout)):
            child.close()

    def _display_(self) -> Any:
        return in_marimo(self)


def _slider_looks() -> dict[str, Any]:
    return {
        "layout": layout(width="auto", height=_ROW, margin="0", flex="1 1 auto"),
        "style": shared(ipywidgets.SliderStyle, description_width=_LABEL),
    }


def _label_style(width: str) -> Any:
    return shared(ipywidgets.widgets.widget_description.DescriptionStyle, description_width=width)


def _format(span: float) -> str:
    """Enough digits to show a hundredth of the range, and few enough to fit."""
    decimals = max(2 - math.floor(math.log10(span)), 0)
    return f".{decimals}f" if decimals <= 4 and span < 1e6 else ".1e"


def _step(span: float) -> float | None:
    return None if _STEPLESS else 10.0 ** (math.floor(math.log10(span)) - 2)
