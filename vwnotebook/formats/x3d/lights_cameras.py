"""The conversion of X3D's lights and viewpoints to Light and Camera nodes."""

import math

import numpy as np

from ...fields.values import FieldValues
from ...scene.graph.placements import flatten
from ...scene.nodes.camera import Camera, lens_of
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from .bindings import FieldBindings
from .document import ANGLE, LENGTH, X3dNode
from .transform import read_rotation

LIGHT_TYPES = ("DirectionalLight", "PointLight", "SpotLight")
VIEWPOINT_TYPES = ("Viewpoint", "OrthoViewpoint")
AMBIENT_LIGHT_NAME = "vwnotebook_ambient"
"""The DEF name of the light that `save` writes for `Scene.ambient`, which X3D lacks."""

# A viewpoint is level if its X axis is nearly horizontal and its Y axis points upwards.
_MAX_LEVEL_ROLL = 0.01
_MIN_LEVEL_UP = 0.05  # Both limits are on the y component of a unit axis.
_MIN_FOVY, _DEFAULT_FOVY, _MAX_FOVY = 1e-6, 45, 179.999  # These are in degrees.
# A camera's target is moved only if its distance changes by a factor in this range.
_MIN_DISTANCE_RATIO, _MAX_DISTANCE_RATIO = 1e-4, 1e6


def build_light(node: X3dNode, name: str, bindings: FieldBindings) -> Light:
    """Return the Light for a node of any of the `LIGHT_TYPES`."""
    is_global = node.read_bool("global", node.type != "DirectionalLight")
    shadows = node.read_bool("shadows", default=False)
    light = Light(name=name, scoped=not is_global, equation="x3d", shadows=shadows)
    bindings.bind_derived_fields(node, light, _light_fields)
    return light.update(**_light_fields(node))


def _light_fields(node: X3dNode) -> FieldValues:
    """Return the fields of a Light that routes can animate."""
    color = node.read_color("color", default_grey=1)
    intensity = max(node.read_float("intensity", default=1), 0)
    direction = node.read_vector("direction", (0, 0, -1))
    if not direction.any():
        direction = np.array([0, 0, -1])
    # X3D's intensity does not scale the ambient term. So up to 1, it goes into the other colours.
    direct_color = color * min(intensity, 1)
    fields: FieldValues = {
        "on": node.read_bool("on", default=True),
        "ambient": color * node.read_fraction("ambientIntensity", default=0),
        "diffuse": direct_color,
        "specular": direct_color,
        "intensity": max(intensity, 1),
    }
    if node.type == "DirectionalLight":
        towards_light = 0 - direction  # Unlike negation, this never gives -0.0.
        fields["position"] = (*towards_light, 0)
        return fields

    # Negative coefficients count as 0, and three zeros mean no attenuation.
    attenuation = node.read_vector("attenuation", (1, 0, 0)).clip(0)
    fields["position"] = node.read_vector("location", (0, 0, 0), LENGTH)
    fields["attenuation"] = attenuation if attenuation.any() else (1, 0, 0)
    fields["radius"] = max(node.read_float("radius", default=100, unit=LENGTH), 0)
    if node.type == "SpotLight":
        default_beam_width, default_cutoff = _default_spot_angles(node.document.version)
        beam_width = _read_spot_angle(node, "beamWidth", default_beam_width)
        cutoff = _read_spot_angle(node, "cutOffAngle", default_cutoff)
        fields["spot_direction"] = direction
        fields["spot_cutoff"] = cutoff
        fields["beam_width"] = min(beam_width, cutoff)
    return fields


def _default_spot_angles(version: float) -> tuple[float, float]:
    """Return the default beamWidth and cutOffAngle in degrees, which differ between versions."""
    if version < 3.3:
        return 90, 45
    if version < 4:
        return 45, 90
    return 33.75, 90


def _read_spot_angle(node: X3dNode, field: str, default_degrees: float) -> float:
    """Return a SpotLight's angle in degrees, clamped to the range from 0 to 90."""
    radians = node.read_float(field, math.radians(default_degrees), ANGLE)
    return min(max(math.degrees(radians), 0), 90)


def build_camera(node: X3dNode, name: str, bindings: FieldBindings) -> Camera:
    """Return the Camera for a node of either of the `VIEWPOINT_TYPES`."""
    eye = node.read_vector("position", (0, 0, 10), LENGTH)
    right, up, backward = read_rotation(node, "orientation")[:3, :3].T
    # A camera that is level orbits about Y, however far it looks up or down.
    if abs(right[1]) < _MAX_LEVEL_ROLL and up[1] > _MIN_LEVEL_UP:
        up = (0, 1, 0)
    # X3D gives no target, so its distance is a guess until `aim_cameras` corrects it.
    distance = max(1, float(np.abs(eye).max()))
    camera = Camera(eye, eye - distance * backward, up=up, name=name, widen=True)
    bindings.bind_field(node, "position", camera, "translation")
    bindings.bind_field(node, "orientation", camera, "rotation")

    if node.type == "OrthoViewpoint":
        min_x, min_y, max_x, max_y = node.read_vector("fieldOfView", (-1, -1, 1, 1), LENGTH)
        half_size = min(abs(max_x - min_x), abs(max_y - min_y)) / 2 or 1
        return camera.update(projection="orthographic", fovy=_fovy_for(half_size, distance))
    fovy = math.degrees(node.read_float("fieldOfView", math.pi / 4, ANGLE))
    bindings.bind_field(
        node, "fieldOfView", camera, "fovy", convert=lambda keys: np.degrees(keys[:, 0])
    )
    return camera.update(fovy=fovy if 0 < fovy < 180 else _DEFAULT_FOVY)


def _fovy_for(half_height: float, distance: float) -> float:
    """Return the field of view, in degrees, that spans twice `half_height` at a distance."""
    return min(max(math.degrees(2 * math.atan2(half_height, distance)), _MIN_FOVY), _MAX_FOVY)


def aim_cameras(scene: Scene) -> None:
    """Slide each camera's target to the depth of the model, so that it orbits the model."""
    placements = flatten(scene)
    centers = placements.volumes.centres
    if not len(centers):
        return
    model_center = (centers.min(0) + centers.max(0)) / 2
    for index, camera in placements.of_type(Camera):
        view_matrix = np.linalg.pinv(placements.matrices[index])
        depth = -float(view_matrix[2] @ (*model_center, 1))
        if not _MIN_DISTANCE_RATIO < depth / camera.distance < _MAX_DISTANCE_RATIO:
            continue
        if camera.projection == "orthographic":
            # The size of its view depends on the distance to its target, and must not change.
            half_height = lens_of(camera).slope(aspect=1) * camera.distance
            camera.fovy = _fovy_for(half_height, depth)
        camera.target = camera.eye + (camera.target - camera.eye) * depth / camera.distance
