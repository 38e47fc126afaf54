"""Which splats make one pixel, and how much each of them counts."""

from typing import NamedTuple

import numpy as np

from ...drawlist.render_view import RenderView
from ...fields import values
from ...fields.values import Vector
from ...scene.nodes.splats import Splats
from ...transforms import transform_points
from ..picking import Hit
from .compositing import alphas_at
from .projection import projected_splats

_MIN_WEIGHT = 1e-4
_PICKED_ALPHA = 0.5  # A pointer meets the splat at which the pixel becomes this opaque.


class SplatWeight(NamedTuple):
    """One splat's part in a pixel."""

    node: Splats
    row: int
    """The splat's row in the node's arrays."""
    weight: float
    """The share of the pixel that has its colour: its alpha times the light that reaches it."""
    alpha: float
    """The splat's opacity times its Gaussian at the pixel's centre."""
    color: tuple[float, ...]
    """The splat's RGB from the eye's direction."""
    point: Vector
    """The splat's centre, in world coordinates."""
    placement: int
    """Which of the view's placements it is drawn by."""


def splats_at(view: RenderView, x: int, y: int, hidden_by: Hit | None) -> list[SplatWeight]:
    """Return the splats that show at a pixel in front of a surface, nearest first."""
    left, top, width, height = view.viewport
    if not (view.placements.splats and left <= x < left + width and top <= y < top + height):
        return []
    splats = view.cached("splats", lambda: projected_splats(view))
    alphas = alphas_at(splats, x, y)
    if hidden_by is not None:
        alphas *= splats.distance <= -transform_points(view.view_matrix, hidden_by.drawn_point)[2]
    weights = alphas * np.cumprod(np.append(1, 1 - alphas))[:-1]

    placements = view.placements
    shown = np.flatnonzero(weights >= _MIN_WEIGHT)
    return [
        SplatWeight(
            placements.nodes[placement],
            row,
            weight=float(weights[i]),
            alpha=float(alphas[i]),
            color=tuple(splats.color[i].tolist()),
            point=values.point(
                transform_points(
                    placements.matrices[placement], placements.splats[placement].positions[row]
                )
            ),
            placement=placement,
        )
        for i, placement, row in zip(
            shown, splats.placement[shown].tolist(), splats.row[shown].tolist()
        )
    ]


def picked_splat(weights: list[SplatWeight]) -> SplatWeight | None:
    """Return the splat at which a pixel becomes half opaque, or None if it never does."""
    first = int(np.searchsorted(np.cumsum([splat.weight for splat in weights]), _PICKED_ALPHA))
    return weights[first] if first < len(weights) else None
