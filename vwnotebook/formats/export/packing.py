"""Two maps in one image, as glTF and X3D want them."""

import math

from PIL import Image, ImageChops

from ...scene.materials.texture import Texture, with_image
from .materials import lie_alike
from .save_context import SaveContext


def joined_maps(
    context: SaveContext, main: Texture | None, other: Texture | None, band: str
) -> Texture | None:
    """`main`, with `other`'s opacity in its alpha, or with `other`'s blue."""
    if (main is other and band == "B") or (other is None and band == "A"):
        return main
    model = main or other
    assert model is not None
    if main and other and not _are_sampled_alike(main, other):
        context.note("Two maps that share an image in this format both lie as the first does.")
    elif main and other and main.image.size != other.image.size:
        context.note("Two maps that share an image in this format are resampled to one size.")
    size = max((texture.image.size for texture in (main, other) if texture), key=math.prod)
    first, second = (
        t.image.resize(size) if t else Image.new("RGBA", size, "white") for t in (main, other)
    )
    bands = dict(zip("RGBA", first.split()))
    if other and band == "A":
        bands["A"] = ImageChops.multiply(bands["A"], second.getchannel(other.image.opacity_channel))
    else:
        bands["B"] = second.getchannel("B")
    return with_image(model, Image.merge("RGBA", list(bands.values())))


def _are_sampled_alike(a: Texture, b: Texture) -> bool:
    return lie_alike([a, b]) and (a.wrap, a.filter) == (b.wrap, b.filter)
