"""Text that a node draws over the picture."""

from typing import NamedTuple

from ...fields import values

FONT_SIZE = 13  # pixels
SIDES = {"center": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The direction from an anchor point to its text, by name, with y running down the picture."""


class Caption(NamedTuple):
    """A piece of text that is anchored to a point in the scene."""

    text: str
    position: tuple[float, ...] = (0, 0, 0)
    """The anchor point, in the node's own space."""
    color: values.Color | None = None
    """The text's colour. None picks one that stands out from the background."""
    size: float = FONT_SIZE
    """The font size, in pixels."""
    side: tuple[int, int] = (0, 0)
    """The direction from the anchor to the text, which is one of the `SIDES`."""
