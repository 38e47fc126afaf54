"""A view's still: the picture that it leaves in the notebook, for when there is no kernel."""

import copy
from collections.abc import Callable
from typing import Literal

import ipywidgets

from ..frame import Frame
from .still import Still


class ViewerStill:
    """Keeps the picture that a view leaves in its notebook up to date.

    The kernel draws it when the view's cell ends. When it becomes stale, the browser sends a new
    one as soon as the view is at rest, so that the kernel need not draw again. That PNG is also
    passed to `on_picture`.
    """

    def __init__(
        self,
        widget: ipywidgets.Widget,
        draw: Callable[[], Frame],
        get_scene_notes: Callable[[], tuple[str, ...]],
        on_change: Callable[[], None],
        get_alt_text: Callable[[], str],
        on_picture: Callable[[bytes], None] = lambda png: None,
    ) -> None:
        self.status: Literal["none", "fresh", "stale"] = "none"
        """Whether there is a still, and whether the browser is to send a new one."""
        self.received_count = 0
        """The number of pictures that browsers have sent."""
        self._draw = draw
        self._get_scene_notes = get_scene_notes
        self._on_change = on_change
        self._on_picture = on_picture
        self._still = Still(widget, self._draw_with_notes, self._request_from_browser, get_alt_text)

    @property
    def css_class(self) -> str:
        """The CSS class by which the live view finds its still and hides it."""
        return self._still.css_class

    def mark_stale(self) -> None:
        """Record that the picture has changed since the still was made, if one was."""
        if self.status != "none":
            self.status = "stale"

    def receive_picture(self, png: bytes) -> None:
        """Put a picture from the browser in the notebook."""
        self._still.show_picture(png, self._get_scene_notes())
        self.received_count += 1
        self._on_picture(png)
        self._on_change()

    def _draw_with_notes(self) -> Frame:
        """Draw the still in the kernel, and give it the scene's notes as well as its own."""
        try:
            frame = copy.copy(self._draw())
        except KeyboardInterrupt:
            self._request_from_browser()
            raise
        self.status = "fresh"
        self._on_change()
        frame.notes = tuple(dict.fromkeys(self._get_scene_notes() + frame.notes))
        return frame

    def _request_from_browser(self) -> None:
        self.status = "stale"
        self._on_change()
