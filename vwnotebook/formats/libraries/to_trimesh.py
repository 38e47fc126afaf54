"""Converting a scene to a `trimesh.Scene`.

A frame is trimesh's name for a node of its scene graph. A placement is one appearance of a node in
our scene, so a shape with two parents has two placements, and gets two frames.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import trimesh
from trimesh.path import Path3D
from trimesh.path.entities import Line
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from ...drawlist.draw_item import DrawItem
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.draw_styles import apply_draw_mode
from ...geometry.mesh import Geometry, Mesh, mesh_data_of, values_on_faces
from ...geometry.mesh_data import MeshData
from ...geometry.named_arrays import is_per_face
from ...geometry.splat_data import SplatData
from ...scene.materials.material import MaterialBase, color_of
from ...scene.materials.texture import Texture, transform_uvs
from ...scene.nodes.copies import Copies
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import as_scene
from ...shading.color_mapping import Coloring
from ...transforms import Array
from ..export.copies import FEWER_COPIES_ADVICE, check_copy_size_limit, mesh_size
from .watertight import weld_if_watertight

TrimeshGeometry = trimesh.Trimesh | Path3D | trimesh.PointCloud


def to_trimesh(thing: Node | Geometry) -> trimesh.Scene:
    """Convert what is visible to a `trimesh.Scene`, with hierarchy, sharing, colours and textures.

    A wireframe becomes a path. Points and the centres of splats become a point cloud. A light or
    camera leaves only a node with its name and matrix. Skins and morphs are baked in their current
    pose. A closed mesh is welded, so that it is watertight, unless its seams are needed by a
    texture, or by colours or data that vary across its faces.

    Parameters
    ----------
    thing : Node or Geometry
        The scene, node or geometry to convert.

    Returns
    -------
    trimesh.Scene
        A new scene, which does not follow later changes.

    Raises
    ------
    ValueError
        If merging `Copies` would repeat more than 5,000,000 triangles or vertices.
    """
    return _SceneConverter(SceneSnapshot.of(as_scene(thing))).convert()


class _GeometrySource(NamedTuple):
    """All that a shape's trimesh geometries are made from. Shapes that agree on it share them."""

    mesh: Mesh
    material: MaterialBase
    draw_mode: str
    coloring: Coloring | None
    """The shape's scalars with their colormap, if it shows any."""
    color_texture: Texture | None
    copy_count: int = 1
    """The number of copies that have been merged into the mesh."""


class _SceneConverter:
    """The state of one conversion: the new scene, and the names that are in use in it."""

    def __init__(self, snapshot: SceneSnapshot) -> None:
        self._snapshot = snapshot
        self._scene = trimesh.Scene()
        self._frame_names = {str(self._scene.graph.base_frame)}
        self._frame_name_counts: dict[str | None, int] = {}
        self._geometry_names: dict[_GeometrySource, list[str]] = {}
        self._size_added_by_copies = 0
        """The number of vertices or primitives that merging copies has added so far."""

    def convert(self) -> trimesh.Scene:
        """Add the frames and geometries of the placements, and return the new scene."""
        placements = self._snapshot.placements
        items = self._snapshot.unstyled_shapes
        fronts = {item.placement: item for item in items if not item.is_back}
        frames: list[Hashable] = []  # This has the frame of each placement.
        for index, (node, parent) in enumerate(zip(placements.nodes, placements.parents)):
            is_root = parent < 0
            parent_frame = self._scene.graph.base_frame if is_root else frames[parent]
            if is_root and (node.local_matrix == np.eye(4)).all():
                # trimesh's base frame already is an untransformed root, so it stands for ours.
                frames.append(parent_frame)
                continue

            # A frame holds one geometry, so any further ones get frames of their own below it.
            names = self._add_geometries(fronts[index]) if index in fronts else []
            if index in placements.splats:
                names = [self._add_point_cloud(node.name, placements.splats[index])]
            first_name = names[0] if names else None
            frame = self._add_frame(node.name, parent_frame, node.local_matrix, first_name)
            for name in names[1:]:
                self._add_frame(name, parent=frame, matrix=np.eye(4), geometry_name=name)
            frames.append(frame)
        return self._scene

    def _add_frame(
        self, name: str, parent: Hashable, matrix: Array, geometry_name: str | None
    ) -> str:
        """Add a node to trimesh's scene graph, and return the unique name that it was given."""
        frame = trimesh.util.unique_name(name, self._frame_names, counts=self._frame_name_counts)
        self._frame_names.add(frame)
        contents = {"geometry": geometry_name} if geometry_name else {}
        self._scene.graph.update(frame, parent, matrix=np.array(matrix), **contents)
        return frame

    def _add_geometries(self, item: DrawItem) -> list[str]:
        """Add the geometries of a placed shape unless they are there, and return their names."""
        self._check_copy_limit(item)
        source = self._bake_geometry_source(item)
        if source not in self._geometry_names:
            names = []
            for geometry in _convert_geometries(source):
                name = trimesh.util.unique_name(item.node.name, self._scene.geometry)
                self._scene.geometry[name] = geometry
                names.append(name)
            self._geometry_names[source] = names
        return self._geometry_names[source]

    def _add_point_cloud(self, name: str, splats: SplatData) -> str:
        """Add the coloured centres of some splats, and return the geometry's name."""
        rgba = np.column_stack([splats.colors.clip(0, 1), splats.opacities])
        name = trimesh.util.unique_name(name, self._scene.geometry)
        self._scene.geometry[name] = trimesh.PointCloud(splats.positions + splats.origin, rgba)
        return name

    def _check_copy_limit(self, item: DrawItem) -> None:
        """Count what merging a shape's copies will add. Raise a ValueError if it is too much."""
        if isinstance(item.node, Copies) and item.instances is not None:
            extra_copies = len(item.instances.matrices) - 1
            self._size_added_by_copies += extra_copies * mesh_size(item.mesh_data)
            check_copy_size_limit(self._size_added_by_copies, "trimesh", FEWER_COPIES_ADVICE)

    def _bake_geometry_source(self, item: DrawItem) -> _GeometrySource:
        """Return what to convert for a placed shape, with its copies merged or its pose baked."""
        shape, mesh_data = item.node, item.mesh_data
        color_texture = self._snapshot.textures(item).get("color")
        source = _GeometrySource(
            shape.mesh, shape.material, shape.draw_mode, item.coloring, color_texture
        )
        if isinstance(shape, Copies) and item.instances is not None:
            copy_count = len(item.instances.matrices)
            merged = _merge_copies(shape, source.coloring, copy_count)
            return source._replace(mesh=merged, coloring=None, copy_count=copy_count)
        if shape.skin or shape.morph_weights:
            return source._replace(mesh=_bake_pose(shape.mesh, mesh_data))
        return source


def _bake_pose(mesh: Mesh, posed: MeshData) -> Mesh:
    """Return a copy of a mesh with its posed vertices, since trimesh has no skins or morphs."""
    vertex_count = len(mesh.positions)  # Any vertices after these were added by splitting.
    normals = None
    if mesh.normals is not None and posed.normals is not None:
        normals = posed.normals[:vertex_count]
    positions = posed.positions[:vertex_count] + posed.origin
    return mesh.copy().update(positions=positions, normals=normals)


def _merge_copies(copies: Copies, coloring: Coloring | None, copy_count: int) -> Mesh:
    """Return all the copies as one mesh, with any scalars as vertex colours.

    To share the mesh instead, trimesh would need a node for each copy and a mesh for each colour.
    """
    mesh = copies.merged()
    if coloring is None or copy_count == 0:
        return mesh
    colors = _scalar_colors(coloring)
    if coloring.per == "copy":
        return mesh.update(colors=colors.repeat(len(mesh.positions) // copy_count, 0))
    if coloring.per == "vertex":
        return mesh.update(colors=np.tile(colors, (copy_count, 1)))

    # The scalars are per face, with a colour for each triangle, so each gets its own vertices.
    corners = mesh.positions[mesh.triangles.ravel()]
    corner_colors = np.tile(colors, (copy_count, 1)).repeat(3, 0)
    return Mesh(corners, np.arange(len(corners)), colors=corner_colors)


def _convert_geometries(source: _GeometrySource) -> list[TrimeshGeometry]:
    """Return one trimesh object each for a shape's triangles, its lines and its points."""
    mesh_data, face_colors = _separate_face_colors(source.mesh)
    if source.draw_mode != "solid":
        # No vertices are split for normals here, so the solid mesh is the unstyled one.
        mesh_data = apply_draw_mode(unstyled=mesh_data, solid=mesh_data, draw_mode=source.draw_mode)
    positions = mesh_data.positions + np.array(mesh_data.origin)

    if mesh_data.colors is None:
        vertex_colors = _as_bytes(np.tile(color_of(source.material), (len(positions), 1)))
    else:
        vertex_colors = _as_bytes(mesh_data.colors)
    if source.coloring is not None:
        scalar_colors = _as_bytes(_scalar_colors(source.coloring))
        if source.coloring.per == "face":
            face_colors = scalar_colors
        else:
            vertex_colors = scalar_colors[: len(positions)]
            face_colors = None

    geometries: list[TrimeshGeometry] = []
    if len(mesh_data.triangles):
        triangles = trimesh.Trimesh(
            positions,
            mesh_data.triangles,
            vertex_normals=mesh_data.normals,
            vertex_colors=vertex_colors if face_colors is None else None,
            face_colors=face_colors,
            process=False,
        )
        _copy_data(source.mesh, mesh_data, triangles)
        if source.color_texture is not None and mesh_data.uvs is not None:
            triangles.visual = _texture_visuals(
                source.material, source.color_texture, mesh_data.uvs
            )
        geometries.append(weld_if_watertight(triangles, source.copy_count))
    if len(mesh_data.lines):
        lines = [Line(ends, color=vertex_colors[ends[0]]) for ends in mesh_data.lines]
        geometries.append(Path3D(lines, positions, process=False))
    if len(mesh_data.points):
        points = mesh_data.points
        geometries.append(trimesh.PointCloud(positions[points], vertex_colors[points]))
    return geometries


def _separate_face_colors(mesh: Mesh) -> tuple[MeshData, Array | None]:
    """Return a mesh's data with unsplit vertices, and any face colours as (triangles, 4) bytes.

    A MeshData splits vertices to show the colours of faces, which trimesh can hold directly.
    """
    mesh_data = mesh_data_of(mesh)
    has_split_vertices = mesh_data.source_vertices is not None
    if not has_split_vertices or mesh_data.colors is None:
        return mesh_data, None
    face_colors = _as_bytes(mesh_data.colors[mesh_data.triangles[:, 0]])
    vertex_count = len(mesh.positions)
    unsplit = replace(
        mesh_data,
        positions=mesh_data.positions[:vertex_count],
        colors=mesh_data.colors[:vertex_count],
        triangles=mesh.triangles,
        normals=mesh.normals,
        uvs=mesh.uvs,
    )
    return unsplit, face_colors


def _copy_data(mesh: Mesh, mesh_data: MeshData, target: trimesh.Trimesh) -> None:
    """Copy the arrays of `mesh.data` to the attributes of the target's vertices or triangles."""
    for name, values in mesh.data.items():
        if not is_per_face(name, values, mesh):
            target.vertex_attributes[name] = np.array(values)
        elif mesh_data.face_of_triangle is None:  # Every face is a single triangle.
            target.face_attributes[name] = np.array(values_on_faces(mesh, values))
        else:  # Each triangle gets the value of the polygon that it was cut from.
            target.face_attributes[name] = values_on_faces(mesh, values)[mesh_data.face_of_triangle]


def _texture_visuals(material: MaterialBase, texture: Texture, uvs: Array) -> TextureVisuals:
    """Return trimesh's form of a material with a colour texture, its transform baked into UVs."""
    pbr_material = PBRMaterial(
        material.name or None,
        baseColorFactor=color_of(material),
        baseColorTexture=texture.image.copy(),
        metallicFactor=getattr(material, "metallic", 0),
        roughnessFactor=getattr(material, "roughness", None),
    )
    return TextureVisuals(transform_uvs(texture.transform, uvs), pbr_material)


def _scalar_colors(coloring: Coloring) -> Array:
    """Return the (n, 4) colours that the colormap gives to a shape's scalars."""
    return coloring.colors_at(coloring.coordinates(coloring.values))


def _as_bytes(colors: Array) -> Array:
    """Convert colours from floats in 0..1 to uint8."""
    levels: Array = np.rint(colors * 255).astype(np.uint8)
    return levels
