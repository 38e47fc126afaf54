"""Whatever `show`, `render` and `save` are given, as a scene."""

import gc
import itertools
import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .animation.animation import share_tracks
from .fields import values
from .fields.field import fields_of, suggestion
from .formats.libraries.foreign_meshes import converter
from .formats.naming import siblings
from .formats.saving import save_scene
from .frame import Frame
from .geometry.mesh import Geometry, Mesh
from .helpers import BoundingBox
from .loading.load import load
from .outputs import PathLike
from .query import rays
from .query.rays import Hits
from .render import picture
from .scene.graph import links
from .scene.materials.material import AnyMaterial, fade, recolor
from .scene.materials.shader import Shader
from .scene.nodes.camera import Camera
from .scene.nodes.group import Group, Scene
from .scene.nodes.node import Node, nodes
from .scene.nodes.preview_scene import PreviewScene, as_scene
from .scene.nodes.shape import Shape, is_mark, set_fields
from .scene.source_files import files_of_array
from .shaders import preview_shape

_OF_SCENE = fields_of(Scene).keys() - fields_of(Group).keys()
_OF_SHAPES = fields_of(Shape).keys() - fields_of(Node).keys() - {"geometry", "color"}
_OF_STROKES = {"line_width", "point_size"}
_OF_MESH = fields_of(Mesh).keys() - {"positions"}
_OF_MATERIALS = {"color", "opacity"}
_SIDES = "material", "back_material"
KEYWORDS = frozenset({*_OF_SCENE, *_OF_SHAPES, *_OF_MESH, *_OF_MATERIALS})


def render(
    scene: Any,
    *others: Any,
    camera: Camera | None = None,
    size: tuple[int, int] = (640, 480),
    antialias: bool = False,
    **fields: Any,
) -> Frame:
    """Draw whatever `show` takes in NumPy, as a view would. Needs no browser and no OpenGL.

        vw.render(scene, camera, (320, 240))
        vw.render(positions, faces, color="tomato")

    With no camera, it uses the scene's first, or else one that frames the scene. Other keywords
    are as for `show`, but leave the nodes that are given as they are.
    """
    things = [scene, *others]
    follows_camera = len(things) > 2 and (things[-2] is None or isinstance(things[-2], Camera))
    if follows_camera and isinstance(things[-1], tuple | list | np.ndarray | int):
        size = things.pop()
    things, camera = without_camera(things, camera)
    check_keywords("render", fields, ("camera", "size", "antialias"))
    for side in _SIDES:
        if isinstance(fields.get(side), AnyMaterial):
            fields[side] = fields[side].copy()
    if fields:
        things = [_copy_in_place(one) if isinstance(one, Node) else one for one in things]
    return picture.render(scene_of(things, fields), camera, size, antialias=antialias)


def save(thing: Any, path: PathLike) -> list[str]:
    """Write anything that `show` takes as GLB, glTF, X3D, OBJ, PLY or STL, by the path's suffix.

    Returns notes of what the format could not hold. It never replaces the model's own files.
    """
    return save_scene(scene_of([thing], {}), path, files_of_array(thing))


def cast_rays(thing: Any, origins: ArrayLike, directions: ArrayLike) -> Hits:
    """Where rays first meet the visible faces of anything that `show` takes, from either side.

        hits = vw.cast_rays(scene, *camera.rays((320, 240)))

    It gives arrays of `distance` (inf for a miss), `point`, `normal`, `uv`, `face` and `shape`.
    """
    is_own = isinstance(thing, Node | Geometry)
    return rays.cast(scene_of([thing], {}), origins, directions, thing if is_own else None)


def without_camera(things: Sequence[Any], camera: Camera | None) -> tuple[list[Any], Camera | None]:
    """The things, and the camera that may follow them."""
    if len(things) > 1 and (things[-1] is None or isinstance(things[-1], Camera)):
        if things[-1] is not None and camera is not None:
            raise TypeError("there are two cameras; give one")
        return list(things[:-1]), things[-1] or camera
    return list(things), camera


def check_keywords(function: str, fields: Collection[str], own: Collection[str]) -> None:
    """Refuse a keyword that nothing has a field for."""
    for name in fields:
        if name not in KEYWORDS and name not in own:
            hint = suggestion(name, [*KEYWORDS, *own])
            raise TypeError(f"{function} has no keyword {name!r}{hint}")


def scene_of(
    things: Sequence[Any], fields: dict[str, Any], read: Callable[[Any], Scene] = load
) -> Scene:
    """One scene of them all, with each of the `KEYWORDS` assigned to what has that field."""

    def among(names: Collection[str]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name in names}

    roots = list(_nodes(things, among(_OF_MESH), read))
    if among(_OF_MESH) and not any(map(_is_array, things)):
        raise TypeError(f"{', '.join(among(_OF_MESH))} goes with an array of positions")
    scene = as_scene(roots[0]) if len(roots) == 1 else _together(roots)
    color = fields.get("color") is not None and values.color(fields["color"])
    opacity = None if fields.get("opacity") is None else values.Between(0, 1)(fields["opacity"])
    models = list[Shape]()
    if fields.keys() - _OF_SCENE - _OF_MESH:
        shapes = [node for node in links.descendants(scene) if isinstance(node, Shape)]
        models = [shape for shape in shapes if not is_mark(shape)] or shapes
        for names, some in (_OF_SHAPES - _OF_STROKES, models), (_OF_STROKES, shapes):
            if style := among(names):
                set_fields(some, style)
    if color or opacity is not None:
        for material in _unshared_materials(models, scene):
            if color:
                recolor(material, color)
            if opacity is not None or (color and color[3] < 1):
                fade(material, material.opacity if opacity is None else opacity)
    if "up" in fields:  # a node that is only shown does not know its scene
        for box in (node for node in links.descendants(scene) if isinstance(node, BoundingBox)):
            box.up = fields["up"]
    return scene.update(**among(_OF_SCENE)) if among(_OF_SCENE) else scene


def _unshared_materials(shapes: list[Shape], scene: Scene) -> set[AnyMaterial]:
    """The shapes' materials, after they have been given copies of any that other shapes use."""
    shared = _used_by_others(shapes)
    if shared:
        gc.collect()  # shapes that are only waiting to be collected must not count
        shared = _used_by_others(shapes)
    if copies := {material: material.copy() for material in shared}:
        for shape, side in itertools.product(shapes, _SIDES):
            if getattr(shape, side) in copies:
                setattr(shape, side, copies[getattr(shape, side)])
        scenes = (node for node in links.descendants(scene) if isinstance(node, Scene))
        for animation in {animation for inner in scenes for animation in inner.animations}:
            share_tracks(animation, copies)
    return _materials_of(shapes)


def _used_by_others(shapes: list[Shape]) -> set[AnyMaterial]:
    return _materials_of(shapes) & _materials_of(set(nodes(Shape)).difference(shapes))


def _materials_of(shapes: Iterable[Shape]) -> set[AnyMaterial]:
    return {getattr(shape, side) for shape in shapes for side in _SIDES} - {None}


def _nodes(things: Sequence[Any], of_mesh: dict[str, Any], read: Any) -> Iterator[Node]:
    waiting = deque(things)
    while waiting:
        thing = waiting.popleft()
        if isinstance(thing, str | os.PathLike):
            yield read(thing)
        elif isinstance(thing, Node):
            yield thing
        elif isinstance(thing, Shader):
            yield preview_shape(thing)
        elif isinstance(thing, Geometry):
            yield Shape(thing)
        elif convert := converter(thing):
            yield convert(thing)
        elif _is_array(thing):
            if waiting and waiting[0] is None:
                waiting.popleft()
            has_faces = waiting and _is_array(waiting[0]) and not converter(waiting[0])
            yield Shape(Mesh(thing, *([waiting.popleft()] if has_faces else []), **of_mesh))
        else:
            kinds = "a path, node, geometry, shader or array, or another library's mesh"
            raise TypeError(f"expected {kinds}, not a {type(thing).__name__}")


def _is_array(thing: Any) -> bool:
    if isinstance(thing, Sequence) and not isinstance(thing, str | bytes):
        first = thing[0] if len(thing) else 0
        return not (isinstance(first, str | os.PathLike | Node | Geometry) or converter(first))
    return hasattr(thing, "__array__") or hasattr(thing, "cpu")


def _together(roots: list[Node]) -> Scene:
    """Each stays where it is in the world, and keeps its parents.

    Each setting is taken from the first Scene among them that has changed it.
    """
    scenes = [node for node in roots if isinstance(node, Scene)]
    notes = [note for scene in scenes for note in scene.notes]
    settings = {
        name: value
        for scene in reversed(scenes)
        for name in _OF_SCENE - {"animations", "notes", "files"}
        if (value := getattr(scene, name)) != getattr(Scene, name).default_value
    }
    places = siblings(PreviewScene(node).update(name=node.name) for node in roots)
    return Scene(*places, name="scene", notes=notes, **settings)


def _copy_in_place(node: Node) -> Node:
    twin = node.copy(node.name)
    if not isinstance(node, Scene):
        twin.local_matrix = as_scene(node).local_matrix @ node.local_matrix
    return twin
