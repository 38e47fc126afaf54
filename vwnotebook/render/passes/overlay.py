"""The overlay pass: what is drawn flat, over the finished picture."""

from .captions import with_captions
from .colorbars import with_colorbars
from .render_target import RenderTarget


class OverlayPass:
    """Draws captions and colour bars. It comes after the resolve pass, so text stays sharp."""

    def draw(self, target: RenderTarget) -> None:
        """Draw the captions, and then the colour bars over them."""
        view = target.render_view
        target.color = with_captions(target.color, view)
        target.color = with_colorbars(target.color, view.colorbars, view.background, view.scale)
