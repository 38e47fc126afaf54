"""The files that a scene was made from, which no output may replace.

Loading marks each node, geometry, material and image of a model with its files (see
`provenance.py`), and saving collects the marks.
"""

import weakref
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from ..geometry.mesh import Geometry, Mesh
from ..geometry.primitives import Primitive
from ..shading.bitmap import Bitmap
from ..transforms import Array
from .graph import links
from .materials.material import MaterialBase, textures_of
from .materials.texture import Texture
from .nodes.group import Scene
from .nodes.node import Node
from .nodes.shape import Shape
from .provenance import Files, add_files, files_of

_files_by_array_id: dict[int, Files] = {}  # An array cannot be given an attribute.


def tag_with_source_files(scene: Scene) -> None:
    """Make each node, geometry, material and image of a loaded scene remember its `files`."""
    files = scene.files
    geometries: set[Geometry] = set()
    materials: set[MaterialBase] = set()
    for node in links.descendants(scene):
        if node is not scene:
            add_files(node, files)
        if isinstance(node, Shape):
            geometries.add(node.geometry)
            materials.update(_materials_of(node))

    for material in materials:
        add_files(material, files)
        for texture in textures_of(material).values():
            texture.image.model_files = files
    _mark_geometries(geometries, files)


def source_files(root: Node) -> list[Path]:
    """Return the source files of a node, of all that is below it, and of all above any of those."""
    # All of one model's marks are the same tuple, so keying by id goes through it only once.
    tuples_by_id: dict[int, Files] = {}
    for node in links.ancestors(*links.descendants(root)):
        for files in _files_used_by(node):
            tuples_by_id[id(files)] = files
    return list(dict.fromkeys(path for files in tuples_by_id.values() for path in files))


def files_of_array(value: object) -> Files:
    """Return a model's files if the value is its loaded positions or a slice of them, else ()."""
    if not isinstance(value, np.ndarray):
        return ()
    return _files_by_array_id.get(id(_memory_owner(value)), ())


def _mark_geometries(geometries: Iterable[Geometry], files: Files) -> None:
    """Mark geometries, their meshes and their arrays of positions as coming from these files."""
    marked_clones: dict[Mesh, Mesh] = {}
    for geometry in geometries:
        if isinstance(geometry, Primitive):
            # Equal primitives share one mesh with the whole program, which must stay unmarked.
            shared_mesh = geometry.mesh
            if shared_mesh not in marked_clones:
                marked_clones[shared_mesh] = shared_mesh._clone()
                add_files(marked_clones[shared_mesh], files)
            geometry._field_values["_mesh"] = marked_clones[shared_mesh]
            add_files(geometry, files)
        elif not geometry.mesh._made_by:  # A mesh that a primitive made is shared too.
            add_files(geometry, files)
            _mark_array(geometry.mesh.positions, files)


def _files_used_by(node: Node) -> Iterator[Files]:
    """Yield the files of a node, and those of each geometry, material and image that it uses."""
    yield files_of(node)
    if isinstance(node, Scene):
        yield node.files
        yield from _files_of_images([node.background, getattr(node.environment, "source", None)])
    elif isinstance(node, Shape):
        yield files_of(node.geometry)
        for material in _materials_of(node):
            yield files_of(material)
            yield from _files_of_images(textures_of(material).values())
        if node.shader is not None:
            yield from _files_of_images(node.shader.uniforms.values())


def _files_of_images(values: Iterable[object]) -> Iterator[Files]:
    """Yield the files of each value that is a Texture or a Bitmap, and skip the other values."""
    for value in values:
        image = value.image if isinstance(value, Texture) else value
        if isinstance(image, Bitmap):
            yield image.model_files
            if image.path:
                yield (image.path,)


def _materials_of(shape: Shape) -> list[MaterialBase]:
    """Return a shape's material, and its back material if it has one."""
    return [material for material in (shape.material, shape.back_material) if material is not None]


def _mark_array(array: Array, files: Files) -> None:
    """Remember which files an array's memory came from, until that memory is freed."""
    owner = _memory_owner(array)
    if id(owner) not in _files_by_array_id:
        _files_by_array_id[id(owner)] = files
        weakref.finalize(owner, _files_by_array_id.pop, id(owner))


def _memory_owner(array: Array) -> Array:
    """Return the array of which this one is a view, or the array itself if it is no view."""
    return array.base if isinstance(array.base, np.ndarray) else array
