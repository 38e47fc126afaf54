"""What a scene's settings come to, once its lights and materials are known."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..fields.values import Color
from ..scene.nodes.group import Scene
from ..shading.bitmap import Bitmap
from ..shading.environment import Environment, studio
from ..shading.fog import Fog
from ..transforms import Array

_Z_UP = np.array([(1.0, 0, 0), (0, 0, 1), (0, -1, 0)])


class Surroundings(NamedTuple):
    """The `background` is a colour, even if a `panorama` covers it."""

    background: Color
    panorama: Bitmap | None
    environment: Environment | None
    """None, too, if no material would see it."""
    to_sky: Array
    """From the world's directions to those of these two."""
    headlight_scale: float
    """A factor of the headlight, on physical materials."""
    fog: Fog | None

    @classmethod
    def of(
        cls, scene: Scene, *, has_lights: bool, is_physical: bool, backdrop: Callable[[], Color]
    ) -> "Surroundings":
        """`backdrop` gives a background to a scene that has none."""
        environment, panorama = scene.environment, None
        is_shown = isinstance(scene.background, str)
        if isinstance(environment, str):
            is_lit = has_lights or scene.headlight is True
            is_wanted = is_physical and (environment == "studio" or not is_lit)
            environment = studio() if is_shown or is_wanted else None
        if is_shown:
            panorama = environment and environment.picture
        elif isinstance(scene.background, Bitmap):
            panorama = scene.background
        color = scene.background if isinstance(scene.background, tuple) else None
        color = (*panorama.mean.tolist(), 1.0) if panorama else color or backdrop()
        yields = environment is not None and scene.headlight == "auto"
        return cls(
            color,
            panorama,
            environment if is_physical else None,
            _Z_UP if scene.up == "z" else np.eye(3),
            0 if yields else scene.headlight_lux / math.pi,
            scene.fog and scene.fog._replace(color=scene.fog.color or color),
        )
