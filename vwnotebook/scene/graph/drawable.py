"""What a node contributes to a picture."""

from typing import NamedTuple

from ...geometry.instances import Instances
from .captions import Caption


class Drawable(NamedTuple):
    """What `Node.drawable` returns. The draw list knows a kind of node only through this."""

    is_shape: bool = False
    """Whether the node is a Shape, whose geometry is drawn with its material."""
    instances: Instances | None = None
    """Where a shape's geometry is repeated, or None if it is drawn once."""
    is_light: bool = False
    """Whether the node is a Light."""
    captions: tuple[Caption, ...] = ()
    """The text that is drawn over the picture, at points in the node's own space."""
    billboard_axis: tuple[float, ...] | None = None
    """The axis about which the node and all below it turn to face the eye, or None."""
