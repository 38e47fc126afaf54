"""Scenes to and from trimesh."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import trimesh
from trimesh.path import Path3D
from trimesh.path.entities import Line
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial, empty_material

from ..geometry.data import joined
from ..geometry.mesh import Geometry, Mesh, surface_of
from ..geometry.styles import in_draw_mode
from ..geometry.triangulation import polyline_segments
from ..geometry.welding import weld
from ..scene import links
from ..scene.bitmap import Bitmap
from ..scene.coloring import Coloring
from ..scene.copies import Copies
from ..scene.group import Group, Scene
from ..scene.material import AnyMaterial, Material, color_of, textures_of
from ..scene.node import Node
from ..scene.placements import flatten
from ..scene.setting import as_scene
from ..scene.shape import Shape, coloring_of
from ..transforms import Array
from . import limits
from .assembly import Attribute, Piece, Tables, assemble
from .naming import siblings


def from_trimesh(thing: Any) -> Scene:
    """A Scene of a trimesh Scene, Trimesh, PointCloud or Path, with its hierarchy and colours."""
    return Importer().scene(thing)


class Importer:
    """Converts trimesh's objects, sharing what they share."""

    def __init__(self) -> None:
        self._made: dict[int, Any] = {}

    def scene(self, thing: Any) -> Scene:
        """The whole of `thing`."""
        if not isinstance(thing, trimesh.parent.Geometry):
            raise TypeError(f"expected a trimesh object, not a {type(thing).__name__}")
        if not isinstance(thing, trimesh.Scene):
            return Scene(*self.shapes(thing, thing.metadata.get("name") or "mesh"))
        forest = thing.graph.transforms

        def children(frame: Any) -> list[Node]:
            return [node(child, frame) for child in forest.children.get(frame, [])]

        def node(frame: Any, parent: Any) -> Node:
            name = str(frame) or "node"
            matrix = forest.edge_data[parent, frame].get("matrix", np.eye(4))
            geometry = thing.geometry.get(forest.node_data[frame].get("geometry"))
            shapes = self.shapes(geometry, name)
            below = children(frame)
            if len(shapes) == 1 and not below:
                return shapes[0].update(local_matrix=matrix @ shapes[0].local_matrix)
            return Group(*siblings(shapes + below), name=name, local_matrix=matrix)

        return Scene(*siblings(children(thing.graph.base_frame)))

    def _once(self, source: Any, make: Callable[[Any], Any]) -> Any:
        if id(source) not in self._made:
            self._made[id(source)] = make(source), source  # keeping it keeps its id unique
        return self._made[id(source)][0]

    def shapes(self, geometry: Any, name: str) -> list[Node]:
        """A shape of one geometry, unless that is empty."""
        if not len(getattr(geometry, "vertices", ())):
            return []
        (mesh, placing), material = self._once(geometry, self._geometry)
        return [Shape(mesh, material, name=name, **placing)]

    def _geometry(self, geometry: Any) -> tuple[Piece, Material]:
        positions = np.array(geometry.vertices, float)
        positions = np.pad(positions, ((0, 0), (0, 3 - positions.shape[1])))
        if not np.abs(positions).max() <= limits.COORDINATE:
            raise ValueError("a coordinate is NaN or too large")
        if isinstance(geometry, trimesh.path.path.Path):
            given = [entity.color for entity in geometry.entities if entity.color is not None]
            color = np.divide(given[0], 255) if given else None
            return _path(geometry), Material() if color is None else Material(diffuse=color)
        faces = np.array(getattr(geometry, "faces", ()), np.int64).ravel()
        if len(faces) and not 0 <= faces.min() <= faces.max() < len(positions):
            raise ValueError(f"a face uses a vertex that is not among the {len(positions)}")
        if len(faces):
            tables = Tables(positions, faces.astype(np.int32), len(faces) // 3)
        else:
            tables = Tables(positions, np.arange(len(positions)), points=len(positions))

        def attach(name: str, table: Any) -> None:
            if table is not None and len(table) == len(positions):
                numbers = np.nan_to_num(np.asarray(table, float), posinf=0, neginf=0)
                tables.attributes[name] = Attribute(
                    numbers.clip(-limits.COORDINATE, limits.COORDINATE)
                )

        given = geometry._cache.cache  # noqa: SLF001, as asking for normals would compute them
        attach("normals", given.get("vertex_normals"))
        visual, material = geometry.visual, Material()
        if isinstance(visual, TextureVisuals):
            material = self._once(visual.material, self._material)
            attach("uvs", None if visual.uv is None else visual.uv[:, :2])
            if (colors := visual.vertex_attributes.get("color")) is not None:
                attach("colors", trimesh.visual.color.to_rgba(colors) / 255)
        elif visual.kind:
            colors = (visual.face_colors if visual.kind == "face" else visual.vertex_colors) / 255
            if len(colors) and (colors == colors[0]).all():
                material = Material(ambient=colors[0], diffuse=colors[0])
            elif visual.kind == "face":
                rows = np.arange(len(faces), dtype=np.int32) // 3
                tables.attributes["colors"] = Attribute(colors, rows)
            else:
                attach("colors", colors)
        if len(faces) == len(positions) and not (tables.attributes or geometry.vertex_attributes):
            tables = _welded(tables)
        (piece,) = assemble(tables, sources=(sources := list[Array]()))
        of_vertices, of_faces = (
            {
                str(n): t
                for n, t in getattr(geometry, kind, {}).items()
                if np.shape(t)[:1] == (count,)
            }
            for kind, count in (
                ("vertex_attributes", len(positions)),
                ("face_attributes", len(faces) // 3),
            )
        )
        of_vertices = {name: np.asarray(table)[sources[0]] for name, table in of_vertices.items()}
        if data := joined(of_vertices, of_faces, len(sources[0])):
            piece.mesh.data = data
        return piece, material

    def _material(self, source: Any) -> Material:
        material = Material(name=str(source.name or ""))
        if isinstance(source, PBRMaterial):
            image, factor = source.baseColorTexture, source.baseColorFactor
            color = np.ones(4) if factor is None else factor / 255
            if source.alphaMode == "OPAQUE":
                color[3] = 1
            gloss = 1 - min(
                max(1 if source.roughnessFactor is None else source.roughnessFactor, 0), 1
            )
            material.update(
                specular=[gloss / 2] * 3, shininess=128 * gloss**2, texture_mode="diffuse"
            )
            if source.emissiveFactor is not None and source.emissiveTexture is None:
                material.emission = np.clip(source.emissiveFactor[:3], 0, 1)
        else:
            image = getattr(source, "image", None)
            if image and image.size == (2, 2) and image == empty_material().image:
                return material  # trimesh's stand-in for a texture that it lacks
            # trimesh fills in a dark grey where a textured material gives no colour.
            color = np.ones(4) if image else source.main_color / 255
        texture = image and self._once(image, Bitmap.of)
        return material.update(ambient=color, diffuse=color, texture=texture)


def _welded(soup: Tables) -> Tables:
    """Triangles that share no vertices, as in STL, joined so that they can be smooth."""
    kept, shared = np.unique(weld(soup.positions - soup.positions[0]), return_inverse=True)
    soup.positions, soup.corners = soup.positions[kept], shared[soup.corners].astype(np.int32)
    return soup


def _path(path: Any) -> Piece:
    curves = [entity.discrete(path.vertices) for entity in path.entities]
    positions = np.concatenate(curves)
    segments, _ = polyline_segments(np.array([len(curve) for curve in curves]))
    positions = np.pad(positions, ((0, 0), (0, 3 - positions.shape[1])))
    return assemble(Tables(positions, segments.ravel(), lines=len(segments)))[0]


def to_trimesh(thing: Node | Geometry) -> trimesh.Scene:
    """A `trimesh.Scene` of what is visible, with its hierarchy, sharing, colours and textures.

    A wireframe becomes a path, and points a cloud. Lights and cameras become empty frames.
    """
    placements = flatten(as_scene(thing))
    result = trimesh.Scene()
    frames: list[Any] = []
    taken, counts = {str(result.graph.base_frame)}, dict[str | None, int]()
    stored: dict[tuple[Mesh, AnyMaterial, str, Coloring | None], list[str]] = {}

    def add_frame(name: str, parent: Any, matrix: Array, geometry: str | None = None) -> str:
        frame = trimesh.util.unique_name(name, taken, counts=counts)
        taken.add(frame)
        content = {"geometry": geometry} if geometry else {}
        result.graph.update(frame, parent, matrix=np.array(matrix), **content)
        return frame

    for node, parent in zip(placements.nodes, placements.parents):
        above = frames[parent] if parent >= 0 else result.graph.base_frame
        if parent < 0 and (node.local_matrix == np.eye(4)).all():
            frames.append(above)
            continue
        names: list[str] = []
        if isinstance(node, Shape):
            key = node.mesh, node.material, node.draw_mode, coloring_of(node)
            if isinstance(node, Copies):
                key = _merged(node, key[3]), node.material, node.draw_mode, None
            if key not in stored:
                stored[key] = []
                for geometry in _geometries(*key):
                    stored[key].append(trimesh.util.unique_name(node.name, result.geometry))
                    result.geometry[stored[key][-1]] = geometry
            names = stored[key]
        frames.append(add_frame(node.name, above, node.local_matrix, *names[:1]))
        for name in names[1:]:
            add_frame(name, frames[-1], np.eye(4), name)
    return result


def _merged(copies: Copies, coloring: Coloring | None) -> Mesh:
    """trimesh would need a node and a mesh for each colour."""
    mesh, layout = copies.merged(), links.layout(copies)
    if coloring is None or layout is None or not len(layout.matrices):
        return mesh
    colors = coloring.at(coloring.coordinates(coloring.values))
    count = len(layout.matrices)
    if coloring.per == "copy":
        return mesh.update(colors=colors.repeat(len(mesh.positions) // count, 0))
    if coloring.per == "vertex":
        return mesh.update(colors=np.tile(colors, (count, 1)))
    corners = mesh.positions[mesh.triangles.ravel()]
    return Mesh(corners, np.arange(len(corners)), colors=np.tile(colors, (count, 1)).repeat(3, 0))


def _geometries(
    source: Mesh, material: AnyMaterial, draw_mode: str, coloring: Coloring | None
) -> list[Any]:
    """trimesh keeps triangles, lines and points in objects of their own."""
    mesh, of_faces = surface_of(source), None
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
        surface = trimesh.Trimesh(
            positions,
            mesh.triangles,
            vertex_normals=mesh.normals,
            vertex_colors=colors if of_faces is None else None,
            face_colors=of_faces,
            process=False,
        )
        for name, table in source.data.items():
            if len(table) == len(positions) and not name.startswith("face "):
                surface.vertex_attributes[name] = np.array(table)
            else:
                surface.face_attributes[name] = table[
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
            surface.visual = TextureVisuals(
                np.insert(mesh.uvs, 2, 1, 1) @ texture.transform[:2].T, look
            )
        result.append(surface)
    if len(mesh.lines):
        lines = [Line(ends, color=colors[ends[0]]) for ends in mesh.lines]
        result.append(Path3D(lines, positions, process=False))
    if len(mesh.points):
        result.append(trimesh.PointCloud(positions[mesh.points], colors[mesh.points]))
    return result
