"""Making one Scene from the arguments of `show`, `render`, `save` and `cast_rays`.

Their positional arguments are called sources here. A source is the path of a model file, a node, a
geometry, a Shader, another library's mesh, or an array of positions that its faces may follow.
"""

import gc
import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from .animation.animation import share_tracks
from .fields import values
from .fields.field import fields_of, suggestion
from .fields.live import Live
from .fields.values import FieldValues
from .formats.libraries.foreign_meshes import find_converter
from .formats.naming import with_unique_names
from .geometry.mesh import Geometry, Mesh
from .helpers import BoundingBox
from .loading.load import load
from .outputs import PathLike
from .scene.graph import links
from .scene.materials.material import MaterialBase, fade, recolor
from .scene.materials.shader import Shader
from .scene.nodes.camera import Camera
from .scene.nodes.group import Group, Scene
from .scene.nodes.node import Node, nodes
from .scene.nodes.preview_scene import PreviewScene, as_scene
from .scene.nodes.shape import Shape, is_annotation, set_fields
from .scene.nodes.splats import Splats
from .shaders import preview_shape

MATERIAL_SLOTS = "material", "back_material"
"""The names of the fields of a Shape that hold a material."""

# The keywords are grouped by what they are assigned to.
_SCENE_KEYWORDS = fields_of(Scene).keys() - fields_of(Group).keys()
_SHAPE_KEYWORDS = (
    fields_of(Shape).keys() - fields_of(Node).keys() - {"geometry", "color", "variant"}
)
MESH_KEYWORDS = fields_of(Mesh).keys() - {"positions"}
"""The keywords that go to a new Mesh, which is made of an array of positions."""
_MATERIAL_KEYWORDS = {"color", "opacity"}
KEYWORDS = frozenset({*_SCENE_KEYWORDS, *_SHAPE_KEYWORDS, *MESH_KEYWORDS, *_MATERIAL_KEYWORDS})
"""All the keywords that `scene_of` can assign."""

_HINTS = {
    **dict.fromkeys(["vmin", "vmax", "clim"], "; give limits=(low, high)"),
    "cmap": "; give colormap=",
    "font_size": "; for larger text, give a smaller size= and a larger scale=",
    "texture": "; give material=vw.Material(texture=...)",
    "transparent": '; give background="transparent"',
    "dpi": "; give scale= for more pixels, and dpi= to the frame's save",
}
"""What to write in place of some keywords of Matplotlib and pyvista."""
_STROKE_KEYWORDS = {"line_width", "point_size"}
"""The shape keywords that also go to annotations, such as helpers and arrows."""
SCENE_SETTINGS = _SCENE_KEYWORDS - {"animations", "notes", "files", "variant"}
"""The fields that a combined scene takes from the scenes in it."""


def split_off_camera(
    arguments: Sequence[object], camera: Camera | None
) -> tuple[list[object], Camera | None]:
    """Split positional arguments into the sources and the camera, or None, that may come last.

    `camera` is the one that was given by keyword, if any.
    """
    *sources, last = arguments
    if not sources or not isinstance(last, Camera | None):
        return list(arguments), camera
    if last is None:
        return sources, camera
    if camera is not None:
        raise TypeError("there are two cameras; give one")
    return sources, last


def check_camera_or_direction(camera: object, direction: object) -> None:
    """Raise a TypeError if there is both a camera and a direction to look from."""
    if camera is not None and direction is not None:
        raise TypeError(
            "give a camera or a direction, not both; camera.frame(node, direction=...) turns one"
        )


def check_keywords(
    function_name: str, keywords: Collection[str], extra_keywords: Collection[str]
) -> None:
    """Raise a TypeError for a keyword that is neither in `KEYWORDS` nor in `extra_keywords`."""
    for name in keywords:
        if name not in KEYWORDS and name not in extra_keywords:
            hint = _HINTS.get(name) or suggestion(name, [*KEYWORDS, *extra_keywords])
            raise TypeError(f"{function_name} has no keyword {name!r}{hint}")


def scene_of(
    sources: Sequence[object], fields: FieldValues, load_file: Callable[[PathLike], Scene] = load
) -> Scene:
    """Return one scene of all the sources, with each of the `KEYWORDS` in `fields` assigned.

    A keyword goes to whichever of the scene, its shapes, their materials or a new mesh has it.
    """
    mesh_fields = _select(fields, MESH_KEYWORDS)
    roots = list(convert_to_nodes(sources, mesh_fields, load_file))
    if mesh_fields and not any(map(_is_array, sources)):
        raise TypeError(f"{', '.join(mesh_fields)} goes with an array of positions")
    scene = as_scene(roots[0]) if len(roots) == 1 else _combine(roots)

    if fields.keys() - _SCENE_KEYWORDS - MESH_KEYWORDS:
        _style_shapes(scene, fields)
    if "up" in fields:
        # A bounding box needs the up axis, but has no parent link to a scene made just to show it.
        for node in links.descendants(scene):
            if isinstance(node, BoundingBox):
                node.up = fields["up"]
    if scene_fields := _select(fields, _SCENE_KEYWORDS):
        scene.update(**scene_fields)
    return scene


def sources_of(item: object) -> list[object]:
    """Return the sources of a figure's panel or a sequence's frame: one, or positions and faces."""
    if not isinstance(item, tuple | list) or len(item) != 2:
        return [item]
    first = item[0]
    if isinstance(first, tuple | list):  # With only numbers in it, it is the first of two points.
        is_positions = bool(first) and hasattr(first[0], "__len__")
    else:
        is_positions = getattr(first, "ndim", 0) >= 2
    return list(item) if is_positions else [item]


def is_list_of_items(value: object) -> bool:
    """Return whether a value may list panels or frames, rather than being one thing to show."""
    is_one_thing = isinstance(value, str | os.PathLike | Node | Geometry | Mapping)
    is_positions = getattr(value, "ndim", 0) == 2
    return isinstance(value, Iterable) and not is_one_thing and not is_positions


def _select(fields: FieldValues, names: Collection[str]) -> FieldValues:
    """Return the fields that have these names."""
    return {name: value for name, value in fields.items() if name in names}


def convert_to_nodes(
    sources: Sequence[object], mesh_fields: FieldValues, load_file: Callable[[PathLike], Scene]
) -> Iterator[Node]:
    """Yield a node for each source. An array of positions and the faces after it make one."""
    remaining: deque[Any] = deque(sources)
    while remaining:
        source = remaining.popleft()
        if isinstance(source, str | os.PathLike):
            yield load_file(source)
        elif isinstance(source, Node):
            yield source
        elif isinstance(source, Shader):
            yield preview_shape(source)
        elif isinstance(source, Geometry):
            yield Shape(source)
        elif convert := find_converter(source):
            yield convert(source)
        elif _is_array(source):
            if remaining and remaining[0] is None:  # None may stand where the faces would.
                remaining.popleft()
            if remaining and _is_array(remaining[0]) and not find_converter(remaining[0]):
                yield Shape(Mesh(source, remaining.popleft(), **mesh_fields))
            else:
                yield Shape(Mesh(source, **mesh_fields))
        else:
            is_list = isinstance(source, list | tuple)
            hint = "; put * before it to show them all, or use a Sequence" if is_list else ""
            raise TypeError(
                "expected a path, node, geometry, shader or array, or another library's mesh, "
                f"not a {type(source).__name__}{hint}"
            )


def _is_array(source: object) -> bool:
    """Return whether a source is an array, a tensor, or a list of numbers rather than sources."""
    if not isinstance(source, Sequence) or isinstance(source, str | bytes):
        return hasattr(source, "__array__") or hasattr(source, "cpu")
    if not len(source):
        return True
    first = source[0]
    return not (isinstance(first, str | os.PathLike | Node | Geometry) or find_converter(first))


def _combine(roots: list[Node]) -> Scene:
    """Return a scene of several nodes, each of which keeps its parents and its place in the world.

    Each setting is taken from the first Scene among them in which it is not the default.
    """
    scenes = [node for node in roots if isinstance(node, Scene)]
    notes = [note for scene in scenes for note in scene.notes]

    settings: FieldValues = {}
    for scene in scenes:
        for name in SCENE_SETTINGS:
            value = getattr(scene, name)
            if value != getattr(Scene, name).default_value:
                settings.setdefault(name, value)
    for node in roots:
        if isinstance(node, Splats) and node.up != Scene.up.default_value:
            settings.setdefault("up", node.up)
    if len({scene.unit for scene in scenes}) > 1:  # No one unit is true of them all.
        del settings["unit"]

    # A PreviewScene shows a node at its place in the world, without becoming its parent.
    children = with_unique_names(PreviewScene(node).update(name=node.name) for node in roots)
    return Scene(*children, name="scene", notes=notes, **settings)


def _style_shapes(scene: Scene, fields: FieldValues) -> None:
    """Assign the shape and material keywords to a scene's shapes.

    Annotations, such as helpers and arrows, get only the `_STROKE_KEYWORDS`, unless the scene has
    no other shapes.
    """
    color = values.Optional(values.color)(fields.get("color"))
    opacity = values.Optional(values.Between(0, 1))(fields.get("opacity"))

    shapes = [node for node in links.descendants(scene) if isinstance(node, Shape)]
    models = [shape for shape in shapes if not is_annotation(shape)]
    if not models:
        models = shapes
    # An array of sizes belongs to the models' own positions.
    stroke_keywords = {name for name in _STROKE_KEYWORDS if not _is_array(fields.get(name))}
    if model_fields := _select(fields, _SHAPE_KEYWORDS - stroke_keywords):
        set_fields(models, model_fields)
    if stroke_fields := _select(fields, stroke_keywords):
        set_fields(shapes, stroke_fields)

    if color is None and opacity is None:
        return
    _unshare_materials(models, scene)
    for material in _materials_of(models):
        if color is not None:
            recolor(material, color)
        if opacity is not None:
            fade(material, opacity)
        elif color is not None and color[3] < 1:  # The colour's alpha makes it translucent.
            fade(material, material.opacity)


def _unshare_materials(shapes: list[Shape], scene: Scene) -> None:
    """Give the shapes copies of any materials that other shapes use too, and animate the copies."""
    if not _materials_shared_with_others(shapes):
        return
    gc.collect()  # Shapes that are only waiting to be collected must not count.
    copies: Mapping[Live, Live] = {
        material: material.copy() for material in _materials_shared_with_others(shapes)
    }
    if not copies:
        return

    for shape in shapes:
        for slot in MATERIAL_SLOTS:
            material = getattr(shape, slot)
            if material in copies:
                setattr(shape, slot, copies[material])

    scenes = [node for node in links.descendants(scene) if isinstance(node, Scene)]
    for animation in {animation for inner in scenes for animation in inner.animations}:
        share_tracks(animation, copies)


def _materials_shared_with_others(shapes: list[Shape]) -> set[MaterialBase]:
    """Return the materials that both these shapes and any other living shape use."""
    other_shapes = set(nodes(Shape)).difference(shapes)
    return _materials_of(shapes) & _materials_of(other_shapes)


def _materials_of(shapes: Iterable[Shape]) -> set[MaterialBase]:
    """Return the front and back materials that these shapes have."""
    return {getattr(shape, slot) for shape in shapes for slot in MATERIAL_SLOTS} - {None}
