"""How a surface answers to light."""

from typing import Any, Self

from ..fields import values
from ..fields.live import Field, Live
from ..transforms import Array
from .texture import Texture

_wrap = values.choice("repeat", "clamp")


def _wraps(value: Any) -> tuple[str, str]:
    u, v = (value, value) if isinstance(value, str) else value
    return _wrap(u), _wrap(v)


class Material(Live):
    """The parameters of `glMaterial`, with OpenGL's defaults.

        Material(ambient="darkred", diffuse="red", specular="white", shininess=64)

    Opacity is the alpha of `diffuse`. Several shapes may share one material.
    """

    name = Field("", values.instance(str), "The name that a file gave it.")
    ambient = Field((0.2, 0.2, 0.2), values.color, "The share of ambient light reflected.")
    diffuse = Field((0.8, 0.8, 0.8), values.color, "The matte colour; its alpha is the opacity.")
    specular = Field((0, 0, 0), values.color, "The colour of highlights.")
    emission = Field((0, 0, 0), values.color, "Light of its own, which lights nothing else.")
    shininess = Field(0, values.between(0, 128), "The exponent of N·H: higher is tighter.")
    lit = Field(True, values.flag, "False draws the diffuse colour as it is.")
    texture = Field(None, values.optional(Texture.of), "A Pillow image, an array or a path.")
    texture_mode = Field(
        "modulate",
        values.choice("modulate", "diffuse"),
        '"modulate" tints the whole lit colour, as OpenGL does; "diffuse" spares highlights.',
    )
    texture_wrap = Field("repeat", _wraps, '"repeat" or "clamp", or one each for u and v.')
    texture_filter = Field("linear", values.choice("linear", "nearest"), "Smooth or blocky texels.")

    def copy(self) -> Self:
        """A material that can be changed without changing this one."""
        return self._twin()

    def _colored(self, color: Array) -> Self:
        """The material at a point that has a vertex colour."""
        color = color.clip(0, 1)
        return self.copy().update(ambient=color, diffuse=color * (1, 1, 1, self.diffuse[3]))

    def _numbers(self) -> tuple[float, ...]:
        """As renderers store it: ambient, shininess; diffuse; specular, lit; emission, mode."""
        reflected = *self.ambient[:3], self.shininess, *self.diffuse, *self.specular[:3]
        return *reflected, self.lit, *self.emission[:3], self.texture_mode == "diffuse"
