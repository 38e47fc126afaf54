"""Layers for the caps of solids that overlap, which would z-fight if they lay in one plane.

A cap sinks a little into its solid for each layer, so a part that is inside another shows on top.
js/src/scene/cut-layers.ts does the same in the browser.
"""

import numpy as np

from ..transforms import Array, look_at
from .constants import CUTS


def sink_depths(polygons: list[Array], normal: Array) -> list[float]:
    """Return how far to sink each polygon, given its (n, 3) points in a plane with this normal."""
    if len(polygons) < 2:
        return [0.0] * len(polygons)
    plane_axes = look_at(normal, (0, 0, 0))[:2, :3]
    outlines = [(points - polygons[0][0]) @ plane_axes.T for points in polygons]
    lows = np.array([outline.min(0) for outline in outlines])
    highs = np.array([outline.max(0) for outline in outlines])
    layer_depth = CUTS["layer_depth"] * float(np.linalg.norm(highs.max(0) - lows.min(0)))

    # Sizes count in whole steps, so that rounding cannot reorder polygons that are equal.
    order = np.argsort(np.floor((highs - lows).sum(1) / layer_depth + 0.5), kind="stable")
    lows, highs = lows[order], highs[order]
    margin = layer_depth / 10  # Boxes that only touch do not overlap.
    layers = np.zeros(len(polygons), int)
    for index, (low, high) in enumerate(zip(lows, highs)):
        smaller_lows, smaller_highs = lows[:index], highs[:index]
        overlaps = ((smaller_lows < high - margin) & (smaller_highs > low + margin)).all(1)
        is_inside = ((smaller_lows > low - margin) & (smaller_highs < high + margin)).all(1)
        taken = set(layers[:index][overlaps].tolist())
        layer = int(layers[:index][is_inside].max(initial=-1)) + 1
        while layer in taken:
            layer += 1
        layers[index] = min(layer, CUTS["max_layer"])

    depths: list[float] = (layer_depth * layers[np.argsort(order)]).tolist()
    return depths
