"""Displaying boxes and controls in marimo, which draws anywidgets but not ipywidgets' own."""

import html
import sys
from collections.abc import Iterator
from contextlib import suppress

import ipywidgets
from traitlets import Bunch

from ..view.protocol import Report, State
from .control_state import describe_control, inline_css
from .sync.publisher import FrontEndWidget, HtmlWidget
from .sync.sender import sender


def to_marimo(widget: ipywidgets.Widget) -> object:
    """Return the `marimo.Html` object that displays a widget."""
    elements: list[object] = []
    display_object = sys.modules["marimo"].Html(_to_html(widget, elements))
    # marimo holds its elements weakly, so the widget keeps them alive.
    vars(widget).setdefault("_marimo_elements", []).extend(elements)
    return display_object


class ControlSheet(HtmlWidget):
    """A widget that draws a box of ipywidgets' controls in HTML, and passes input on to them."""

    def __init__(self, root: ipywidgets.Widget) -> None:
        self._root = root
        self._widgets_by_id: dict[str, ipywidgets.Widget] = {}
        self._last_event_numbers: dict[str, int] = {}
        """The number ("serial") of each page's last handled event. It is sent as `_answered`."""
        self._publish_controls()
        super().__init__(kind="sheet")

    def _on_control_changed(self, _change: Bunch) -> None:
        sender.request(self._publish_controls)

    def _publish_controls(self) -> None:
        """Send a description of all the controls, and observe those that are new."""
        # The numbers are read first, so that the controls sent with them reflect those events.
        last_event_numbers = self._last_event_numbers
        widgets_by_id = {str(id(widget)): widget for widget in _descendants(self._root)}
        for widget_id in widgets_by_id.keys() - self._widgets_by_id.keys():
            widgets_by_id[widget_id].observe(self._on_control_changed)
        self._widgets_by_id = widgets_by_id
        state = {"_control": _describe(self._root), "_rules": _rules_by_id(self._root)}
        self._publish(state | {"_answered": last_event_numbers})

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        try:
            control = self._widgets_by_id.get(event["id"])
            if control is not None:
                _apply_input(event, control)
        finally:  # A refused value changes nothing, and the page must still get an answer.
            self._last_event_numbers = self._last_event_numbers | {event["page"]: event["serial"]}
            # The answer ends a preview, so the views' new state must leave first.
            sender.request_last(self._publish_controls)


def _rules_by_id(root: ipywidgets.Widget) -> State:
    """Return the rule of each control that has one. A panel's heading has them by label."""
    rules = {}
    for panel in _descendants(root):
        heading, *rows = getattr(panel, "children", None) or [None]
        rules_by_label = getattr(heading, "rules", {})
        for row in rows if rules_by_label else ():
            for control in _descendants(row):
                if (label := getattr(control, "description", None)) in rules_by_label:
                    rules[str(id(control))] = rules_by_label[label]
    return rules


def _to_html(widget: ipywidgets.Widget, elements: list[object]) -> str:
    """Return the HTML for a widget, and append the marimo elements in it to `elements`."""
    if isinstance(widget, ipywidgets.Box) and any(map(_can_draw_itself, _descendants(widget))):
        contents = "".join(_to_html(child, elements) for child in widget.children)
    else:
        drawable = widget if _can_draw_itself(widget) else ControlSheet(widget)
        element = sys.modules["marimo"].ui.anywidget(drawable)
        elements.append(element)
        contents = f'<div style="width:100%">{element.text}</div>'
    return f'<div style="display:flex;{html.escape(inline_css(widget))}">{contents}</div>'


def _can_draw_itself(widget: ipywidgets.Widget) -> bool:
    """Return whether a widget works in marimo without a ControlSheet."""
    if isinstance(widget, HtmlWidget):
        return widget.control_kind is None
    return isinstance(widget, FrontEndWidget)


def _descendants(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """Yield a widget and all the widgets inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _descendants(child)


def _apply_input(event: Report, control: ipywidgets.Widget) -> None:
    """Apply to a control what the user has done to the HTML element that stands for it."""
    if "text" in event and hasattr(control, "enter_text"):
        control.enter_text(event["text"])
    elif "text" in event:
        with suppress(ValueError):  # What is typed may not yet be a number.
            control.value = type(control.value)(event["text"])
    elif isinstance(control, ipywidgets.Button):
        control.click()
    elif control.has_trait("index"):
        control.index = event["value"]
    else:
        control.value = event["value"]


def _describe(widget: ipywidgets.Widget) -> State:
    """Return a widget and its children as JSON."""
    children = [_describe(child) for child in getattr(widget, "children", ())]
    control = describe_control(widget) | {"id": str(id(widget)), "children": children}
    if control["kind"] is None:  # It is one of the user's own widgets, under `interact`.
        if isinstance(control.get("index"), int):
            control["kind"] = "menu"
        elif isinstance(control.get("value"), str | int | float):
            control["kind"] = "entry"
        else:
            text = f"marimo cannot show a {type(widget).__name__}."
            control = {"id": control["id"], "kind": "markup", "value": html.escape(text)}
    return control
