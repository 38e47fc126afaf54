"""The object that decides how a view's pictures are drawn."""

from ..drawlist.render_view import RenderView
from ..frame import Frame
from ..render.explain.explanation import Explanation, explain
from ..render.picture import render_frame


class Renderer:
    """The usual way to draw a view: snapshots in NumPy, and the live picture in the browser.

    A subclass may draw the live picture in the kernel instead. It then sets `resolution` and keeps
    `png` up to date, and the browser is sent that picture rather than the meshes and textures.
    """

    resolution: tuple[int, int] | None = None
    """The (width, height) of the live picture if the kernel draws it, or else None."""
    png: bytes | None = None
    """The latest live picture if the kernel draws it, or else None."""

    def start(self) -> None:
        """Prepare the live picture. This is called once, before the view's widget opens."""

    def close(self) -> None:
        """Stop working, since the view has closed."""

    def draw(self, render_view: RenderView, antialias: bool | None) -> Frame:
        """Draw a snapshot, or a frame of a recording."""
        return render_frame(render_view, antialias)

    def explain(self, render_view: RenderView, x: int, y: int) -> Explanation:
        """Return why a pixel of a snapshot has its colour."""
        return explain(render_view, x, y)
