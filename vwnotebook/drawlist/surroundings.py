"""A scene's background, environment and fog, once its lights and materials are known."""

import functools
import math
from collections.abc import Callable
from typing import NamedTuple

from ..fields.values import Color
from ..geometry.up_axes import TO_Y_UP
from ..scene.nodes.group import Scene
from ..shading.bitmap import Bitmap
from ..shading.environment import Environment, studio
from ..shading.fog import Fog
from ..transforms import Array
from .look import Look
from .studio import STUDIO


class Surroundings(NamedTuple):
    """What lies behind and between the shapes, with each "auto" and None resolved."""

    background: Color
    """The clear colour. If a `panorama` covers it, it is that image's mean."""
    panorama: Bitmap | None
    environment: Environment | None
    """The image-based light. It is None, too, if no material would reflect it."""
    to_sky: Array
    """The 3x3 matrix from world directions to those of the panorama and the environment."""
    headlight_scale: float
    """The factor by which the light at the eye is multiplied on physical materials."""
    fog: Fog | None
    tone_mapping: str | None
    """The curve for physical materials. The studio look always has one."""

    @classmethod
    def of(
        cls,
        scene: Scene,
        look: Look,
        *,
        has_lights: bool,
        has_physical_materials: bool,
        automatic_color: Callable[[], Color],
    ) -> "Surroundings":
        """Resolve a scene's settings. `automatic_color` is called if it has no background."""
        # A background that is a string asks to show the environment, a tuple is a colour, and a
        # Bitmap is a panorama. An environment that is a string is "auto" or "studio".
        shows_environment = isinstance(scene.background, str)
        environment = scene.environment
        is_built_in = isinstance(environment, str)
        if is_built_in:
            is_lit = (has_lights or scene.headlight is True) and not look.is_studio
            needs_studio = has_physical_materials and (environment == "studio" or not is_lit)
            environment = studio() if shows_environment or needs_studio else None

        panorama = None
        if shows_environment and environment is not None:
            panorama = environment.picture
        elif isinstance(scene.background, Bitmap):
            panorama = scene.background

        if panorama is not None:
            color = (*panorama.mean.tolist(), 1.0)
        elif isinstance(scene.background, tuple):
            color = scene.background
        else:
            color = automatic_color()

        fog = scene.fog
        if fog is not None and fog.color is None:
            fog = fog._replace(color=color)
        headlight_scale = scene.headlight_lux / math.pi
        if look.is_studio and is_built_in and environment is not None:
            environment = _studio_fill()
            headlight_scale *= STUDIO["physical_key"]
        elif environment is not None and scene.headlight == "auto":
            headlight_scale = 0  # The environment takes the headlight's place.
        return cls(
            background=color,
            panorama=panorama,
            environment=environment if has_physical_materials else None,
            to_sky=TO_Y_UP[scene.up],
            headlight_scale=headlight_scale,
            fog=fog,
            tone_mapping=scene.tone_mapping or ("neutral" if look.is_studio else None),
        )


@functools.cache
def _studio_fill() -> Environment:
    """Return the built-in environment, dimmed to leave room for the key light."""
    return Environment(studio().radiance * STUDIO["physical_fill"])
