"""The entry point of the COLLADA reader, which builds a Y-up scene from a visual scene."""

import functools

import numpy as np

from ...fields.field import FieldError
from ...scene.materials.material import Material
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh
from ..errors import excerpt
from ..load_context import LoadContext
from ..markup import Element, find, find_all, local_name, text_of
from ..naming import with_unique_names
from ..units import TO_Y_UP, unit_name
from .animation import read_animations
from .controllers import follow_controllers, morphed_positions
from .document import Document, display_name
from .lights_cameras import build_camera, build_light
from .materials import image_file_name, read_material
from .meshes import PRIMITIVES, read_primitive
from .node_transforms import node_matrix
from .skins import SkinnedShape, add_skins

_INSTANTIABLE_TAGS = ("node", "geometry", "controller", "light", "camera")


def read(context: LoadContext) -> Scene:
    """Load a .dae file as a scene."""
    document = Document(context)
    root = document.root
    for image in find_all(root, ".//image"):
        context.forbid_overwriting(image_file_name(image), context.path)
    unit = _read_unit(root, context)
    _note_nested_assets(root, context)
    context.spend(sum(1 for _ in root.iter("{*}node")), limits.MAX_NODES, "nodes", context.path)

    builder = _SceneBuilder(document)
    # NumPy need not warn of overflow, since the fields refuse values that are not finite.
    with np.errstate(all="ignore"):
        nodes = builder.build_roots()
        up_axis = text_of(find(root, "asset/up_axis")).lower().removesuffix("_up")
        if up_axis in TO_Y_UP:
            nodes = [Group(*nodes, name="Y up", local_matrix=TO_Y_UP[up_axis])]
        scene = Scene(*nodes, unit=unit)
        add_skins(document, builder.skinned_shapes, builder.groups)
        return scene.update(animations=read_animations(document, builder.groups))


def _read_unit(root: Element, context: LoadContext) -> str | None:
    """Return the name of the file's unit. Lengths are not converted, so any but "m" gets a note."""
    unit = find(root, "asset/unit")
    metres_text = "1" if unit is None else unit.get("meter", "1")
    try:
        metres = float(metres_text.replace(",", "."))
    except ValueError:
        context.note(
            f"Lengths are in the file's own unit, which it gives as {excerpt(metres_text)} m."
        )
        return None
    if metres != 1:
        context.note(f"Lengths are in the file's own unit, which is {metres:g} m.")
    return unit_name(metres)


def _note_nested_assets(root: Element, context: LoadContext) -> None:
    """Leave a note if the file's <asset> elements disagree about the unit or the up axis."""
    for name in "unit", "up_axis":
        values = {
            (text_of(element), element.get("meter", "1")) for element in root.iter("{*}" + name)
        }
        if len(values) > 1:
            context.note(f"Parts of the file have a <{name}> of their own, which is not applied.")


class _SceneBuilder:
    """A builder of scene nodes. A <node> that is instantiated several times is built once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._context = document.context
        self.groups: dict[Element, Group] = {}
        """The Group of each <node>, with parents before their children."""
        self.skinned_shapes: list[SkinnedShape] = []
        self._nodes_in_progress: set[Element] = set()
        # These three remember their results, so that instances share materials and meshes.
        self._cached_material = functools.cache(functools.partial(read_material, document))
        self._cached_positions = functools.cache(functools.partial(morphed_positions, document))
        self._cached_primitive = functools.cache(self._read_primitive)

    def build_roots(self) -> list[Node]:
        """Build the visual scene's top-level nodes, or every <geometry> if there is no scene."""
        root = self._document.root
        instance = find(root, "scene/instance_visual_scene")
        visual_scene = self._document.resolve(instance, attribute="url", tags=["visual_scene"])
        if visual_scene is None:
            visual_scene = find(root, "*/visual_scene")
        if visual_scene is not None:
            return self._build_children(visual_scene, orbit_distance=1)

        geometries = find_all(root, "*/geometry")
        if not geometries:
            raise self._document.error(root, "there is no scene and no geometry in it")
        return with_unique_names(
            shape
            for geometry in geometries
            for shape in self._build_shapes(geometry, instance=None)
        )

    def _build_children(self, parent: Element, orbit_distance: float) -> list[Node]:
        """Build what a <node> or <visual_scene> contains, with unique names."""
        children: list[Node] = []
        for element in find_all(parent, "*"):
            children += self._build_child(element, orbit_distance)
        return with_unique_names(children)

    def _build_child(self, element: Element, orbit_distance: float) -> list[Node]:
        """Build a nested <node> or an <instance_*>. Any other element gives no nodes.

        A camera orbits a point that is `orbit_distance` in front of it.
        """
        kind = local_name(element).removeprefix("instance_")
        if kind not in _INSTANTIABLE_TAGS:
            return []
        self._context.spend(1, limits.MAX_PLACEMENTS, "nodes and instances", self._context.path)
        is_instance = kind != local_name(element)
        source: Element | None = element
        if is_instance:
            source = self._document.resolve(element, attribute="url", tags=[kind])
        if source is None:
            return []
        try:
            if kind == "node":
                return [self._build_group(source)]
            if kind == "camera":
                return [build_camera(self._document, source, orbit_distance)]
            if kind == "light":
                light = build_light(self._document, source)
                return [] if light is None else [light]
            return self._build_shapes(source, element)
        except FieldError as error:
            raise self._document.error(source, str(error)) from None

    def _build_group(self, node: Element) -> Group:
        """Return the Group for a <node>, building it and its descendants on first use."""
        if node in self._nodes_in_progress:
            raise self._document.error(node, "it contains itself")
        if node not in self.groups:
            group = self.groups[node] = Group(name=display_name(node, "node"))
            matrix = node_matrix(self._document, node)
            group.local_matrix = matrix
            self._nodes_in_progress.add(node)
            group.add(*self._build_children(node, _orbit_distance(node, matrix)))
            self._nodes_in_progress.remove(node)
        return self.groups[node]

    def _build_shapes(self, source: Element, instance: Element | None) -> list[Node]:
        """Build a shape for each primitive of a <geometry>, or of a <controller>'s geometry.

        `instance` is the <instance_geometry> or <instance_controller>, which binds the materials.
        """
        geometry, skin, morph, bind_shape_matrix = follow_controllers(self._document, source)
        if geometry is None:
            return []
        mesh = find(geometry, "mesh")
        if mesh is None:
            self._context.note("Geometry that is not a mesh, such as a spline, is not drawn.")
            return []

        name = display_name(geometry, "mesh")
        bindings = {
            binding.get("symbol"): binding for binding in find_all(instance, ".//instance_material")
        }
        shapes: list[Node] = []
        for primitive in mesh.iterchildren(*PRIMITIVES):
            self._context.spend(1, limits.MAX_PLACEMENTS, "placements", self._context.path)
            material, uv_set = self._bind_material(primitive.get("material", ""), bindings)
            primitive_mesh = self._cached_primitive(primitive, morph, uv_set)
            if primitive_mesh is None:
                continue
            assembled, position_indices = primitive_mesh
            shape = Shape(assembled.mesh, material, name=name, **assembled.shape_fields)
            if bind_shape_matrix is not None:
                shape.local_matrix = bind_shape_matrix @ shape.local_matrix
            if skin is not None:
                self.skinned_shapes.append(SkinnedShape(shape, position_indices, skin, instance))
            shapes.append(shape)
        return shapes

    def _bind_material(
        self, symbol: str, bindings: dict[str, Element]
    ) -> tuple[Material, str | None]:
        """Return the material for a primitive's symbol, and the TEXCOORD set that it samples.

        `bindings` has the <instance_material> for each symbol.
        """
        binding = bindings.get(symbol)
        if binding is None:  # Some exporters use the material's id as the symbol.
            source = self._document.find_by_id(symbol, "material")
        else:
            source = self._document.resolve(binding, attribute="target", tags=["material"])
        material, texcoord = self._cached_material(source)
        input_sets = {
            vertex_input.get("semantic"): vertex_input.get("input_set")
            for vertex_input in find_all(binding, "*")
        }
        return material, input_sets.get(texcoord)

    def _read_primitive(
        self, primitive: Element, morph: Element | None, uv_set: str | None
    ) -> tuple[AssembledMesh, Array] | None:
        """Return a primitive's mesh with the morph applied, and each vertex's position index."""
        positions = self._cached_positions(primitive.getparent(), morph)
        return read_primitive(self._document, primitive, positions, uv_set)


def _orbit_distance(node: Element, matrix: Array) -> float:
    """Return how far in front of a <node>'s camera its target is, in the node's own units.

    This is the distance to the parent's origin, which is where the model usually is. It is 1 if
    the node is at that origin, or has no camera.
    """
    if find(node, "instance_camera") is None:
        return 1
    return float(np.linalg.norm(np.linalg.pinv(matrix)[:3, 3])) or 1
