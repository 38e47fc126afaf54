"""Stills: the pictures and tables that widgets leave in a notebook, for when there is no kernel."""

import functools
import math
import time
import uuid
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import anywidget
import ipywidgets
import numpy as np
from traitlets import Bunch

from .. import hosts
from ..drawlist.render_view import RenderView
from ..frame import Frame
from ..render.picture import render_frame
from ..view.protocol import MimeBundle
from .closing import open_widgets
from .display_setting import displays_html
from .html_output import display_as_html
from .pages import shown_children
from .still_output import StillOutput

_REFRESH_DELAY = 1.0  # seconds without a change, after which a still is made again
_MAX_FRAGMENTS = 50e6  # about a second of drawing
_ANTIALIAS_COST = 4  # how many times as many fragments an antialiased picture has
_MAX_DOWNSCALE = 5  # the most by which a costly still's width and height are divided
_MIN_CLIP_W = 1e-30  # It avoids a division by zero for a shape in the plane of the eye.

_stills: dict[ipywidgets.Widget, "Still"] = {}  # for each open widget that has one
_captured_stills: "weakref.WeakKeyDictionary[ipywidgets.Output, _CapturedStills]" = (
    weakref.WeakKeyDictionary()
)


class Still:
    """A widget's still. It has a cell output of its own, which is hidden while the widget is live.

    `render` returns the contents. If `request_from_browser` is given, it is called instead inside
    a widget's callback, and the picture that the browser sends must be passed to `show_picture`.
    """

    def __init__(
        self,
        widget: ipywidgets.Widget,
        render: Callable[[], Frame | MimeBundle],
        request_from_browser: hosts.Job | None = None,
        get_alt_text: Callable[[], str] = lambda: "A picture of the 3D scene",
    ) -> None:
        unique_id = uuid.uuid4().hex
        self.css_class = f"vw-still-{unique_id}"
        """The CSS class of the still."""
        self.live_class = f"vw-live-{unique_id}"
        """The CSS class that the live widget must have, so that the still is hidden."""
        self._widget = widget
        self._render = render
        self._get_alt_text = get_alt_text
        self._request_from_browser = request_from_browser
        self._outputs: list[StillOutput] = []
        self._refresh_time: float | None = None

        _stills[widget] = self
        widget.observe(self._on_comm_changed, "comm")
        for container_class in ipywidgets.Box, ipywidgets.Output:
            hosts.current().on_display(container_class, _on_container_displayed)
        if displays_html():
            hosts.current().replace_display(ipywidgets.Box, _display_container_as_html)

    @property
    def alt_text(self) -> str:
        """The words that stand for the picture."""
        return self._get_alt_text()

    def render(self) -> Frame | MimeBundle:
        """Return the contents as they are now."""
        return self._render()

    def reserve_output(self, live_class: str = "") -> StillOutput | None:
        """Add an output to the running cell now, and fill it in when the cell ends.

        It is hidden while an element of the `live_class` is shown, which by default is the widget.
        Return the output, or None if the host can show only text.
        """
        css_class = f"vw-still-{uuid.uuid4().hex}" if live_class else self.css_class
        placeholder = hosts.current().display({"text/html": f'<div class="{css_class}"></div>'})
        if not placeholder:
            return None

        output = StillOutput(placeholder, css_class, live_class or self.live_class)
        self.take_over(output)
        return output

    def take_over(self, output: StillOutput) -> None:
        """Fill an output from now on, which another widget's still may have filled before."""
        output.owner = self
        self._outputs.append(output)
        if self._request_from_browser is not None and hosts.current().in_callback:
            self._request_from_browser()
        else:
            hosts.current().after_cell(functools.partial(self._fill, [output]))

    def show_picture(self, png: bytes, notes: tuple[str, ...]) -> None:
        """Put a PNG in each of the still's outputs."""
        for output in self._outputs:
            if output.owner is self:
                output.show_picture(png, notes, self._get_alt_text())

    def invalidate(self) -> None:
        """Have the contents made again, once the widget has stopped changing."""
        if not self._outputs:
            return

        is_scheduled = self._refresh_time is not None
        self._refresh_time = time.monotonic() + _REFRESH_DELAY
        if not is_scheduled:
            self._refresh_when_due()

    def _refresh_when_due(self) -> None:
        host = hosts.current()
        refresh_time = self._refresh_time
        delay = 0.0 if refresh_time is None else refresh_time - time.monotonic()
        if delay > 0:
            host.call_later(delay, self._refresh_when_due)
            return

        self._refresh_time = None
        # Drawing may take a second, during which the timer's thread could send nothing.
        host.call_soon(functools.partial(self._fill, self._outputs))

    def _fill(self, outputs: list[StillOutput]) -> None:
        """Make the contents, and put them in those of the outputs that are still this one's."""
        outputs = [output for output in outputs if output.owner is self]
        if self._widget.comm is None or not outputs:
            return

        contents = self._render()
        for output in outputs:
            if isinstance(contents, Frame):
                png, alt = contents._repr_png_(), self._get_alt_text()
                output.show_picture(png, contents.notes, alt, repr(contents))
            else:
                output.show_html(contents)

    def _on_comm_changed(self, _change: Bunch) -> None:
        if self._widget.comm is None:  # The widget has closed.
            _stills.pop(self._widget, None)


class _CapturedStills:
    """The stills of the widgets that an Output widget has captured, as under `interact`.

    A notebook does not save what is in an Output, so these stills go among the cell's own outputs.
    """

    def __init__(self, output_widget: ipywidgets.Output) -> None:
        self._live_class = f"vw-live-{uuid.uuid4().hex}"
        self._output_widget = weakref.ref(output_widget)
        self._stills: list[Still] = []
        self._outputs: list[StillOutput] = []
        self._capturing_run: object = None  # the run of a cell or callback that displayed them
        self._reserving_run: object = None  # the run of a cell that holds the outputs
        output_widget.add_class(self._live_class)

    def add(self, stills: list[Still]) -> None:
        """Record what was just displayed. It replaces what an earlier cell or callback did."""
        host = hosts.current()
        run, _ = host.running_cell
        if run != self._capturing_run:
            self._capturing_run = run
            self._stills = []
            if host.in_cell:
                until_cell_ends = ExitStack()
                until_cell_ends.enter_context(host.diverting(self._on_display))
                host.after_cell(until_cell_ends.close)
                host.after_cell(self._reserve_outputs_if_none)

        for still in stills:
            if still in self._stills:
                continue
            index = len(self._stills)
            if index < len(self._outputs):
                still.take_over(self._outputs[index])
            self._stills.append(still)

    def reserve_outputs(self) -> None:
        """Give each still an output of the running cell, outside the Output's `with` block."""
        host = hosts.current()
        run, _ = host.running_cell
        if run == self._reserving_run:
            return

        self._reserving_run = run
        outputs = [still.reserve_output(self._live_class) for still in self._stills]
        self._outputs = [output for output in outputs if output is not None]
        host.before_rerun(self._outputs.clear, or_deletion=True)

    def _reserve_outputs_if_none(self) -> None:
        """Reserve outputs if an earlier cell displayed the Output while it held no stills."""
        if not self._outputs:
            self.reserve_outputs()

    def _on_display(self, bundle: MimeBundle | None) -> bool:
        """Forget the stills if the Output is cleared. Return False, so that the message goes on."""
        if bundle is None and capturing_output() is self._output_widget():
            self._stills = []
        return False


def display_with_stills(widget: ipywidgets.Widget, text: str) -> None:
    """Display a widget, and then the still of each view in it. A terminal gets only `text`."""
    if displays_html():
        _display_as_html(widget, text)
        return

    # anywidget's bundle has what Colab needs to know about a widget that is not its own.
    bundle, metadata = anywidget.AnyWidget._repr_mimebundle_(widget) or ({}, {})
    if hosts.current().display(bundle | {"text/plain": text}, metadata) is None:
        print(text)
    elif not _record_if_captured(widget):
        _reserve_outputs(widget)


def capturing_output() -> ipywidgets.Output | None:
    """Return the Output widget whose `with` block the caller is in, or None."""
    for widget in open_widgets():
        if isinstance(widget, ipywidgets.Output) and widget.msg_id:
            return widget
    return None


def _display_as_html(widget: ipywidgets.Widget, text: str) -> None:
    def render_stills() -> list[tuple[str, Frame | MimeBundle]]:
        stills = _stills_in(widget, only_shown=True)
        return [(still.alt_text, still.render()) for still in stills]

    display_as_html(widget, text, render_stills, is_captured=capturing_output() is not None)
    # The kernel does not know what an Output has captured, and whatever runs the notebook does.
    for leaf in _leaf_widgets(widget, only_shown=True):
        if isinstance(leaf, ipywidgets.Output):
            hosts.current().display(leaf._repr_mimebundle_())


def _display_container_as_html(container: ipywidgets.Widget) -> bool:
    """Display a user's Box as HTML if the setting asks and it holds our widgets. Return whether."""
    displays_itself = type(container).__module__.startswith("vwnotebook.") and hasattr(
        container, "_ipython_display_"
    )
    if displays_itself or not displays_html() or not _stills_in(container):
        return False
    _display_as_html(container, type(container).__name__)
    return True


def _record_if_captured(widget: ipywidgets.Widget) -> bool:
    """If a widget is being displayed into an Output, record its stills and return True."""
    output_widget = capturing_output()
    if output_widget is None:
        return False

    if stills := _stills_in(widget):
        if output_widget not in _captured_stills:
            _captured_stills[output_widget] = _CapturedStills(output_widget)
        _captured_stills[output_widget].add(stills)
    return True


def _reserve_outputs(widget: ipywidgets.Widget) -> None:
    """Give an output to each still in a widget, and to those that its Outputs have captured."""
    for still in _stills_in(widget):
        still.reserve_output()
    for leaf in _leaf_widgets(widget):
        if leaf in _captured_stills:
            _captured_stills[leaf].reserve_outputs()


def _on_container_displayed(container: ipywidgets.Widget) -> None:
    """Leave the stills of the views in a user's Box or Output, when the cell has ended."""
    leaves_stills_itself = type(container).__module__.startswith("vwnotebook.")
    if leaves_stills_itself or displays_html() or _record_if_captured(container):
        return
    if hosts.current().in_cell:
        hosts.current().after_cell(functools.partial(_reserve_outputs, container))


def _stills_in(widget: ipywidgets.Widget, *, only_shown: bool = False) -> list[Still]:
    """Return the stills of the 3D views in a widget, or with none, those of its slider panels."""
    all_leaves = dict.fromkeys(_leaf_widgets(widget, only_shown=only_shown))
    leaves = [leaf for leaf in all_leaves if leaf in _stills]
    views = [leaf for leaf in leaves if not isinstance(leaf, ipywidgets.Box)]
    # Beside a picture, a panel's values are only clutter.
    return [_stills[leaf] for leaf in views or leaves]


def _leaf_widgets(
    widget: ipywidgets.Widget, *, only_shown: bool = False
) -> Iterator[ipywidgets.Widget]:
    """Yield the widgets in a box, at any depth. A box that has a still counts as a leaf."""
    if isinstance(widget, ipywidgets.Box) and widget not in _stills:
        for child in shown_children(widget).values() if only_shown else widget.children:
            yield from _leaf_widgets(child, only_shown=only_shown)
    else:
        yield widget


def render_still(get_render_view: Callable[..., RenderView], antialias: bool) -> Frame:
    """Draw a view's still. It is coarser if shapes overlap so much that the cell would wait.

    `get_render_view` takes an optional (width, height), and returns what to draw at that size.
    """
    render_view = get_render_view()
    cost = _estimate_fragments(render_view) / _MAX_FRAGMENTS
    if cost <= 1:
        return render_frame(render_view, antialias and cost * _ANTIALIAS_COST <= 1)

    width, height = render_view.size
    downscale = min(math.sqrt(cost), _MAX_DOWNSCALE)
    coarse_size = math.ceil(width / downscale), math.ceil(height / downscale)
    coarse = render_frame(get_render_view(coarse_size))
    color = np.asarray(coarse.image.resize(render_view.size))
    far_depth = np.ones((height, width))
    return Frame(color, far_depth, coarse.notes)


def _estimate_fragments(render_view: RenderView) -> float:
    """Return the total area in pixels of the shapes' bounding spheres, as they are projected."""
    volumes = render_view.placements.volumes
    width, height = render_view.size
    world_to_clip = render_view.projection_matrix @ render_view.view_matrix

    homogeneous_centres = np.insert(volumes.centres, 3, values=1, axis=1)
    clip_w = np.abs(homogeneous_centres @ world_to_clip[3]).clip(min=_MIN_CLIP_W)
    pixel_radii = volumes.radii * render_view.projection_matrix[1, 1] * height / 2 / clip_w
    return float(np.minimum(np.pi * pixel_radii**2, width * height).sum())
