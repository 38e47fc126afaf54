"""`Figure`, which shows several panels with titles, one camera and one colour bar."""

import functools
import sys
from collections.abc import Iterable
from pathlib import Path

import traitlets
from numpy.typing import ArrayLike

from ..fields import values
from ..frame import Frame
from ..geometry.directions import side_or_vector
from ..outputs import PathLike
from ..scene.nodes.camera import Camera
from ..scene_arguments import check_camera_or_direction, check_keywords, scene_of
from ..view.descriptions import checked_description
from ..view.figure.grid import PanelGrid
from ..view.page import Control, PageBuilder
from ..view.protocol import Report
from ..view.view import View
from .figure_arguments import checked_columns, checked_titles, panel_sources
from .figure_link import PanelLink
from .marimo_display import to_marimo
from .scene_delivery import SceneDelivery, send_held_scenes, send_held_scenes_soon
from .scene_widget import REPORT_TRAITS, SceneWidget
from .show import load_with_progress_bar
from .still import display_with_stills
from .sync.resource_sender import ResourceSender
from .sync.sender import sender
from .viewer_still import ViewerStill

_OWN_KEYWORDS = (
    "titles",
    "columns",
    "share_camera",
    "share_limits",
    "camera",
    "direction",
    "size",
    "fill",
    "antialias",
    "description",
    "root",
)


class Figure(SceneWidget):
    """Panels side by side, with titles, one camera and one colour bar. It is live in a notebook.

        vw.Figure([vw.Shape(mesh, scalars=s) for s in fields], titles=names, columns=3)

    It closes when its cell is run again.

    Parameters
    ----------
    panels : list
        For each panel, one thing that `show` takes, or a `(positions, faces)` pair.
    titles : list of str, optional
        A line of text for each panel.
    columns : int, optional
        The number of panels in a row. By default up to three stand in one row, and more in a grid
        that is about square.
    share_camera : bool, default True
        Whether all panels have one camera, which frames them all. Dragging any then moves all.
    share_limits : bool, default True
        Whether scalars in the same colour map get limits that span them all, and one colour bar.
        This follows later edits, and does not change the shapes' own `limits`.
    camera : Camera, optional
        The camera to look through. With `share_camera=False`, each panel gets a copy.
    direction : str or 3 floats, optional
        In place of a camera, the side to look from, as for `show`.
    size : (width, height), optional
        The size of the whole figure in pixels. By default it suits the number of panels.
    fill : bool, optional
        Whether the live figure takes the cell's width. By default it does unless it has a `size`.
    antialias : bool, default True
        Whether the live figure and recordings smooth edges.
    description : str, optional
        What the figure shows, in words for screen readers and for the alt text of its picture. The
        default lists the titles.
    root : path, optional
        The folder under which a model's side files may be read, as for `load`.
    **fields
        Keywords as for `show`, such as `look`, `background`, `up`, `colormap` or `limits`. They
        apply to every panel.
    """

    _is_closed = True  # until `__init__` has made what `close` needs

    def __init__(
        self,
        panels: Iterable[object],
        titles: Iterable[object] | None = None,
        columns: int | None = None,
        *,
        share_camera: bool = True,
        share_limits: bool = True,
        camera: Camera | None = None,
        direction: str | ArrayLike | None = None,
        size: tuple[int, int] | None = None,
        fill: bool | None = None,
        antialias: bool = True,
        description: str | None = None,
        root: PathLike | None = None,
        **fields: object,
    ) -> None:
        check_keywords("Figure", fields, _OWN_KEYWORDS)
        sources = panel_sources(panels)
        if camera is not None and not isinstance(camera, Camera):
            raise TypeError(f"camera is a Camera, not a {type(camera).__name__}")
        check_camera_or_direction(camera, direction)
        # The keywords are checked before `scene_of` assigns any to the user's nodes.
        make_grid = functools.partial(
            PanelGrid,
            titles=checked_titles(titles, len(sources)),
            columns=checked_columns(columns, len(sources)),
            size=None if size is None else values.pixel_size(size),
            fill=size is None if fill is None else values.flag(fill),
            antialias=values.flag(antialias),
            description=checked_description(description),
            camera=camera,
            direction=values.Optional(side_or_vector)(direction),
            share_camera=values.flag(share_camera),
            share_limits=values.flag(share_limits),
        )
        load_file = functools.partial(load_with_progress_bar, root=root)
        self._grid = make_grid([scene_of(panel, fields, load_file) for panel in sources])
        self._open_widget()

    @property
    def views(self) -> tuple[View, ...]:
        """The View of each panel, with its `scene`, its `camera` and its handlers."""
        return self._grid.panels

    @property
    def camera(self) -> Camera:
        """The panels' camera, or the first panel's if they differ. Assigning it sets them all."""
        camera: Camera = self.views[0].camera
        return camera

    @camera.setter
    def camera(self, camera: Camera) -> None:
        camera = values.instance_of(Camera)(camera)
        for view in self.views:
            view.camera = camera

    @property
    def titles(self) -> tuple[str, ...]:
        """The title of each panel. A new list of them may be assigned."""
        return self._grid.titles

    @titles.setter
    def titles(self, titles: Iterable[object] | None) -> None:
        self._grid.titles = checked_titles(titles, len(self.views))
        self._on_picture_changed()

    @property
    def description(self) -> str | None:
        """What the figure shows, in words for screen readers. It may be assigned."""
        return self._grid.description

    @description.setter
    def description(self, description: str | None) -> None:
        self._grid.description = checked_description(description)
        self._on_picture_changed()

    @property
    def size(self) -> tuple[int, int]:
        """The (width, height) of the figure's snapshots, in pixels. It may be assigned."""
        return self._grid.size

    @size.setter
    def size(self, size: tuple[int, int]) -> None:
        self._grid.size = values.pixel_size(size)
        self._grid.fill = False
        self._on_picture_changed()

    def snapshot(
        self,
        size: tuple[int, int] | None = None,
        *,
        antialias: bool | None = None,
        scale: float = 1,
    ) -> Frame:
        """Draw the whole figure in NumPy, as one picture.

        Parameters
        ----------
        size : (width, height), optional
            The picture's size in pixels. The default is the figure's `size`.
        antialias : bool, optional
            Whether to smooth edges. By default they are smoothed in every look but the plain one.
        scale : float, default 1
            How many times as wide and as tall to make the picture. It is the same picture with
            more pixels: titles, lines, points, labels and colour bars grow with it.

        Returns
        -------
        Frame
            The picture, which its `save` method writes to a file.
        """
        return self._grid.snapshot(size, antialias, scale)

    def record(
        self,
        path: PathLike,
        seconds: float | None = None,
        *,
        fps: float | None = None,
        size: tuple[int, int] | None = None,
    ) -> Path:
        """Write a GIF or MP4 of the panels' animations and frame handlers, or else of a turntable.

        Parameters
        ----------
        path : path
            The file to write, which must end in .gif or .mp4. MP4 needs the `video` extra.
        seconds : float, optional
            The length, above 0 and below 60. A turntable makes one full turn in this time. The
            default is the length of a Sequence that is playing, or else 4.
        fps : float, optional
            The frames per second, from 1 to 50. The default is that Sequence's, or else 20.
        size : (width, height), optional
            The picture's size in pixels. The default is the figure's `size`.

        Returns
        -------
        Path
            The file that was written.
        """
        return self._grid.record(path, seconds, fps, size)

    def to_html(self, path: PathLike) -> Path:
        """Write one web page that shows a figure to orbit, with no kernel and no network.

        Parameters
        ----------
        path : path
            The file to write, which must end in .html or .htm.

        Returns
        -------
        Path
            The file that was written.
        """
        return self._grid.to_html(path)

    def close(self) -> None:
        """Take the figure off the page, and release its scenes, handlers and GPU buffers."""
        # At exit, widgets are closed after threads have been stopped, perhaps holding a lock.
        if self._is_closed or sys.is_finalizing():
            return
        self._is_closed = True
        for link in self._links:
            link.inspector.dismiss()
        with sender.locked():
            self._grid.close()
            super().close()
            for link in self._links:
                link.state_sender.close()
            if self._bundle is not None:
                self._bundle.release()

    def __repr__(self) -> str:
        if self._is_closed:
            return "Figure(closed)"
        return "Figure(1 panel)" if len(self.views) == 1 else f"Figure({len(self.views)} panels)"

    def _open_widget(self) -> None:
        """Link the panels to a browser, and open the widget with their state."""
        bundle = self._acquire_bundle()
        resources = ResourceSender(self._publish) if bundle is None else bundle.resources
        self._still = ViewerStill(
            self,
            self._draw_still,
            self._scene_notes,
            on_change=self._on_still_changed,
            get_alt_text=lambda: self._grid.alt_text,
        )
        self._links = [
            PanelLink(
                panel,
                index,
                still=self._still,
                resources=resources,
                publish=self._publish,
                on_picture_changed=self._on_picture_changed,
            )
            for index, panel in enumerate(self._grid.panels)
        ]
        self._is_closed = False
        self.on_msg(lambda _widget, event, buffers: self._on_event(event, buffers))
        self.observe(self._on_reports, list(REPORT_TRAITS))
        with sender.locked():  # This state goes in the message that opens the widget.
            self._send_figure_state()
            for link in self._links:
                link.state_sender.send()
            super().__init__(_bundle=bundle)

        send_held_scenes_soon(self._deliveries)
        self._close_with_cell()

    def _on_event(self, event: Report, buffers: list[memoryview]) -> None:
        self._links[event["panel"]].reports.on_event(event, buffers)

    def _on_reports(self, change: traitlets.Bunch) -> None:
        """Pass on what is new in a trait, which holds the last report of each panel by index."""
        for index, report in change.new.items():
            if report != (change.old or {}).get(index):
                self._links[int(index)].reports.on_report(change.name, report)

    def _on_picture_changed(self) -> None:
        if not self._is_closed:
            self._still.mark_stale()
            self._on_still_changed()
            sender.request(self._send_figure_state)

    def _on_still_changed(self) -> None:
        self._links[0].request_send()  # The browser reads the still's state from the first panel.

    def _send_figure_state(self) -> None:
        if not self._is_closed:
            self._publish({"_figure": self._grid.browser_state()})

    @property
    def _deliveries(self) -> list[SceneDelivery]:
        return [link.state_sender.delivery for link in self._links]

    def _draw_still(self) -> Frame:
        """Return the picture to leave in the notebook, and make it the one that a reset gives."""
        self._grid.update()
        self._grid.keep_cameras_as_home()
        frames = [delivery.draw_still() for delivery in self._deliveries]
        return self._grid.join(frames, self.size)

    def _scene_notes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(note for view in self.views for note in view.scene.notes))

    def _ipython_display_(self) -> None:
        if self._is_closed:
            print(repr(self))
            return
        display_with_stills(self, repr(self))
        send_held_scenes(self._deliveries)

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        return self._grid.add_to_page(page)

    def _display_(self) -> object:
        """Return what marimo displays for the figure."""
        send_held_scenes(self._deliveries)
        return to_marimo(self)
