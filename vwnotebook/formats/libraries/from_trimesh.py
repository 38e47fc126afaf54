"""Conversion of trimesh's scenes and geometries to scenes."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np
import trimesh
from numpy.typing import ArrayLike
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial, empty_material

from ...geometry.algorithms.triangulation import polyline_segments
from ...geometry.algorithms.welding import weld
from ...geometry.mesh import Mesh
from ...geometry.named_arrays import combine_named_arrays
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...shading.bitmap import Bitmap
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh, Attribute, IndexedGeometry, assemble
from ..naming import with_unique_names

_TrimeshObject = Any
"""A geometry, visual or material, whose attributes depend on its subclass."""
_Source = TypeVar("_Source")
_Result = TypeVar("_Result")
_MAX_SHININESS = 128  # This is OpenGL's largest specular exponent.


def from_trimesh(thing: object) -> Scene:
    """Convert a trimesh object to a Scene, with its hierarchy, colours and textures.

    Parameters
    ----------
    thing : trimesh.Scene, Trimesh, PointCloud or Path
        The object to convert. It is not changed.

    Returns
    -------
    Scene
        A new scene, in the same units. Geometries and materials that were shared stay shared.
        The attributes of vertices and faces are in each mesh's `data`.

    Raises
    ------
    TypeError
        If the object is not one of trimesh's.
    ValueError
        If a coordinate is NaN or too large, or a face uses a vertex that does not exist.
    """
    if not isinstance(thing, trimesh.parent.Geometry):
        raise TypeError(f"expected a trimesh object, not a {type(thing).__name__}")
    converter = _Converter()
    if isinstance(thing, trimesh.Scene):
        nodes = converter.convert_children(thing, thing.graph.base_frame)
        return Scene(*with_unique_names(nodes), unit=thing.units)
    shapes = converter.convert_to_shapes(thing, thing.metadata.get("name") or "mesh")
    return Scene(*shapes, unit=thing.units)


class _Converter:
    """A converter of trimesh's objects, which converts a shared object only once."""

    def __init__(self) -> None:
        self._cache: dict[int, tuple[object, Any]] = {}
        """Each source and its result, by the source's id. Holding the source stops id reuse."""

    def _convert_once(self, source: _Source, convert: Callable[[_Source], _Result]) -> _Result:
        """Return `convert(source)`, reusing the result if this same object was converted before."""
        if id(source) not in self._cache:
            self._cache[id(source)] = (source, convert(source))
        result: _Result = self._cache[id(source)][1]
        return result

    def convert_children(self, scene: trimesh.Scene, frame: Hashable) -> list[Node]:
        """Convert the children of a frame, which is trimesh's name for a node of its graph."""
        child_frames = scene.graph.transforms.children.get(frame, [])
        return [self._convert_frame(scene, child, frame) for child in child_frames]

    def _convert_frame(self, scene: trimesh.Scene, frame: Hashable, parent: Hashable) -> Node:
        """Convert a frame to a Group, or to a Shape if it has a geometry and no children."""
        graph = scene.graph.transforms
        name = str(frame) or "node"
        matrix = graph.edge_data[parent, frame].get("matrix", np.eye(4))
        geometry = scene.geometry.get(graph.node_data[frame].get("geometry"))
        shapes = self.convert_to_shapes(geometry, name)
        children = self.convert_children(scene, frame)
        if len(shapes) == 1 and not children:
            return shapes[0].update(local_matrix=matrix @ shapes[0].local_matrix)
        return Group(*with_unique_names(shapes + children), name=name, local_matrix=matrix)

    def convert_to_shapes(self, geometry: object, name: str) -> list[Node]:
        """Return a list of one Shape for a geometry, or an empty list if it has no vertices."""
        if not len(getattr(geometry, "vertices", ())):
            return []
        (mesh, shape_fields), material = self._convert_once(geometry, self._convert_geometry)
        return [Shape(mesh, material, name=name, **shape_fields)]

    def _convert_geometry(self, geometry: _TrimeshObject) -> tuple[AssembledMesh, Material]:
        """Convert a Trimesh, a PointCloud or a Path to a mesh and its material."""
        positions = _pad_to_3d(np.array(geometry.vertices, float))
        if not np.abs(positions).max() <= limits.MAX_COORDINATE:  # NaN fails this test too.
            raise ValueError("a coordinate is NaN or too large")
        if isinstance(geometry, trimesh.path.path.Path):
            return _convert_path(geometry)

        indexed = _index_primitives(positions, getattr(geometry, "faces", ()))
        # Asking for `vertex_normals` would compute them, but only stored ones are wanted.
        _add_attribute(indexed, "normals", geometry._cache.cache.get("vertex_normals"))  # noqa: SLF001
        if isinstance(geometry.visual, TextureVisuals):
            material = self._convert_texture_visuals(geometry.visual, indexed)
        else:
            material = _convert_color_visuals(geometry.visual, indexed)

        shares_no_vertices = 3 * indexed.triangles == len(positions)
        if shares_no_vertices and not indexed.attributes and not geometry.vertex_attributes:
            _weld_vertices(indexed)
        source_vertices: list[Array] = []  # `assemble` appends the source row of each vertex.
        (assembled,) = assemble(indexed, sources=source_vertices)
        _attach_data(assembled.mesh, geometry, source_vertices[0], indexed.triangles)
        return assembled, material

    def _convert_texture_visuals(
        self, visual: TextureVisuals, indexed: IndexedGeometry
    ) -> Material:
        """Add a textured geometry's uvs and any colours to `indexed`, and return its material."""
        material = self._convert_once(visual.material, self._convert_material)
        if visual.uv is not None:
            _add_attribute(indexed, "uvs", visual.uv[:, :2])
        if (colors := visual.vertex_attributes.get("color")) is not None:
            _add_attribute(indexed, "colors", trimesh.visual.color.to_rgba(colors) / 255)
        return material

    def _convert_material(self, source: _TrimeshObject) -> Material:
        """Convert a PBRMaterial or a SimpleMaterial to the nearest Phong material."""
        material = Material(name=str(source.name or ""))
        if isinstance(source, PBRMaterial):
            image = source.baseColorTexture
            color = np.ones(4) if source.baseColorFactor is None else source.baseColorFactor / 255
            if source.alphaMode == "OPAQUE":
                color[3] = 1
            roughness = 1 if source.roughnessFactor is None else source.roughnessFactor
            gloss = 1 - min(max(roughness, 0), 1)
            material.update(
                specular=[gloss / 2] * 3,
                shininess=_MAX_SHININESS * gloss**2,
                texture_mode="diffuse",
            )
            if source.emissiveFactor is not None and source.emissiveTexture is None:
                material.emission = np.clip(source.emissiveFactor[:3], 0, 1)
        else:  # It is a SimpleMaterial.
            image = getattr(source, "image", None)
            if image and image.size == (2, 2) and image == empty_material().image:
                return material  # The image is trimesh's stand-in for a missing texture.
            # trimesh fills in a dark grey where a textured material gives no colour.
            color = np.ones(4) if image else source.main_color / 255

        texture = self._convert_once(image, Bitmap.of) if image else None
        return material.update(ambient=color, diffuse=color, texture=texture)


def _pad_to_3d(positions: Array) -> Array:
    """Return (n, 2) or (n, 3) positions as (n, 3). A missing z is 0."""
    return np.pad(positions, ((0, 0), (0, 3 - positions.shape[1])))


def _index_primitives(positions: Array, faces: ArrayLike) -> IndexedGeometry:
    """Return the geometry of these triangles, or of a point at each position if there are none."""
    corners = np.array(faces, np.int64).ravel()
    if not len(corners):
        return IndexedGeometry(positions, np.arange(len(positions)), points=len(positions))
    if not 0 <= corners.min() <= corners.max() < len(positions):
        raise ValueError(f"a face uses a vertex that is not among the {len(positions)}")
    return IndexedGeometry(positions, corners.astype(np.int32), triangles=len(corners) // 3)


def _add_attribute(indexed: IndexedGeometry, name: str, values: Array | None) -> None:
    """Add a vertex attribute with its values made finite, if it has a row for each vertex."""
    if values is not None and len(values) == len(indexed.positions):
        finite = np.nan_to_num(np.asarray(values, float), posinf=0, neginf=0)
        indexed.attributes[name] = Attribute(
            finite.clip(-limits.MAX_COORDINATE, limits.MAX_COORDINATE)
        )


def _convert_color_visuals(visual: _TrimeshObject, indexed: IndexedGeometry) -> Material:
    """Return a material for a uniform colour. Colours that vary are added to `indexed` instead."""
    if not visual.kind:  # The geometry has no colours.
        return Material()
    colors = (visual.face_colors if visual.kind == "face" else visual.vertex_colors) / 255
    if len(colors) and (colors == colors[0]).all():
        return Material(ambient=colors[0], diffuse=colors[0])
    if visual.kind == "face":
        face_of_corner = np.arange(3 * indexed.triangles, dtype=np.int32) // 3
        indexed.attributes["colors"] = Attribute(colors, face_of_corner)
    else:
        _add_attribute(indexed, "colors", colors)
    return Material()


def _weld_vertices(indexed: IndexedGeometry) -> None:
    """Merge equal vertices in place, so that separate triangles, as in STL, can shade smoothly."""
    representatives = weld(indexed.positions - indexed.positions[0])
    unique_vertices, new_indices = np.unique(representatives, return_inverse=True)
    indexed.positions = indexed.positions[unique_vertices]
    indexed.corners = new_indices[indexed.corners].astype(np.int32)


def _attach_data(mesh: Mesh, geometry: _TrimeshObject, vertices: Array, face_count: int) -> None:
    """Copy a geometry's named attributes to `mesh.data`, skipping any of the wrong length.

    `vertices` has, for each vertex of `mesh`, its index in `geometry`.
    """
    vertex_data = {
        str(name): np.asarray(values)[vertices]
        for name, values in getattr(geometry, "vertex_attributes", {}).items()
        if np.shape(values)[:1] == (len(geometry.vertices),)
    }
    face_data = {
        str(name): values
        for name, values in getattr(geometry, "face_attributes", {}).items()
        if np.shape(values)[:1] == (face_count,)
    }
    if data := combine_named_arrays(vertex_data, face_data, len(vertices)):
        mesh.data = data


def _convert_path(path: _TrimeshObject) -> tuple[AssembledMesh, Material]:
    """Convert a Path to line segments, in the first colour that any of its entities has."""
    polylines = [entity.discrete(path.vertices) for entity in path.entities]
    positions = _pad_to_3d(np.concatenate(polylines))
    segments, _ = polyline_segments(np.array([len(polyline) for polyline in polylines]))
    (assembled,) = assemble(IndexedGeometry(positions, segments.ravel(), lines=len(segments)))

    colors = [entity.color for entity in path.entities if entity.color is not None]
    material = Material(diffuse=np.divide(colors[0], 255)) if colors else Material()
    return assembled, material
