"""A glTF or GLB file's nodes into a scene."""

import math
from typing import Any

import numpy as np

from ... import quaternions, transforms
from ...scene.graph import links
from ...scene.nodes.camera import Camera
from ...scene.nodes.copies import Copies
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...srgb import to_display
from .. import limits
from ..errors import excerpt
from ..load_context import LoadContext
from ..naming import siblings
from .document import Document, extension
from .materials import Materials
from .meshes import Meshes
from .motion import Built, add_motion

LIGHTS, INSTANCING = "KHR_lights_punctual", "EXT_mesh_gpu_instancing"
_OF_MATERIALS = (
    "unlit",
    "emissive_strength",
    "pbrSpecularGlossiness",
    "transmission",
    "specular",
    "ior",
)
_UNDERSTOOD = {
    *(LIGHTS, INSTANCING, "KHR_texture_transform", "KHR_mesh_quantization", "EXT_texture_webp"),
    *("KHR_draco_mesh_compression", "EXT_meshopt_compression"),
    *(f"KHR_materials_{name}" for name in _OF_MATERIALS),
}
_MAX_OWN = 20_000  # shapes; past this, nodes with one mesh hold the same ones


def read(context: LoadContext) -> Scene:
    """Load a file."""
    document = Document(context)
    with document.at("the header"), np.errstate(all="ignore"):  # fields refuse what overflows
        builder = _Builder(document)
        scene = Scene(*siblings(builder.roots()))
        limits.check_graph(scene, context.path)
        for camera in builder.cameras:
            _ignore_scale(camera)
        add_motion(document, scene, builder.built)
    return scene


class _Builder:
    def __init__(self, document: Document) -> None:
        self.document, self.header, self.context = document, document.header, document.context
        for entry in *self.header.get("images", []), *self.header.get("buffers", []):
            self.context.protect(entry.get("uri", ""), self.context.path)
        if unknown := set(self.header.get("extensionsRequired", [])) - _UNDERSTOOD:
            raise ValueError(f"it needs the extension {excerpt(min(unknown))}, which is not read")
        for name in sorted(set(self.header.get("extensionsUsed", [])) - _UNDERSTOOD):
            self.context.note(f"The extension {excerpt(name)} is ignored.")
        # glTF's colours are linear, but trimesh writes display values into them.
        linear = "trimesh" not in self.header.get("asset", {}).get("generator", "")
        self.meshes = Meshes(document, has_linear_colors=linear)
        self.materials = Materials(document, has_linear_colors=linear)
        self.built: dict[int, Built] = {}
        self.cameras: list[Camera] = []
        self._begun: set[int] = set()
        self._shared: dict[int, list[Shape]] = {}
        self._shapes = 0

    def roots(self) -> list[Node]:
        nodes = self.header.get("nodes", [])
        for index in (node["mesh"] for node in nodes if "mesh" in node):
            with self.document.entry("meshes", index) as mesh:
                self._shapes += len(mesh["primitives"])
        self.context.spend(
            self._shapes + len(nodes), limits.PLACEMENTS, "placements", self.context.path, "nodes"
        )
        if not self.header.get("scenes"):
            self.context.note("The file has no scene, so all that it holds is shown.")
            below = {child for node in nodes for child in node.get("children", [])}
            loose = range(0 if nodes else len(self.header.get("meshes", [])))
            found = [self.node(i) for i in range(len(nodes)) if i not in below]
            return found + [self.make({"mesh": i}, f"mesh {i}").node for i in loose]
        if (count := len(self.header["scenes"])) > 1:
            self.context.note(f"Of the file's {count} scenes, only the default one is shown.")
        with self.document.entry("scenes", self.header.get("scene", 0)) as entry:
            return list(map(self.node, dict.fromkeys(entry.get("nodes", []))))

    def node(self, index: int) -> Node:
        with self.document.entry("nodes", index) as entry:
            if index in self._begun:
                raise ValueError("it has two parents, or contains itself, which glTF forbids")
            self._begun.add(index)
            self.built[index] = self.make(entry, f"node {index}")
            self.context.report(0.9 * len(self.built) / len(self.header["nodes"]))
            return self.built[index].node

    def make(self, entry: Any, otherwise: str) -> Built:
        name, shapes, parts = entry.get("name"), list[Shape](), list[Any]()
        if "mesh" in entry:
            with self.document.entry("meshes", entry["mesh"]) as mesh:
                name, (shapes, parts) = name or mesh.get("name"), self.shapes(entry, mesh)
        name = str(name or otherwise)
        below = self.fixtures(entry, name) + list(map(self.node, entry.get("children", [])))
        is_alone = len(shapes) == 1 and not below and entry["mesh"] not in self._shared
        node = (
            shapes[0].update(name=name)
            if is_alone
            else Group(*siblings([*shapes, *below]), name=name)
        )
        return Built(node.update(**_placing(entry)), entry, shapes, parts)

    def shapes(self, node: Any, mesh: Any) -> tuple[list[Shape], list[Any]]:
        """Those of a node, each with its joints and weights."""
        copies, primitives = extension(node, INSTANCING), mesh["primitives"]
        shares = self._shapes > _MAX_OWN and len(primitives) > 1 and not (copies or "skin" in node)
        if shares and node["mesh"] in self._shared:
            return self._shared[node["mesh"]], []
        shapes, influences, instances = (
            list[Shape](),
            [],
            copies and self.instances(copies["attributes"], primitives),
        )
        for primitive in primitives:
            if part := self.meshes.part(primitive):
                material, two_sides = self.materials.get(primitive.get("material"))
                own: dict[str, Any] = {"material": material, "name": material.name or "default"}
                own["cull_back_faces"] = not two_sides and bool(len(part.mesh.triangles))
                if part.mesh.morphs is not None:
                    weights = [
                        *node.get("weights", mesh.get("weights", [])),
                        *[0] * len(part.mesh.morphs),
                    ]
                    own["morph_weights"] = weights[: len(part.mesh.morphs)]
                shapes.append(
                    Copies(part.mesh, **instances, **own) if instances else Shape(part.mesh, **own)
                )
                influences.append(part.influences)
        if shares and not any(shape.morph_weights for shape in shapes):
            self._shared[node["mesh"]] = shapes
        return shapes, influences

    def instances(self, attributes: Any, primitives: list[Any]) -> dict[str, Any]:
        names = {
            "TRANSLATION": ("positions", 3),
            "SCALE": ("scales", 3),
            "ROTATION": ("rotations", 4),
        }
        found = {
            own: self.document.floats(attributes[n], width)
            for n, (own, width) in names.items()
            if n in attributes
        }
        if "_COLOR_0" in attributes:  # three.js's name for the colours of instances
            colors = self.document.floats(attributes["_COLOR_0"], 3, 4).clip(0, 1)
            found["colors"] = np.column_stack([to_display(colors[:, :3]), colors[:, 3:]]).clip(0, 1)
        count = max(map(len, found.values()), default=0)
        parts = filter(None, map(self.meshes.part, primitives))
        vertices = sum(limits.vertex_count(part.mesh) for part in parts)
        for amount, limit, what in (
            (count * len(primitives), limits.GENERATED_VERTICES, "copies"),
            (count * vertices, limits.PLACED_VERTICES, "placed vertices"),
        ):
            self.context.spend(amount, limit, what, self.context.path, "nodes")
        return found | (
            {"rotations": quaternions.to_matrices(found["rotations"])}
            if "rotations" in found
            else {}
        )

    def fixtures(self, node: Any, name: str) -> list[Node]:
        found: list[Node] = []
        if "camera" in node:
            with self.document.entry("cameras", node["camera"]) as lens:
                self.cameras.append(_camera(lens, node, name))
            found.append(self.cameras[-1])
        if link := extension(node, LIGHTS):
            found.append(_light(extension(self.header, LIGHTS)["lights"][link["light"]], name))
        return found


def _placing(node: Any) -> dict[str, Any]:
    if "matrix" in node:
        return {"local_matrix": np.reshape(node["matrix"], (4, 4)).T}
    fields = {
        own: node[name]
        for name, own in (("translation", "translation"), ("scale", "scaling"))
        if name in node
    }
    if "rotation" in node:
        fields["rotation"] = transforms.euler_angles(quaternions.to_matrices(node["rotation"]))
    return fields


def _camera(lens: Any, node: Any, name: str) -> Camera:
    """Its target, which views orbit about, is as far away as the node is from its parent."""
    distance = math.hypot(*node.get("translation", node.get("matrix", [0] * 16)[12:15])) or 1
    optics, is_perspective = lens[lens["type"]], lens["type"] == "perspective"
    angle = optics["yfov"] if is_perspective else 2 * math.atan(abs(optics["ymag"]) / distance)
    fovy = min(max(math.degrees(angle), 1e-3), 179)
    camera = Camera((0, 0, 0), (0, 0, -distance), name=name, projection=lens["type"], fovy=fovy)
    extras = lens.get("extras")
    fitted = extras.get("fitted", ()) if isinstance(extras, dict) else ()  # as `save` marks them
    near, far = (None if plane in fitted else optics.get(plane) for plane in ("znear", "zfar"))
    if is_perspective and near is not None and near <= 0:  # glTF forbids it, so it is fitted
        near = None
    if far is not None and far <= max(near or 0, 0):
        far = None
    return camera.update(near=near, far=far)


def _ignore_scale(camera: Camera) -> None:
    """glTF's cameras take no scale from their nodes, which would zoom an orthographic one."""
    scale = float(np.linalg.norm(links.parent_matrices(camera)[0][:3, 2]))
    if camera.projection == "orthographic" and 1e-12 < scale < 1e12:
        camera.target = 0, 0, -camera.distance / scale


def _light(entry: Any, name: str) -> Light:
    """An intensity of 1 is π lux, or π candela."""
    color = to_display(np.array(entry.get("color", (1, 1, 1)), float)).round(7)
    light = Light(name=name, diffuse=color, specular=color, equation="gltf")
    light.intensity = max(entry.get("intensity", 1), 0) / math.pi
    if entry["type"] != "directional":
        light.update(
            position=(0, 0, 0, 1), attenuation=(0, 0, 1), radius=entry.get("range") or None
        )
    if entry["type"] == "spot":
        cone = entry.get("spot", {})
        light.beam_width = math.degrees(cone.get("innerConeAngle", 0))
        light.spot_cutoff = math.degrees(cone.get("outerConeAngle", math.pi / 4))
    return light
