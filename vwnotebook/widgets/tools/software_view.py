"""`SoftwareView`, a live view whose pictures are drawn in Python."""

from collections.abc import Callable

import numpy as np

from ...drawlist.draw_list import DrawList
from ...drawlist.headlight import Headlight
from ...drawlist.render_view import RenderView
from ...fields import values
from ...frame import Frame
from ...geometry.mesh import Geometry
from ...pipeline.running.framebuffer import Framebuffer
from ...pipeline.running.stages import Stages
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...view.console import Console
from ...view.input_dispatcher import KeyEvent
from ...view.page import Control, PageBuilder
from ...view.page.builder import column, note, picture
from ...view.page.notes import needs_python
from ...view.renderer import Renderer
from ..viewer import Viewer
from .software_renderer import SoftwareRenderer, SoftwareSettings

_MAX_ZOOM = 5  # screen pixels along each side of a drawn pixel
_MAX_ZOOMED_WIDTH = 640  # screen pixels
_STEP_DEGREES = 10
_STEP_FACTOR = 1.1  # of the camera's distance
_MAX_ELEVATION = 85  # degrees
_STEPS_BY_KEY = {  # of the camera's azimuth, elevation and distance
    "ArrowLeft": (-1, 0, 0),
    "ArrowRight": (1, 0, 0),
    "ArrowUp": (0, 1, 0),
    "ArrowDown": (0, -1, 0),
    "w": (0, 0, -1),
    "s": (0, 0, 1),
}


class SoftwareView(Viewer):
    """A small live view that is drawn by the textbook stages of `vw.pipeline`, or by your own.

        vw.SoftwareView(cube, draw_line=my_line)

    The arrow keys walk around the scene, and W and S walk in and out.

    Parameters
    ----------
    scene : Node or geometry
        What to show.
    camera : Camera, optional
        The camera to look through. The default is the scene's first, or one that frames the scene.
    resolution : (width, height), default (96, 72)
        The number of pixels that are drawn. The view enlarges them up to five times.
    draw : callable, optional
        A function `draw(camera)` that returns a Framebuffer, to draw the whole picture yourself.
    samples : int, default 1
        The samples along each side of a pixel, from 1 to 8.
    **stages : callable
        Your own function for any of the stages, by name, as for `pipeline.draw`.
    """

    __signature__ = None  # It has its own signature, and not the Viewer's.

    def __init__(
        self,
        scene: Node | Geometry,
        camera: Camera | None = None,
        resolution: tuple[int, int] = (96, 72),
        *,
        draw: Callable[[Camera], Framebuffer] | None = None,
        samples: int = 1,
        **stages: Callable[..., object],
    ) -> None:
        width, height = values.pixel_size(resolution)
        self._software_settings = SoftwareSettings(
            resolution=(width, height),
            stages=Stages.of(stages, samples),
            user_stage_names=list(stages),
            user_draw=draw,
        )
        zoom = max(min(_MAX_ZOOM, _MAX_ZOOMED_WIDTH // width), 1)
        super().__init__(scene, camera, size=(zoom * width, zoom * height))
        self._software_renderer.follow_changes()
        self.on_key(*_STEPS_BY_KEY, self._walk)

    def shot(
        self, size: tuple[int, int] | None = None, camera: Camera | None = None, scale: float = 1
    ) -> RenderView:
        """Return what a snapshot is drawn from, as a View does, but by default at `resolution`.

        So snapshots, clicks and explanations all count the pixels that are drawn, not the screen's.
        """
        return super().shot(size or self._software_settings.resolution, camera, scale)

    def still(self) -> Frame:
        """Return the picture to leave in the notebook, which is the last one that was drawn."""
        return self._software_renderer.last_frame

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Return the last picture, since a graphics card would not draw what the stages do."""
        control = picture(self.still(), self._description_of(self.draw_list))
        control["style"] = f"width:{self.size[0]}px"
        page.titles.append(self.scene.name)
        return column(control, note(needs_python("Drawing this picture from another side")))

    def _create_draw_list(self, scene: Scene, headlight: Headlight, with_hidden: bool) -> DrawList:
        return DrawList(scene, headlight, with_hidden=with_hidden, plain=True)

    def _create_renderer(self, console: Console) -> Renderer:
        self._software_renderer = SoftwareRenderer(
            self, self._software_settings, console, on_new_picture=self._on_state_changed
        )
        return self._software_renderer

    def _walk(self, event: KeyEvent) -> None:
        """Move the camera by one step, in the direction of a key."""
        azimuth_steps, elevation_steps, distance_steps = _STEPS_BY_KEY[event.key]
        camera = self.camera
        elevation = camera.elevation + _STEP_DEGREES * elevation_steps
        camera.update(
            azimuth=camera.azimuth + _STEP_DEGREES * azimuth_steps,
            elevation=np.clip(elevation, -_MAX_ELEVATION, _MAX_ELEVATION),
            distance=camera.distance * _STEP_FACTOR**distance_steps,
        )
