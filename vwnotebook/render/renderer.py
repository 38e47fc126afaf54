"""A frame as a list of passes. js/src/gpu/renderer.ts has the browser's list."""

from collections.abc import Sequence

import numpy as np

from ..drawlist.render_view import RenderView
from ..parallel import single_threaded
from ..transforms import Array
from .custom.failures import retry_on_shader_failure
from .passes.background import BackgroundPass
from .passes.blend import BlendPass, has_refraction
from .passes.ground import GroundPass
from .passes.occlusion import OcclusionPass
from .passes.opaque import LinePass, OpaquePass
from .passes.overlay import OverlayPass
from .passes.render_target import RenderPass, RenderTarget
from .passes.resolve import ResolvePass
from .passes.shadow import ShadowPass

SCENE_PASSES: list[RenderPass] = [
    ShadowPass(),
    BackgroundPass(),
    GroundPass(),
    OpaquePass(),
    OcclusionPass(),
    LinePass(),
    BlendPass(),
]
"""The passes that draw the scene into samples, in order."""
IMAGE_PASSES: list[RenderPass] = [ResolvePass(), OverlayPass()]
"""The passes that then make the finished picture of those, in order."""


@retry_on_shader_failure
def run_passes(
    passes: Sequence[RenderPass],
    render_view: RenderView,
    samples: int = 1,
    pixel: tuple[int, int] | None = None,
) -> RenderTarget:
    """Run these passes on a new target, and return that."""
    target = RenderTarget(render_view, samples, pixel)
    if pixel is not None and has_refraction(render_view):
        target.backdrop = run_passes(passes, render_view, samples).backdrop
    # Slivers and far-off vertices overflow harmlessly, since they cover nothing. A user's shader
    # that fails at run time calls its observers, which must not run on another thread.
    with np.errstate(all="ignore"), single_threaded(render_view.has_shaders):
        for render_pass in passes:
            render_pass.draw(target)
    return target


def draw_buffers(
    render_view: RenderView, samples: int = 1, pixel: tuple[int, int] | None = None
) -> tuple[Array, Array]:
    """Return the (h, w, 4) colours and (h, w) depths of a view's samples, with no overlay.

    If `pixel` is given, only that pixel is drawn.
    """
    target = run_passes(SCENE_PASSES, render_view, samples, pixel)
    return target.color, target.window_depth()
