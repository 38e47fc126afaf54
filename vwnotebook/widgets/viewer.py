"""`Viewer`, the widget that shows a View in a notebook.

SceneWidget has the synced traits, and this owns the objects that do the work. A ReportHandler
applies what the browser reports, and a StateSender sends it what has changed. Both use a
PixelInspector and a ViewerStill, and reach the View through its ViewParts.
"""

import sys
from collections.abc import Sequence
from typing import Any

import ipywidgets
import traitlets

from ..fields import changes
from ..fields.field import suggestion
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node
from ..transforms import Array
from ..view.page import Control, PageBuilder, PageSource
from ..view.page.builder import beside
from ..view.view import View
from ..view.wire.camera import resettable_fields
from ..view.wire.grabs import NodeDragLink
from .display_setting import displays_html
from .marimo_display import to_marimo
from .pages import new_page
from .pixel_inspector import PixelInspector
from .report_handler import ReportHandler
from .scene_delivery import send_held_scenes, send_held_scenes_soon
from .scene_widget import REPORT_TRAITS, SceneWidget
from .state_sender import StateSender
from .still import display_with_stills
from .sync.resource_sender import ResourceSender
from .sync.sender import sender
from .viewer_still import ViewerStill

VIEW_OPENED = object()
"""The source of the change that is published when a new view opens."""


class Viewer(View, SceneWidget):
    """A live view of a scene, as a widget.

        vw.Viewer(scene, camera, size=(400, 300))

    Drag to orbit, right-drag to zoom, Shift-drag to pan, and Alt-click to explain a pixel. With no
    `size`, the view fills the cell's width. It closes when its cell is run again.

    Parameters
    ----------
    scene : Node or geometry
        What to show.
    camera : Camera, optional
        The camera to look through. The default is the scene's first, or one that frames the scene.
    **fields
        Values for the other fields, which are listed below, or for ipywidgets' such as `layout`.
    """

    _controls = traitlets.Instance(ipywidgets.Widget, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )

    _is_connected = False  # whether `_connect` has run
    _container: ipywidgets.Widget | None = None  # what is displayed in place of the bare view

    def __init__(
        self, scene: Node | Geometry, camera: Camera | None = None, **fields: object
    ) -> None:
        trait_names = self.trait_names()
        for name in fields:
            if name not in trait_names:
                raise TypeError(f"Viewer has no field {name!r}{suggestion(name, trait_names)}")
        view_names = View.class_trait_names()
        view_fields: dict[str, Any] = {name: fields[name] for name in view_names if name in fields}
        widget_traits = {name: fields[name] for name in fields if name not in view_names}

        View.__init__(self, scene, camera, **view_fields)
        self._view_parts = self._get_parts()
        self._start_renderer()  # This may fail, so it comes before anything that must be released.
        bundle = self._acquire_bundle()
        self._connect(ResourceSender(self._publish) if bundle is None else bundle.resources)
        with sender.locked():
            self._send_state_now()  # This state goes in the message that opens the widget.
            SceneWidget.__init__(self, _bundle=bundle, **widget_traits)

        send_held_scenes_soon([self._state_sender.delivery])
        self._close_with_cell()

    def still(self) -> Frame:
        """Return the picture to leave in the notebook, for when there is no kernel.

        Unless the user has dragged the camera, this also makes the camera's present state the one
        that the reset button restores.
        """
        camera_link = self._view_parts.get_camera_link()
        if not camera_link.was_dragged:
            camera_link.home = resettable_fields(self.camera)
            self._on_state_changed()
        return self._state_sender.delivery.draw_still()

    def outline(self, nodes: Sequence[Node] = (), box: Array | None = None) -> None:
        """Draw a box over the live picture, or with no arguments, remove it.

        Parameters
        ----------
        nodes : sequence of Node
            The nodes from a child of the scene down to the one in whose space the box is.
        box : (2, 3) array, optional
            The box's lowest and highest corner. The default of None draws no box.
        """
        self._state_sender.set_outline(nodes, box)

    def _mark_segments_(self, segments: Array) -> None:
        """Draw (n, 2, 3) lines of the world over the live picture. It is for our own widgets."""
        self._state_sender.set_marks(segments)

    def display_in(self, box: ipywidgets.Widget, controls: ipywidgets.Widget | None = None) -> None:
        """Have a box displayed in place of the view, and closed along with it.

        Parameters
        ----------
        box : ipywidgets.Box
            A box that holds the view.
        controls : widget, optional
            Controls in that box. If the view is put in another box, it draws them beside itself.
        """
        self._container = box
        self._controls = controls

    def close(self) -> None:
        """Take the view off the page, and release its scene, handlers, widgets and GPU buffers."""
        # At exit, widgets are closed after threads have been stopped, perhaps holding a lock.
        if self._is_closed or sys.is_finalizing():
            return
        if not self._is_connected:  # `__init__` has failed, so there is no widget.
            View.close(self)
            return

        self._inspector.dismiss()
        with sender.locked():
            View.close(self)
            SceneWidget.close(self)
            self._state_sender.close()
            if self._bundle is not None:
                self._bundle.release()

        container = self._container
        self._container = None
        self._controls = None
        if container is not None:
            container.close()

    # Opening

    def _start_renderer(self) -> None:
        """Start the renderer. If that fails, close the View, so that it follows no more changes."""
        try:
            self._view_parts.renderer.start()
        except BaseException:
            View.close(self)
            raise

    def _connect(self, resources: ResourceSender) -> None:
        """Make the objects that link the View to a browser, and route the reports to them."""
        node_drags = NodeDragLink()
        self._inspector = PixelInspector(self._on_state_changed)
        self._viewer_still = ViewerStill(
            self,
            draw=self.still,
            get_scene_notes=lambda: self.scene.notes,
            get_alt_text=lambda: self._description_of(self.draw_list),
            on_change=self._on_state_changed,
            on_picture=lambda png: self._state_sender.delivery.set_poster(png),
        )
        self._state_sender = StateSender(
            self,
            self._view_parts,
            inspector=self._inspector,
            still=self._viewer_still,
            node_drags=node_drags,
            resources=resources,
            publish=self._publish,
        )
        reports = ReportHandler(
            self,
            self._view_parts,
            inspector=self._inspector,
            still=self._viewer_still,
            node_drags=node_drags,
            state_sender=self._state_sender,
        )
        self._is_connected = True

        self.on_msg(lambda _widget, event, buffers: reports.on_event(event, buffers))
        self.observe(lambda change: reports.on_report(change.name, change.new), list(REPORT_TRAITS))
        self.observe(_announce_opening, "comm")

    # Displaying

    def _ipython_display_(self) -> None:
        if self._is_closed:
            print(repr(self))
            return
        # In HTML a view brings its own controls, which its container would repeat.
        display_with_stills(self if displays_html() else self._container or self, repr(self))
        send_held_scenes([self._state_sender.delivery])

    def _display_(self) -> object:
        """Return what marimo displays for the view."""
        send_held_scenes([self._state_sender.delivery])
        return to_marimo(self._container or self)

    # Pages

    def _create_page(self) -> PageBuilder:
        return new_page()

    def _page_source_through_(self, camera: Camera) -> PageSource:
        """Return what a page needs to show the view through a camera. It is for our own widgets."""
        return self._page_source(camera)

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        view = super()._describe_for_page_(page)
        return view if self._controls is None else beside(view, page.describe(self._controls))

    # Sending

    def _send_state_now(self) -> None:
        """Send the view's state now, rather than in the next flush."""
        self._state_sender.send()

    def _on_state_changed(self) -> None:
        if self._is_connected:
            self._state_sender.request_send()

    def _on_picture_changed(self) -> None:
        if self._is_connected:
            self._inspector.mark_stale()
            self._viewer_still.mark_stale()
            self._state_sender.delivery.set_poster(None)
            self._state_sender.request_send()


def _announce_opening(comm_change: traitlets.Bunch) -> None:
    """Notify any sliders that were made for a view's camera before the view was."""
    if comm_change.new is not None:
        changes.publish(VIEW_OPENED, names=())
