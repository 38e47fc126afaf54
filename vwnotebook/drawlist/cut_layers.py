"""Layers for the caps of solids that overlap, which would z-fight if they lay in one plane.

A cap sinks a little into its solid for each layer, so a part that is inside another shows on top.
js/src/scene/cut-layers.ts does the same in the browser.
"""

import numpy as np

from ..geometry.caps import plane_axes
from ..transforms import Array
from .constants import CUTS


def sink_depths(polygons: list[Array], normal: Array) -> list[float]:
    """Return how far to sink each polygon, given its (n, 3) points in a plane with this normal."""
    if len(polygons) < 2:
        return [0.0] * len(polygons)
    axes = plane_axes(normal)
    outlines = [(points - polygons[0][0]) @ axes.T for points in polygons]
    lows = np.array([outline.min(0) for outline in outlines])
    highs = np.array([outline.max(0) for outline in outlines])
    max_step = CUTS["layer_depth"] * float(np.linalg.norm(highs.max(0) - lows.min(0)))
    sizes = np.linalg.norm(highs - lows, axis=1)

    # Sizes count in whole steps, so that rounding cannot reorder polygons that are equal.
    order = np.argsort(np.floor(np.log(sizes) / CUTS["size_tolerance"] + 0.5), kind="stable")
    lows, highs, sizes = lows[order], highs[order], sizes[order]
    sorted_depths = np.zeros(len(polygons))
    for index, (low, high) in enumerate(zip(lows, highs)):
        margin = CUTS["size_tolerance"] * sizes[index] / 10  # Boxes that touch do not overlap.
        is_inside = ((lows[:index] > low - margin) & (highs[:index] < high + margin)).all(1)
        overlaps = is_inside | (
            (lows[:index] < high - margin) & (highs[:index] > low + margin)
        ).all(1)
        if not overlaps.any():
            continue
        step = min(max_step, CUTS["max_layer_share"] * sizes[:index][overlaps].max())
        depth = sorted_depths[:index][is_inside].max(initial=-step) + step
        while (np.abs(sorted_depths[:index][overlaps] - depth) < step / 2).any():
            depth += step
        sorted_depths[index] = min(depth, CUTS["max_layer"] * step)

    depths: list[float] = sorted_depths[np.argsort(order)].tolist()
    return depths
