"""The colours of fragments, by whichever built-in lighting equation each material has."""

from collections.abc import Iterator

import numpy as np

from ...geometry.algorithms.vectors import dot
from ...shading import fog as fog_model
from ...transforms import Array
from .fragments import BatchMaterials, Fragments, Selection
from .lights import as_column
from .phong import shade_phong
from .physical import shade_physical


def builtin_colors(materials: BatchMaterials, vertex_indices: Array, pixel: Array) -> Array:
    """Return the (4, n) RGBA in 0..1 of fragments, in primitives with these (k, n) vertices.

    If the batch has glass, three more rows give the transmittance of red, green and blue.
    """
    has_glass = materials.has_any("transmission")
    row_count = 7 if has_glass else 4
    colors = np.zeros((row_count, len(pixel)), np.float32)
    for selection, fragments in _group_by_equation(materials, vertex_indices, pixel):
        rgb, transmittance = standard_color(fragments, gouraud=bool(fragments["gouraud"][0]))
        colors[:3, selection] = rgb
        colors[3, selection] = fragments.alpha
        if has_glass:
            colors[4:, selection] = transmittance
    return colors


def builtin_alphas(materials: BatchMaterials, vertex_indices: Array, pixel: Array) -> Array:
    """Return only the (n,) alphas of fragments, which is quicker than lighting them."""
    alphas = np.empty(len(pixel), np.float32)
    for selection, fragments in _group_by_equation(materials, vertex_indices, pixel):
        alphas[selection] = fragments.alpha
    return alphas


def standard_color(fragments: Fragments, *, gouraud: bool = False) -> tuple[Array, Array | float]:
    """Return the (3, n) lit and fogged colour, and the transmittance, which is 0 but for glass."""
    transmittance: Array | float = 0
    if fragments.is_physical:
        color, transmittance = shade_physical(fragments)
    else:
        color = shade_phong(fragments, gouraud=gouraud)

    fog = fragments.render_view.surroundings.fog
    if fog:
        position = fragments.position
        distance = np.sqrt(dot(position, position)) * fragments.batch.length_unit
        visibility = fog_model.transmittance(fog, distance)
        color = color * visibility + as_column(fog.color) * (1 - visibility)
        transmittance = transmittance * visibility
    return color, transmittance


def _group_by_equation(
    materials: BatchMaterials, vertex_indices: Array, pixel: Array
) -> Iterator[tuple[Selection, Fragments]]:
    """Yield the fragments of each lighting equation, after their indices among all n fragments."""
    item_index = materials.batch.item_index.take(vertex_indices[0])
    is_gouraud = materials.look_up("gouraud", item_index)
    is_physical = materials.look_up("physical", item_index)
    equations = is_gouraud + 2 * is_physical  # Each combination has a different number.
    if equations.min() == equations.max():
        yield slice(None), materials.fragments(vertex_indices, pixel)
        return
    for equation in np.unique(equations):
        selection = np.flatnonzero(equations == equation)
        yield selection, materials.fragments(vertex_indices[:, selection], pixel[selection])
