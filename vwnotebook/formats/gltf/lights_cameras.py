"""The conversion of glTF's cameras and KHR_lights_punctual lights to nodes."""

import math

import numpy as np

from ...scene.graph import links
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...srgb import to_display
from .container import JsonObject
from .material_extensions import COLOR_DECIMALS

LIGHTS_EXTENSION = "KHR_lights_punctual"

_MIN_FOVY, _MAX_FOVY = 1e-3, 179  # These are in degrees.
_MIN_SCALE, _MAX_SCALE = 1e-12, 1e12  # An inherited scale outside this range is not cancelled.


def build_camera(entry: JsonObject, node: JsonObject, name: str) -> Camera:
    """Build an entry of `cameras` for the glTF node that holds it. It looks down its local -Z.

    Its target, which views orbit about, is as far away as the node is from its parent.
    """
    distance = _distance_from_parent(node) or 1
    projection = entry["type"]
    parameters = entry[projection]
    if projection == "perspective":
        angle = parameters["yfov"]
    else:
        angle = 2 * math.atan(abs(parameters["ymag"]) / distance)
    fovy = min(max(math.degrees(angle), _MIN_FOVY), _MAX_FOVY)
    camera = Camera((0, 0, 0), (0, 0, -distance), name=name, projection=projection, fovy=fovy)
    near, far = _clipping_planes(entry)
    return camera.update(near=near, far=far)


def _distance_from_parent(node: JsonObject) -> float:
    """Return the length of a glTF node's translation."""
    if "translation" in node:
        return math.hypot(*node["translation"])
    if "matrix" in node:
        return math.hypot(*node["matrix"][12:15])  # The matrix is in column-major order.
    return 0


def _clipping_planes(camera: JsonObject) -> tuple[float | None, float | None]:
    """Return a camera's near and far distances, with None for one to be fitted to the scene."""
    parameters = camera[camera["type"]]
    extras = camera.get("extras")
    # `save` lists here the planes that it had to fit, since glTF needs numbers for them.
    fitted = extras.get("fitted", ()) if isinstance(extras, dict) else ()
    near = None if "znear" in fitted else parameters.get("znear")
    far = None if "zfar" in fitted else parameters.get("zfar")
    if camera["type"] == "perspective" and near is not None and near <= 0:
        near = None  # glTF forbids this value.
    if far is not None and far <= max(near or 0, 0):
        far = None
    return near, far


def cancel_inherited_scale(camera: Camera) -> None:
    """Keep its ancestors' scale from zooming an orthographic camera, as glTF requires."""
    parent_to_world = links.parent_matrices(camera)[0]  # A glTF node has only one placement.
    scale = float(np.linalg.norm(parent_to_world[:3, 2]))
    if camera.projection == "orthographic" and _MIN_SCALE < scale < _MAX_SCALE:
        camera.target = 0, 0, -camera.distance / scale


def build_light(entry: JsonObject, name: str) -> Light:
    """Build a punctual light. A Light's intensity of 1 is π lux, or π candela."""
    color = to_display(np.array(entry.get("color", (1, 1, 1)), float)).round(COLOR_DECIMALS)
    light = Light(name=name, diffuse=color, specular=color, equation="gltf")
    light.intensity = max(entry.get("intensity", 1), 0) / math.pi
    if entry["type"] != "directional":
        radius = entry.get("range") or None
        # It sits at its node's origin, and fades with the square of the distance.
        light.update(position=(0, 0, 0, 1), attenuation=(0, 0, 1), radius=radius)
    if entry["type"] == "spot":
        cone = entry.get("spot", {})
        light.beam_width = math.degrees(cone.get("innerConeAngle", 0))
        light.spot_cutoff = math.degrees(cone.get("outerConeAngle", math.pi / 4))
    return light
