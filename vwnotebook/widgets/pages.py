"""Putting widgets in web pages that need no kernel.

Our own classes describe themselves, with a method `_describe_for_page_(page)`. This module does it
for ipywidgets' boxes and controls, and for widgets that a page cannot show.
"""

import base64
import re
from collections.abc import Callable, Mapping
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

import ipywidgets

from ..outputs import PathLike, check_output
from ..view.page import PageBuilder, write_page
from ..view.page.builder import Control, beside, box, column, note
from ..view.page.notes import needs_python, remove_folders
from ..view.protocol import State
from .control_state import control_kind, describe_control, inline_css
from .display_setting import displays_html

# A widget's other classes mean nothing in a page, and some differ from one run to the next.
_PAGE_CLASSES = "vw-panel", "vw-folded", "vw-log"
_DEFAULT_NAME = re.compile(r"^(\w+) '\1\d*'$", re.IGNORECASE)  # as in "Camera 'camera12'"


def to_html(widgets: object, path: PathLike, *, title: str | None = None) -> Path:
    """Write one web page of views and their controls, which works with no kernel and no network.

        vw.to_html([view, vw.sliders(lamp), vw.sliders(material)], "lighting.html")

    Each panel drives all the views in the page that show its object. What needs Python is shown as
    it stands, with a note that says so.

    Parameters
    ----------
    widgets : widget, or list of widgets
        Views, figures, tools, panels from `sliders`, or ipywidgets' boxes of those. In a list,
        panels stand beside the view that they follow, and all else is one below another.
    path : path
        The file to write, which must end in .html or .htm.
    title : str, optional
        The page's title. The default is made of the scenes' names.

    Returns
    -------
    Path
        The file that was written.
    """
    page = new_page()
    root = _describe_root(widgets, page)
    path = check_output(path, (".html", ".htm"), page.model_files)
    write_page(path, page.title if title is None else str(title), page.finish(root))
    return path


def page_state_of(widget: object) -> State:
    """Return the state from which js/src/index.ts shows a widget, or a list of them, in a page."""
    page = new_page()
    return page.finish(_describe_root(widget, page))


def new_page() -> PageBuilder:
    """Return an empty page that can show any widget."""
    return PageBuilder(describe_widget)


def describe_widget(widget: object, page: PageBuilder) -> Control:
    """Return the control for a widget, going by its ipywidgets class alone.

    An input is disabled, unless the caller gives it a rule or something else that it can do.
    """
    if not isinstance(widget, ipywidgets.Widget):
        raise TypeError(
            f"a page shows views, figures, panels and other widgets, not a {type(widget).__name__}"
            "; vw.show makes a view of a model"
        )
    if isinstance(widget, ipywidgets.Box):
        return _describe_box(widget, page.describe)
    if isinstance(widget, ipywidgets.Label):
        return {"kind": "text", "value": widget.value}
    if isinstance(widget, ipywidgets.HTML | ipywidgets.HTMLMath):
        return {"kind": "text", "value": _TextOfHtml(widget.value).text}
    if isinstance(widget, ipywidgets.Output):
        # A notebook that displays HTML has an Output as an output of its own, after the others.
        return column(*([] if displays_html() else map(_describe_output, widget.outputs)))
    if control_kind(widget) is None:
        label = getattr(widget, "description", "")
        name = f"The control “{label}”" if label else f"A part of this ({type(widget).__name__})"
        return note(needs_python(name))
    return describe_control(widget) | {"_dom_classes": _page_classes(widget)}


def describe_panel(
    panel: ipywidgets.Box, page: PageBuilder, rule_of: Callable[[ipywidgets.Widget], object]
) -> Control:
    """Return the control for a panel, whose inputs drive the page's views by their rules."""

    def describe(widget: ipywidgets.Widget) -> Control:
        if not isinstance(widget, ipywidgets.Box):
            rule = None if getattr(widget, "disabled", False) else rule_of(widget)
            return page.describe(widget) | {"rule": rule}
        row = _describe_box(widget, describe)
        _share_rule_of_plane(row["children"])
        return row

    control = describe(panel)
    for heading in control["children"]:
        if heading["kind"] == "heading":  # It may hold an error, and a name may be a path.
            title = _DEFAULT_NAME.sub(r"\1", remove_folders(heading["description"]))
            heading |= {"value": "", "description": title}
    return control


def _share_rule_of_plane(row: list[Control]) -> None:
    """Give a checkbox such as "fit near" the rule of the slider beside it, if a row is of those."""
    if [control["kind"] for control in row] == ["slider", "checkbox"]:
        slider, checkbox = row
        if slider["rule"] and slider["rule"]["kind"] == "lens":
            checkbox |= {"rule": slider["rule"], "distance": slider["value"]}


def shown_children(widget: ipywidgets.Box) -> dict[int, ipywidgets.Widget]:
    """Return the children of a box that can be seen, by their indices. A page has no others."""
    is_stack = type(widget).__name__ == "Stack"  # It shows one child. ipywidgets 7 has none.
    return {
        index: child
        for index, child in enumerate(widget.children)
        if _is_shown(child) and not (is_stack and index != widget.selected_index)
    }


def _describe_output(output: Mapping[str, Any]) -> Control:
    """Return the control for one thing that an Output holds: its picture, or else its text."""
    data = output.get("data", {})
    if png := data.get("image/png"):
        encoded = base64.b64encode(png).decode() if isinstance(png, bytes) else png
        return {"kind": "picture", "value": encoded, "description": "A picture"}
    text = output.get("text") or data.get("text/plain") or output.get("ename", "")
    return {"kind": "code", "value": remove_folders(text), "description": "Printed text"}


def _is_shown(widget: ipywidgets.Widget) -> bool:
    """Return whether a widget's layout lets it be seen."""
    layout = getattr(widget, "layout", None)
    return layout is None or (layout.display != "none" and layout.visibility != "hidden")


def _describe_root(widgets: object, page: PageBuilder) -> Control:
    """Return the control for a widget, or for a list in which panels follow their views."""
    if not isinstance(widgets, list | tuple):
        return page.describe(widgets)
    if not widgets:
        raise ValueError("a page needs at least one view or panel, but the list is empty")

    rows: list[Control] = []
    for control in map(page.describe, widgets):
        is_panel = "vw-panel" in control.get("_dom_classes", ())
        if is_panel and rows and rows[-1]["kind"] == "view":
            rows[-1] = beside(rows[-1], control)
        elif is_panel and rows and "vw-beside" in rows[-1].get("_dom_classes", ()):
            rows[-1]["children"][-1]["children"].append(control)
        else:
            rows.append(control)
    return rows[0] if len(rows) == 1 else box(*rows, style="flex-flow:column;gap:12px")


def _describe_box(
    widget: ipywidgets.Box, describe_child: Callable[[ipywidgets.Widget], Control]
) -> Control:
    """Return the control for a box. A row wraps, and tabs stand one below another."""
    if widget.comm is None:
        raise ValueError(
            f"this {type(widget).__name__} is closed, which happens when its cell is run again"
        )

    titles = getattr(widget, "titles", ())
    children = []
    for index, child in shown_children(widget).items():
        if index < len(titles) and titles[index]:
            children.append({"kind": "text", "value": titles[index], "style": "font-weight:bold"})
        children.append(describe_child(child))

    is_column = isinstance(widget, ipywidgets.VBox) or widget.has_trait("selected_index")
    flow = "flex-flow:column" if is_column else "flex-flow:row wrap;gap:0 4px"
    if isinstance(widget, ipywidgets.GridBox):
        flow = "display:grid"
    return box(*children, style=f"{flow};{inline_css(widget)}", classes=_page_classes(widget))


def _page_classes(widget: ipywidgets.Widget) -> list[str]:
    # ipywidgets has no public way to read the classes that `add_class` gives.
    return [name for name in widget._dom_classes if name in _PAGE_CLASSES]  # noqa: SLF001


class _TextOfHtml(HTMLParser):
    """The words of some HTML. A page takes no markup from users, as it might load or run things."""

    _UNSEEN_TAGS = "script", "style"
    _LINE_TAGS = "br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"

    def __init__(self, markup: str) -> None:
        super().__init__()
        self._lines = [""]
        self._is_unseen = False
        self.feed(markup)
        self.close()

    @property
    def text(self) -> str:
        return "\n".join(" ".join(line.split()) for line in self._lines if line.strip())

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_unseen = tag in self._UNSEEN_TAGS
        if tag in self._LINE_TAGS:
            self._lines.append("")

    def handle_endtag(self, tag: str) -> None:
        self._is_unseen = False
        if tag in self._LINE_TAGS:
            self._lines.append("")
        elif tag in ("td", "th"):
            self._lines[-1] += " "

    def handle_data(self, data: str) -> None:
        if not self._is_unseen:
            self._lines[-1] += data
