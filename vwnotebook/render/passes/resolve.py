"""The resolve pass: from several samples for each pixel to one."""

import numpy as np
from PIL import Image

from .render_target import RenderTarget


class ResolvePass:
    """Averages the colours of each pixel's samples, and keeps the depth of its first."""

    def draw(self, target: RenderTarget) -> None:
        """Shrink the target's buffers to the size of the picture."""
        samples = target.samples
        if samples > 1:
            target.color = np.array(Image.fromarray(target.color).reduce(samples))
            target.depth = target.depth[::samples, ::samples].copy()
            target.samples = 1
