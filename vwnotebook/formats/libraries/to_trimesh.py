"""Scenes as trimesh has them."""

from dataclasses import replace
from typing import Any

import numpy as np
import trimesh
from trimesh.path import Path3D
from trimesh.path.entities import Line
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from ...geometry.draw_styles import in_draw_mode
from ...geometry.mesh import Geometry, Mesh, mesh_data_of
from ...geometry.mesh_data import MeshData
from ...geometry.named_arrays import is_per_face
from ...scene.graph.placements import flatten
from ...scene.materials.material import AnyMaterial, color_of, textures_of
from ...scene.materials.texture import transform_uvs
from ...scene.nodes.copies import Copies
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import as_scene
from ...scene.nodes.shape import Shape, coloring_of
from ...shading.color_mapping import Coloring
from ...transforms import Array
from ..export.copies import check_repeated, size_of
from .closing import closed


def to_trimesh(thing: Node | Geometry) -> trimesh.Scene:
    """A `trimesh.Scene` of what is visible, with its hierarchy, sharing, colours and textures.

    A wireframe becomes a path, and points a cloud. Lights and cameras become empty frames.
    Skins and morphs are as they stand now. A closed surface is welded, so that it is watertight,
    unless a texture, or colours or data that vary across its faces, need its seams.
    """
    placements = flatten(as_scene(thing))
    result = trimesh.Scene()
    frames: list[Any] = []
    taken, counts = {str(result.graph.base_frame)}, dict[str | None, int]()
    stored: dict[tuple[Mesh, AnyMaterial, str, Coloring | None], list[str]] = {}
    repeated = 0

    def add_frame(name: str, parent: Any, matrix: Array, geometry: str | None = None) -> str:
        frame = trimesh.util.unique_name(name, taken, counts=counts)
        taken.add(frame)
        content = {"geometry": geometry} if geometry else {}
        result.graph.update(frame, parent, matrix=np.array(matrix), **content)
        return frame

    for index, (node, parent) in enumerate(zip(placements.nodes, placements.parents)):
        above = frames[parent] if parent >= 0 else result.graph.base_frame
        if parent < 0 and (node.local_matrix == np.eye(4)).all():
            frames.append(above)
            continue
        names: list[str] = []
        if isinstance(node, Shape):
            key = node.mesh, node.material, node.draw_mode, coloring_of(node)
            count = 1
            if isinstance(node, Copies):
                count = len(placements.instanced[index].matrices)
                repeated += (count - 1) * size_of(placements.meshes[index])
                check_repeated(repeated, "trimesh", "Use fewer copies or a coarser geometry.")
                key = _merged(node, key[3]), node.material, node.draw_mode, None
            elif node.skin or node.morph_weights:
                key = _posed(node.mesh, placements.meshes[index]), *key[1:]
            if key not in stored:
                stored[key] = []
                for geometry in _geometries(*key, count):
                    stored[key].append(trimesh.util.unique_name(node.name, result.geometry))
                    result.geometry[stored[key][-1]] = geometry
            names = stored[key]
        frames.append(add_frame(node.name, above, node.local_matrix, *names[:1]))
        for name in names[1:]:
            add_frame(name, frames[-1], np.eye(4), name)
    return result


def _posed(mesh: Mesh, mesh_data: MeshData) -> Mesh:
    """trimesh has no skins or morphs."""
    own = slice(len(mesh.positions))
    normals = None if mesh.normals is None or mesh_data.normals is None else mesh_data.normals[own]
    return mesh.copy().update(
        positions=mesh_data.positions[own] + mesh_data.origin, normals=normals
    )


def _merged(copies: Copies, coloring: Coloring | None) -> Mesh:
    """trimesh would need a node and a mesh for each colour."""
    mesh, instances = copies.merged(), copies.drawable().instances
    if coloring is None or instances is None or not len(instances.matrices):
        return mesh
    colors = coloring.at(coloring.coordinates(coloring.values))
    count = len(instances.matrices)
    if coloring.per == "copy":
        return mesh.update(colors=colors.repeat(len(mesh.positions) // count, 0))
    if coloring.per == "vertex":
        return mesh.update(colors=np.tile(colors, (count, 1)))
    corners = mesh.positions[mesh.triangles.ravel()]
    return Mesh(corners, np.arange(len(corners)), colors=np.tile(colors, (count, 1)).repeat(3, 0))


def _geometries(
    source: Mesh, material: AnyMaterial, draw_mode: str, coloring: Coloring | None, copies: int
) -> list[Any]:
    """trimesh keeps triangles, lines and points in objects of their own."""
    mesh, of_faces = mesh_data_of(source), None
    if mesh.vertex_of is not None and mesh.colors is not None:  # trimesh has colours of faces too
        of_faces = np.rint(mesh.colors[mesh.triangles[:, 0]] * 255).astype(np.uint8)
        own = slice(len(source.positions))
        mesh = replace(mesh, positions=mesh.positions[own], colors=mesh.colors[own])
        mesh.triangles, mesh.normals, mesh.uvs = source.triangles, source.normals, source.uvs
    if draw_mode != "solid":
        mesh = in_draw_mode(mesh, mesh, draw_mode)
    positions = mesh.positions + np.array(mesh.origin)
    colors = (
        np.tile(color_of(material), (len(positions), 1)) if mesh.colors is None else mesh.colors
    )
    colors = np.rint(colors * 255).astype(np.uint8)
    if coloring is not None:
        mapped = np.rint(coloring.at(coloring.coordinates(coloring.values)) * 255).astype(np.uint8)
        per_face = coloring.per == "face"
        colors, of_faces = (colors, mapped) if per_face else (mapped[: len(positions)], None)
    result: list[Any] = []
    if len(mesh.triangles):
        mesh_data = trimesh.Trimesh(
            positions,
            mesh.triangles,
            vertex_normals=mesh.normals,
            vertex_colors=colors if of_faces is None else None,
            face_colors=of_faces,
            process=False,
        )
        for name, table in source.data.items():
            if not is_per_face(name, table, source):
                mesh_data.vertex_attributes[name] = np.array(table)
            else:
                mesh_data.face_attributes[name] = table[
                    slice(None) if mesh.face_of is None else mesh.face_of
                ]
        if (
            (texture := textures_of(material).get("color"))
            and mesh.uvs is not None
            and coloring is None
        ):
            look = PBRMaterial(
                material.name or None,
                baseColorFactor=color_of(material),
                baseColorTexture=texture.image.copy(),
                metallicFactor=getattr(material, "metallic", 0),
                roughnessFactor=getattr(material, "roughness", None),
            )
            mesh_data.visual = TextureVisuals(transform_uvs(texture.transform, mesh.uvs), look)
        result.append(closed(mesh_data, copies))
    if len(mesh.lines):
        lines = [Line(ends, color=colors[ends[0]]) for ends in mesh.lines]
        result.append(Path3D(lines, positions, process=False))
    if len(mesh.points):
        result.append(trimesh.PointCloud(positions[mesh.points], colors[mesh.points]))
    return result
