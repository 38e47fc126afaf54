"""The base class of the widgets that draw scenes with WebGL."""

import ipywidgets
import traitlets

from .. import hosts
from ..view.page import STATIC, front_end
from .sync.bundle import Bundle
from .sync.publisher import FrontEndWidget

REPORT_TRAITS = "_drag", "_grab", "_hover", "_repeat", "_pause", "_tick", "_compiled"
"""The names of the traits in which a browser reports."""


class SceneWidget(FrontEndWidget):
    """A widget that js/src/index.ts draws. It has the front end's code, and takes its reports."""

    _esm = (STATIC / "stub.js").read_text("utf-8")
    _bundle = traitlets.Instance(Bundle, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )

    # Only the browser writes these. They are traits rather than messages because ipywidgets keeps
    # at most one update of a trait in flight, so that they never queue up.
    _drag = traitlets.Dict().tag(sync=True, echo_update=False)  # a drag of the camera
    _grab = traitlets.Dict().tag(sync=True, echo_update=False)  # a drag of a node
    _hover = traitlets.Dict().tag(sync=True, echo_update=False)  # the pointer's position
    _repeat = traitlets.Dict().tag(sync=True, echo_update=False)  # a key that is held down
    _pause = traitlets.Dict().tag(sync=True, echo_update=False)  # the timeline's state
    _tick = traitlets.Dict().tag(sync=True, echo_update=False)  # a frame that was drawn
    _compiled = traitlets.Dict().tag(sync=True, echo_update=False)  # the GPU's errors in shaders

    def _acquire_bundle(self) -> Bundle | None:
        """Return the Bundle of JavaScript, meshes and textures that the kernel's views share.

        If the host cannot share widgets, give this widget the JavaScript, and return None.
        """
        if hosts.current().shares_widgets:
            return Bundle.acquire()
        self._esm = front_end()
        return None

    def _close_with_cell(self) -> None:
        """Have the widget closed when its cell is run again, or else when it leaves the page."""
        host = hosts.current()
        host.before_rerun(self.close)
        if host.in_callback:  # Under `interact`, for example, no cell is rerun to close it.
            self._close_when_off_page()

    def _close_when_off_page(self) -> None:
        """Close the widget as soon as the browser no longer displays it anywhere."""

        def on_count_changed(change: traitlets.Bunch) -> None:
            if not change.new:
                self.close()

        self._view_count = 0  # This asks ipywidgets to count. It has no public name for that.
        self.observe(on_count_changed, "_view_count")
