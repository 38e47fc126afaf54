"""A source of light."""

from typing import Any

from ..fields import values
from ..fields.live import Field, describe
from ..fields.values import Vector
from .node import Node


def _position(value: Any) -> Vector:
    position = Vector((*values.vector(3, 4)(value), 1.0)[:4])
    if not any(position):
        raise ValueError("a directional light (w = 0) needs a direction")
    return position


def _attenuation(value: Any) -> Vector:
    terms = values.vector(3, each=values.between(0))(value)
    if not any(terms):
        raise ValueError("at least one term must be above 0")
    return terms


class Light(Node):
    """The parameters of `glLight`, with the defaults of light 0, in the node's own space.

        Light(position=(1, 2, 3, 0))                    # the sun, in that direction
        Light(position=(0, 3, 0, 1), spot_direction=(0, -1, 0), spot_cutoff=25)

    A light shines on the whole scene unless it is `scoped`.
    """

    on = Field(True, values.flag, "Whether it shines.")
    ambient = Field((0, 0, 0), values.color, "Light that reaches all sides.")
    diffuse = Field((1, 1, 1), values.color, "Light for matte reflection.")
    specular = Field((1, 1, 1), values.color, "Light for highlights.")
    position = Field((0, 0, 1, 0), _position, "(x, y, z, 1), or with 0 the direction towards it.")
    spot_direction = Field((0, 0, -1), values.direction, "The axis of the cone.")
    spot_exponent = Field(0, values.between(0, 128), "How fast the cone dims from its axis.")
    spot_cutoff = Field(180, values.between(0, 180), "The cone's half angle; 180 is no cone.")
    attenuation = Field((1, 0, 0), _attenuation, "k0, k1, k2 of 1 / (k0 + k1·d + k2·d²).")
    radius = Field(None, values.optional(values.between(0)), "Nothing farther away is lit.")
    beam_width = Field(
        None,
        values.optional(values.between(0, 180)),
        "From this half angle to the cutoff the cone fades evenly, in place of the exponent.",
    )
    scoped = Field(False, values.flag, "Light only what is below the light's parent.")
    equation = Field(
        "opengl",
        values.choice("opengl", "x3d"),
        "X3D's measures d in the light's own space, never brightens by attenuation, "
        "and lets highlights pass the edge of the shadow.",
    )

    def __repr__(self) -> str:
        kind = "point" if self.spot_cutoff == 180 else "spot"
        return f"{describe(self)}: {kind if self.position[3] else 'directional'}"
