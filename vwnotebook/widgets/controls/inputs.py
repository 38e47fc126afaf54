"""ipywidgets' own controls, made to show a value without changing it or flooding the browser."""

import functools
import threading
from collections.abc import Callable
from typing import Any

import ipywidgets

from ..closing import Closable
from ..sync.sender import sender
from .boxes import layout, shared

ROW, LABEL = "20px", "92px"


class Throttled(Closable):
    """Its Python value changes at once; the browser hears of it with the next flush."""

    @functools.cached_property
    def _unsent(self) -> set[str]:
        return set()

    def send_state(self, key: Any = None) -> None:
        if isinstance(key, str):
            self._unsent.add(key)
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


class Checkbox(Throttled, ipywidgets.Checkbox):
    """A labelled tick."""

    def __init__(self, label: str) -> None:
        super().__init__(
            description=label,
            indent=False,
            layout=layout(width="auto", height=ROW, margin="0", flex="0 0 auto"),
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
            style=_label_style(LABEL),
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
        layout=layout(width="auto", height=ROW, margin="1px 0", padding="0 10px"),
        style=shared(ipywidgets.ButtonStyle),
    )
    result.on_click(lambda _: action())
    return result


def _label_style(width: str) -> Any:
    return shared(ipywidgets.widgets.widget_description.DescriptionStyle, description_width=width)
