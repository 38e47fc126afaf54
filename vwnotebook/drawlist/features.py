"""The features that a snapshot uses, which each output compares with those that it can hold.

An output is a file format or a renderer.

A feature is a string of one of two kinds. A field that is not at its default is a feature, named
like "Shape.edges". These are found from the declarations of the fields, so a new field needs no
edit here. The other features are structural, and are the constants below. Each name is worded so
that it can stand in a message to the user.

A feature may belong to another, as "Light.shadows" belongs to "lights". So features are listed as
paths, with the outermost first, and an output that has no lights need not mention their shadows.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ..animation.animation import sequence_of
from ..fields import changes
from ..fields.field import BulkReader, Derived, fields_of
from ..fields.live import Live
from ..scene.graph.placements import Placements, is_sequence_frame
from ..scene.materials.material import MAPS, Material, PhysicalMaterial
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Group, Scene
from ..scene.nodes.light import Light
from ..scene.nodes.node import Node
from .draw_item import DrawItem
from .snapshot import SceneSnapshot

FeaturePath = tuple[str, ...]
"""A feature, after those that it belongs to: ("lights", "Light.shadows")."""

SHAPES = "shapes"
COPIES = "copies"
SPLATS = "splats"
LIGHTS = "lights"
LIGHTS_THAT_ARE_OFF = "lights that are off"
CAMERAS = "cameras"
LABELS = "labels"
BILLBOARDS = "the turning of billboards"
HIDDEN_NODES = "hidden nodes"
OTHER_FRAMES = "the other frames of sequences"
HIERARCHY = "the hierarchy"
ANIMATION = "animation"
PANORAMAS = "panoramas"
TRANSPARENT_BACKGROUND = "the transparency of the background"
MATERIALS = "materials"
PHYSICAL_MATERIALS = "physical materials"
TRANSPARENCY = "transparency"
LINES_AND_POINTS = "lines and points"
SIZES_OF_POINTS = "a size for each point"
VERTEX_COLORS = "vertex colours"
VERTEX_ALPHA = "the alpha of vertex colours"
COLOR_BARS = "colour bars"
MESH_DATA = "mesh.data"

# A field of Drawable that is not listed here is a feature too, named like "Drawable.volume".
_DRAWABLE_FEATURES = {
    "is_shape": SHAPES,
    "instances": COPIES,
    "splats": SPLATS,
    "point_radius": "Shape.point_radius",
    "is_light": LIGHTS,
    "captions": LABELS,
    "billboard_axis": BILLBOARDS,
}
_SEQUENCE_MEMBERS = "shown_frame", "frame_number"  # `OTHER_FRAMES` covers these.
# A field that one of these inherits is named after it, and not after the private base class.
_PUBLIC_BASES = (Node, Material, PhysicalMaterial)
_PACKAGE = __name__.partition(".")[0]


def map_feature(map_name: str) -> str:
    """Return the feature for one of the `MAPS`, such as "normal maps"."""
    return f"{map_name} maps"


def _of_both_materials(*names: str) -> list[str]:
    """Return the features for these fields of both Material and PhysicalMaterial."""
    return [f"{cls}.{name}" for cls in ("Material", "PhysicalMaterial") for name in names]


# These fields only keep records, or are covered by a structural feature.
_NOT_FEATURES = {
    *("Scene.notes", "Scene.files", "Scene.unit", "Node.visible", "Light.on"),
    *("Sequence.index", "Sequence.fps", "Camera.image_size", "Shape.variant", "Splats.up"),
    *("Material.texture", "PhysicalMaterial.base_color_map"),
    *_of_both_materials("texture_wrap", "texture_filter", *(f"{name}_map" for name in MAPS)),
}
# Each of these makes a difference only if the scene also has another feature.
_PREREQUISITES = {
    "Scene.environment": PHYSICAL_MATERIALS,
    "Scene.headlight_lux": PHYSICAL_MATERIALS,
    "Scene.caps": "Scene.clip_planes",
    "Shape.edge_angle": "Shape.edges",
    "Shape.isolines": "Shape.scalars",
    "Material.vertex_ambient": VERTEX_COLORS,
    "Material.texture_mode": map_feature("color"),
    "Material.normal_scale": map_feature("normal"),
    "Material.alpha_cutoff": "Material.alpha_mode",
    "Material.blend_opacity": "Material.alpha_mode",
    "PhysicalMaterial.normal_scale": map_feature("normal"),
    "PhysicalMaterial.occlusion_strength": map_feature("occlusion"),
    "PhysicalMaterial.thickness": "PhysicalMaterial.transmission",
    "PhysicalMaterial.attenuation_color": "PhysicalMaterial.thickness",
    "PhysicalMaterial.attenuation_distance": "PhysicalMaterial.attenuation_color",
    "PhysicalMaterial.dispersion": "PhysicalMaterial.thickness",
    "PhysicalMaterial.clearcoat_roughness": "PhysicalMaterial.clearcoat",
    "PhysicalMaterial.clearcoat_normal_scale": map_feature("clearcoat_normal"),
    "PhysicalMaterial.sheen_roughness": "PhysicalMaterial.sheen_color",
    "PhysicalMaterial.iridescence_ior": "PhysicalMaterial.iridescence",
    "PhysicalMaterial.iridescence_thickness": "PhysicalMaterial.iridescence",
    "PhysicalMaterial.iridescence_thickness_min": map_feature("iridescence_thickness"),
    "PhysicalMaterial.anisotropy_rotation": "PhysicalMaterial.anisotropy",
    "Mesh.tangents": map_feature("normal"),
    "PhysicalMaterial.alpha_cutoff": "PhysicalMaterial.alpha_mode",
    "PhysicalMaterial.blend_opacity": "PhysicalMaterial.alpha_mode",
}


def used_features(snapshot: SceneSnapshot) -> list[FeaturePath]:
    """Return the path of each feature that a snapshot uses, once.

    It reads the fields of the snapshot's objects, so call it before the scene changes again.
    """
    with changes.lock:
        paths = [
            *_graph_features(snapshot.placements),
            *_node_features(snapshot.placements),
            *_background_features(snapshot.scene),
            *_animation_features(snapshot),
            *_mesh_features(snapshot.unstyled_shapes),
            *_material_features(snapshot),
        ]
    return _apply_prerequisites(list(dict.fromkeys(paths)))


def field_feature(cls: type[Live], field_name: str) -> str | None:
    """Return the feature for a field of a class, or None if no renderer could draw that field.

    Renderers know nothing of the fields that a user's subclass or a helper adds. Those can only
    show through other fields, which are features in their own right.
    """
    owner = next(base for base in cls.__mro__ if field_name in vars(base))
    package, *subpackages = owner.__module__.split(".")
    if package != _PACKAGE or "helpers" in subpackages:
        return None
    for public_base in _PUBLIC_BASES:
        if issubclass(cls, public_base) and issubclass(public_base, owner):
            return f"{public_base.__name__}.{field_name}"
    return f"{owner.__name__}.{field_name}"


def _graph_features(placements: Placements) -> Iterator[FeaturePath]:
    """Yield the features of the graph as a whole."""
    nodes = placements.nodes
    hidden = [
        child for node in nodes if isinstance(node, Group) for child in node if not child.visible
    ]
    if any(map(is_sequence_frame, hidden)):
        yield (OTHER_FRAMES,)
    if not nodes or not nodes[0].visible or not all(map(is_sequence_frame, hidden)):
        yield (HIDDEN_NODES,)
    if len(placements.meshes) > 1:
        yield (HIERARCHY,)


def _node_features(placements: Placements) -> Iterator[FeaturePath]:
    """Yield what the nodes contribute to a picture, and those of their fields that are set."""
    nodes_by_kind: dict[tuple[type[Node], tuple[str, ...], bool], list[Node]] = defaultdict(list)
    for node in dict.fromkeys(placements.nodes):
        # Only the outermost scene's settings apply.
        is_inner_scene = isinstance(node, Scene) and node is not placements.nodes[0]
        is_off = isinstance(node, Light) and not node.on
        nodes_by_kind[Group if is_inner_scene else type(node), _roles(node), is_off].append(node)

    for (cls, roles, is_off), nodes in nodes_by_kind.items():
        for role in roles:
            yield (role,)
        # A node's fields belong to its first role: a shape with a label is still a shape.
        parent_path = (LIGHTS, LIGHTS_THAT_ARE_OFF) if is_off else roles[:1]
        if is_off:
            yield parent_path
        yield from _field_features(parent_path, cls, nodes)


def _roles(node: Node) -> tuple[str, ...]:
    """Return a node's roles: a feature, such as SHAPES or LABELS, for each kind that it draws."""
    if isinstance(node, Camera):
        return (CAMERAS,)
    drawable = node.drawable()
    return tuple(
        _DRAWABLE_FEATURES.get(name, f"Drawable.{name}")
        for name, value in zip(drawable._fields, drawable)
        if name not in _SEQUENCE_MEMBERS and not _is_default(value, drawable._field_defaults[name])
    )


def _background_features(scene: Scene) -> Iterator[FeaturePath]:
    """Yield a feature if the background is a translucent colour, or an image in place of one."""
    background = scene.background
    if isinstance(background, tuple):
        if background[3] < 1:
            yield "Scene.background", TRANSPARENT_BACKGROUND
    elif background is not None:
        yield "Scene.background", PANORAMAS


def _animation_features(snapshot: SceneSnapshot) -> Iterator[FeaturePath]:
    animations = [animation for animation in snapshot.animations if not sequence_of(animation)]
    if animations:
        yield (ANIMATION,)
        yield from _features_of_objects((ANIMATION,), animations)


def _mesh_features(items: list[DrawItem]) -> Iterator[FeaturePath]:
    """Yield the features of the primitives that are drawn, and of the meshes behind them."""
    for item in items:
        mesh_data, instances = item.mesh_data, item.instances
        if item.style.draw_mode != "solid" or len(mesh_data.lines) or len(mesh_data.points):
            yield SHAPES, LINES_AND_POINTS
        if item.point_fractions is not None and not item.point_radius:
            yield SHAPES, "Shape.point_size", SIZES_OF_POINTS
        if not item.is_opaque or item.needs_alpha_test:
            yield SHAPES, MATERIALS, TRANSPARENCY

        has_instance_colors = instances is not None and instances.colors is not None
        if item.coloring is not None:
            yield SHAPES, VERTEX_COLORS
            if item.node.colorbar:
                yield SHAPES, "Shape.scalars", COLOR_BARS
        elif has_instance_colors or mesh_data.colors is not None:
            yield SHAPES, VERTEX_COLORS
            if mesh_data.translucent or (instances is not None and instances.translucent):
                yield SHAPES, VERTEX_COLORS, VERTEX_ALPHA

    # A primitive's own fields only shape its mesh, so it is the mesh that has the features.
    geometries = dict.fromkeys(item.node.geometry for item in items)
    meshes = [geometry.mesh for geometry in geometries]
    yield from _features_of_objects((SHAPES,), meshes)
    if any(len(mesh.data) for mesh in meshes):
        yield SHAPES, MESH_DATA


def _material_features(snapshot: SceneSnapshot) -> Iterator[FeaturePath]:
    """Yield the features of the materials that are drawn, and of the maps that are in use."""
    objects: dict[FeaturePath, dict[Live, None]] = defaultdict(dict)
    for item in snapshot.unstyled_shapes:
        path: FeaturePath = SHAPES, MATERIALS
        if item.is_back:
            path = SHAPES, "Shape.back_material", MATERIALS
        objects[path][snapshot.materials[item.material]] = None
        for map_name, texture in snapshot.textures(item).items():
            objects[*path, map_feature(map_name)][texture] = None

    for path, materials_or_textures in objects.items():
        yield path
        if any(isinstance(candidate, PhysicalMaterial) for candidate in materials_or_textures):
            yield *path, PHYSICAL_MATERIALS
        yield from _features_of_objects(path, materials_or_textures)


def _features_of_objects(
    parent_path: FeaturePath, objects: Iterable[Live]
) -> Iterator[FeaturePath]:
    """Yield a feature for each field that is set on any of these objects, of whatever classes."""
    by_class: dict[type[Live], list[Live]] = defaultdict(list)
    for live_object in objects:
        by_class[type(live_object)].append(live_object)
    for cls, members in by_class.items():
        yield from _field_features(parent_path, cls, members)


def _field_features(
    parent_path: FeaturePath, cls: type[Live], objects: Sequence[Live]
) -> Iterator[FeaturePath]:
    """Yield a feature for each field of a class that is off its default on any of the objects."""
    batch = BulkReader(objects)
    for name, field in fields_of(cls).items():
        if isinstance(field, Derived):  # It is only another way to read other fields.
            continue
        feature = field_feature(cls, name)
        if feature is None or feature in _NOT_FEATURES:
            continue
        if not all(_is_default(value, field.default_value) for value in batch.read(name)):
            yield *parent_path, feature


def _is_default(value: object, default: object) -> bool:
    """Return whether a value equals a default. An empty array counts as any default."""
    if value is default:
        return True
    if isinstance(value, np.ndarray):
        return value.size == 0 or (
            isinstance(default, np.ndarray) and np.array_equal(value, default)
        )
    return not isinstance(default, np.ndarray) and value == default


def _apply_prerequisites(paths: list[FeaturePath]) -> list[FeaturePath]:
    """Drop each feature whose prerequisite is not in use.

    If the two have the same parents, as "normal maps" and "Material.normal_scale" do, the
    prerequisite is inserted into the feature's path, so that the feature belongs to it.
    """
    in_use = {path[-1] for path in paths}
    relevant_paths = []
    for *parents, feature in paths:
        prerequisite = _PREREQUISITES.get(feature)
        if prerequisite is not None:
            if prerequisite not in in_use:
                continue
            if (*parents, prerequisite) in paths:
                parents.append(prerequisite)
        relevant_paths.append((*parents, feature))
    return relevant_paths
