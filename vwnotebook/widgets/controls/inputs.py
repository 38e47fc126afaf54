"""ipywidgets' controls, adapted to show a value without changing it or flooding the browser."""

import functools
import html
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget_description import DescriptionStyle
from traitlets import Bunch

from ..closing import Closable
from ..control_state import describe_control
from ..sync.sender import sender
from .boxes import shared_layout, shared_style

ROW_HEIGHT = "20px"
LABEL_WIDTH = 92  # pixels
_MAX_LABEL_LENGTH = 14  # characters; a control with a longer label takes more room for it
_CHARACTER_WIDTH = 7  # pixels, on average
_SHORT_LABEL_WIDTH = 62  # pixels; three colour pickers with such labels fit in a row
_MAX_SHORT_LABEL_LENGTH = 8  # characters
_SWATCH_WIDTH = 34  # pixels


def width_for_label(label: str) -> str:
    """Return the CSS width of a label. Labels line up, unless one would then be cut short."""
    return f"{LABEL_WIDTH}px" if len(label) <= _MAX_LABEL_LENGTH else "initial"


class ThrottledWidget(Closable):
    """A control whose Python value changes at once, and reaches the browser in the next batch."""

    @functools.cached_property
    def _unsent_keys(self) -> set[str]:
        return set()

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Queue one trait, as ipywidgets asks for after a change. Send several, or all, at once."""
        if isinstance(key, str):
            self._unsent_keys.add(key)
            sender.request(self._send_queued)
        else:
            super().send_state(key)

    def show_value(self, value: Any) -> None:
        """Show the value that the controlled field has."""
        self.value = value

    def _cancel_send(self, key: str) -> None:
        """Take a trait out of the queue, if it is there."""
        self._unsent_keys.discard(key)

    def _send_queued(self) -> None:
        # Keys are popped one by one, since another thread may be adding some.
        keys = [self._unsent_keys.pop() for _ in range(len(self._unsent_keys))]
        if keys and self.comm is not None:
            self.send_state(sorted(keys, key=_send_order))


def _send_order(key: str) -> int:
    """Return a sort key that puts the format first, the value last, and other traits between.

    The browser applies traits in order, and clamps a value to the range that it has by then.
    """
    if key == "readout_format":
        return 0
    return 2 if key == "value" else 1


class Checkbox(ThrottledWidget, ipywidgets.Checkbox):
    """A labelled checkbox."""

    def __init__(self, label: str) -> None:
        super().__init__(
            description=label,
            indent=False,
            layout=shared_layout(width="auto", height=ROW_HEIGHT, margin="0", flex="0 0 auto"),
            style=shared_style(ipywidgets.Checkbox.style.klass),
        )


class ColorPicker(ThrottledWidget, ipywidgets.ColorPicker):
    """A labelled colour picker."""

    def __init__(self, label: str) -> None:
        label_width = _SHORT_LABEL_WIDTH if len(label) <= _MAX_SHORT_LABEL_LENGTH else LABEL_WIDTH
        label_width += _CHARACTER_WIDTH * max(len(label) - _MAX_LABEL_LENGTH, 0)
        super().__init__(
            description=label,
            concise=True,
            layout=shared_layout(
                width=f"{label_width + _SWATCH_WIDTH}px",
                margin="2px 4px 2px 0",
                flex="0 0 auto",
                min_width="0",
            ),
            style=shared_style(DescriptionStyle, description_width=f"{label_width}px"),
        )


class Menu(ThrottledWidget, ipywidgets.Dropdown):
    """A labelled drop-down menu."""

    options: Iterable[object]

    def __init__(self, label: str, options: Iterable[object]) -> None:
        super().__init__(
            description=label,
            options=options,
            layout=shared_layout(width="auto", margin="1px 0", flex="1 1 auto"),
            style=shared_style(DescriptionStyle, description_width=width_for_label(label)),
        )

    def show_value(self, value: object) -> None:
        """Select a value. If the menu lacks it, add it first, labelled "own" unless it is text."""
        options = _labelled_options(self.options)
        if value not in [option for _, option in options]:
            label = value if isinstance(value, str) else "own"
            self.options = [(label, value), *options]
        self.value = value


def _labelled_options(options: Iterable[object]) -> list[tuple[str, object]]:
    """Return a menu's options as (label, value), in whichever form ipywidgets was given them."""
    if isinstance(options, Mapping):
        return list(options.items())
    return [option if isinstance(option, tuple) else (str(option), option) for option in options]


class DynamicMenu(Menu):
    """A menu whose options change, and which is hidden while it has none.

    `on_select` is called with the option that the user selects, but never by `set_options`.
    """

    layout: ipywidgets.Layout

    def __init__(self, label: str, on_select: Callable[[Any], object]) -> None:
        super().__init__(label, options=())
        self.options_by_label: Mapping[str, object] = {}
        self._on_select = on_select
        self._updating_thread: threading.Thread | None = None
        self._visible_layout = self.layout
        self.layout = shared_layout(display="none")
        self.observe(self._on_value_changed, "value")

    def set_options(self, options: Mapping[str, object], selected: object) -> None:
        """List these options by their labels, and select `selected` if it is among them."""
        with sender.locked():
            self._updating_thread = threading.current_thread()
            try:
                if list(options.items()) != list(self.options_by_label.items()):
                    self.options_by_label = options
                    self.options = list(options.items())
                    self.layout = self._visible_layout if options else shared_layout(display="none")
                self.value = selected if selected in options.values() else None
            finally:
                self._updating_thread = None

    def _on_value_changed(self, change: Bunch) -> None:
        if self._updating_thread is not threading.current_thread():
            self._on_select(change.new)


class Html(ThrottledWidget, ipywidgets.HTML):
    """A block of HTML that the package writes."""

    def __init__(self, value: str = "") -> None:
        style = shared_style(ipywidgets.HTML.style.klass)
        super().__init__(value, layout=shared_layout(margin="0", flex="0 0 auto"), style=style)

    def _describe_for_page_(self, page: object) -> dict[str, Any]:
        return describe_control(self)  # Unlike a user's HTML, it may stay markup.


class Subheading(Html):
    """A line of text that says what the rows below it are for."""

    def __init__(self, text: str) -> None:
        super().__init__(f'<div class="vw-subheading">{html.escape(text)}</div>')


class Button(ThrottledWidget, ipywidgets.Button):
    """A small button that calls `action()` when it is clicked."""

    def __init__(self, label: str, action: Callable[[], object]) -> None:
        super().__init__(
            description=label,
            layout=shared_layout(width="auto", height=ROW_HEIGHT, margin="1px 0", padding="0 10px"),
            style=shared_style(ipywidgets.ButtonStyle),
        )
        self.on_click(lambda _button: action())
