"""trimesh's objects as scenes."""

from collections.abc import Callable
from typing import Any

import numpy as np
import trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial, empty_material

from ...geometry.algorithms.triangulation import polyline_segments
from ...geometry.algorithms.welding import weld
from ...geometry.named_arrays import joined
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Piece, Tables, assemble
from ..naming import siblings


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
