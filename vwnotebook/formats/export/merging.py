"""Shapes for the formats that have no graph: OBJ, PLY and STL."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...animation.evaluate import animations_in
from ...geometry.algorithms.normals import Split, creased_normals
from ...geometry.arrays import origin
from ...geometry.mesh_data import MeshData
from ...scene.graph import links
from ...scene.graph.placements import flatten
from ...scene.nodes.billboard import Billboard
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from ...scene.nodes.shape import Shape
from ...transforms import Array, normal_matrix, normalize, transform_points
from .baking import OF_LIGHTING, OF_PICTURES, as_drawn, has_lit_strokes
from .copies import check_repeated, repeated_in
from .save_context import SaveContext


class Placed(NamedTuple):
    """One placement of a shape, in the world."""

    shape: Shape
    mesh_data: MeshData
    """Its positions are float64."""
    own_positions: Array
    """The same positions, in the shape's own space."""
    matrix: Array
    has_lit_strokes: bool

    def computed_normals(self, triangles: Array) -> Split:
        """The normals that are drawn on triangles of the surface, if it has none of its own.

        Creases are found before the shape is stretched or moved far off, as renderers find them.
        """
        split = creased_normals(self.own_positions, triangles, self.mesh_data.crease_angle)
        sign = -1 if np.linalg.det(self.matrix) < 0 else 1  # the triangles were turned over
        normals = normalize(split.normals @ normal_matrix(self.matrix).T) * sign
        return split._replace(normals=normals)


def placed_shapes(scene: Scene, context: SaveContext) -> list[Placed]:
    """All that is visible as it stands now, for a format that has only shapes."""
    placements, found = flatten(scene), []
    remedy = "Save it as .glb, which shares one mesh among them."
    check_repeated(repeated_in(placements), context.path.name, remedy)
    for kind, plural in (
        (Light, "lights"),
        (Camera, "cameras"),
        (Billboard, "the turning of billboards"),
    ):
        if placements.of_type(kind):
            context.leave_out(plural)
    shapes = [placements.nodes[index] for index in placements.meshes]
    if animations_in(placements) or any(shape.skin or shape.morph_weights for shape in shapes):
        context.leave_out("animation, skins and morphs; the shapes are as they stand now")
    if placements.captions:
        context.leave_out("labels")
    if not all(node.visible for node in links.descendants(scene)):
        context.leave_out("hidden nodes")
    if len(shapes) > 1:
        context.leave_out("the hierarchy; each shape is where it stands in the world")
    context.leave_out_fields(scene, Scene, "background", "fog", *OF_LIGHTING, *OF_PICTURES)
    for shape, (index, plain) in zip(shapes, placements.meshes.items()):
        context.leave_out_fields(
            shape,
            Shape,
            "back_material",
            "casts_shadow",
            "cull_back_faces",
            "line_width",
            "point_size",
        )
        mesh_data, matrix = as_drawn(shape, plain, context), placements.node_matrices[index]
        own = {
            "positions": transform_points(matrix, mesh_data.positions + np.array(mesh_data.origin))
        }
        if mesh_data.normals is not None:
            own["normals"] = normalize(mesh_data.normals @ normal_matrix(matrix).T)
        if np.linalg.det(matrix) < 0:  # in this order, the triangles of a fan stay a fan
            own["triangles"] = mesh_data.triangles[:, [0, 2, 1]]
        if mesh_data.is_drawn:
            in_world = replace(mesh_data, **own)  # type: ignore[arg-type]
            is_lit = has_lit_strokes(shape, plain)
            found.append(Placed(shape, in_world, mesh_data.positions, matrix, is_lit))
    return found


def needs_doubles(shapes: list[Placed], context: SaveContext) -> bool:
    """Whether the shapes, or any one of them, are so far off that float32 would spoil them."""
    if not shapes:
        return False
    offset = origin(np.concatenate([placed.mesh_data.positions for placed in shapes]))
    if any(_is_spoilt(placed, offset) for placed in shapes):
        context.note(
            "The shapes are saved exactly, but as one mesh. They are so far apart that programs "
            "which draw in single precision, as this one does, will round them."
        )
        return True
    return bool(offset.any())


def _is_spoilt(placed: Placed, offset: Array) -> bool:
    """Whether float32 visibly rounds a shape's positions, when they are counted from an offset."""
    positions, instances = placed.mesh_data.positions - offset, placed.shape.drawable().instances
    copies = positions.reshape(1 if instances is None else len(instances.matrices), -1, 3)
    size = np.ptp(copies, axis=1).max()
    error = np.abs(positions - positions.astype(np.float32)).max()
    return bool(size and error > 1e-3 * size) or bool(error > 0.01 and error > 1e-6 * size)
