"""ipywidgets' controls as the JSON that js/src/parts/sheet.ts draws, in marimo and in pages."""

import ipywidgets

from ..view.page.builder import Control
from .sync.publisher import HtmlWidget

# These are the synced traits that js/src/parts/sheet.ts reads.
_CONTROL_TRAITS = (
    "description",
    "value",
    "min",
    "max",
    "step",
    "readout_format",
    "index",
    "_options_labels",
    "_dom_classes",
)
_LAYOUT_TRAITS = (
    "display",
    "flex",
    "flex_flow",
    "align_items",
    "grid_gap",
    "grid_template_columns",
    "width",
    "min_width",
    "max_width",
    "margin",
)
_CONTROL_KINDS = {
    ipywidgets.Box: "box",
    ipywidgets.FloatSlider: "slider",
    ipywidgets.IntSlider: "counter",
    ipywidgets.SelectionSlider: "steps",
    ipywidgets.Checkbox: "checkbox",
    ipywidgets.ColorPicker: "color",
    ipywidgets.Dropdown: "menu",
    ipywidgets.Button: "button",
    ipywidgets.HTML: "markup",
}


def control_kind(widget: object) -> str | None:
    """Return the name by which sheet.ts knows a widget's class, or None if it cannot draw it."""
    if isinstance(widget, HtmlWidget):
        return widget.control_kind
    return next((kind for base, kind in _CONTROL_KINDS.items() if isinstance(widget, base)), None)


def describe_control(widget: ipywidgets.Widget) -> Control:
    """Return a widget as JSON, without its children."""
    traits = {name: getattr(widget, name) for name in _CONTROL_TRAITS if widget.has_trait(name)}
    if "index" in traits:  # Its value may be any object, and its index says enough.
        del traits["value"]
    return traits | {"kind": control_kind(widget), "style": inline_css(widget)}


def inline_css(widget: ipywidgets.Widget) -> str:
    """Return a widget's layout as the value of a `style` attribute."""
    properties = {name.replace("_", "-"): getattr(widget.layout, name) for name in _LAYOUT_TRAITS}
    return ";".join(f"{name}:{value}" for name, value in properties.items() if value)
