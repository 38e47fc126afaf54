"""The conversion of COLLADA's <light> and <camera> elements to nodes."""

import math

import numpy as np

from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ..markup import Element, find, local_name
from .document import Document

_DEFAULT_FOV = 45  # This is in degrees.
_DEFAULT_ASPECT_RATIO = 4 / 3
_MAX_SPOT_CUTOFF = 90  # This is in degrees. It and the next limit are OpenGL's.
_MAX_SPOT_EXPONENT = 128


def build_light(document: Document, source: Element) -> Light | None:
    """Build a <light>, which shines down its local -Z. It is None without <technique_common>."""
    parameters = find(source, "technique_common/*")
    if parameters is None:
        return None

    def read_parameter(name: str, default: float) -> float:
        """Return the magnitude of a parameter, or `default` if it is missing."""
        return abs(document.read_float(find(parameters, name), default))

    color = np.ones(3)
    if (color_element := find(parameters, "color")) is not None:
        color = document.read_vector(color_element, 3).clip(0, 1)
    light = Light(name=source.get("id") or "light", diffuse=color, specular=color)

    light_type = local_name(parameters)
    if light_type == "ambient":
        return light.update(ambient=color, diffuse="black", specular="black")
    if light_type != "directional":
        attenuation = (
            read_parameter("constant_attenuation", 1),
            read_parameter("linear_attenuation", 0),
            read_parameter("quadratic_attenuation", 0),
        )
        if not any(attenuation):
            attenuation = (1, 0, 0)
        # A w of 1 makes it a point light, at the node's origin.
        light.update(position=(0, 0, 0, 1), attenuation=attenuation)
    if light_type == "spot":
        cone_angle = read_parameter("falloff_angle", 180) or 180
        light.spot_cutoff = min(cone_angle / 2, _MAX_SPOT_CUTOFF)
        light.spot_exponent = min(read_parameter("falloff_exponent", 0), _MAX_SPOT_EXPONENT)
    return light


def build_camera(document: Document, source: Element, distance: float) -> Camera:
    """Build a <camera>, which looks down its local -Z at a target `distance` away."""
    projection = find(source, "optics/technique_common/*")

    def read_parameter(name: str) -> float:
        """Return the magnitude of a parameter, or 0 if it is missing."""
        return abs(document.read_float(find(projection, name), 0))

    camera = Camera(eye=(0, 0, 0), target=(0, 0, -distance), name=source.get("id") or "camera")
    aspect_ratio = read_parameter("aspect_ratio") or _DEFAULT_ASPECT_RATIO
    if projection is not None and local_name(projection) == "orthographic":
        camera.projection = "orthographic"
        half_height = read_parameter("ymag") or read_parameter("xmag") / aspect_ratio
        tan_half_fovy = half_height / distance
    elif yfov := read_parameter("yfov"):
        tan_half_fovy = math.tan(math.radians(yfov) / 2)
    else:
        xfov = read_parameter("xfov") or _DEFAULT_FOV
        tan_half_fovy = math.tan(math.radians(xfov) / 2) / aspect_ratio
    # Rounding removes the error of the tangent and its inverse, so that a yfov of 45 stays 45.
    fovy = round(math.degrees(2 * math.atan(tan_half_fovy)), 9)
    return camera.update(fovy=fovy if 0 < fovy < 180 else _DEFAULT_FOV)
