"""`Light`, the node for directional, point and spot lights."""

from ...fields import values
from ...fields.controls import CONTROL_ON_REQUEST, Control, SceneBoundingSphere
from ...fields.field import Field, describe
from ..graph.drawable import Drawable
from .node import Node

EQUATIONS = values.Choice("opengl", "x3d", "gltf")
"""The converter for a light's `equation`: the standard whose lighting formulas it follows."""
_CUTOFF_OF_NO_CONE = 180  # As in OpenGL, this `spot_cutoff` in degrees makes a point light.


def _intensity_span(
    _light: "Light", intensity: float, _sphere: SceneBoundingSphere
) -> tuple[float, float]:
    """Return the ends of the intensity's slider: 0, and three times its value but at least 2."""
    return 0, max(3 * intensity, 2)


def _attenuation_span(
    _light: "Light", _attenuation: object, sphere: SceneBoundingSphere
) -> tuple[float, tuple[float, ...]]:
    """Return the ends of the three sliders. Each term can reach 2 at the scene's radius."""
    return 0, (2, 2 / sphere.radius, 2 / sphere.radius**2)


def _is_directional(light: "Light") -> bool:
    return light.position[3] == 0


def _has_no_cone(light: "Light") -> bool:
    return _is_directional(light) or light.spot_cutoff == _CUTOFF_OF_NO_CONE


class Light(Node):
    """A light with the parameters of `glLight`, and the defaults of OpenGL's light 0.

        Light(position=(1, 2, 3, 0))                    # the sun, in that direction
        Light(position=(0, 3, 0, 1), spot_direction=(0, -1, 0), spot_cutoff=25)

    Its position and direction are in the node's own space, so it rides with its parent. It shines
    on the whole scene unless it is `scoped`.
    """

    on = Field(True, values.flag, "Whether the light shines.")
    ambient = Field((0, 0, 0), values.color, "The colour of the light that reaches all sides.")
    diffuse = Field((1, 1, 1), values.color, "The colour of the light for matte reflection.")
    specular = Field((1, 1, 1), values.color, "The colour of the light for highlights.")
    intensity = Field(
        1,
        values.Between(0),
        "A factor by which `diffuse` and `specular` are multiplied. On physical materials, 1 is "
        "π lux for a directional light, and π candela for any other.",
        Control(_intensity_span),
    )
    shadows = Field(False, values.flag, "Whether shapes cast shadows in this light.")
    position = Field(
        (0, 0, 1, 0),
        values.homogeneous,
        "The light's position (x, y, z, 1), or the direction towards a distant light (x, y, z, 0), "
        "in the node's own space. Three numbers mean a position.",
    )
    spot_cutoff = Field(
        _CUTOFF_OF_NO_CONE,
        values.Between(0, 180),
        "The cone's half angle, in degrees. With 180 the light shines in all directions.",
        Control(folded=_is_directional),
    )
    spot_direction = Field(
        (0, 0, -1),
        values.direction,
        "The direction in which a spot light's cone points, in the node's own space.",
        Control((-1, 1), labels=("spot x", "spot y", "spot z"), folded=_has_no_cone),
    )
    spot_exponent = Field(
        0,
        values.Between(0, 128),
        "The power of the cosine by which a spot light dims away from its axis. 0 is even.",
        Control(folded=_has_no_cone),
    )
    attenuation = Field(
        (1, 0, 0),
        values.NotAllZero(3, component=values.Between(0)),
        "The coefficients (k0, k1, k2) by which the light at a distance d, in world units, falls "
        "to 1 / (k0 + k1·d + k2·d²).",
        Control(
            _attenuation_span,
            labels=("constant", "linear", "quadratic"),
            title="attenuation",
            folded=_is_directional,
        ),
    )
    radius = Field(
        None,
        values.Optional(values.Between(0)),
        "The distance beyond which nothing is lit, in world units, or with X3D's `equation` in the "
        "light's own. None has no limit.",
        Control(
            shown_by_default=False,
            unset=lambda _light, sphere: 2 * sphere.radius,
            unset_label="no radius",
        ),
    )
    beam_width = Field(
        None,
        values.Optional(values.Between(0, 180)),
        "The half angle, in degrees, from which the cone fades evenly to `spot_cutoff`. "
        "With None, `spot_exponent` applies instead.",
        Control(
            shown_by_default=False,
            unset=lambda light, _sphere: light.spot_cutoff,
            unset_label="no beam",
        ),
    )
    scoped = Field(
        False,
        values.flag,
        "Whether the light shines only on what is below its parent.",
        CONTROL_ON_REQUEST,
    )
    equation = Field(
        "opengl",
        EQUATIONS,
        "The standard whose lighting equation is used. X3D's measures d in the light's own space, "
        "never brightens by attenuation, and lets highlights pass the edge of the shadow. "
        "glTF's fades smoothly to the radius and the cutoff.",
        CONTROL_ON_REQUEST,
    )

    def drawable(self) -> Drawable:
        """Return a Drawable that marks this node as a light."""
        return Drawable(is_light=True)

    def __repr__(self) -> str:
        if _is_directional(self):
            kind = "directional"
        elif _has_no_cone(self):
            kind = "point"
        else:
            kind = "spot"
        return f"{describe(self)}: {kind}"
