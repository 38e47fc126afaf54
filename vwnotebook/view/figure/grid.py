"""`PanelGrid`, which does all that a Figure does except show itself."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...animation.animation import Animation
from ...drawlist.colorbar_layout import full_width
from ...drawlist.colorbar_room import room_of
from ...drawlist.colorbars import Colorbar
from ...drawlist.framing import camera_for_volumes, framed_volumes
from ...fields import changes, values
from ...frame import Frame
from ...geometry.bounding_volumes import BoundingVolumes, bounding_volumes
from ...geometry.directions import Direction
from ...outputs import PathLike, check_output
from ...scene.nodes.camera import Camera, orbited_clone
from ...scene.nodes.group import Scene
from ...scene.source_files import source_files
from ..default_camera import ColorbarFraming
from ..descriptions import default_figure_description
from ..page import Control, PageBuilder, write_page
from ..protocol import State
from ..recording import WRITERS, recording_length, write_recording
from ..wire.captions import encode_formulas
from ..wire.colorbars import encode_colorbars
from .layout import TITLE_FONT_SIZE, TITLE_HEIGHT, FigureLayout
from .panel import FigurePanel
from .picture import join_frames
from .sharing import SharedColors


class PanelGrid:
    """A figure's panels, kept in step with one another. The arguments have been checked."""

    def __init__(
        self,
        scenes: Sequence[Scene],
        titles: tuple[str, ...],
        *,
        columns: int,
        size: tuple[int, int] | None,
        fill: bool,
        antialias: bool,
        description: str | None,
        camera: Camera | None,
        direction: Direction | None,
        share_camera: bool,
        share_limits: bool,
    ) -> None:
        self.titles = titles
        self.description = description
        self._columns = columns
        self.fill = fill
        self._is_closed = False
        self._colorbar_framing: ColorbarFraming | None = None
        self._framed_up = scenes[0].up
        self._direction = direction
        self._sharing = SharedColors(share_limits)
        self.panels = tuple(FigurePanel(scene, self._sharing, self.update) for scene in scenes)
        self._sharing.update([panel.unframed_draw_list for panel in self.panels])

        self.size = size or values.pixel_size(self._layout.default_size)
        panel_size = self._layout.panel_size(self.size)
        if share_camera and camera is None:
            bars = self._widest_panel_bars()
            camera = camera_for_volumes(
                self._all_volumes(), scenes[0].up, panel_size, bars, direction
            )
            self._colorbar_framing = ColorbarFraming(camera, bars)
        for panel in self.panels:
            panel_camera = camera if share_camera or camera is None else orbited_clone(camera, 0)
            panel.update(size=panel_size, fill=True, antialias=antialias, camera=panel_camera)
            if panel_camera is None and direction is not None:
                panel.direction = direction

    @property
    def alt_text(self) -> str:
        """The figure's `description`, or else one that lists its titles."""
        return self.description or default_figure_description(self.titles)

    def update(self) -> None:
        """Follow edits to any panel in what all of them share, and in the room for colour bars."""
        if self._is_closed:
            raise ValueError("this figure is closed, which happens when its cell is run again")
        has_changed = self._sharing.update([panel.unframed_draw_list for panel in self.panels])
        with changes.lock:  # Another thread must not draw while the camera is half framed.
            panel_size = self._layout.panel_size(self.size)
            has_moved = self._colorbar_framing is not None and self._colorbar_framing.make_room(
                self._widest_panel_bars(), self._all_volumes, panel_size
            )
            has_moved |= self._follow_up_axis(panel_size)
        changes.run_outside_lock()

        for panel in self.panels:
            if panel.size != panel_size:
                panel.update(size=panel_size, fill=True)
            if has_moved:
                panel.set_home()
            if has_changed:
                panel.note_picture_changed()

    def keep_cameras_as_home(self) -> None:
        """Make each camera's present state the one that a reset restores, unless it was dragged."""
        links = [panel.parts.get_camera_link() for panel in self.panels]
        dragged_cameras = [link.camera for link in links if link.was_dragged]
        for panel in self.panels:
            if panel.camera not in dragged_cameras:
                panel.set_home()

    def browser_state(self) -> State:
        """Return what js/src/figure.ts needs beside the state of each panel."""
        self.update()
        layout, bars = self._layout, self._sharing.bars
        cameras = [panel.camera for panel in self.panels]
        colormaps = [bar.colormap for bar in bars]
        return {
            "titles": self.titles,
            "description": self.alt_text,
            "formulas": encode_formulas(self.titles),
            "titleHeight": layout.title_height,
            "titleFontSize": TITLE_FONT_SIZE,
            "cameraOwners": [cameras.index(camera) for camera in cameras],
            "panelBarWidths": self._panel_bar_widths(),
            "columns": layout.columns,
            "width": None if self.fill else self.size[0],
            "background": self._sharing.background,
            "colorbars": encode_colorbars(bars, colormaps.index),
            # The last row of a colormap's image has its colours.
            "palettes": [np.asarray(colormap)[-1].tobytes().hex() for colormap in colormaps],
        }

    def snapshot(
        self,
        size: tuple[int, int] | None,
        antialias: bool | None,
        scale: float = 1,
        turntable_degrees: float = 0,
    ) -> Frame:
        """Draw the figure, with each camera turned about its target by an angle."""
        self.update()
        size = self.size if size is None else values.pixel_size(size)
        values.scaled_pixel_size(size, scale)  # This refuses a bad scale before the work is done.
        if antialias is None and not self.panels[0].antialias:
            antialias = False
        frames = []
        for panel in self.panels:
            camera = orbited_clone(panel.camera, turntable_degrees) if turntable_degrees else None
            render_view = panel.shot(self._layout.panel_size(size), camera, scale)
            frames.append(panel.parts.renderer.draw(render_view, antialias))
        return self.join(frames, size, scale)

    def join(self, frames: Sequence[Frame], size: tuple[int, int], scale: float = 1) -> Frame:
        """Return the figure's picture, from one of each panel."""
        return join_frames(
            frames,
            self.titles,
            self._layout,
            self._sharing,
            panel_bar_widths=self._panel_bar_widths(),
            size=size,
            scale=scale,
            model_files=self._model_files(),
        )

    def record(
        self, path: PathLike, seconds: float | None, fps: float | None, size: tuple[int, int] | None
    ) -> Path:
        """Write a film of the panels' animations and frame handlers, or else of a turntable."""
        path = check_output(path, tuple(WRITERS), self._model_files())
        clips = [clip for panel in self.panels for clip in panel.draw_list.animations]
        seconds, fps = recording_length(clips, seconds, fps)
        is_moving = False
        for panel in self.panels:
            animations = panel.draw_list.animations
            is_moving |= panel.animated or any(clip.playing for clip in animations)
            panel.parts.playback.step(animations, seconds=0)  # This poses the first frame.

        def draw_frame(index: int, frame_count: int) -> Frame:
            degrees = 0 if is_moving else 360 * index / frame_count
            frame = self.snapshot(size, self.panels[0].antialias, turntable_degrees=degrees)
            if is_moving:
                self._advance(seconds / frame_count)
            return frame

        write_recording(path, seconds, fps, draw_frame)
        return path

    def to_html(self, path: PathLike) -> Path:
        """Write one web page that shows all the panels."""
        path = check_output(path, (".html", ".htm"), self._model_files())
        page = PageBuilder()
        root = self.add_to_page(page)
        write_page(path, page.title, page.finish(root))
        return path

    def add_to_page(self, page: PageBuilder) -> Control:
        """Add the panels to a page, and return the control that shows them there."""
        state = self.browser_state()
        return page.add_figure([panel.page_source() for panel in self.panels], state)

    def close(self) -> None:
        """Close the panels, and release their scenes."""
        self._is_closed = True
        self._colorbar_framing = None
        for panel in self.panels:
            panel.close()
        self._sharing.update([panel.unframed_draw_list for panel in self.panels])

    @property
    def _layout(self) -> FigureLayout:
        title_height = TITLE_HEIGHT if any(self.titles) else 0
        bars_width = full_width(self._sharing.bars)
        return FigureLayout(len(self.panels), self._columns, title_height, bars_width)

    def _follow_up_axis(self, panel_size: tuple[int, int]) -> bool:
        """Frame the panels again if the first scene's `up` has changed, and return whether it has.

        This applies only to a shared camera that the figure chose.
        """
        up = self.panels[0].scene.up
        if self._colorbar_framing is None or up == self._framed_up:
            return False
        self._framed_up = up
        bars = self._widest_panel_bars()
        upright = camera_for_volumes(self._all_volumes(), up, panel_size, bars, self._direction)
        self._colorbar_framing.move_to(upright)
        return True

    def _advance(self, seconds: float) -> None:
        """Let time pass in each panel. A scene that is in several panels plays only once."""
        played: set[Animation] = set()
        for panel in self.panels:
            animations = panel.draw_list.animations
            if panel.animated or not animations or not played.issuperset(animations):
                panel.advance(seconds)
            played.update(animations)

    def _all_volumes(self) -> BoundingVolumes:
        """Return what a camera must show of all the panels, as if they were one scene."""
        parts = [
            framed_volumes(panel.unframed_draw_list.placements_in_order()[0])
            for panel in self.panels
        ]
        meshes = [mesh for volumes in parts for mesh in volumes.meshes]
        return bounding_volumes(meshes, np.concatenate([volumes.matrices for volumes in parts]))

    def _widest_panel_bars(self) -> list[Colorbar]:
        """Return the bars of the panel whose own bars take the most room."""
        return max((panel.unframed_draw_list.colorbars for panel in self.panels), key=full_width)

    def _panel_bar_widths(self) -> list[int]:
        """Return the full width that each panel's camera leaves for the panel's own bars."""
        rooms = [room_of(panel.camera) for panel in self.panels]
        return [room.width if room else 0 for room in rooms]

    def _model_files(self) -> list[Path]:
        return [file for panel in self.panels for file in source_files(panel.scene)]
