"""The resolve pass: from several samples for each pixel to one."""

import numpy as np
from PIL import Image

from ...transforms import Array
from .render_target import RenderTarget


class ResolvePass:
    """Averages the colours of each pixel's samples."""

    def draw(self, target: RenderTarget) -> None:
        """Shrink the target's colours to the size of the picture."""
        target.color = average_samples(target.color, target.samples)
        target.samples = 1


def average_samples(color: Array, samples: int) -> Array:
    """Return the RGBA pixels of a picture that has `samples` along each side of a pixel."""
    return color if samples == 1 else np.array(Image.fromarray(color).reduce(samples))
