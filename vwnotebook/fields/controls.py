"""What a field says about its control, beyond its type: labels, and how far a slider goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..transforms import Array


class Reach(NamedTuple):
    """The centre and radius of what is around an object."""

    centre: Array
    radius: float


Span = Callable[[Any, Any, Reach], tuple[Any, Any]]
"""From the object, the field's value and the reach, a slider's ends: for all parts, or each."""


@dataclass(frozen=True)
class Control:
    """With no `span`, a slider has the field's own range, or failing that, `scaled`."""

    span: Span | tuple[float, float] | None = None
    labels: Sequence[str] = ()
    """For each part, in place of the field's name. A colour's second is for its alpha."""
    usual: bool = True
    """Whether a panel has it without being asked."""
    unset: Callable[[Any, Reach], Any] | None = None
    """What a slider shows while the field is None."""
    unset_label: str = ""
    """Of a tick that makes it None."""
    span_follows: bool = False
    """Whether the slider's ends are worked out again whenever the object changes."""


ON_REQUEST = Control(usual=False)


def scaled(_thing: Any, value: Any, _reach: Reach) -> tuple[float, float]:
    """From a fiftieth of a size to three times it."""
    return float(np.abs(value).min()) / 50, 3 * float(np.abs(value).max() or 1)


def around(radii: float) -> Span:
    """To either side of a position, by so many radii of the scene."""
    return lambda _, value, reach: (value - radii * reach.radius, value + radii * reach.radius)
