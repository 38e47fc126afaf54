"""How a surface answers to light."""

from typing import Any, Self

from ..fields import values
from ..fields.field import Field
from ..fields.live import Live
from ..fields.spans import ON_REQUEST, Control
from .texture import Texture

_wrap = values.Choice("repeat", "clamp")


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
    diffuse = Field(
        (0.8, 0.8, 0.8),
        values.color,
        "The matte colour; its alpha is the opacity.",
        Control(labels=("diffuse", "opacity")),
    )
    specular = Field((0, 0, 0), values.color, "The colour of highlights.")
    emission = Field((0, 0, 0), values.color, "Light of its own, which lights nothing else.")
    shininess = Field(0, values.Between(0, 128), "The exponent of N·H: higher is tighter.")
    lit = Field(True, values.flag, "False draws the diffuse colour as it is.", ON_REQUEST)
    vertex_ambient = Field(
        1, values.Between(0, 1), "The share of a vertex colour that is `ambient` too.", ON_REQUEST
    )
    texture = Field(None, values.Optional(Texture.of), "A Pillow image, an array or a path.")
    texture_mode = Field(
        "modulate",
        values.Choice("modulate", "diffuse"),
        '"modulate" tints the whole lit colour, as OpenGL does; "diffuse" spares highlights.',
        ON_REQUEST,
    )
    texture_wrap = Field("repeat", _wraps, '"repeat" or "clamp", or one each for u and v.')
    texture_filter = Field(
        "linear", values.Choice("linear", "nearest"), "Smooth or blocky texels.", ON_REQUEST
    )

    def copy(self) -> Self:
        """A material that can be changed without changing this one."""
        return self._twin()
