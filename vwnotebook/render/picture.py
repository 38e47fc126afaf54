"""Drawing a whole scene into a Frame."""

from collections.abc import Mapping

from ..drawlist.render_view import RenderView
from ..frame import Frame
from ..geometry.directions import Direction
from ..geometry.mesh import Geometry
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node
from .frame_source import ViewSource
from .renderer import IMAGE_PASSES, SCENE_PASSES, run_passes

_ANTIALIAS_SAMPLES = 2  # A pixel has this many along each side.


def render(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] | None = None,
    *,
    antialias: bool | None = None,
    scale: float = 1,
    direction: Direction | None = None,
    originals: Mapping[object, Node] | None = None,
) -> Frame:
    """Draw a scene in NumPy, as a view would show it. This needs no browser and no OpenGL.

    With no camera, it uses the scene's first `default` camera, or else one that frames the scene.
    If the scene has copies of a user's nodes, the frame's `shapes` are their `originals`.
    """
    render_view = RenderView.from_node(scene, camera, size, scale, direction)
    return render_frame(render_view, antialias, originals)


def render_frame(
    render_view: RenderView,
    antialias: bool | None = None,
    originals: Mapping[object, Node] | None = None,
) -> Frame:
    """Draw the finished picture of a view, with its shaders' errors and its notes."""
    samples = sample_count(render_view, antialias)
    target = run_passes(SCENE_PASSES + IMAGE_PASSES, render_view, samples)

    shaders = (item.shader for item in render_view.shapes if item.shader)
    errors = tuple(dict.fromkeys(error for shader in shaders for error in shader.errors))
    # None of an antialiased pixel's samples is at its centre, so its depth is drawn on demand.
    depth = target.window_depth() if samples == 1 else None
    notes = (*errors, *render_view.notes)
    return Frame(target.color, depth, notes, errors, ViewSource(render_view, originals))


def sample_count(render_view: RenderView, antialias: bool | None = None) -> int:
    """Return the number of samples along each side of a pixel. None follows the view's look."""
    if antialias is None:
        antialias = render_view.look.is_studio
    return _ANTIALIAS_SAMPLES if antialias else 1
