"""A light that shines, as a renderer takes it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import transforms
from ..scene.graph import links
from ..scene.nodes.light import EQUATIONS, Light
from ..transforms import Array
from .records import LIGHT


@dataclass
class PlacedLight:
    """A light that is on, in eye coordinates. Its other fields are those of its node."""

    node: Light
    position: Array  # (x, y, z, 1), or a unit vector and 0
    spot_direction: Array
    unit: float  # the length that counts as a distance of 1
    scope: range  # the placements that it lights
    row: Array  # its record, in its own space
    placement: int  # -1 for the headlight
    radiance: Array  # on a physical material that faces it, before attenuation
    shadows: bool = False
    shadow_map: Any = None  # which a renderer makes

    def is_(self, equation: str) -> bool:
        """Whether it follows this one."""
        return bool(EQUATIONS.options[int(self["equation"])] == equation)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.node, name)

    def __getitem__(self, column: str) -> Any:
        return LIGHT.get(self.row, column)

    @classmethod
    def of(
        cls,
        light: Light,
        to_eye: Array = links.IDENTITY,
        row: Array | None = None,
        placement: int = -1,
        scope: range = range(2**31),
    ) -> "PlacedLight":
        """`light`, with its own space taken to the eye's by `to_eye`."""
        row = LIGHT.row(light) if row is None else row
        position = to_eye @ LIGHT.get(row, "position")
        position = position / position[3] if position[3] else transforms.normalize(position)
        axis = transforms.normalize(to_eye[:3, :3] @ LIGHT.get(row, "spot_direction"))
        scale = float(abs(np.linalg.det(to_eye[:3, :3])) ** (1 / 3)) or 1.0
        unit = scale if EQUATIONS.options[int(LIGHT.get(row, "equation"))] == "x3d" else 1.0
        return cls(light, position, axis, unit, scope, row, placement, LIGHT.get(row, "radiance"))
