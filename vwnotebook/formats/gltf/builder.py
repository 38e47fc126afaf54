"""glTF and GLB. trimesh reads the meshes; it drops most of the rest, which is read here."""

import io
import json
import math
from typing import Any

import numpy as np
import trimesh

from ... import transforms
from ...scene.camera import Camera
from ...scene.group import Group, Scene
from ...scene.light import Light
from ...scene.node import Node
from ...scene.shape import Shape
from ...transforms import Array
from ..errors import LoadError, excerpt
from ..naming import siblings
from ..reading import Reading
from ..trimesh_scenes import Importer
from .buffers import Buffers, Resolver
from .foreign import foreign_reader
from .materials import Materials, base_texture

_LIGHTS = "KHR_lights_punctual"
_COMPRESSION = {"KHR_draco_mesh_compression", "EXT_meshopt_compression"}
_UNDERSTOOD = {
    _LIGHTS,
    "KHR_materials_unlit",
    "KHR_texture_transform",
    "KHR_mesh_quantization",
    "EXT_texture_webp",
}


def read(reading: Reading) -> Scene:
    """Load a file."""
    with foreign_reader(reading):
        buffers = Buffers(reading)
        header = buffers.header
        _check(header, reading)
        for image in header.get("images", []):
            reading.locate(image.get("uri", ""), reading.path)
        geometries, importer = _geometries(buffers, reading), Importer()
        materials = Materials(header, buffers.view, reading)

        def shapes(index: int) -> list[Node]:
            found: list[Node] = []
            for part, primitive in enumerate(header["meshes"][index]["primitives"]):
                for shape in importer.shapes(geometries.get(f"{index} {part}"), "mesh"):
                    assert isinstance(shape, Shape)
                    materials.dress(shape, primitive.get("material"))
                    found.append(shape.update(name=shape.material.name or "default"))
            return found

        def node(index: int) -> Node:
            source = header["nodes"][index]
            mesh = header["meshes"][source["mesh"]] if "mesh" in source else {}
            name = str(source.get("name") or mesh.get("name") or f"node {index}")
            own = shapes(source["mesh"]) if mesh else []
            below = _fixtures(source, header, name) + [node(i) for i in source.get("children", [])]
            if len(own) == 1 and not below:
                return own[0].update(name=name, local_matrix=_matrix(source) @ own[0].local_matrix)
            return Group(*siblings(own + below), name=name, local_matrix=_matrix(source))

        roots = header.get("scenes", [{}])[header.get("scene", 0)].get("nodes", [])
        return Scene(*siblings(map(node, dict.fromkeys(roots))))


def _geometries(buffers: Buffers, reading: Reading) -> dict[str, Any]:
    """trimesh's geometry for each primitive, by "mesh part"."""
    header, meshes = buffers.header, []
    for index, mesh in enumerate(header.get("meshes", [])):
        for part, primitive in enumerate(mesh["primitives"]):
            attributes = dict(primitive["attributes"])
            if "material" in primitive:
                channel = base_texture(header["materials"][primitive["material"]]).get(
                    "texCoord", 0
                )
                if (uvs := attributes.get(f"TEXCOORD_{channel}")) is not None:
                    attributes["TEXCOORD_0"] = uvs
            for accessor in attributes.values():
                buffers.make_plain(accessor)
            # With no material, trimesh would leave out the texture coordinates.
            plain = primitive | {"attributes": attributes, "material": 0}
            meshes.append({"name": f"{index} {part}", "primitives": [plain]})
    bare = {
        key: header[key]
        for key in ("asset", "buffers", "bufferViews", "accessors")
        if key in header
    }
    bare |= {
        "meshes": meshes,
        "materials": [{}],
        "nodes": [{"mesh": i} for i in range(len(meshes))],
    }
    bare["scenes"] = [{"nodes": list(range(len(meshes)))}]
    file = io.BytesIO(json.dumps(bare).encode())
    return dict(trimesh.load_scene(file, "gltf", Resolver(buffers.data)).geometry)


def _matrix(node: Any) -> Array:
    if "matrix" in node:
        return np.reshape(node["matrix"], (4, 4)).T
    turn = trimesh.transformations.quaternion_matrix(np.roll(node.get("rotation", (0, 0, 0, 1)), 1))
    move = transforms.translation(*node.get("translation", (0, 0, 0)))
    return np.array(move @ turn @ transforms.scale(*node.get("scale", (1, 1, 1))))


def _check(header: Any, reading: Reading) -> None:
    for name in _COMPRESSION.intersection(header.get("extensionsRequired", [])):
        raise LoadError(reading.path, f"{name} is not read; export it uncompressed")
    for name in sorted(set(header.get("extensionsUsed", [])) - _UNDERSTOOD):
        reading.note(f"The extension {excerpt(name)} is ignored.")
    children = [child for node in header.get("nodes", []) for child in node.get("children", [])]
    if len(children) != len(set(children)):
        raise LoadError(reading.path, "a node has two parents, which glTF forbids", "nodes")
    primitives = [p for mesh in header.get("meshes", []) for p in mesh["primitives"]]
    if header.get("animations") or header.get("skins") or any("targets" in p for p in primitives):
        reading.note("Animation, skins and morph targets are not applied.")
    if any(primitive.get("mode") in (2, 3, 6) for primitive in primitives):
        reading.note("Line loops, line strips and triangle fans are not drawn.")


def _fixtures(node: Any, header: Any, name: str) -> list[Node]:
    fixtures: list[Node] = []
    if "camera" in node:
        lens = header["cameras"][node["camera"]]
        distance = math.hypot(*node.get("translation", node.get("matrix", [0] * 16)[12:15])) or 1
        camera = Camera((0, 0, 0), (0, 0, -distance), name=name, projection=lens["type"])
        if lens["type"] == "perspective":
            camera.fovy = math.degrees(lens["perspective"]["yfov"])
        else:
            camera.fovy = math.degrees(2 * math.atan(abs(lens["orthographic"]["ymag"]) / distance))
        fixtures.append(camera)
    if link := node.get("extensions", {}).get(_LIGHTS):
        source = header["extensions"][_LIGHTS]["lights"][link["light"]]
        # Its intensity is photometric, which OpenGL's lighting has no place for.
        color = np.clip(source.get("color", (1, 1, 1)), 0, 1)
        light = Light(name=name, diffuse=color, specular=color, radius=source.get("range"))
        if source["type"] != "directional":
            light.position = (0, 0, 0, 1)
        if source["type"] == "spot":
            cone = source.get("spot", {})
            light.beam_width = math.degrees(cone.get("innerConeAngle", 0))
            light.spot_cutoff = math.degrees(cone.get("outerConeAngle", math.pi / 4))
        fixtures.append(light)
    return fixtures
