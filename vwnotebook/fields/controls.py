"""What a field says about its control, beyond its type: labels, and how far a slider goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..transforms import Array


class SceneBoundingSphere(NamedTuple):
    """The bounding sphere of the scene around an object, which sets the scale of its sliders."""

    centre: Array
    radius: float


Span = Callable[[Any, Any, SceneBoundingSphere], tuple[Any, Any]]
"""A function from an object, its field's value and the scene's sphere to a slider's two ends.

For a vector, an end is one number for all the components, or one for each.
"""


@dataclass(frozen=True)
class Control:
    """How a field appears in a panel of sliders."""

    span: Span | tuple[float, float] | None = None
    """The slider's ends. With None, they are the field's own range, or else `size_slider_range`."""
    labels: Sequence[str] = ()
    """A label for each component, or for a single value, in place of the field's name."""
    shown_by_default: bool = True
    """Whether a panel shows the field without being asked for it by name."""
    unset: Callable[[Any, SceneBoundingSphere], object] | None = None
    """A function from the object and the scene's sphere to the value that the control shows
    while the field is None.
    """
    unset_label: str = ""
    """The label of a checkbox that sets the field to None."""
    span_follows: bool = False
    """Whether the slider's ends are worked out again whenever the object changes."""
    title: str = ""
    """A line of text above the sliders, for labels that do not say which field they belong to."""
    folded: bool | Callable[[Any], bool] = False
    """Whether the panel beside a view keeps the field under "more", or a function that tells that
    from the object as it is now.
    """


CONTROL_ON_REQUEST = Control(shown_by_default=False)
"""The control of a field that a panel shows only when it is asked for by name."""


def size_slider_range(
    _owner: object, value: ArrayLike, _sphere: SceneBoundingSphere
) -> tuple[float, float]:
    """Return slider ends that suit a size, or a vector of sizes.

    They run from a fiftieth of the smallest magnitude to three times the largest.
    """
    sizes = np.abs(value)
    largest = float(sizes.max()) or 1.0
    return float(sizes.min()) / 50, 3 * largest


def position_slider_range(radii: float) -> Span:
    """Return a Span that reaches this many scene radii to either side of a position."""

    def span(_owner: object, position: Array, sphere: SceneBoundingSphere) -> tuple[Array, Array]:
        distance = radii * sphere.radius
        return position - distance, position + distance

    return span
