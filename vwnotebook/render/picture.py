"""`render`: a whole scene into a Frame."""

import numpy as np
from PIL import Image

from ..drawlist.render_view import RenderView
from ..frame import Frame
from ..geometry.mesh import Geometry
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node
from .passes.captions import with_captions
from .passes.colorbars import with_colorbars
from .renderer import draw_buffers


def render(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (640, 480),
    *,
    antialias: bool = False,
) -> Frame:
    """Draw a scene in NumPy, as a view would show it. Needs no browser and no OpenGL.

    With no camera, it uses the scene's first, or else one that frames the scene.
    """
    return render_frame(RenderView.of(scene, camera, size), antialias)


def render_frame(render_view: RenderView, antialias: bool = False) -> Frame:
    """`render`, for a shot."""
    samples = 2 if antialias else 1
    color, depth = draw_buffers(render_view, samples)
    if antialias:
        color = np.array(Image.fromarray(color).reduce(samples))
        depth = depth[::samples, ::samples].copy()
    color = with_colorbars(
        with_captions(color, render_view), render_view.colorbars, render_view.background
    )
    errors = tuple(
        dict.fromkeys(
            error for item in render_view.shapes if item.custom for error in item.custom.errors
        )
    )
    return Frame(color, depth, (*errors, *render_view.notes), errors)
