"""Maps that older formats have in another form."""

import numpy as np
from PIL import Image

from ..scene.bitmap import Bitmap
from ..transforms import normalize
from .reading import Reading

_RELIEF = 0.01  # from black to white, as a share of the image's width


def normal_map(image: Bitmap | None, reading: Reading) -> Bitmap | None:
    """Of a bump map, which is heights; though exporters put normal maps in its place too."""
    if image is None:
        return None
    r, g, b = image.mean
    if b > 0.7 and max(abs(r - 0.5), abs(g - 0.5)) < 0.15:
        return image
    if (made := image.worn.get("normals")) is None:
        heights = np.asarray(image.convert("L"), np.float32) * np.float32(
            _RELIEF * image.width / 255
        )
        down, right = (
            (np.roll(heights, -1, axis) - np.roll(heights, 1, axis)) / 2 for axis in (0, 1)
        )
        normals = normalize(np.dstack([-right, down, np.ones_like(down)]))
        made = image.worn["normals"] = reading.adopt(
            Image.fromarray(np.rint(normals * 127 + 128).astype(np.uint8))
        )
        made.path = image.path
    result: Bitmap = made
    return result


def opacity_map(image: Bitmap | None, texture: Bitmap | None) -> Bitmap | None:
    """None if it is the texture itself, whose alpha already counts, or which has none to give."""
    return None if image is texture else image
