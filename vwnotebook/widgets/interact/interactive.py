"""`Interactive`: a live view that follows a function of some controls."""

import io
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from types import MappingProxyType
from typing import Any, Self

import ipywidgets
from traitlets import Bunch

from ... import hosts
from ...drawlist.draw_list import DrawList
from ...drawlist.framing import first_camera
from ...drawlist.headlight import Headlight
from ...fields import values as checks
from ...fields.field import Field, suggestion
from ...fields.values import Color
from ...geometry.directions import side_or_vector
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene_arguments import KEYWORDS, check_camera_or_direction
from ...view.page import Control, PageBuilder, PageSource
from ...view.page.builder import beside
from ...view.protocol import State
from ...view.view import View
from ...view.wire.camera import CameraLink
from ..controls.boxes import Box
from ..controls.view_controls import ViewControls, view_with_panels
from ..display_setting import displays_html
from ..still import capturing_output
from ..sync.resource_sender import ResourceSender
from ..sync.sender import sender
from ..viewer import Viewer
from .keywords import PAGE_FIELDS, split_keywords
from .page import add_states, disable_stray_controls
from .parameters import Parameter, make_parameters
from .restoring import SavedScene, discarding_output
from .scene_function import SceneFunction
from .sharing import DeduplicatingSender, SteadyDrawList


class Interactive(Viewer):
    """A live view of what a function returns, with a control for each of its parameters.

        view = vw.Interactive(lambda radius: vw.Cone(radius), radius=(0.1, 2.0))
        view.set(radius=0.5).snapshot()

    It is what `interact` returns. Made directly, it appears only where you display it.

    Parameters
    ----------
    function : callable
        It returns one thing that `show` takes, or a (positions, faces) pair.
    **keywords
        A keyword that names a parameter chooses its control, as for `interact`. Any other
        is a keyword of `show`, or one of the fields below.
    """

    page_megabytes = Field(
        8, checks.positive, "The most that the precomputed results may add to a web page, in MB."
    )
    page_seconds = Field(
        15, checks.positive, "About how long precomputing a page may take, in seconds."
    )

    _parameters: tuple[Parameter, ...] = ()
    _calling_thread: threading.Thread | None = None  # the one that holds `_call_lock`
    _control_row: Box | None = None
    _has_picture_changed = False  # since the last call began
    _is_outdated = False  # whether a control has changed since the last call began
    _displaying_run: object = None  # the run of a cell in which `interact` has displayed the view

    def __init__(self, function: Callable[..., object], /, **keywords: Any) -> None:
        abbreviations, options = split_keywords(function, keywords)
        style = {name: options.pop(name) for name in KEYWORDS & options.keys()}
        limits = {name: options.pop(name) for name in PAGE_FIELDS if name in options}
        camera = options.pop("camera", None)
        direction = options.pop("direction", None)
        check_camera_or_direction(camera, direction)
        self._first_direction = None if direction is None else side_or_vector(direction)
        has_panels = options.pop("controls", False)
        self._make_scene = SceneFunction(function, style, options.pop("root", None))
        self._backgrounds: dict[str, Color] = {}
        self._call_lock = threading.Lock()

        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._parameters = tuple(make_parameters(function, abbreviations))
            self._shown_values = self.values
            printed = io.StringIO()
            on_failure.callback(lambda: print(printed.getvalue(), end=""))
            # In a notebook, the text goes under the view, where the next call's will replace it.
            with redirect_stdout(printed if hosts.current().in_cell else sys.stdout):
                scene = self._make_scene(self._shown_values)
            self._needs_framing = camera is None
            size = checks.pixel_size(options.get("size", View.size.default_value))
            super().__init__(scene, camera or self._first_camera(scene, size), **options)
            self.update(**limits)
            self._lay_out(has_panels)
            on_failure.pop_all()

        # In a page the text could not follow the controls, and would soon be wrong.
        if printed.getvalue() and not displays_html():
            self._view_parts.console.append_text(printed.getvalue())
        for parameter in self._parameters:
            parameter.source.observe(self._on_control_changed, parameter.observed_trait)

    @property
    def controls(self) -> Mapping[str, ipywidgets.Widget]:
        """The widget of each parameter that has one, by the parameter's name."""
        controls = {item.name: item.source for item in self._parameters if item.has_control}
        return MappingProxyType(controls)

    @property
    def values(self) -> dict[str, Any]:
        """The values that the controls now give the function, by the parameters' names."""
        return {parameter.name: parameter.value for parameter in self._parameters}

    def set(self, /, **values: object) -> Self:
        """Move some controls, and call the function once. This needs no browser.

        If the function fails, its error is shown under the view, and is raised here too.

        Parameters
        ----------
        **values
            The new values, by the parameters' names. A menu takes an option's value or its label.
            If any is refused, no control moves. With none, the function is just called again.

        Returns
        -------
        Self
            This view, so that `snapshot` can follow.
        """
        if self._is_closed:
            raise ValueError("this view is closed, which happens when its cell is run again")
        parameters = {parameter.name: parameter for parameter in self._parameters}
        for name in values.keys() - parameters.keys():
            raise TypeError(f"there is no parameter {name!r}{suggestion(name, parameters)}")
        assignments = [
            (parameters[name].source, *parameters[name].assignment_for(value))
            for name, value in values.items()
        ]

        def move_controls() -> None:
            for source, trait_name, value in assignments:
                setattr(source, trait_name, value)

        if self._calling_thread is threading.current_thread():  # The call that is running follows.
            move_controls()
            return self
        try:
            with self._holding_picture(), self._reporting_errors():
                move_controls()
                self._show_present_values()
        finally:  # Another thread may have moved a control meanwhile.
            self._follow_controls()
        return self

    def __call__(self, /, *arguments: object, **keywords: object) -> object:
        """Call the function itself, whose name this view has if `interact` was its decorator."""
        return self._make_scene.function(*arguments, **keywords)

    def close(self) -> None:
        """Take the view and its controls off the page. Widgets that you made stay open."""
        if sys.is_finalizing():
            return
        parameters, self._parameters = self._parameters, ()
        for parameter in parameters:
            with suppress(ValueError, KeyError):  # `__init__` may have failed before it observed.
                parameter.source.unobserve(self._on_control_changed, parameter.observed_trait)
        if self._control_row is not None:  # A box would close the user's widgets too.
            self._control_row.children = ()
        super().close()
        for parameter in parameters:
            parameter.close()
        self._shown_values = {}
        if "_make_scene" in vars(self):
            self._make_scene.release_scene()

    # Calling the function

    def _on_control_changed(self, _change: Bunch) -> None:
        self._is_outdated = True
        self._follow_controls()

    def _follow_controls(self) -> None:
        """Call the function with the latest values, unless a call that is running will do so."""
        while self._is_outdated and not self._is_closed and not self._call_lock.locked():
            console = self._view_parts.console
            with self._holding_picture(), console.capture(lambda: capturing_output() is not None):
                self._show_present_values()

    def _show_present_values(self) -> None:
        """Show the function's scene. If it fails, put back what it has edited, and raise."""
        self._is_outdated = False
        self._has_picture_changed = False
        self._view_parts.console.clear()
        values = self.values
        try:
            scene = self._make_scene(values)
        except BaseException:
            if self._has_picture_changed:
                with suppress(Exception):
                    self._make_scene(self._shown_values)
            raise

        self._shown_values = values
        if self._needs_framing:
            self.update(scene=scene, camera=self._first_camera(scene, self.size))
        elif scene is not self.scene:
            self.update(scene=scene, camera=self.camera)

    @contextmanager
    def _holding_picture(self) -> Iterator[None]:
        """Let one thread call the function, and send nothing of a scene that is half edited."""
        if self._calling_thread is threading.current_thread():
            raise RuntimeError("the function of an interactive view cannot export that view")
        with self._call_lock:
            try:
                self._calling_thread = threading.current_thread()
                with sender.locked():
                    self._state_sender.is_paused = True
                yield
            finally:
                self._calling_thread = None
                self._state_sender.is_paused = False
                self._on_state_changed()
        sender.flush_if_due()

    def _first_camera(self, scene: Scene, size: tuple[int, int]) -> Camera:
        """Return a scene's default camera. If it has no shapes, the next scene is framed too."""
        draw_list = DrawList(scene)
        placements, _ = draw_list.placements_in_order()
        self._needs_framing = not (placements.meshes or placements.splats)
        return first_camera(placements, size, draw_list.colorbars, self._first_direction)

    # What this changes in a Viewer

    def _create_draw_list(self, scene: Scene, headlight: Headlight, with_hidden: bool) -> DrawList:
        return SteadyDrawList(scene, headlight, self._backgrounds, with_hidden)

    def _connect(self, resources: ResourceSender) -> None:
        super()._connect(DeduplicatingSender(resources))

    def _on_picture_changed(self) -> None:
        self._has_picture_changed = True
        super()._on_picture_changed()

    def _publish(self, state: State) -> None:
        """Send state, without the tables of a new scene that the browser has just so already."""
        published = self._published

        def is_known_table(name: str) -> bool:
            is_unpatched = published.get(f"{name}_patches") == 0 and not published[f"{name}_recent"]
            return is_unpatched and published[name] == state[name]

        super()._publish({name: state[name] for name in state if not is_known_table(name)})

    # Pages

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        saved_scene = SavedScene(self.draw_list, self.camera)
        make_scene = self._make_scene.copy()
        camera_link = CameraLink(self.camera)
        own_source = self._page_source()

        def source_of(scene: Scene) -> PageSource:
            draw_list = self._create_draw_list(scene, self._headlight, with_hidden=False)
            state = self._browser_state(draw_list, camera_link)
            state["_clock"] = own_source.view_state["_clock"]
            return own_source._replace(draw_list=draw_list, view_state=state)

        def call_with_shown_values() -> None:
            with suppress(Exception):
                make_scene(self._shown_values)

        try:
            with (
                self._holding_picture(),
                discarding_output(),
                saved_scene.restoring(call_with_shown_values),
            ):
                control, states = add_states(
                    page,
                    self._parameters,
                    make_scene,
                    source_of,
                    max_bytes=self.page_megabytes * 1e6,
                    max_seconds=self.page_seconds,
                )
        finally:
            self._follow_controls()

        first_state = states[0] if states else page.encode_view(self._page_source())
        body = view = page.add_view(first_state, self.scene.name)
        if self._panels is not None:
            body = beside(view, page.describe(self._panels))
            disable_stray_controls(body, states)
        return control | {"view": view["view"], "body": body}

    # Displaying

    def _lay_out(self, has_panels: bool) -> None:
        """Put the controls above the view, where an error under it cannot move them."""
        self._control_row = Box(
            *self.controls.values(), flex_flow="row wrap", grid_gap="2px 16px", align_items="center"
        )
        self._panels = ViewControls(self) if has_panels else None
        body = self if self._panels is None else view_with_panels(self, self._panels)
        self.display_in(_Container(self, self._control_row, body), self._control_row)

    def _display_now(self) -> None:
        """Display the view, and have it not appear again as the value of the same cell."""
        host = hosts.current()
        if not host.in_cell and not host.in_callback:
            return
        if isinstance(host, hosts.marimo.MarimoHost):
            sys.modules["marimo"].output.append(self._display_())
        else:
            self._ipython_display_()
            self._displaying_run, _ = host.running_cell

    def _ipython_display_(self) -> None:
        run, _ = hosts.current().running_cell
        if run is None or run != self._displaying_run:
            super()._ipython_display_()


class _Container(Box):
    """The column of an interactive view's controls and the view. A page shows it as the view."""

    def __init__(self, view: Interactive, *children: ipywidgets.Widget) -> None:
        self._view = view
        self.add_class("vw-beside")  # This tells the view that its controls are shown already.
        super().__init__(*children, flex_flow="column", grid_gap="4px")

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        return page.describe(self._view)
