"""Repairs for the vertex and face colours of OBJ, PLY, OFF, STL and tables of points."""

from ...transforms import Array
from ..load_context import LoadContext

_HALF_LEVEL = 0.5 / 255  # A smaller change cannot be seen, and so needs no note.


def clamp_colors(channels: Array, context: LoadContext) -> Array:
    """Clamp colour channels to 0..1, with a note if that changes any visibly. NaN stays NaN."""
    if (channels < -_HALF_LEVEL).any() or (channels > 1 + _HALF_LEVEL).any():
        context.note_repair("Some vertex or face colours were out of range, and were clamped.")
    return channels.clip(0, 1)


def drop_zero_alpha(colors: Array, context: LoadContext) -> Array:
    """Return RGBA colours as RGB if no alpha is positive, since nobody means an invisible model."""
    alpha = colors[:, 3:]
    if (alpha > 0).any():
        return colors
    if (alpha <= 0).any():  # Otherwise the alphas are absent, or NaN for "none".
        context.note_repair(
            "Every vertex or face colour has an alpha of 0, which would hide the model, so the "
            "alphas were ignored. To undo this, set material.opacity = 0."
        )
    return colors[:, :3]
