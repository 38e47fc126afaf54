"""COLLADA's <controller> chains, and the blending of <morph> targets."""

from typing import NamedTuple

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..markup import Element, find, local_name
from .document import Document, read_names
from .meshes import position_source


class ControlledGeometry(NamedTuple):
    """A <geometry>, and what the controllers that lead to it apply to it."""

    geometry: Element | None
    skin: Element | None
    morph: Element | None
    bind_shape_matrix: Array | None
    """The product of the controllers' bind shape matrices, or None if there is no controller."""


def follow_controllers(document: Document, source: Element) -> ControlledGeometry:
    """Follow a chain of <controller>s to its <geometry>. `source` may be the geometry itself."""
    skin = morph = None
    bind_shape_matrix = np.eye(4)
    visited = set()
    element: Element | None = source
    while element is not None and local_name(element) == "controller":
        deformer = next(element.iterchildren("{*}skin", "{*}morph"), None)
        if deformer is None or deformer in visited:
            raise document.error(element, "it leads to no geometry")
        visited.add(deformer)

        matrix = find(deformer, "bind_shape_matrix")
        if matrix is not None:
            bind_shape_matrix = bind_shape_matrix @ document.read_vector(matrix, 16).reshape(4, 4)
        if local_name(deformer) == "morph":
            morph = deformer
        elif skin is None:
            skin = deformer
        element = document.resolve(deformer, attribute="source", tags=["geometry", "controller"])
    has_controller = bool(visited)
    return ControlledGeometry(element, skin, morph, bind_shape_matrix if has_controller else None)


def morphed_positions(document: Document, mesh: Element, morph: Element | None) -> Array:
    """Return a <mesh>'s positions, blended with a <morph>'s targets by their unanimated weights."""
    base = document.read_source(position_source(document, mesh))
    if morph is None:
        return base
    target_ids = read_names(_morph_source(document, morph, "MORPH_TARGET"))
    weight_source = _morph_source(document, morph, "MORPH_WEIGHT")
    weights = document.read_floats(find(weight_source, "float_array"))

    positions = base
    for target_id, weight in zip(target_ids, weights):
        if not weight:
            continue
        target = _target_positions(document, target_id)
        if target is None or target.shape != base.shape:
            document.context.note(f"The morph target {excerpt(target_id)} does not fit its mesh.")
            continue
        document.count_toward_work_limit(base.size, document.location(morph))
        displacement = target if morph.get("method") == "RELATIVE" else target - base
        positions = positions + weight * displacement
    return positions


def _morph_source(document: Document, morph: Element, semantic: str) -> Element | None:
    """Return the <source> of the input that has this semantic in a <morph>'s <targets>."""
    reference = find(morph, f"targets/input[@semantic='{semantic}']")
    return document.resolve_input(reference)


def _target_positions(document: Document, geometry_id: str) -> Array | None:
    """Return the positions of a morph target, or None if no mesh has this id."""
    mesh = find(document.find_by_id(geometry_id, "geometry"), "mesh")
    return None if mesh is None else document.read_source(position_source(document, mesh))
