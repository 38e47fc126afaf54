"""A view that no GPU touches."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..fields import values
from ..geometry.mesh import Geometry
from ..images import png
from ..pipeline.draw import Stages, draw_stage
from ..pipeline.frame import Frame
from ..pipeline.framebuffer import Framebuffer
from ..scene.camera import Camera
from ..scene.interaction import KeyEvent
from ..scene.node import Node
from ..scene.stage import Stage
from .sync import throttle
from .viewer import Viewer

_ZOOM = 5
_STEP = 10  # degrees
_KEYS = {
    "ArrowLeft": (-1, 0, 0),
    "ArrowRight": (1, 0, 0),
    "ArrowUp": (0, 1, 0),
    "ArrowDown": (0, -1, 0),
    "w": (0, 0, -1),
    "s": (0, 0, 1),
}


class SoftwareView(Viewer):
    """A small view drawn by the plain stages of `vw.pipeline`, or by your own.

        vw.SoftwareView(cube, draw_line=my_line)

    The arrow keys walk around the scene, and W and S walk in and out. Stages are given as to
    `pipeline.draw`; or give `draw(camera)`, which returns a Framebuffer, to draw it all yourself.
    """

    __signature__ = None  # its own, not the Viewer's

    def __init__(
        self,
        scene: Node | Geometry,
        camera: Camera | None = None,
        resolution: tuple[int, int] = (96, 72),
        *,
        draw: Callable[[Camera], Framebuffer] | None = None,
        **stages: Callable[..., Any],
    ) -> None:
        self._resolution, self._stages = values.pixel_size(resolution), Stages.of(stages)
        self._own_draw = draw
        self._frame: Frame = Framebuffer(*self._resolution)
        zoom = max(min(_ZOOM, 640 // self._resolution[0]), 1)
        super().__init__(scene, camera, size=tuple(zoom * side for side in self._resolution))
        self.on_key(*_KEYS, self._walk)
        self.snapshot()  # so that a mistake raises in the cell

    def _stage(self, size: Any = None, camera: Camera | None = None) -> Stage:
        """Snapshots, clicks and explanations are in the view's own large pixels."""
        resolution = values.pixel_size(size or self._resolution)
        return Stage(self.scene, camera or self.camera, resolution, headlight=self.headlight)

    def _draw(self, stage: Stage, antialias: bool) -> Frame:
        frame = self._own_draw(stage.camera) if self._own_draw else draw_stage(stage, self._stages)
        if not isinstance(frame, Framebuffer):
            raise TypeError(f"draw must return a Framebuffer, not {frame!r}")
        return frame

    def _walk(self, event: KeyEvent) -> None:
        around, up, out = _KEYS[event.key]
        camera = self.camera
        camera.update(
            azimuth=camera.azimuth + _STEP * around,
            elevation=np.clip(camera.elevation + _STEP * up, -85, 85),
            distance=camera.distance * 1.1**out,
        )

    def _still(self) -> Frame:
        throttle.flush()
        return self._frame

    def _small_state(self) -> dict[str, Any]:
        try:
            self._frame = self.snapshot()
        except Exception as error:
            self._console.report(error)
        return super()._small_state() | {"_picture": png(self._frame.image)}
