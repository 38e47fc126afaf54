"""What a node contributes to a picture."""

from typing import NamedTuple

from ...geometry.instances import Instances
from ...geometry.splat_data import SplatData
from .captions import Caption


class Drawable(NamedTuple):
    """A description of what one node adds to a picture: a shape, a light, text or a turn.

    `Node.drawable` returns it, so that code which draws a scene need not test a node's class.
    """

    is_shape: bool = False
    """Whether the node is a Shape, whose geometry is drawn with its material."""
    instances: Instances | None = None
    """The matrices and colours with which a shape's geometry is repeated, or None."""
    point_radius: float = 0
    """The world radius of the largest sphere that a shape draws for a point, or 0 for none."""
    splats: SplatData | None = None
    """The Gaussian splats that the node draws, or None."""
    is_light: bool = False
    """Whether the node is a Light."""
    captions: tuple[Caption, ...] = ()
    """The text that is drawn over the picture, at points in the node's own space."""
    billboard_axis: tuple[float, ...] | None = None
    """The axis about which the node and all below it turn to face the eye, or None.

    With (0, 0, 0), it turns freely.
    """
    shown_frame: int | None = None
    """For a Sequence, the number of the one frame among its children that is visible."""
    frame_number: int | None = None
    """For one of a Sequence's frames, its number, counted from 0."""
