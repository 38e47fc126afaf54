"""The entry point of the glTF reader, which builds a scene from a file's node hierarchy."""

import functools

import numpy as np

from ... import quaternions, transforms
from ...fields.values import FieldValues
from ...geometry.mesh import Mesh
from ...scene.materials.material import PhysicalMaterial
from ...scene.nodes.camera import Camera
from ...scene.nodes.copies import Copies
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...srgb import to_display
from .. import limits
from ..errors import excerpt
from ..load_context import LoadContext
from ..naming import claim_unique_name, with_unique_names
from .animation import BuiltNode, add_skins, read_animations
from .compression import DRACO, MESHOPT_EXTENSIONS
from .container import JsonObject
from .document import Document, get_extension
from .lights_cameras import LIGHTS_EXTENSION, build_camera, build_light, cancel_inherited_scale
from .material_extensions import MATERIAL_EXTENSIONS
from .materials import BASIS_EXTENSION, MaterialReader
from .meshes import Influences, MeshReader
from .pointers import POINTER_EXTENSION, VISIBILITY_EXTENSION, Animatable, Animatables
from .splats import SPLATS_EXTENSION, is_splats, read_splats

INSTANCING_EXTENSION = "EXT_mesh_gpu_instancing"
VARIANTS_EXTENSION = "KHR_materials_variants"
_SUPPORTED_EXTENSIONS = {
    *MATERIAL_EXTENSIONS,
    *MESHOPT_EXTENSIONS,
    LIGHTS_EXTENSION,
    INSTANCING_EXTENSION,
    VARIANTS_EXTENSION,
    SPLATS_EXTENSION,
    POINTER_EXTENSION,
    VISIBILITY_EXTENSION,
    BASIS_EXTENSION,
    DRACO,
    "EXT_texture_webp",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_specular",
    "KHR_materials_unlit",
    "KHR_xmp_json_ld",  # It has only metadata.
    "KHR_mesh_quantization",
    "KHR_texture_transform",
}
# For each attribute of EXT_mesh_gpu_instancing, this has the field of Copies and its width.
_INSTANCE_ATTRIBUTES = {
    "TRANSLATION": ("positions", 3),
    "SCALE": ("scales", 3),
    "ROTATION": ("rotations", 4),
}
_RGB_OR_RGBA = (3, 4)  # An accessor of colours has one of these widths.
# In a file with more shapes than this, nodes that use the same mesh share its Shape objects.
_MAX_UNSHARED_SHAPES = 20_000
_NODES_PROGRESS = 0.9  # Building the nodes counts as this fraction of the load.


def read(context: LoadContext) -> Scene:
    """Load a .gltf or .glb file as a scene."""
    return build_scene(context, context.read(context.path))


def build_scene(context: LoadContext, content: bytes) -> Scene:
    """Build the scene that the bytes of a .gltf or .glb file describe."""
    document = Document(context, content)
    # NumPy need not warn of overflow, since the fields refuse values that are not finite.
    with document.locating_errors("the header"), np.errstate(all="ignore"):
        _protect_side_files(document)
        _check_extensions(document)
        builder = _SceneBuilder(document)
        scene = Scene(*with_unique_names(builder.build_roots()))
        limits.check_graph(scene, context.path)
        for camera in builder.cameras:
            cancel_inherited_scale(camera)
        add_skins(document, builder.built_nodes)
        scene.animations = read_animations(document, builder.built_nodes, builder.animatables)
    return scene


def _protect_side_files(document: Document) -> None:
    """Record every image and buffer as part of the model, so that no output overwrites one."""
    context = document.context
    for entry in *document.root.get("images", []), *document.root.get("buffers", []):
        context.forbid_overwriting(entry.get("uri", ""), context.path)


def _check_extensions(document: Document) -> None:
    """Refuse a file that requires an unsupported extension, and note any that it only uses."""
    required = set(document.root.get("extensionsRequired", [])) - _SUPPORTED_EXTENSIONS
    if required:
        raise ValueError(
            f"it needs the extension {excerpt(min(required))}, which is not read; "
            "export it without that extension"
        )
    for name in sorted(set(document.root.get("extensionsUsed", [])) - _SUPPORTED_EXTENSIONS):
        document.context.note(f"The extension {excerpt(name)} is ignored.")


class _SceneBuilder:
    """A builder of scene nodes from the entries of `nodes`."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._root = document.root
        self._context = document.context
        # glTF's colours are linear, but the trimesh library writes sRGB values into them.
        has_linear_colors = "trimesh" not in self._root.get("asset", {}).get("generator", "")
        self._meshes = MeshReader(document, has_linear_colors=has_linear_colors)
        self._materials = MaterialReader(document, has_linear_colors=has_linear_colors)
        self.built_nodes: dict[int, BuiltNode] = {}
        self.cameras: list[Camera] = []
        self.animatables: Animatables = {}
        variants = (get_extension(self._root, VARIANTS_EXTENSION) or {}).get("variants", [])
        use_counts: dict[str, int] = {}
        self._variant_names = [
            claim_unique_name(str(variant.get("name", "variant")), use_counts, " ")
            for variant in variants
        ]
        self._visited_nodes: set[int] = set()
        self._shared_shapes: dict[int, list[Shape]] = {}  # The key is the index of the mesh.
        self._splats: dict[int, list[Node]] = {}  # So is this key.
        self._shape_count = self._count_shapes_within_limit()

    def _count_shapes_within_limit(self) -> int:
        """Return how many primitives all the nodes use, or raise a LimitError if too many."""
        nodes = self._root.get("nodes", [])
        count = 0
        for node in nodes:
            if "mesh" in node:
                with self._document.entry("meshes", node["mesh"]) as mesh:
                    count += len(mesh["primitives"])
        context = self._context
        context.spend(
            count + len(nodes), limits.MAX_PLACEMENTS, "placements", context.path, "nodes"
        )
        return count

    def build_roots(self) -> list[Node]:
        """Build the root nodes of the default scene, with all their descendants."""
        scenes = self._root.get("scenes")
        if not scenes:
            self._context.note("The file has no scene, so all that it holds is shown.")
            return self._build_without_scene()
        if len(scenes) > 1:
            self._context.note(
                f"Of the file's {len(scenes)} scenes, only the default one is shown."
            )
        with self._document.entry("scenes", self._root.get("scene", 0)) as scene:
            return [self._build_node(index) for index in dict.fromkeys(scene.get("nodes", []))]

    def _build_without_scene(self) -> list[Node]:
        """Build every node that has no parent, or every mesh if the file has no nodes."""
        nodes = self._root.get("nodes", [])
        if not nodes:
            mesh_indices = range(len(self._root.get("meshes", [])))
            return [self._build_entry({"mesh": i}, f"mesh {i}").node for i in mesh_indices]
        children = {child for node in nodes for child in node.get("children", [])}
        return [self._build_node(i) for i in range(len(nodes)) if i not in children]

    def _build_node(self, index: int) -> Node:
        """Build the node with this index, and record it in `built_nodes`."""
        with self._document.entry("nodes", index) as entry:
            if index in self._visited_nodes:
                raise ValueError("it has two parents, or contains itself, which glTF forbids")
            self._visited_nodes.add(index)
            self.built_nodes[index] = self._build_entry(entry, f"node {index}")
            self._context.report_progress(
                _NODES_PROGRESS * len(self.built_nodes) / len(self._root["nodes"])
            )
            return self.built_nodes[index].node

    def _build_entry(self, entry: JsonObject, default_name: str) -> BuiltNode:
        """Build a glTF node as a Group, or as a bare Shape if one primitive is all that it has."""
        name = entry.get("name")
        shapes: list[Shape] = []
        influences: list[Influences | None] = []
        splats: list[Node] = []
        if "mesh" in entry:
            with self._document.entry("meshes", entry["mesh"]) as mesh:
                name = name or mesh.get("name")
                shapes, influences = self._build_shapes(entry, mesh)
                splats += self._build_splats(entry, mesh)
        name = str(name or default_name)

        children = splats + self._build_camera_and_light(entry, name)
        children += map(self._build_node, entry.get("children", []))
        node: Node
        if len(shapes) == 1 and not children and entry["mesh"] not in self._shared_shapes:
            node = shapes[0].update(name=name)
        else:
            node = Group(*with_unique_names([*shapes, *children]), name=name)
        node.update(**_transform_fields(entry))
        if not (get_extension(entry, VISIBILITY_EXTENSION) or {}).get("visible", True):
            node.visible = False
        return BuiltNode(node, entry, shapes, influences)

    def _build_splats(self, node: JsonObject, mesh: JsonObject) -> list[Node]:
        """Return the splats among the primitives of a node's mesh, which all its nodes share."""
        if node["mesh"] not in self._splats:
            primitives = filter(is_splats, mesh["primitives"])
            self._splats[node["mesh"]] = [read_splats(self._document, each) for each in primitives]
        if self._splats[node["mesh"]] and get_extension(node, INSTANCING_EXTENSION):
            self._context.note("The instances of splats are left out, so they are shown once.")
        return self._splats[node["mesh"]]

    def _build_shapes(
        self, node: JsonObject, mesh: JsonObject
    ) -> tuple[list[Shape], list[Influences | None]]:
        """Return a shape for each primitive of a node's mesh, and each shape's joint influences.

        Shapes that an earlier node built are shared only without a skin, and get no influences.
        """
        instancing = get_extension(node, INSTANCING_EXTENSION)
        primitives = [primitive for primitive in mesh["primitives"] if not is_splats(primitive)]
        can_share = (
            self._shape_count > _MAX_UNSHARED_SHAPES
            and len(primitives) > 1
            and not instancing
            and "skin" not in node
        )
        if can_share and node["mesh"] in self._shared_shapes:
            return self._shared_shapes[node["mesh"]], []

        instances = self._read_instances(instancing["attributes"], primitives) if instancing else {}
        default_weights: list[float] = mesh.get("weights", [])
        morph_weights = node.get("weights", default_weights)
        shapes: list[Shape] = []
        influences = []
        for primitive in primitives:
            geometry = self._meshes.read(primitive)
            if geometry is None:
                continue
            fields = self._shape_fields(primitive, geometry.mesh, morph_weights)
            if instances:
                shapes.append(Copies(geometry.mesh, **instances, **fields))
            else:
                shapes.append(Shape(geometry.mesh, **fields))
            influences.append(geometry.influences)

        if can_share and not any(shape.morph_weights for shape in shapes):
            self._shared_shapes[node["mesh"]] = shapes
        return shapes, influences

    def _shape_fields(
        self, primitive: JsonObject, mesh: Mesh, morph_weights: list[float]
    ) -> FieldValues:
        """Return the fields of a primitive's Shape. Missing morph weights are zero."""
        material, is_double_sided = self._read_material(primitive.get("material"))
        fields: FieldValues = {"material": material, "name": material.name or "default"}
        if mappings := (get_extension(primitive, VARIANTS_EXTENSION) or {}).get("mappings"):
            names = self._variant_names
            self._context.count_toward_work_limit(len(names), self._context.path, "variants")
            fields["variants"] = dict.fromkeys(names, material)
            for mapping in mappings:
                other_material, is_other_double_sided = self._read_material(mapping["material"])
                is_double_sided |= is_other_double_sided
                fields["variants"] |= {names[i]: other_material for i in mapping["variants"]}
        fields["cull_back_faces"] = not is_double_sided and len(mesh.triangles) > 0
        if mesh.morphs is not None:
            zeros = [0] * len(mesh.morphs)
            fields["morph_weights"] = [*morph_weights, *zeros][: len(mesh.morphs)]
        return fields

    def _read_material(self, index: int | None) -> tuple[PhysicalMaterial, bool]:
        """Return a material and whether it is double-sided, and let pointers animate it."""
        material, is_double_sided = self._materials.read(index)
        self.animatables[f"/materials/{index}"] = [Animatable(material, self._materials.build)]
        return material, is_double_sided

    def _read_instances(self, attributes: JsonObject, primitives: list[JsonObject]) -> FieldValues:
        """Return the fields of a Copies node for the attributes of EXT_mesh_gpu_instancing."""
        fields = {
            field: self._document.read_floats(attributes[semantic], width)
            for semantic, (field, width) in _INSTANCE_ATTRIBUTES.items()
            if semantic in attributes
        }
        if "_COLOR_0" in attributes:  # This is three.js's name for the colours of instances.
            linear = self._document.read_floats(attributes["_COLOR_0"], *_RGB_OR_RGBA).clip(0, 1)
            colors = np.column_stack([to_display(linear[:, :3]), linear[:, 3:]])
            fields["colors"] = colors.clip(0, 1)
        self._count_instances_toward_limits(max(map(len, fields.values()), default=0), primitives)
        if "rotations" in fields:
            fields["rotations"] = quaternions.to_matrices(fields["rotations"])
        return fields

    def _count_instances_toward_limits(self, count: int, primitives: list[JsonObject]) -> None:
        """Add `count` instances of these primitives to the load's totals, or raise a LimitError."""
        geometries = [self._meshes.read(primitive) for primitive in primitives]
        vertices = sum(limits.vertex_count(geometry.mesh) for geometry in geometries if geometry)
        context = self._context
        copies = count * len(primitives)
        context.spend(copies, limits.MAX_GENERATED_VERTICES, "copies", context.path, "nodes")
        placed_vertices = count * vertices
        limit = limits.MAX_PLACED_VERTICES
        context.spend(placed_vertices, limit, "placed vertices", context.path, "nodes")

    def _build_camera_and_light(self, node: JsonObject, name: str) -> list[Node]:
        """Build a glTF node's camera and light, if it has them. The camera joins `cameras`."""
        attached: list[Node] = []
        if "camera" in node:
            with self._document.entry("cameras", node["camera"]) as entry:
                camera = build_camera(entry, node, name)
            self.cameras.append(camera)
            rebuild = functools.partial(build_camera, node=node, name=name)
            animatable = Animatable(camera, rebuild, ("fovy", "near", "far"))
            self.animatables.setdefault(f"/cameras/{node['camera']}", []).append(animatable)
            attached.append(camera)
        if reference := get_extension(node, LIGHTS_EXTENSION):
            library = get_extension(self._root, LIGHTS_EXTENSION) or {}
            light = build_light(library["lights"][reference["light"]], name)
            pointer = f"/extensions/{LIGHTS_EXTENSION}/lights/{reference['light']}"
            animatable = Animatable(light, functools.partial(build_light, name=name))
            self.animatables.setdefault(pointer, []).append(animatable)
            attached.append(light)
        return attached


def _transform_fields(node: JsonObject) -> FieldValues:
    """Return the fields for a glTF node's matrix, or for its translation, rotation and scale."""
    if "matrix" in node:
        return {"local_matrix": np.reshape(node["matrix"], (4, 4)).T}
    fields: FieldValues = {}
    if "translation" in node:
        fields["translation"] = node["translation"]
    if "scale" in node:
        fields["scaling"] = node["scale"]
    if "rotation" in node:
        fields["rotation"] = transforms.euler_angles(quaternions.to_matrices(node["rotation"]))
    return fields
