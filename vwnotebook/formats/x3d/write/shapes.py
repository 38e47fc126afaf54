"""Shapes as X3D's sets of faces, lines and points."""

import functools
import math
from dataclasses import replace
from typing import Any

import numpy as np

from .... import quaternions
from ....geometry.instances import Layout
from ....geometry.mesh import surface_of
from ....geometry.mesh_data import ELEMENTS, Surface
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
from .draft import Draft
from .motion import animate_points, points_of
from .textures import Maps, maps_of


def add_shapes(draft: Draft, parent: Any, shape: Shape) -> list[Any]:
    """A Shape for each kind of thing that it draws; or for many copies, a Transform for each."""
    plain, layout = links.surface(shape), colored_layout(shape)
    assert plain is not None
    if len(shape.mesh.data):
        draft.writing.leave_out("mesh.data")
    if shape.skin or shape.morph_weights:
        draft.writing.note("Skins and morphs are saved as the positions that they give.")
    if has_lit_strokes(shape, plain):
        draft.writing.note("Wireframes, lines and points are saved unlit.")
    if layout and is_worth_instancing(layout, plain) and layout.count <= MAX_COPIES_AS_NODES:
        return _add_copies(draft, parent, shape, plain, layout)
    surface, maps = maps_of(draft, shape, as_drawn(shape, plain, draft.writing))
    is_tinted_here = isinstance(shape.material, PhysicalMaterial) and surface.colors is not None
    key: object = shape
    if (
        not (layout or is_tinted_here or shape.skin or shape.morph_weights)
        and shape.scalars is None
    ):
        opacity = color_of(shape.material)[3] if surface.translucent else 1
        style = shape.draw_mode, shape.normal_mode, shape.cull_back_faces
        # Equal primitives share a surface, but a track moves the points of only one mesh.
        moving = shape.geometry if shape.geometry in draft.tracks else None
        key = plain, moving, style, opacity, maps.baked, maps.generator
    return [
        _add_shape(draft, parent, shape, shape.material, surface, maps, kind, key)
        for kind in _kinds(surface)
    ]


def _kinds(surface: Surface) -> list[str]:
    return [kind for kind in ELEMENTS if len(getattr(surface, kind))]


def _add_shape(
    draft: Draft,
    parent: Any,
    shape: Shape,
    material: AnyMaterial,
    surface: Surface,
    maps: Maps,
    kind: str,
    key: object,
) -> Any:
    """A Shape for one of the `ELEMENTS`. Those with the same `key` share their geometry."""
    element = draft.add(parent, "Shape", **({} if shape.casts_shadow else {"castShadow": False}))
    add_appearance(
        draft, element, shape, material, maps, kind, has_colors=surface.colors is not None
    )
    draft.shared(
        element, (kind, key), lambda: _geometry(draft, element, shape, surface, maps, kind)
    )
    return element


def _add_copies(
    draft: Draft, parent: Any, shape: Shape, plain: Surface, layout: Layout
) -> list[Any]:
    """A Transform for each copy. All USE one geometry, and those of a colour USE one Shape."""
    surface, maps = maps_of(draft, shape, one_copy_as_drawn(shape, plain, draft.writing))
    matrices = copy_matrices(layout, surface)
    surface = replace(surface, origin=(0.0, 0.0, 0.0))  # the matrices have it
    if layout.colors is not None:
        surface = replace(surface, colors=None)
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
        transforms.append(transform := draft.add(parent, "Transform", **fields))
        material = shape.material
        if layout.colors is not None:
            material = material_for(tuple(layout.colors[row].tolist()))
        for kind in _kinds(surface):
            arguments = draft, transform, shape, material, surface, maps, kind, shape
            draft.shared(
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
    draft: Draft, parent: Any, shape: Shape, surface: Surface, maps: Maps, kind: str
) -> Any:
    own: Any = surface.points if kind == "points" else slice(None)
    if kind == "triangles":
        faces = polygons_of(surface)
        element = draft.add(
            parent,
            "IndexedFaceSet",
            solid=shape.cull_back_faces,
            convex=bool(faces.sizes.max() == 3),
            creaseAngle=math.radians(surface.crease_angle),
            coordIndex=np.insert(faces.corners, np.cumsum(faces.sizes), -1),
        )
    elif kind == "lines":
        element = draft.add(parent, "IndexedLineSet", coordIndex=np.insert(surface.lines, 2, -1, 1))
    else:
        element = draft.add(parent, "PointSet")
    points = draft.add(element, "Coordinate", point=points_of(surface)[own])
    if surface.vertex_of is surface_of(shape.geometry).vertex_of and not links.layout(shape):
        surface = animate_points(draft, points, shape, surface, own)
    elif shape.skin and draft.tracks:
        draft.writing.leave_out("the movement of skins on copies, or with values for each face")
    if surface.colors is not None:
        # A ColorRGBA's alpha takes the place of the material's.
        factors = np.array([1, 1, 1, color_of(shape.material)[3]], np.float32)
        colors = shown_colors(shape, surface.colors[own]) * factors
        draft.add(
            element,
            "ColorRGBA" if surface.translucent else "Color",
            color=colors[:, : 3 + surface.translucent],
        )
    if kind == "triangles" and surface.normals is not None:
        draft.add(element, "Normal", vector=surface.normals.astype(np.float32))
    if kind == "triangles" and maps.generator:
        draft.add(element, "TextureCoordinateGenerator", mode=maps.generator)
    elif kind == "triangles" and surface.uvs is not None:
        draft.add(element, "TextureCoordinate", point=surface.uvs)
    return element
