"""The files that a scene was made from, which no output may replace.

A part of a model may outlive its scene, or be copied or moved into another. So each part carries
the model's files in its own state, where its copies inherit them.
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
from .materials.material import AnyMaterial, textures_of
from .materials.texture import Texture
from .nodes.group import Scene
from .nodes.node import Node
from .nodes.shape import Shape
from .provenance import Files, add_files, files_of

_files_of_arrays: dict[int, Files] = {}  # by id, since an array can hold no attribute


def record_sources(scene: Scene) -> None:
    """Make each node, geometry, material and image of a loaded scene remember its `files`."""
    files, geometries, materials = scene.files, set[Geometry](), set[AnyMaterial]()
    for node in links.descendants(scene):
        if node is not scene:
            add_files(node, files)
        if isinstance(node, Shape):
            geometries.add(node.geometry)
            materials.update(_materials(node))
    for material in materials:
        add_files(material, files)
        for texture in textures_of(material).values():
            texture.image.model_files = files
    private_meshes: dict[Mesh, Mesh] = {}
    for geometry in geometries:
        if isinstance(geometry, Primitive):
            # Equal primitives share one mesh with the whole program, which must stay unmarked.
            shared = geometry.mesh
            if shared not in private_meshes:
                private_meshes[shared] = shared._clone()
                add_files(private_meshes[shared], files)
            geometry._field_values["_mesh"] = private_meshes[shared]
            add_files(geometry, files)
        elif not geometry.mesh._made_by:
            add_files(geometry, files)
            _record_array(geometry.mesh.positions, files)


def source_files(root: Node) -> list[Path]:
    """The models and side files behind a node, all below it and the scenes that they are in."""
    # The parts of one model share one tuple, which is gone through only once.
    groups: dict[int, Files] = {}
    for node in links.ancestors(*links.descendants(root)):
        groups |= {id(files): files for files in _file_groups(node)}
    return list(dict.fromkeys(path for files in groups.values() for path in files))


def files_of_array(thing: object) -> Files:
    """The model's files, if the thing is a loaded mesh's positions or a slice of them."""
    if not isinstance(thing, np.ndarray):
        return ()
    return _files_of_arrays.get(id(_memory_owner(thing)), ())


def _file_groups(node: Node) -> Iterator[Files]:
    yield files_of(node)
    if isinstance(node, Scene):
        yield node.files
        yield from _files_of_images([node.background, getattr(node.environment, "source", None)])
    elif isinstance(node, Shape):
        yield files_of(node.geometry)
        for material in _materials(node):
            yield files_of(material)
            yield from _files_of_images(textures_of(material).values())
        if node.shader is not None:
            yield from _files_of_images(node.shader.uniforms.values())


def _files_of_images(values: Iterable[object]) -> Iterator[Files]:
    for value in values:
        image = value.image if isinstance(value, Texture) else value
        if isinstance(image, Bitmap):
            yield image.model_files
            if image.path:
                yield (image.path,)


def _materials(shape: Shape) -> list[AnyMaterial]:
    return [side for side in (shape.material, shape.back_material) if side is not None]


def _record_array(array: Array, files: Files) -> None:
    owner = _memory_owner(array)
    if id(owner) not in _files_of_arrays:
        _files_of_arrays[id(owner)] = files
        weakref.finalize(owner, _files_of_arrays.pop, id(owner))


def _memory_owner(array: Array) -> Array:
    return array.base if isinstance(array.base, np.ndarray) else array
