"""Packing two maps into the channels of one image, as glTF and X3D require."""

import math

from PIL import Image, ImageChops

from ...scene.materials.texture import Texture, with_image
from .materials import has_one_uv_mapping
from .save_context import SaveContext


class ChannelPacker:
    """A maker of packed textures, which packs each pair of maps only once."""

    def __init__(self, context: SaveContext) -> None:
        self._context = context
        self._packed: dict[tuple[Texture | None, Texture | None, str], Texture] = {}

    def color_and_opacity(self, color: Texture | None, opacity: Texture | None) -> Texture | None:
        """Return the colour texture with its alpha times the opacity map. Both None give None."""
        if opacity is None:
            return color
        return self._pack_once(color, opacity, channel="A")

    def roughness_and_metallic(
        self, roughness: Texture | None, metallic: Texture | None
    ) -> Texture | None:
        """Return the roughness map with the metallic map's blue channel. Both None give None."""
        if roughness is metallic:
            return roughness
        return self._pack_once(roughness, metallic, channel="B")

    def _pack_once(self, base: Texture | None, extra: Texture | None, channel: str) -> Texture:
        """Return `base` with `extra` in one channel, reusing the result for the same arguments."""
        key = base, extra, channel
        if key not in self._packed:
            self._note_differences(base, extra)
            self._packed[key] = _pack(base, extra, channel)
        return self._packed[key]

    def _note_differences(self, base: Texture | None, extra: Texture | None) -> None:
        """Add a note if two maps cannot share an image without a change to one of them."""
        if base is None or extra is None:
            return
        has_same_sampler = base.wrap == extra.wrap and base.filter == extra.filter
        if not (has_same_sampler and has_one_uv_mapping([base, extra])):
            self._context.note(
                "Two maps that share an image in this format both lie as the first does."
            )
        elif base.image.size != extra.image.size:
            self._context.note(
                "Two maps that share an image in this format are resampled to one size."
            )


def _pack(base: Texture | None, extra: Texture | None, channel: str) -> Texture:
    """Return `base` with `extra` in its "A" or "B" channel. A missing map counts as white.

    In "A", the opacity of `extra` multiplies the alpha. In "B", its blue replaces the blue.
    """
    textures = [texture for texture in (base, extra) if texture is not None]
    size = max((texture.image.size for texture in textures), key=math.prod)
    channels = dict(zip("RGBA", _resized_or_white(base, size).split()))
    extra_image = _resized_or_white(extra, size)

    if extra is not None and channel == "A":
        opacity = extra_image.getchannel(extra.image.opacity_channel)
        channels["A"] = ImageChops.multiply(channels["A"], opacity)
    else:
        channels["B"] = extra_image.getchannel("B")
    return with_image(textures[0], Image.merge("RGBA", list(channels.values())))


def _resized_or_white(texture: Texture | None, size: tuple[int, int]) -> Image.Image:
    """Return a texture's image at this size in pixels, or a white image if it is None."""
    if texture is None:
        return Image.new("RGBA", size, "white")
    return texture.image.resize(size)
