"""Writing shapes as X3D's IndexedFaceSets, IndexedLineSets and PointSets.

A baked mesh has the shape's draw mode, scalars and any copies applied to its vertices.
"""

import functools
import math
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .... import quaternions
from ....geometry.instances import Instances
from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import ELEMENTS, MeshData
from ....pipeline.lighting import apply_vertex_color
from ....scene.materials.material import MaterialBase, PhysicalMaterial, color_of
from ....scene.nodes.shape import Shape
from ....transforms import Array
from ...export.copies import (
    MAX_COPIES_AS_NODES,
    colored_instances,
    instance_matrices,
    is_worth_instancing,
)
from ...export.materials import bake_material_color, multiplies_vertex_colors
from ...export.mesh_baking import bake_mesh, bake_single_copy, has_lit_lines_or_points
from ...export.polygons import recover_polygons
from ...export.snapshots import PlacedShape
from ...export.trs import decompose
from .animation import AnimationWriter
from .appearance import AppearanceWriter
from .builder import Element, Fields, X3dBuilder, add_node
from .deformation import DeformationWriter, absolute_positions
from .lights_cameras import PeakLight
from .textures import Texturing, prepare_texturing

_END_OF_FACE = -1  # This ends each face or polyline in a coordIndex.


class _BakedShape(NamedTuple):
    """A shape with the mesh and the maps that are written for it."""

    placed: PlacedShape
    mesh_data: MeshData
    texturing: Texturing
    geometry_key: Hashable
    """A value that is equal for shapes that can USE the same geometry nodes."""


class ShapeWriter:
    """A writer of X3D's Shape nodes, which shares equal geometry between them."""

    def __init__(
        self, builder: X3dBuilder, animations: AnimationWriter, peak_light: PeakLight
    ) -> None:
        self._builder = builder
        self._context = builder.context
        self._animations = animations
        self._appearances = AppearanceWriter(builder, animations, peak_light)
        self._deformations = DeformationWriter(animations, builder.context)

    def add(self, parent: Element, placed: PlacedShape) -> list[Element]:
        """Add a shape, and return the nodes that were added.

        There is one Shape each for its faces, lines and points, or a Transform for each of many
        copies.
        """
        context = self._context
        shape, source = placed.shape, placed.mesh_data
        if shape.skin or shape.mesh.morphs is not None:
            context.note("Skins and morphs are saved as the positions that they give.")
        if has_lit_lines_or_points(shape, source):
            context.note("Wireframes, lines and points are saved unlit.")

        instances = colored_instances(shape)
        if (
            instances is not None
            and is_worth_instancing(instances, source)
            and instances.count <= MAX_COPIES_AS_NODES
        ):
            return self._add_copies(parent, placed, instances)

        mesh_data = bake_mesh(shape, source, context)
        mesh_data, texturing = prepare_texturing(placed, mesh_data, self._animations, context)
        key = self._geometry_key(shape, source, mesh_data, texturing)
        baked = _BakedShape(placed, mesh_data, texturing, key)
        return [
            self._add_shape_node(parent, baked, shape.material, primitive_kind)
            for primitive_kind in _primitive_kinds(mesh_data)
        ]

    def _geometry_key(
        self, shape: Shape, source: MeshData, baked: MeshData, texturing: Texturing
    ) -> Hashable:
        """Return a key that is equal for shapes that can USE the same geometry nodes."""
        has_baked_color = isinstance(shape.material, PhysicalMaterial) and baked.colors is not None
        is_deformed = shape.skin is not None or bool(shape.morph_weights)
        has_copies = shape.drawable().instances is not None
        if has_baked_color or is_deformed or has_copies or shape.scalars is not None:
            return shape  # Its geometry is shared with no other shape.

        # Equal primitives share their data, but a track moves the vertices of only one mesh.
        animated_mesh = shape.geometry if self._animations.is_animated(shape.geometry) else None
        baked_opacity = shape.material.opacity if baked.translucent else 1
        baked_mapping = texturing.mapping if texturing.has_baked_uvs else None
        style = shape.draw_mode, shape.normal_mode, shape.cull_back_faces
        return source, animated_mesh, style, baked_opacity, baked_mapping, texturing.generator_mode

    def _add_copies(
        self, parent: Element, placed: PlacedShape, instances: Instances
    ) -> list[Element]:
        """Add a Transform for each copy. Copies of the same colour USE the same Shape."""
        context = self._context
        shape = placed.shape
        mesh_data = bake_single_copy(shape, placed.mesh_data, context)
        mesh_data, texturing = prepare_texturing(placed, mesh_data, self._animations, context)
        matrices = instance_matrices(instances, mesh_data)
        mesh_data = replace(mesh_data, origin=(0.0, 0.0, 0.0))  # The matrices include the origin.
        if instances.colors is not None:
            mesh_data = replace(mesh_data, colors=None)
        baked = _BakedShape(placed, mesh_data, texturing, geometry_key=shape)

        transforms = []
        for fields, material in zip(
            _transform_fields(matrices), _materials_for_copies(shape, instances)
        ):
            transform = add_node(parent, "Transform", **fields)
            for primitive_kind in _primitive_kinds(mesh_data):
                add = functools.partial(
                    self._add_shape_node, transform, baked, material, primitive_kind
                )
                self._builder.add_shared(transform, (shape, material, primitive_kind), add)
            transforms.append(transform)
        return transforms

    def _add_shape_node(
        self, parent: Element, baked: _BakedShape, material: MaterialBase, primitive_kind: str
    ) -> Element:
        """Add a Shape node for a shape's "triangles", "lines" or "points", and return it."""
        element = add_node(parent, "Shape")
        if not baked.placed.shape.casts_shadow:
            element.set("castShadow", "false")
        has_colors = baked.mesh_data.colors is not None
        self._appearances.add(
            element,
            baked.placed,
            material,
            baked.texturing,
            primitive_kind,
            has_vertex_colors=has_colors,
        )
        self._builder.add_shared(
            element,
            (primitive_kind, baked.geometry_key),
            lambda: self._add_geometry(element, baked, primitive_kind),
        )
        return element

    def _add_geometry(self, parent: Element, baked: _BakedShape, primitive_kind: str) -> Element:
        """Add the geometry node of a shape's "triangles", "lines" or "points", and return it."""
        shape, mesh_data = baked.placed.shape, baked.mesh_data
        geometry = _add_indexed_set(parent, shape, mesh_data, primitive_kind)
        # A PointSet has no indices, and draws every vertex that it is given.
        vertices = mesh_data.points if primitive_kind == "points" else slice(None)
        coordinate = add_node(geometry, "Coordinate", point=absolute_positions(mesh_data)[vertices])

        has_source_vertices = (
            mesh_data.source_vertices is mesh_data_of(shape.geometry).source_vertices
        )
        if has_source_vertices and shape.drawable().instances is None:
            mesh_data = self._deformations.animate(coordinate, shape, mesh_data, vertices)
        elif shape.skin and self._animations.has_tracks:
            self._context.leave_out("the movement of skins on copies, or with values for each face")

        if mesh_data.colors is not None:
            _add_colors(geometry, shape, mesh_data.colors[vertices], mesh_data.translucent)
        if primitive_kind == "triangles":
            if mesh_data.normals is not None:
                add_node(geometry, "Normal", vector=mesh_data.normals.astype(np.float32))
            generator_mode = baked.texturing.generator_mode
            if generator_mode is not None:
                add_node(geometry, "TextureCoordinateGenerator", mode=generator_mode)
            elif mesh_data.uvs is not None:
                add_node(geometry, "TextureCoordinate", point=mesh_data.uvs)
        return geometry


def _primitive_kinds(mesh_data: MeshData) -> list[str]:
    """Return those of "triangles", "lines" and "points" that a mesh has."""
    return [
        primitive_kind for primitive_kind in ELEMENTS if len(getattr(mesh_data, primitive_kind))
    ]


def _add_indexed_set(
    parent: Element, shape: Shape, mesh_data: MeshData, primitive_kind: str
) -> Element:
    """Add a geometry node that has its indices, but as yet no vertices."""
    if primitive_kind == "points":
        return add_node(parent, "PointSet")
    if primitive_kind == "lines":
        indices = np.insert(mesh_data.lines, 2, _END_OF_FACE, axis=1)
        return add_node(parent, "IndexedLineSet", coordIndex=indices)
    faces = recover_polygons(mesh_data)
    return add_node(
        parent,
        "IndexedFaceSet",
        solid=shape.cull_back_faces,
        convex=bool(faces.sizes.max() == 3),
        creaseAngle=math.radians(mesh_data.crease_angle),
        coordIndex=np.insert(faces.corners, np.cumsum(faces.sizes), _END_OF_FACE),
    )


def _add_colors(geometry: Element, shape: Shape, colors: Array, has_alpha: bool) -> None:
    """Add (n, 4) vertex colours to a geometry node, as a Color or a ColorRGBA."""
    colors = bake_material_color(shape, colors)
    if not has_alpha:
        add_node(geometry, "Color", color=colors[:, :3])
        return
    # A ColorRGBA's alpha takes the place of the material's.
    opacity_factors = np.array([1, 1, 1, color_of(shape.material)[3]], np.float32)
    add_node(geometry, "ColorRGBA", color=colors * opacity_factors)


def _transform_fields(matrices: Array) -> list[Fields]:
    """Return the fields of a Transform for each of (n, 3, 4) matrices, without the defaults."""
    rotations, scales, orientations, is_sheared = decompose(matrices[:, :, :3])
    axis_angles = quaternions.to_axis_angle(rotations)
    orientation_axis_angles = quaternions.to_axis_angle(orientations)
    fields_by_copy = []
    for row, translation in enumerate(matrices[:, :, 3]):
        fields: Fields = {"translation": translation}
        if axis_angles[row, 3] != 0:
            fields["rotation"] = axis_angles[row]
        if (scales[row] != 1).any():
            fields["scale"] = scales[row]
        if is_sheared[row]:
            fields["scaleOrientation"] = orientation_axis_angles[row]
        fields_by_copy.append(fields)
    return fields_by_copy


def _materials_for_copies(shape: Shape, instances: Instances) -> list[MaterialBase]:
    """Return a material for each copy that shows its colour. Copies of a colour share one."""
    if instances.colors is None:
        return [shape.material] * len(instances.matrices)

    @functools.cache
    def material_in(color: tuple[float, ...]) -> MaterialBase:
        material = shape.material.copy()
        if isinstance(material, PhysicalMaterial) and not multiplies_vertex_colors(shape):
            material.base_color = 1, 1, 1, material.opacity
        colored: MaterialBase = apply_vertex_color(material, np.array(color))
        return colored

    return [material_in(tuple(color)) for color in instances.colors.tolist()]
