"""ipywidgets' own controls, made to show a value without changing it or flooding the browser."""

import math
from typing import Any

import ipywidgets

from ..sync.sender import sender

_ROW, _LABEL = "20px", "92px"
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


class Throttled(ipywidgets.Widget):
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


class Slider(Throttled, ipywidgets.FloatSlider):
    """A slider with no step, whose range widens to fit what it is given."""

    def __init__(self, label: str, low: float, high: float) -> None:
        self._shown: list[float] = []
        super().__init__(
            min=low,
            max=high,
            value=low,
            step=None,
            description=label,
            readout_format=_format(high - low),
            **_slider_looks(),
        )

    def show(self, value: Any) -> None:
        if math.isclose(value, self.value, rel_tol=1e-13):  # rounding, as orbiting leaves
            return
        room = (self.max - self.min) / 2
        if value > self.max:
            self.set_range(self.min, value + room)
        elif value < self.min:
            self.set_range(value / 2 if value >= 0 and self.min > 0 else value - room, self.max)
        self.value = value

    def set_range(self, low: float, high: float) -> None:
        """Change the ends to ones that have the value between them."""
        self.min, self.max, self.readout_format = low, high, _format(high - low)

    def get_state(self, *args: Any, **kwargs: Any) -> Any:
        state = super().get_state(*args, **kwargs)
        if "value" in state:
            self._shown.append(state["value"])
            # A busy kernel hears the first echo late, then the last, and none of those between.
            del self._shown[1100:-1000]
        return state

    def set_state(self, sync_data: dict[str, Any]) -> None:
        # The browser's slider sends back each value that it is given, with rounding error. By then
        # the value may be old, and taking it would make the camera jump back.
        value, noise = sync_data.get("value"), 1e-11 * max(abs(self.min), abs(self.max))
        if value is not None:
            shown, self._shown = self._shown, self._shown[-1000:]
            if value not in (self.min, self.max) and any(
                0 < abs(value - old) < noise for old in shown
            ):
                return
            self._shown.append(value)
        super().set_state(sync_data)


class Counter(Throttled, ipywidgets.IntSlider):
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
            style=shared(ipywidgets.widgets.widget_bool.CheckboxStyle),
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


class Markup(Throttled, ipywidgets.HTML):
    """HTML that the package makes."""

    def __init__(self, value: str = "") -> None:
        style = shared(ipywidgets.widgets.widget_string.HTMLStyle)
        super().__init__(value, layout=layout(margin="0", flex="0 0 auto"), style=style)


def button(label: str, action: Any) -> Any:
    """A small button that calls `action()`."""
    result = ipywidgets.Button(
        description=label,
        layout=layout(width="auto", height=_ROW, margin="1px 0", padding="0 10px"),
        style=shared(ipywidgets.ButtonStyle),
    )
    result.on_click(lambda _: action())
    return result


class Box(ipywidgets.Box):
    """A box that closes what is in it."""

    def __init__(self, *children: Any, **style: str) -> None:
        super().__init__(children, layout=layout(**style))

    def close(self) -> None:
        """Close the box and its children."""
        for child in self._trait_values.pop("children", ()):
            child.close()
        super().close()


def _slider_looks() -> dict[str, Any]:
    return {
        "layout": layout(width="auto", height=_ROW, margin="0", flex="1 1 auto"),
        "style": shared(ipywidgets.SliderStyle, description_width=_LABEL),
    }


def _label_style(width: str) -> Any:
    return shared(ipywidgets.widgets.widget_description.DescriptionStyle, description_width=width)


def _format(span: float) -> str:
    """Enough decimals to show a hundredth of the range."""
    return f".{min(max(2 - math.floor(math.log10(span)), 0), 9)}f"
