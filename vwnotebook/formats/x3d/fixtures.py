"""X3D lights and viewpoints."""

import math
from typing import Any

import numpy as np

from ... import transforms
from ...scene.graph.placements import flatten
from ...scene.nodes.camera import Camera, lens
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from ...transforms import Array
from .animation import Motion
from .document import ANGLE, LENGTH, Element

LIGHTS = ("DirectionalLight", "PointLight", "SpotLight")
VIEWPOINTS = ("Viewpoint", "OrthoViewpoint")
AMBIENT_LIGHT = "vwnotebook_ambient"
"""The DEF of the light that `save` writes for `Scene.ambient`, which X3D lacks."""


def rotation(node: Element, name: str) -> Array:
    """The matrix of an SFRotation."""
    *axis, angle = node.vector(name, (0, 0, 1, 0), ANGLE)
    return transforms.rotation(math.degrees(angle), axis) if any(axis) else np.eye(4)


def light(node: Element, name: str, motion: Motion) -> Light:
    """The Light for any of the `LIGHTS`."""
    scoped = not node.flag("global", node.type != "DirectionalLight")
    result = Light(name=name, scoped=scoped, equation="x3d", shadows=node.flag("shadows", False))
    motion.remake(node, result, _light_fields)
    return result.update(**_light_fields(node))


def _light_fields(node: Element) -> dict[str, Any]:
    color, intensity = node.color("color", 1), max(node.number("intensity", 1), 0)
    direction = node.vector("direction", (0, 0, -1))
    direction = direction if direction.any() else np.array([0, 0, -1])
    fields: dict[str, Any] = {
        "on": node.flag("on", True),
        "ambient": color * node.fraction("ambientIntensity", 0),
        **dict.fromkeys(("diffuse", "specular"), color * min(intensity, 1)),
        "intensity": max(intensity, 1),
    }
    if node.type == "DirectionalLight":
        return fields | {"position": (*(0 - direction), 0)}
    attenuation = node.vector("attenuation", (1, 0, 0)).clip(0)
    fields |= {
        "position": node.vector("location", (0, 0, 0), LENGTH),
        "attenuation": attenuation if attenuation.any() else (1, 0, 0),
        "radius": max(node.number("radius", 100, LENGTH), 0),
    }
    if node.type == "SpotLight":
        version = node.document.version
        defaults = (90, 45) if version < 3.3 else (45, 90) if version < 4 else (33.75, 90)
        beam, cutoff = (
            min(max(math.degrees(node.number(field, math.radians(default), ANGLE)), 0), 90)
            for field, default in zip(("beamWidth", "cutOffAngle"), defaults)
        )
        fields |= {
            "spot_direction": direction,
            "spot_cutoff": cutoff,
            "beam_width": min(beam, cutoff),
        }
    return fields


def viewpoint(node: Element, name: str, motion: Motion) -> Camera:
    """The Camera for either of the `VIEWPOINTS`."""
    eye, axes = node.vector("position", (0, 0, 10), LENGTH), rotation(node, "orientation")[:3, :3]
    distance = max(1, float(np.abs(eye).max()))
    # A camera that is level orbits about Y, however far it looks up or down.
    level = abs(axes[1, 0]) < 0.01 and axes[1, 1] > 0.05
    up = (0, 1, 0) if level else axes[:, 1]
    camera = Camera(eye, eye - distance * axes[:, 2], up=up, name=name, widen=True)
    motion.track(node, "position", camera, "translation")
    motion.track(node, "orientation", camera, "rotation")
    if node.type == "OrthoViewpoint":
        left, bottom, right, top = node.vector("fieldOfView", (-1, -1, 1, 1), LENGTH)
        half = min(abs(right - left), abs(top - bottom)) / 2 or 1
        return camera.update(projection="orthographic", fovy=_angle(half, distance))
    fovy = math.degrees(node.number("fieldOfView", math.pi / 4, ANGLE))
    motion.track(node, "fieldOfView", camera, "fovy", lambda angles: np.degrees(angles[:, 0]))
    return camera.update(fovy=fovy if 0 < fovy < 180 else 45)


def _angle(half_height: float, distance: float) -> float:
    return min(max(math.degrees(2 * math.atan2(half_height, distance)), 1e-6), 179.999)


def aim_cameras(scene: Scene) -> None:
    """Slide each camera's target to the depth of the model, so that it orbits the model."""
    placements = flatten(scene)
    centres = placements.volumes.centres
    if not len(centres):
        return
    for index, camera in placements.of_type(Camera):
        to_camera = np.linalg.pinv(placements.matrices[index])
        depth = -float(to_camera[2] @ (*(centres.min(0) + centres.max(0)) / 2, 1))
        if 1e-4 < depth / camera.distance < 1e6:
            if camera.projection == "orthographic":
                camera.fovy = _angle(lens(camera).slope(1) * camera.distance, depth)
            camera.target = camera.eye + (camera.target - camera.eye) * depth / camera.distance
