"""The arrays of a Frame that are worked out only if they are read."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ..drawlist.render_view import RenderView
from ..frame import GeometryBuffer
from ..parallel import single_threaded
from ..scene.source_files import source_files
from ..transforms import Array
from .geometry_buffer import draw_geometry_buffer
from .occlusion.ambient import ambient_occlusion
from .occlusion.surface_buffer import SurfaceBuffer
from .passes.opaque import draw_geometry


class ViewSource:
    """The view that a frame was drawn from. It draws the geometry again, at the pixels' centres."""

    def __init__(
        self, render_view: RenderView, originals: Mapping[object, object] | None = None
    ) -> None:
        self._view = render_view
        self._originals = originals or {}

    def depth(self) -> Array:
        """Return the (height, width) window depths."""
        with np.errstate(all="ignore"), single_threaded(self._view.has_shaders):
            return draw_geometry(self._view, samples=1, with_lines=True).window_depth()

    def occlusion(self) -> Array:
        """Return the (height, width) ambient occlusion, which is 1 where a surface is open."""
        with np.errstate(all="ignore"), single_threaded(self._view.has_shaders):
            target = draw_geometry(self._view, samples=1, with_lines=False)
            occlusion = np.ones(target.depth.shape)
            if target.kinds is not None and target.kinds.any():
                buffer = SurfaceBuffer(self._view, target.depth, target.kinds)
                occlusion[buffer.box] = ambient_occlusion(buffer).clip(0, 1)
        return occlusion

    def geometry(self) -> GeometryBuffer:
        """Return the distance, the normal, the shape and the face at each pixel."""
        with np.errstate(all="ignore"), single_threaded(self._view.has_shaders):
            buffer = draw_geometry_buffer(self._view)
        return buffer._replace(
            shapes=tuple(self._originals.get(shape, shape) for shape in buffer.shapes)
        )

    def model_files(self) -> list[Path]:
        """Return the files that the scene was loaded from."""
        return source_files(self._view.scene)
