"""Writing glTF's cameras, and the lights of KHR_lights_punctual."""

import math

import numpy as np

from .... import quaternions, transforms
from ....scene.nodes.camera import Camera, lens_of
from ....scene.nodes.light import Light
from ....srgb import to_linear
from ....transforms import Array
from ...export.spot_lights import MAX_CONE_ANGLE, NO_CONE, inner_cone_angle, note_approximate_cone
from ..container import JsonObject
from ..lights_cameras import LIGHTS_EXTENSION
from .builder import GltfBuilder, PointerTarget

_INVERSE_SQUARE = (0, 0, 1)  # This is the only attenuation that glTF has.
# A clipping plane that is not set is written at this ratio to the distance of the camera's target.
_DISTANCE_OVER_NEAR = 100
_FAR_OVER_DISTANCE = 1000
# glTF requires these inequalities to be strict: 0 < zfar, and 0 <= inner angle < outer angle.
_MIN_FAR = 1e-6
_MIN_OUTER_ANGLE = 1e-4  # This is in radians.
_MAX_INNER_OVER_OUTER = 0.999


def add_camera(builder: GltfBuilder, camera: Camera) -> int:
    """Add a camera's projection to the file, and return its index."""
    entry = _camera_entry(camera)
    index = builder.add("cameras", entry)
    builder.pointer_targets[camera].append(PointerTarget(f"/cameras/{index}", entry, _camera_entry))
    return index


def _camera_entry(camera: Camera) -> JsonObject:
    is_perspective = camera.projection == "perspective"
    if is_perspective:
        projection = {"yfov": math.radians(camera.fovy)}
    else:
        half_height = lens_of(camera).slope(aspect=1) * camera.distance
        projection = {"xmag": half_height, "ymag": half_height}

    # glTF needs numbers for the planes that we fit to the scene, so those get generous ones.
    near = camera.near or camera.distance / _DISTANCE_OVER_NEAR
    far = camera.far or camera.distance * _FAR_OVER_DISTANCE
    projection["znear"] = max(near, 0)
    if camera.far is not None or not is_perspective:  # Otherwise the far plane is at infinity.
        projection["zfar"] = max(far, 2 * near, _MIN_FAR)

    entry: JsonObject = {"type": camera.projection, camera.projection: projection}
    fitted_planes = [f"z{name}" for name in ("near", "far") if getattr(camera, name) is None]
    if fitted_planes:  # Our reader fits these again.
        entry["extras"] = {"fitted": fitted_planes}
    return entry


def add_light(builder: GltfBuilder, light: Light, scene_center: Array) -> JsonObject:
    """Add a light to the file, and return a child node that positions and aims it.

    `scene_center` is the middle of the scene, in the light's own space.
    """
    entry, node = _light_entry_and_node(builder, light, scene_center)
    lights = builder.add_extension(builder.document, LIGHTS_EXTENSION, {"lights": []})["lights"]
    builder.add_extension(node, LIGHTS_EXTENSION, {"light": len(lights)})
    target = PointerTarget(
        f"/extensions/{LIGHTS_EXTENSION}/lights/{len(lights)}",
        entry,
        lambda clone: _light_entry_and_node(builder, clone, scene_center)[0],
    )
    builder.pointer_targets[light].append(target)
    lights.append(entry)
    return node


def _light_entry_and_node(
    builder: GltfBuilder, light: Light, scene_center: Array
) -> tuple[JsonObject, JsonObject]:
    *xyz, w = light.position
    color = np.array(light.diffuse[:3], float)
    intensity = light.intensity
    if light.equation != "x3d":  # X3D's lights are already in glTF's units, and in linear colour.
        color = to_linear(color)
        intensity *= math.pi

    entry: JsonObject = {"type": "directional", "color": color}
    node: JsonObject = {"name": light.name}
    if w == 0:  # The light is directional, and xyz points towards it.
        node["rotation"] = _rotation_towards(np.negative(xyz))
    else:
        position = np.divide(xyz, w)
        node["translation"] = position
        entry["type"] = "point"
        if light.radius:
            entry["range"] = light.radius
        intensity *= _match_falloff(builder, light, math.dist(position, scene_center) or 1)
        if light.spot_cutoff < NO_CONE:
            entry |= {"type": "spot", "spot": _cone_angles(light)}
            node["rotation"] = _rotation_towards(np.array(light.spot_direction))
    entry["intensity"] = intensity
    note_approximate_cone(light, "gltf", builder.context)
    return entry, node


def _match_falloff(builder: GltfBuilder, light: Light, distance: float) -> float:
    """Return the factor that keeps a light as bright at a distance under glTF's falloff.

    Add notes about how that falloff differs from the light's own.
    """
    factor = 1.0
    if light.attenuation != _INVERSE_SQUARE:
        builder.context.note(
            "glTF's lights fade with the square of the distance; "
            "they are as bright as before at the middle of the scene."
        )
        factor = distance**2 / np.dot(light.attenuation, distance ** np.arange(3))

    ends_abruptly = light.radius is not None and light.equation != "gltf"
    if light.equation == "x3d" or ends_abruptly:
        builder.context.note("glTF's lights fade differently with distance.")
    return factor


def _cone_angles(light: Light) -> JsonObject:
    """Return a spot light's half angles in radians. glTF needs 0 <= inner < outer <= π/2."""
    outer = min(
        max(math.radians(light.spot_cutoff), _MIN_OUTER_ANGLE), math.radians(MAX_CONE_ANGLE)
    )
    inner = min(math.radians(inner_cone_angle(light)), outer * _MAX_INNER_OVER_OUTER)
    return {"innerConeAngle": inner, "outerConeAngle": outer}


def _rotation_towards(direction: Array) -> Array:
    """Return the quaternion that turns -Z, along which glTF's lights shine, to a direction."""
    return quaternions.from_matrices(transforms.look_at((0, 0, 0), direction)[:3, :3].T)
