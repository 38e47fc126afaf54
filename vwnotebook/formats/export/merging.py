"""Shapes for the formats that have no graph: OBJ, PLY and STL."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...animation.twins import animations_in
from ...geometry.surface import Surface
from ...scene import links
from ...scene.billboard import Billboard
from ...scene.camera import Camera
from ...scene.group import Scene
from ...scene.light import Light
from ...scene.placements import flatten
from ...scene.shape import Shape
from ...transforms import normal_matrix, normalize, transform_points
from .baking import OF_PICTURES, as_drawn
from .writing import Writing


class Placed(NamedTuple):
    """One placement of a shape, in the world."""

    shape: Shape
    surface: Surface
    """Its positions are float64."""


def placed_shapes(scene: Scene, writing: Writing) -> list[Placed]:
    """All that is visible as it stands now, for a format that has only shapes."""
    placements, found = flatten(scene), []
    for kind, plural in (
        (Light, "lights"),
        (Camera, "cameras"),
        (Billboard, "the turning of billboards"),
    ):
        if placements.of_type(kind):
            writing.leave_out(plural)
    shapes = [placements.nodes[index] for index in placements.surfaces]
    if animations_in(placements) or any(shape.skin or shape.morph_weights for shape in shapes):
        writing.leave_out("animation, skins and morphs; the shapes are as they stand now")
    if placements.captions:
        writing.leave_out("labels")
    if not all(node.visible for node in links.descendants(scene)):
        writing.leave_out("hidden nodes")
    if len(shapes) > 1:
        writing.leave_out("the hierarchy; each shape is where it stands in the world")
    writing.leave_out_fields(scene, Scene, "background", "fog", *OF_PICTURES)
    for shape, (index, plain) in zip(shapes, placements.surfaces.items()):
        writing.leave_out_fields(shape, Shape, "back_material", "casts_shadow")
        surface, matrix = as_drawn(shape, plain, writing), placements.node_matrices[index]
        own = {"positions": transform_points(matrix, surface.positions + np.array(surface.origin))}
        if surface.normals is not None:
            own["normals"] = normalize(surface.normals @ normal_matrix(matrix).T)
        if np.linalg.det(matrix) < 0:  # in this order, the triangles of a fan stay a fan
            own["triangles"] = surface.triangles[:, [0, 2, 1]]
        found += [Placed(shape, replace(surface, **own))] if surface.is_drawn else []  # type: ignore[arg-type]
    return found
