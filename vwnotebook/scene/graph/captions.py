"""Words that a node has drawn over the picture."""

from typing import NamedTuple

from ...fields import values

FONT_SIZE = 13  # pixels
SIDES = {"center": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The way from a point to its words, with y running down the picture."""


class Caption(NamedTuple):
    """With no colour, it has one that reads on the background."""

    text: str
    position: tuple[float, ...] = (0, 0, 0)
    color: values.Color | None = None
    size: float = FONT_SIZE
    side: tuple[int, int] = (0, 0)
