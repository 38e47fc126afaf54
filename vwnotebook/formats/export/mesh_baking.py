"""Baking a shape's draw mode, normal mode, scalars and copies into the mesh that is written."""

from dataclasses import replace

import numpy as np

from ...geometry.draw_styles import DrawStyle, apply_draw_mode, apply_styles
from ...geometry.mesh_data import MeshData
from ...scene.nodes.shape import Shape, coloring_of
from ...shading.color_mapping import Coloring
from .copies import (
    FEWER_COPIES_ADVICE,
    SAVE_AS_GLB,
    check_copy_size_limit,
    colored_instances,
    mesh_size,
)
from .save_context import SaveContext
from .trs import preserves_angles


def bake_mesh(
    shape: Shape, source: MeshData, context: SaveContext, *, with_normals: bool = False
) -> MeshData:
    """Return the mesh `source` as the shape draws it, with any copies merged into one mesh.

    The draw mode, normal mode and scalars are baked in too; see `bake_single_copy`. Merged copies
    add to `context.repeated_size`, and a ValueError is raised if that passes its limit.
    """
    instances = colored_instances(shape)
    if instances is None:
        return bake_single_copy(shape, source, context, with_normals=with_normals)

    context.repeated_size += (len(instances.matrices) - 1) * mesh_size(source)
    is_gltf = context.path.suffix.lower() in (".glb", ".gltf")
    remedy = FEWER_COPIES_ADVICE if is_gltf else SAVE_AS_GLB
    check_copy_size_limit(context.repeated_size, context.path.name, remedy)

    # Normals that a reader computed from stretched copies would not be the ones that are drawn.
    with_normals = with_normals or not preserves_angles(instances.matrices)
    merged = instances.merged(bake_single_copy(shape, source, context, with_normals=with_normals))
    merged.face_of_triangle = None
    context.note("Copies are merged into one mesh.")
    return merged


def bake_single_copy(
    shape: Shape, source: MeshData, context: SaveContext, *, with_normals: bool = False
) -> MeshData:
    """Return the mesh `source` in the shape's draw mode and normal mode, with scalars as colours.

    The shape's copies are ignored. With `with_normals`, the result has the normals that are
    drawn, even where a reader could compute them.
    """
    coloring = coloring_of(shape)
    has_face_scalars = coloring is not None and coloring.per == "face"

    # The "vertex" normal mode and scalars per face both shade smoothly across vertices that are
    # separate in the file. No reader would compute such normals, so they are written.
    if with_normals or shape.normal_mode == "vertex" or has_face_scalars:
        style = DrawStyle(
            shape.draw_mode, shape.normal_mode, needs_normals=shape.draw_mode != "solid"
        )
        (baked,) = apply_styles([(source, style)])
    else:
        # No vertices are split for normals here, so the solid mesh is the unstyled one.
        baked = apply_draw_mode(unstyled=source, solid=source, draw_mode=shape.draw_mode)
        if shape.normal_mode != "auto":
            baked = replace(baked, normals=None)

    has_back_side = len(source.triangles) > 0 or source.normals is not None
    if shape.cull_back_faces and has_back_side and has_lines_or_points(baked):
        context.leave_out("the culling of wireframes, lines and points")
    if shape.normal_mode != "auto":
        # A crease angle of 180 degrees smooths every edge, and 0 smooths none.
        baked = replace(baked, crease_angle=180 if shape.normal_mode == "vertex" else 0)
    if coloring is not None:
        context.note("Scalars are saved as colours, with no colour bar.")
        has_blends = len(baked.triangles) > 0 or len(baked.lines) > 0
        if coloring.categories is not None and coloring.per == "vertex" and has_blends:
            context.note("The colours of categories blend between vertices that differ.")
        baked = _bake_scalars(baked, coloring)
    return baked


def has_lines_or_points(mesh_data: MeshData) -> bool:
    """Return whether a mesh has any primitive that is not a triangle."""
    return len(mesh_data.lines) > 0 or len(mesh_data.points) > 0


def has_lit_lines_or_points(shape: Shape, source: MeshData) -> bool:
    """Return whether a shape draws lines or points that have normals, and so are lit."""
    draws_lines_or_points = shape.draw_mode != "solid" or has_lines_or_points(source)
    if not (shape.material.lit and draws_lines_or_points):
        return False
    (drawn,) = apply_styles([(source, DrawStyle(shape.draw_mode, shape.normal_mode))])
    vertices = np.append(drawn.lines, drawn.points)
    return drawn.normals is not None and bool(drawn.normals[vertices].any())


def _bake_scalars(mesh_data: MeshData, coloring: Coloring) -> MeshData:
    """Return the mesh with its scalars as vertex colours, and with no texture coordinates."""
    colors = None
    if coloring.per != "copy":  # Scalars per copy instead become the colours of the instances.
        mesh_data = coloring.with_colormap_uvs(mesh_data, cut_borders=False)
        assert mesh_data.uvs is not None
        colors = coloring.colors_at(mesh_data.uvs).astype(np.float32)
    return replace(mesh_data, uvs=None, uvs2=None, tangents=None, colors=colors)
