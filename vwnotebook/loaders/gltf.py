"""glTF and GLB. trimesh reads the meshes and hierarchy; the cameras and lights are added here."""

import io
import json
import math
import struct
from typing import Any

import numpy as np
import trimesh

from ..scene.camera import Camera
from ..scene.group import Scene
from ..scene.light import Light
from ..scene.node import Node
from . import limits
from .errors import LoadError
from .foreign import foreign_reader
from .reading import Reading
from .trimesh_files import Resolver, importer

_BINARY = "the binary chunk"
_LIGHTS = "KHR_lights_punctual"
_COMPRESSION = {"KHR_draco_mesh_compression", "EXT_meshopt_compression"}


def read(reading: Reading) -> Scene:
    """Load a file."""
    with foreign_reader(reading):
        header, buffers = _unpack(reading.read(reading.path))
        _check(header, reading)
        converter = importer(reading)
        for index, node in enumerate(header.get("nodes", [])):
            frame = f"node {index}"
            converter.labels[frame] = str(node.get("name") or frame)
            converter.attached[frame] = _fixtures(node, header, converter.labels[frame])
            node["name"] = frame
            node.pop("camera", None)  # trimesh would drop the node and all below it
        for material in header.get("materials", []):
            material.setdefault("alphaMode", "OPAQUE")
        file = io.BytesIO(json.dumps(header).encode())
        return converter.scene(trimesh.load_scene(file, "gltf", Resolver(reading, buffers)))


def _unpack(data: bytes) -> tuple[Any, dict[str, bytes]]:
    if not data.startswith(b"glTF"):
        return json.loads(data), {}
    (length,) = struct.unpack_from("<I", data, 12)
    header = json.loads(data[20 : 20 + length])
    for buffer in header.get("buffers", [])[:1]:
        buffer.setdefault("uri", _BINARY)
    return header, {_BINARY: data[28 + length :]}


def _check(header: Any, reading: Reading) -> None:
    for name in _COMPRESSION.intersection(header.get("extensionsRequired", [])):
        raise LoadError(reading.path, f"{name} is not read; export it uncompressed")
    for index, accessor in enumerate(header.get("accessors", [])):
        if "bufferView" not in accessor:
            count, limit = max(accessor["count"], 0), limits.GENERATED_VERTICES
            reading.spend(count, limit, "generated vertices", reading.path, f"accessor {index}")
    children = [child for node in header.get("nodes", []) for child in node.get("children", [])]
    if len(children) != len(set(children)):
        raise LoadError(reading.path, "a node has two parents, which glTF forbids", "nodes")
    for key in "animations", "skins":
        if header.get(key):
            reading.note(f"The file's {key} are not played.")
    modes = {p.get("mode") for mesh in header.get("meshes", []) for p in mesh["primitives"]}
    if modes & {2, 3, 6}:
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
