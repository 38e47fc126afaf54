"""The primitives of KHR_gaussian_splatting, as Splats."""

import numpy as np

from ...geometry.harmonics import (
    HARMONIC_COUNTS,
    color_from_constant,
    constant_from_color,
)
from ...scene.nodes.splats import Splats
from ...srgb import to_display
from ...transforms import Array
from ..splats.decoding import build_splats
from .container import JsonObject
from .document import Document, get_extension

SPLATS_EXTENSION = "KHR_gaussian_splatting"


def is_splats(primitive: JsonObject) -> bool:
    """Return whether a primitive's points are Gaussian splats."""
    return get_extension(primitive, SPLATS_EXTENSION) is not None


def read_splats(document: Document, primitive: JsonObject) -> Splats:
    """Return the splats of a primitive."""
    attributes, context = primitive["attributes"], document.context
    positions = document.read_floats(attributes["POSITION"], 3)

    def read(name: str, width: int) -> Array:
        values = document.read_floats(attributes[f"{SPLATS_EXTENSION}:{name}"], width)
        if len(values) != len(positions):
            raise ValueError(f"{name} has {len(values):,} rows, for {len(positions):,} splats")
        context.count_toward_work_limit(len(values), context.path, "primitives")
        return values

    names = ["SH_DEGREE_0_COEF_0"]
    for degree in range(1, len(HARMONIC_COUNTS)):
        if f"{SPLATS_EXTENSION}:SH_DEGREE_{degree}_COEF_0" not in attributes:
            break
        names += [f"SH_DEGREE_{degree}_COEF_{i}" for i in range(2 * degree + 1)]
    harmonics = np.stack([read(name, 3) for name in names], axis=1)
    if primitive["extensions"][SPLATS_EXTENSION].get("colorSpace", "").startswith("lin_"):
        context.note("The splats' linear colours are blended in sRGB, so they are approximate.")
        harmonics = _to_srgb(harmonics)

    return build_splats(
        context,
        positions=positions,
        scales=np.abs(read("SCALE", 3)),
        rotations=np.roll(read("ROTATION", 4), 1, axis=1),
        opacities=read("OPACITY", 1)[:, 0].clip(0, 1),
        harmonics=harmonics,
    )


def _to_srgb(harmonics: Array) -> Array:
    """Return harmonics with the same mean colours in sRGB, and the slope that sRGB has there."""
    linear = color_from_constant(harmonics[:, 0])
    step = 0.1  # The colours vary by about this much with direction.
    slopes = (to_display(linear + step) - to_display(linear - step)) / (2 * step)
    converted: Array = harmonics * slopes[:, None]
    converted[:, 0] = constant_from_color(to_display(linear))
    return converted
