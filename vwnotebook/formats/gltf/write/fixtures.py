"""Lights and cameras as glTF's."""

import math
from typing import Any

import numpy as np

from .... import quaternions, transforms
from ....scene.nodes.camera import Camera, lens
from ....scene.nodes.light import Light
from ....srgb import to_linear
from ....transforms import Array
from ...export.baking import beam_of, note_cone
from ..builder import LIGHTS
from .document import GltfBuilder


def camera_entry(builder: GltfBuilder, camera: Camera) -> dict[str, Any]:
    """What its node gains."""
    near, far = camera.near or camera.distance / 100, camera.far or camera.distance * 1000
    half = lens(camera).slope(1) * camera.distance
    optics = (
        {"yfov": math.radians(camera.fovy)}
        if camera.projection == "perspective"
        else {"xmag": half, "ymag": half}
    )
    optics["znear"] = max(near, 0)
    if camera.far is not None or camera.projection != "perspective":  # or else it has no limit
        optics["zfar"] = max(far, 2 * near, 1e-6)
    builder.context.leave_out_fields(camera, Camera, "viewport", "widen", "default")
    entry: dict[str, Any] = {"type": camera.projection, camera.projection: optics}
    # glTF needs numbers for planes that we fit to the scene. Our reader fits these again.
    if fitted := [f"z{name}" for name in ("near", "far") if getattr(camera, name) is None]:
        entry["extras"] = {"fitted": fitted}
    return {"camera": builder.add("cameras", entry)}


def light_entry(builder: GltfBuilder, light: Light, model: Array) -> dict[str, Any]:
    """A node to go inside the light's own. `model` is the middle of the scene, in its space."""
    *place, w = light.position
    color = np.array(light.diffuse[:3], float)
    strength = light.intensity * (1 if light.equation == "x3d" else math.pi)
    own: dict[str, Any] = {
        "type": "directional",
        "color": color if light.equation == "x3d" else to_linear(color),
    }
    node: dict[str, Any] = {"name": light.name}
    if w:
        node["translation"] = at = np.divide(place, w)
        own |= {"type": "point"} | ({"range": light.radius} if light.radius else {})
        if light.attenuation != (0, 0, 1):
            builder.context.note(
                "glTF's lights fade with the square of the distance; "
                "they are as bright as before at the middle of the scene."
            )
            distance = math.dist(at, model) or 1
            strength *= distance**2 / np.dot(light.attenuation, distance ** np.arange(3))
        if light.equation == "x3d" or (light.radius is not None and light.equation != "gltf"):
            builder.context.note("glTF's lights fade differently with distance.")
    note_cone(light, "gltf", builder.context)
    if w and light.spot_cutoff < 180:
        outer = min(max(math.radians(light.spot_cutoff), 1e-4), math.pi / 2)
        inner = math.radians(beam_of(light))
        own |= {
            "type": "spot",
            "spot": {"innerConeAngle": min(inner, outer * 0.999), "outerConeAngle": outer},
        }
    if own["type"] != "point":
        axis = light.spot_direction if w else np.negative(place)
        node["rotation"] = quaternions.from_matrices(transforms.look_at((0, 0, 0), axis)[:3, :3].T)
    builder.context.leave_out_fields(light, Light, "ambient", "shadows", "scoped")
    lights = builder.extend(builder.header, LIGHTS, {"lights": []})["lights"]
    lights.append(own | {"intensity": strength})
    builder.extend(node, LIGHTS, {"light": len(lights) - 1})
    return node
