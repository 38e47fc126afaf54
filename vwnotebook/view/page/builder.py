"""Gathering views and controls into the state of one page.

A page is a tree of controls, as js/src/parts/sheet.ts draws them, in which views are leaves. Each
control is a dictionary with a "kind", for which js/src/page/page.ts has a function.
"""

import base64
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ...frame import Frame
from ...scene.source_files import source_files
from ..descriptions import without_folders
from ..wire.protocol import State
from ..wire.scene import MEGABYTE
from ..wire.store import Store
from .view_state import PageSource, encode_view, panel_state

MAX_BYTES = 128 * MEGABYTE  # The state is one string, and browsers limit the length of those.

Control = dict[str, Any]
"""The JSON that describes one control of a page."""


class PageBuilder:
    """The state of a page, while it is being put together.

    A class says how it appears in a page with a method `_describe_for_page_(page)`, which returns
    a control. `describe_other` does that for objects that have no such method.
    """

    def __init__(
        self, describe_other: Callable[[Any, "PageBuilder"], Control] | None = None
    ) -> None:
        self.store = Store()
        """The meshes and textures of all the page's views. What they share is stored once."""
        self.values: State = {}
        """The rest of the state. Each value is JSON or bytes."""
        self.titles: list[str] = []
        """A name for each view or figure, from which the page gets its title."""
        self.model_files: list[Path] = []
        """The files that the scenes were loaded from, which the page must not overwrite."""
        self._describe_other = describe_other
        self.view_count = 0
        """How many views and figures the page has. Each is known by its index among them."""

    def describe(self, thing: object) -> Control:
        """Return the control that stands for an object, and add any views in it to the page."""
        if hasattr(thing, "_describe_for_page_"):
            control: Control = thing._describe_for_page_(self)
            return control
        if self._describe_other is None:
            raise TypeError(f"a page cannot show a {type(thing).__name__}")
        return self._describe_other(thing, self)

    def encode_view(self, source: PageSource) -> State:
        """Return the state that a view is drawn from, and store its arrays and images."""
        state, size = encode_view(source, self.store)
        _check_size(max(size, self.store.pending_bytes))
        self.model_files += source_files(source.draw_list.scene)
        return state

    def add_view(self, view_state: State, title: str = "") -> Control:
        """Add what `encode_view` has returned to the page, and return the control that shows it."""
        index = self.view_count
        self.view_count += 1
        self.values |= {_view_prefix(index) + key: value for key, value in view_state.items()}
        self.titles.append(title)
        return {"kind": "view", "view": index}

    def add_figure(self, panels: Sequence[PageSource], figure_state: dict[str, Any]) -> Control:
        """Add a figure to the page, and return the control that shows it."""
        state: State = {"_figure": figure_state}
        for index, panel in enumerate(panels):
            state |= panel_state(index, self.encode_view(panel))
        return self.add_view(state, ", ".join(filter(None, figure_state["titles"])) or "figure")

    def view_state(self, index: int) -> dict[str, Any]:
        """Return the state of a view that has been added."""
        prefix = _view_prefix(index)
        keys = [key for key in self.values if key.startswith(prefix)]
        return {key.removeprefix(prefix): self.values[key] for key in keys}

    def to_json(self, value: object) -> object:
        """Return a value as JSON. Bytes go in the page's state, and a reference comes back."""
        if not isinstance(value, bytes):
            return value
        key = f"_buffer{len(self.values)}"
        self.values[key] = value
        return {"_buffer": key}

    @property
    def title(self) -> str:
        """A title for the whole page."""
        return (
            ", ".join(dict.fromkeys(map(without_folders, filter(None, self.titles)))) or "controls"
        )

    def finish(self, root: Control) -> State:
        """Return the whole state of the page that shows a control. Call this only once.

        That of a lone view or figure has the same keys as a live one's.
        """
        if root["kind"] == "view":
            prefix = _view_prefix(root["view"])
            state = {key.removeprefix(prefix): value for key, value in self.values.items()}
        else:
            state = self.values | {"_page": root}
        return state | self.store.changed_state()


def box(*children: Control, style: str = "", classes: Sequence[str] = ()) -> Control:
    """Return the control that lays others out. It is a CSS flex box, with any further `style`."""
    return {"kind": "box", "children": list(children), "style": style, "_dom_classes": classes}


def beside(view: Control, *controls: Control) -> Control:
    """Return a box with controls beside a view, or below it where there is little room."""
    return box(view, box(*controls, classes=["vw-sidebar"]), classes=["vw-beside"])


def column(*children: Control) -> Control:
    """Return a box in which controls stand one below another."""
    return box(*children, style="flex-flow:column")


def note(text: str) -> Control:
    """Return the control that shows a remark to the reader."""
    return {"kind": "note", "value": text}


def picture(frame: Frame, description: str) -> Control:
    """Return the control that shows a still picture."""
    png = base64.b64encode(frame._repr_png_()).decode()
    return {"kind": "picture", "value": png, "description": description}


def _view_prefix(index: int) -> str:
    return f"_view{index}:"


def _check_size(size: int) -> None:
    """Raise an error if this many bytes of meshes and textures are too much for a page."""
    if size > MAX_BYTES:
        raise ValueError(
            f"This scene has {size // MEGABYTE:,} MB of meshes and textures, "
            f"and a page takes up to {MAX_BYTES // MEGABYTE} MB. "
            "Hide some of its shapes, or use smaller meshes or textures, or fewer frames."
        )
