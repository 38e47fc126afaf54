"""Shapes as X3D's sets of faces, lines and points."""

import functools
import math
from dataclasses import replace
from typing import Any

import numpy as np

from .... import quaternions
from ....geometry.instances import Instances
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import ELEMENTS, MeshData
from ....pipeline.lighting import vertex_colored
from ....scene.graph import links
from ....scene.materials.material import AnyMaterial, PhysicalMaterial, color_of
from ....scene.nodes.shape import Shape
from ...export.baking import as_drawn, has_lit_strokes, one_copy_as_drawn, polygons_of
from ...export.copies import (
    MAX_COPIES_AS_NODES,
    colored_layout,
    copy_matrices,
    decompose,
    is_worth_instancing,
)
from ...export.materials import is_tinted, shown_colors
from .appearance import add_appearance
from .draft import X3dBuilder
from .motion import animate_points, points_of
from .textures import Maps, maps_of


def add_shapes(builder: X3dBuilder, parent: Any, shape: Shape) -> list[Any]:
    """A Shape for each kind of thing that it draws; or for many copies, a Transform for each."""
    plain, instances = links.mesh_data(shape), colored_layout(shape)
    assert plain is not None
    if len(shape.mesh.data):
        builder.context.leave_out("mesh.data")
    if shape.skin or shape.morph_weights:
        builder.context.note("Skins and morphs are saved as the positions that they give.")
    if has_lit_strokes(shape, plain):
        builder.context.note("Wireframes, lines and points are saved unlit.")
    if (
        instances
        and is_worth_instancing(instances, plain)
        and instances.count <= MAX_COPIES_AS_NODES
    ):
        return _add_copies(builder, parent, shape, plain, instances)
    mesh_data, maps = maps_of(builder, shape, as_drawn(shape, plain, builder.context))
    is_tinted_here = isinstance(shape.material, PhysicalMaterial) and mesh_data.colors is not None
    key: object = shape
    if (
        not (instances or is_tinted_here or shape.skin or shape.morph_weights)
        and shape.scalars is None
    ):
        opacity = color_of(shape.material)[3] if mesh_data.translucent else 1
        style = shape.draw_mode, shape.normal_mode, shape.cull_back_faces
        # Equal primitives share a surface, but a track moves the points of only one mesh.
        moving = shape.geometry if shape.geometry in builder.tracks else None
        key = plain, moving, style, opacity, maps.baked, maps.generator
    return [
        _add_shape(builder, parent, shape, shape.material, mesh_data, maps, kind, key)
        for kind in _kinds(mesh_data)
    ]


def _kinds(mesh_data: MeshData) -> list[str]:
    return [kind for kind in ELEMENTS if len(getattr(mesh_data, kind))]


def _add_shape(
    builder: X3dBuilder,
    parent: Any,
    shape: Shape,
    material: AnyMaterial,
    mesh_data: MeshData,
    maps: Maps,
    kind: str,
    key: object,
) -> Any:
    """A Shape for one of the `ELEMENTS`. Those with the same `key` share their geometry."""
    element = builder.add(parent, "Shape", **({} if shape.casts_shadow else {"castShadow": False}))
    add_appearance(
        builder, element, shape, material, maps, kind, has_colors=mesh_data.colors is not None
    )
    builder.shared(
        element, (kind, key), lambda: _geometry(builder, element, shape, mesh_data, maps, kind)
    )
    return element


def _add_copies(
    builder: X3dBuilder, parent: Any, shape: Shape, plain: MeshData, instances: Instances
) -> list[Any]:
    """A Transform for each copy. All USE one geometry, and those of a colour USE one Shape."""
    mesh_data, maps = maps_of(builder, shape, one_copy_as_drawn(shape, plain, builder.context))
    matrices = copy_matrices(instances, mesh_data)
    mesh_data = replace(mesh_data, origin=(0.0, 0.0, 0.0))  # the matrices have it
    if instances.colors is not None:
        mesh_data = replace(mesh_data, colors=None)
    parts = decompose(matrices[:, :, :3])
    rotations, axes = quaternions.to_axes(parts.rotations), quaternions.to_axes(parts.axes)
    material_for = functools.cache(functools.partial(_material_of_copies, shape))
    transforms = []
    for row, position in enumerate(matrices[:, :, 3]):
        fields = {"translation": position}
        if rotations[row, 3]:
            fields["rotation"] = rotations[row]
        if (parts.scales[row] != 1).any():
            fields["scale"] = parts.scales[row]
        if parts.is_sheared[row]:
            fields["scaleOrientation"] = axes[row]
        transforms.append(transform := builder.add(parent, "Transform", **fields))
        material = shape.material
        if instances.colors is not None:
            material = material_for(tuple(instances.colors[row].tolist()))
        for kind in _kinds(mesh_data):
            arguments = builder, transform, shape, material, mesh_data, maps, kind, shape
            builder.shared(
                transform, (shape, material, kind), functools.partial(_add_shape, *arguments)
            )
    return transforms


def _material_of_copies(shape: Shape, color: tuple[float, ...]) -> AnyMaterial:
    """A material that looks as the shape's does on copies of one colour."""
    material = shape.material.copy()
    if isinstance(material, PhysicalMaterial) and not is_tinted(shape):
        material.base_color = 1, 1, 1, material.opacity
    colored: AnyMaterial = vertex_colored(material, np.array(color))
    return colored


def _geometry(
    builder: X3dBuilder, parent: Any, shape: Shape, mesh_data: MeshData, maps: Maps, kind: str
) -> Any:
    own: Any = mesh_data.points if kind == "points" else slice(None)
    if kind == "triangles":
        faces = polygons_of(mesh_data)
        element = builder.add(
            parent,
            "IndexedFaceSet",
            solid=shape.cull_back_faces,
            convex=bool(faces.sizes.max() == 3),
            creaseAngle=math.radians(mesh_data.crease_angle),
            coordIndex=np.insert(faces.corners, np.cumsum(faces.sizes), -1),
        )
    elif kind == "lines":
        element = builder.add(
            parent, "IndexedLineSet", coordIndex=np.insert(mesh_data.lines, 2, -1, 1)
        )
    else:
        element = builder.add(parent, "PointSet")
    points = builder.add(element, "Coordinate", point=points_of(mesh_data)[own])
    if (
        mesh_data.vertex_of is mesh_data_of(shape.geometry).vertex_of
        and not shape.drawable().instances
    ):
        mesh_data = animate_points(builder, points, shape, mesh_data, own)
    elif shape.skin and builder.tracks:
        builder.context.leave_out("the movement of skins on copies, or with values for each face")
    if mesh_data.colors is not None:
        # A ColorRGBA's alpha takes the place of the material's.
        factors = np.array([1, 1, 1, color_of(shape.material)[3]], np.float32)
        colors = shown_colors(shape, mesh_data.colors[own]) * factors
        builder.add(
            element,
            "ColorRGBA" if mesh_data.translucent else "Color",
            color=colors[:, : 3 + mesh_data.translucent],
        )
    if kind == "triangles" and mesh_data.normals is not None:
        builder.add(element, "Normal", vector=mesh_data.normals.astype(np.float32))
    if kind == "triangles" and maps.generator:
        builder.add(element, "TextureCoordinateGenerator", mode=maps.generator)
    elif kind == "triangles" and mesh_data.uvs is not None:
        builder.add(element, "TextureCoordinate", point=mesh_data.uvs)
    return element
