"""Which of a scene's lights shine, and where each is in eye coordinates.

A placement is one appearance of a node in the scene. The headlight is a light at the eye, which is
not in the scene and so has no placement.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from .. import transforms
from ..scene.graph import links
from ..scene.nodes.light import EQUATIONS, Light
from ..transforms import Array
from .constants import MAX_LIGHTS, SHADOWS
from .draw_item import DrawItem
from .placement_tree import PlacementTree
from .records import LIGHT
from .tables import Table

TOO_MANY_LIGHTS = f"Only the first {MAX_LIGHTS} lights that are on shine."
_TOO_MANY_SHADOWS = f"Only the first {SHADOWS['lights']} lights with shadows have them."


class ActiveLight(NamedTuple):
    """A light that shines, given by its rows in the draw list."""

    light: int
    """The light's row in the table of lights."""
    placement: int
    """The light's row in the tree of placements, or -1 for the headlight."""
    scope: int
    """The placement below which it lights everything. The root's is 0."""
    shadows: bool = False

    @property
    def is_headlight(self) -> bool:
        """Whether it is the light at the eye, and not one of the scene's."""
        return self.placement < 0


class LightSelection(NamedTuple):
    """The lights that shine, and a note for each limit that the scene's lights exceed."""

    lights: list[ActiveLight]
    notes: list[str]


def select_lights(
    tree: PlacementTree, tables: Mapping[str, Table], headlight_mode: object, headlight_row: int
) -> LightSelection:
    """Select the first lights that are on and visible, and the headlight if the scene wants it."""
    nodes, lights = tables["nodes"], tables["lights"]
    candidates = []
    has_only_headlight = len(lights) == 1
    placements = [] if has_only_headlight else tree.rows_of(nodes["light"] >= 0)
    for placement in placements:
        row = int(nodes["light"][tree["node"][placement]])
        if lights["on"][row] and tree.is_visible(placement):
            scope = int(tree["parent"][placement]) if lights["scoped"][row] else 0
            light = ActiveLight(row, placement, scope, bool(lights["shadows"][row]))
            candidates.append((tree.draw_order_key(placement), light))
    active = [light for _, light in sorted(candidates)[:MAX_LIGHTS]]
    notes = [TOO_MANY_LIGHTS] if len(candidates) > MAX_LIGHTS else []

    with_shadows = [index for index, light in enumerate(active) if light.shadows]
    if len(with_shadows) > SHADOWS["lights"]:
        notes.append(_TOO_MANY_SHADOWS)
        for index in with_shadows[SHADOWS["lights"] :]:
            active[index] = active[index]._replace(shadows=False)

    wants_headlight = headlight_mode is True or (headlight_mode == "auto" and not candidates)
    if wants_headlight and lights["on"][headlight_row]:
        active.append(ActiveLight(headlight_row, placement=-1, scope=0))
    return LightSelection(active, notes)


class ShadowLookup(Protocol):
    """A light's shadow map. Points and normals are (3, n), in eye coordinates."""

    def visibility(self, position: Array, normal: Array) -> Array:
        """Return the share of the light that reaches each point."""

    def caster(self, position: Array, normal: Array) -> DrawItem | None:
        """Return what the light meets first on its way to one point, if anything."""


@dataclass
class PlacedLight:
    """A light that shines, in eye coordinates.

    `light["diffuse"]` is a column of its row, and its other attributes are those of its node.
    """

    node: Light
    position: Array
    """(x, y, z, 1), or the unit vector towards a directional light and 0."""
    spot_direction: Array
    unit: float
    """The length that counts as a distance of 1 in its attenuation."""
    scope: range
    """The placements that it lights."""
    row: Array
    """The contents of its row in the table of lights. Vectors there are in the light's space."""
    placement: int
    """The light's index among the view's placements, or -1 for the headlight."""
    radiance: Array
    """The linear light on a physical material that faces it, before attenuation."""
    shadows: bool = False
    shadow_map: ShadowLookup | None = None
    """The shadow pass sets this."""

    @property
    def is_headlight(self) -> bool:
        """Whether it has no placement. In a view, only the headlight has none."""
        return self.placement < 0

    def uses_equation(self, name: str) -> bool:
        """Return whether the light follows the "opengl", "x3d" or "gltf" equation."""
        return bool(EQUATIONS.options[int(self["equation"])] == name)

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
        """Place a light, with `to_eye` as the matrix from its own space to the eye's.

        By default its `row` is read from the node, and its `scope` is every placement.
        """
        if row is None:
            row = LIGHT.row(light)
        position = to_eye @ LIGHT.get(row, "position")
        is_directional = position[3] == 0
        position = transforms.normalize(position) if is_directional else position / position[3]
        spot_direction = transforms.normalize(to_eye[:3, :3] @ LIGHT.get(row, "spot_direction"))
        radiance = LIGHT.get(row, "radiance")
        placed = cls(
            node=light,
            position=position,
            spot_direction=spot_direction,
            unit=1.0,
            scope=scope,
            row=row,
            placement=placement,
            radiance=radiance,
        )
        if placed.uses_equation("x3d"):  # X3D measures distances in the light's own space.
            placed.unit = float(abs(np.linalg.det(to_eye[:3, :3])) ** (1 / 3)) or 1.0
        return placed
