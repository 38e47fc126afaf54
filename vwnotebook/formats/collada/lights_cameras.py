"""COLLADA's lights and cameras."""

import math

import numpy as np

from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ..markup import Element, find, tag
from .document import Document


def light(document: Document, source: Element) -> Light | None:
    """The Light of a <light>, which shines down its own -Z."""
    if (kind := find(source, "technique_common/*")) is None:
        return None

    def number(name: str, default: float) -> float:
        return abs(document.number(find(kind, name), default))

    given = find(kind, "color")
    color = np.ones(3) if given is None else document.vector(given, 3).clip(0, 1)
    result = Light(name=source.get("id") or "light", diffuse=color, specular=color)
    if tag(kind) == "ambient":
        return result.update(ambient=color, diffuse="black", specular="black")
    if tag(kind) != "directional":
        terms = [
            number(f"{n}_attenuation", n == "constant") for n in ("constant", "linear", "quadratic")
        ]
        result.update(position=(0, 0, 0, 1), attenuation=terms if any(terms) else (1, 0, 0))
    if tag(kind) == "spot":
        result.spot_cutoff = min((number("falloff_angle", 180) or 180) / 2, 90)
        result.spot_exponent = min(number("falloff_exponent", 0), 128)
    return result


def camera(document: Document, source: Element, distance: float) -> Camera:
    """The Camera of a <camera>, which orbits a point at this distance."""
    lens = find(source, "optics/technique_common/*")

    def number(name: str) -> float:
        return abs(document.number(find(lens, name), 0))

    result = Camera((0, 0, 0), (0, 0, -distance), name=source.get("id") or "camera")
    aspect = number("aspect_ratio") or 4 / 3
    if lens is not None and tag(lens) == "orthographic":
        result.projection = "orthographic"
        slope = (number("ymag") or number("xmag") / aspect) / distance
    else:
        slope = math.tan(math.radians(number("yfov") or number("xfov") or 45) / 2)
        slope /= 1 if number("yfov") else aspect
    fovy = round(math.degrees(2 * math.atan(slope)), 9)
    return result.update(fovy=fovy if 0 < fovy < 180 else 45)
