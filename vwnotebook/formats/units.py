"""The units of length and the up axes that files declare."""

from .. import transforms

TO_Y_UP = {"z": transforms.rotation(-90, (1, 0, 0)), "x": transforms.rotation(90, (0, 0, 1))}
"""The matrix that stands a model upright, by the axis that is up in its file."""

_UNIT_NAMES = {
    "1": "m",
    "0.01": "cm",
    "0.001": "mm",
    "1e-06": "µm",
    "1000": "km",
    "0.0254": "in",
    "0.3048": "ft",
}


def unit_name(metres: float) -> str:
    """Return the name of the unit that has this length, such as "mm", or else that length."""
    return _UNIT_NAMES.get(f"{metres:g}", f"{metres:g} m")
