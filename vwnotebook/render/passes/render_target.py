"""The buffers that the passes of one frame draw into, and the interface of a pass."""

from typing import NamedTuple, Protocol

import numpy as np

from ...drawlist.render_view import RenderView
from ...transforms import Array
from ..depth import MAX_DEPTH
from ..primitive_batches import PrimitiveBatch
from ..raster.viewport import Box
from ..shading.refraction import Backdrop


class TranslucentFragments(NamedTuple):
    """Fragments that have been shaded, and wait to be blended."""

    pixel: Array
    """The index of each one's sample, as y * width + x."""
    depth: Array
    """Window depths, in 0..1."""
    color: Array
    """(7, n): RGBA, and then the share of the red, green and blue behind that is transmitted."""


class RenderTarget:
    """A colour and a depth buffer, with `samples` by `samples` for each pixel of a view.

    If `pixel` is given, only that pixel is drawn.
    """

    def __init__(
        self, render_view: RenderView, samples: int = 1, pixel: tuple[int, int] | None = None
    ) -> None:
        self.render_view = render_view
        self.samples = samples
        width, height = render_view.size[0] * samples, render_view.size[1] * samples
        self.scissor: Box = 0, 0, width, height
        if pixel is not None:
            left, top = pixel[0] * samples, pixel[1] * samples
            self.scissor = left, top, left + samples, top + samples
        self.is_whole = pixel is None

        background = np.rint(np.multiply(render_view.background, 255)).astype(np.uint8)
        # A colour's four bytes are written as one 32-bit word, which is quicker.
        packed = np.full((height, width, 1), background.view(np.uint32)[0])
        self.color: Array = packed.view(np.uint8)
        """(height, width, 4) RGBA bytes."""
        self.depth: Array = np.full((height, width), MAX_DEPTH, np.int32)
        """(height, width) window depths, as integers up to `MAX_DEPTH`."""
        self.kinds: Array | None = None
        """(height, width) kinds of surface, if there is an occlusion pass to read them."""
        if render_view.look.has_occlusion_pass:
            self.kinds = np.zeros((height, width), np.uint8)
        self.occlusion = 1.0
        """If a single pixel is drawn, the factor by which the occlusion pass has multiplied it."""
        self.shows_ground = False
        """Whether the ground pass has changed any sample."""
        self.lines: list[tuple[PrimitiveBatch, bool]] = []
        """The opaque lines that wait for the occlusion pass, and whether to test their alpha."""
        self.translucent: list[TranslucentFragments] = []
        """The translucent fragments that users' shaders have made, for the blend pass to draw."""
        self.backdrop: Backdrop | None = None
        """The picture that is seen through glass that bends or blurs, if there is such glass."""

    @property
    def flat_color(self) -> Array:
        """The colour buffer as an (n, 4) view, which a fragment's `pixel` indexes."""
        return self.color.reshape(-1, 4)

    @property
    def flat_depth(self) -> Array:
        """The depth buffer as an (n,) view, which a fragment's `pixel` indexes."""
        return self.depth.reshape(-1)

    def window_depth(self) -> Array:
        """Return the depth buffer as floats in 0..1."""
        return self.depth * (1 / MAX_DEPTH)

    def write_opaque(self, pixel: Array, rgb: Array) -> None:
        """Write (3, n) colours in 0..1 to these samples, with an alpha of 1."""
        red, green, blue = (rgb[:3] * 255 + 0.5).astype(np.uint32)
        self.color.view("<u4").reshape(-1)[pixel] = red | green << 8 | blue << 16 | 0xFF000000


class RenderPass(Protocol):
    """One step in drawing a frame."""

    def draw(self, target: RenderTarget) -> None:
        """Change the target's buffers, or prepare what a later pass reads."""
