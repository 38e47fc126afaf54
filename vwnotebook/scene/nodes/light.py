"""A source of light."""

from ...fields import values
from ...fields.controls import ON_REQUEST, Control
from ...fields.field import Field, describe
from ..graph.drawable import Drawable
from .node import Node

EQUATIONS = values.Choice("opengl", "x3d", "gltf")
_AXIS = Control((-1, 1), ("spot x", "spot y", "spot z"))
_TERMS = Control(
    lambda _, __, reach: (0, (2, 2 / reach.radius, 2 / reach.radius**2)),
    ("constant", "linear", "quadratic"),
)
_RADIUS = Control(usual=False, unset=lambda _, reach: 2 * reach.radius, unset_label="no radius")
_BEAM = Control(usual=False, unset=lambda light, _: light.spot_cutoff, unset_label="no beam")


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
    intensity = Field(
        1,
        values.Between(0),
        "A factor of `diffuse` and `specular`.",
        Control(lambda _, value, __: (0, max(3 * value, 2))),
    )
    shadows = Field(False, values.flag, "Whether shapes keep it from those behind them.")
    position = Field(
        (0, 0, 1, 0), values.homogeneous, "(x, y, z, 1), or with 0 the direction towards it."
    )
    spot_direction = Field((0, 0, -1), values.direction, "The axis of the cone.", _AXIS)
    spot_cutoff = Field(180, values.Between(0, 180), "The cone's half angle; 180 is no cone.")
    spot_exponent = Field(0, values.Between(0, 128), "How fast the cone dims from its axis.")
    attenuation = Field(
        (1, 0, 0),
        values.NotAllZero(3, each=values.Between(0)),
        "k0, k1, k2 of 1 / (k0 + k1·d + k2·d²).",
        _TERMS,
    )
    radius = Field(
        None, values.Optional(values.Between(0)), "Nothing farther away is lit.", _RADIUS
    )
    beam_width = Field(
        None,
        values.Optional(values.Between(0, 180)),
        "From this half angle to the cutoff the cone fades evenly, in place of the exponent.",
        _BEAM,
    )
    scoped = Field(False, values.flag, "Light only what is below the light's parent.", ON_REQUEST)
    equation = Field(
        "opengl",
        EQUATIONS,
        "X3D's measures d in the light's own space, never brightens by attenuation, "
        "and lets highlights pass the edge of the shadow. glTF's fades to its radius and cutoff.",
        ON_REQUEST,
    )

    def drawable(self) -> Drawable:
        """Return that this node lights the scene."""
        return Drawable(is_light=True)

    def __repr__(self) -> str:
        kind = "point" if self.spot_cutoff == 180 else "spot"
        return f"{describe(self)}: {kind if self.position[3] else 'directional'}"
