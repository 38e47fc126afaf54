"""`Angle`, the arc that marks an angle in a diagram."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values
from ..fields.controls import CONTROL_ON_REQUEST, Control
from ..fields.field import Field, FieldError, describe
from ..fields.live import without_none
from ..fields.values import ColorLike, FieldValues
from ..scene.graph.captions import FONT_SIZE, Caption, LabelText
from ..scene.graph.drawable import Drawable
from ..scene.nodes.polyline import Polyline
from ..transforms import Array, normalize
from .lines import MAX_LABEL_LENGTH

_DEGREES_PER_SEGMENT = 3
_RIGHT_ANGLE_TOLERANCE = 0.01  # degrees
_MIN_SINE = 1e-9  # Directions with a smaller sine between them are in line.
_DEFAULT_RADIUS = 0.3  # as a share of the shorter side
_SQUARE_SIDE = 0.4  # as a share of the radius
_LABEL_DISTANCE = 1.35  # from the vertex, as a multiple of the distance to the mark's middle
_SHAPE_FIELDS = "start", "end", "radius", "square"


class Angle(Polyline):
    """The arc of the angle between two directions: `Angle(normal, ray, label=r"$\\theta$")`.

    The arc goes the shorter way round, and follows its fields as they change.

    Parameters
    ----------
    start, end : array_like of shape (3,)
        The directions of the angle's two sides, from its vertex.
    at : array_like of shape (3,), default (0, 0, 0)
        The vertex, in the parent's space. It becomes the node's `translation`.
    color : colour, default "#78828f"
        The colour of the arc, as a CSS name, a hex string or numbers from 0 to 1.
    **fields
        Values for the fields below, and for those of a Polyline, such as `line_width`.
    """

    start = Field(
        (1, 0, 0), values.direction, "The direction of the angle's first side.", Control((-1, 1))
    )
    end = Field(
        (0, 1, 0), values.direction, "The direction of the angle's second side.", Control((-1, 1))
    )
    radius = Field(
        None,
        values.Optional(values.positive),
        "The arc's radius, in the node's units. None is 0.3 times the length of the shorter side.",
        Control(unset=lambda angle, _sphere: _default_radius(angle.start, angle.end)),
    )
    square = Field(False, values.flag, "Whether a right angle is marked by a small square.")
    label = Field(
        "",
        LabelText(MAX_LABEL_LENGTH),
        "The text just outside the middle of the arc. It may have simple TeX between dollar signs.",
    )
    label_size = Field(
        FONT_SIZE, values.Between(4, 200), "The label's font size, in pixels.", CONTROL_ON_REQUEST
    )

    def __init__(
        self,
        start: ArrayLike,
        end: ArrayLike,
        at: ArrayLike | None = None,
        color: ColorLike = "#78828f",
        **fields: Any,
    ) -> None:
        if "points" in fields:
            raise TypeError("an Angle works out its own points, from `start`, `end` and `radius`")
        super().__init__((), color, start=start, end=end, **without_none(translation=at), **fields)

    @property
    def degrees(self) -> float:
        """The size of the angle, from 0 to 180."""
        return _degrees_between(self.start, self.end)

    def drawable(self) -> Drawable:
        """Return a Drawable for the arc, with its label."""
        if not self.label:
            return super().drawable()
        middle = self.points[len(self.points) // 2]
        position = tuple((_LABEL_DISTANCE * middle).tolist())
        caption = Caption(self.label, position, size=self.label_size)
        return super().drawable()._replace(captions=(caption,))

    def _store(self, fields: FieldValues) -> None:
        """Store the fields, with new points if they change the mark."""
        if any(name in fields for name in _SHAPE_FIELDS):
            points = _mark(*(fields.get(name, getattr(self, name)) for name in _SHAPE_FIELDS))
            fields = fields | self._validated({"points": points})
        elif "points" in fields:
            raise FieldError(f"{describe(self)}: assign `start`, `end` or `radius`, not `points`")
        super()._store(fields)


def _default_radius(start: values.Vector, end: values.Vector) -> float:
    return _DEFAULT_RADIUS * min(math.hypot(*start), math.hypot(*end))


def _degrees_between(start: ArrayLike, end: ArrayLike) -> float:
    first, second = normalize(start), normalize(end)
    return math.degrees(math.atan2(np.linalg.norm(np.cross(first, second)), first @ second))


def _mark(start: values.Vector, end: values.Vector, radius: float | None, square: bool) -> Array:
    """Return the points of an arc or of a square's two sides. One of them is at the middle."""
    radius = radius or _default_radius(start, end)
    degrees = _degrees_between(start, end)
    first = normalize(start)
    across = _across(first, normalize(end))
    if square and abs(degrees - 90) < _RIGHT_ANGLE_TOLERANCE:
        corners: Array = _SQUARE_SIDE * radius * np.array([first, first + across, across])
        return corners

    half_count = max(math.ceil(degrees / 2 / _DEGREES_PER_SEGMENT), 1)
    turns = np.radians(np.linspace(0, degrees, 2 * half_count + 1))[:, None]
    points: Array = radius * (np.cos(turns) * first + np.sin(turns) * across)
    return points


def _across(first: Array, second: Array) -> Array:
    """Return the unit vector at right angles to one unit vector, on the side of another.

    Opposite directions lie in many planes, so then it turns about +Z, or failing that about +X.
    """
    axes = np.cross(first, second), np.array([0, 0, 1]), np.array([1, 0, 0])
    candidates = (np.cross(axis, first) for axis in axes)
    return normalize(next(side for side in candidates if np.linalg.norm(side) > _MIN_SINE))
