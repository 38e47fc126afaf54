"""Text that a node draws over the picture."""

import inspect
import itertools
import traceback
import warnings
from typing import NamedTuple

from ...fields import values
from ...typesetting.tex import formula_problems

FONT_SIZE = 13  # pixels
SIDES = {"center": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The direction from an anchor point to its text, by name, with y running down the picture."""


class Caption(NamedTuple):
    """A piece of text that is anchored to a point in the scene."""

    text: str
    """The text, which may have several lines, and simple TeX between dollar signs."""
    position: tuple[float, ...] = (0, 0, 0)
    """The anchor point, in the node's own space."""
    color: values.Color | None = None
    """The text's colour. None picks one that stands out from the background."""
    size: float = FONT_SIZE
    """The font size, in pixels."""
    side: tuple[int, int] = (0, 0)
    """The direction from the anchor to the text, which is one of the `SIDES`."""
    priority: int | None = None
    """With a number, the caption is left out where it would touch one that outranks it.

    That is one with None, with a higher number, or with the same number and drawn earlier.
    """


class LabelText(values.ShortText):
    """The converter for a caption's text, which warns of any formula that cannot be typeset."""

    def __call__(self, value: object) -> str:
        text = super().__call__(value)
        for problem in formula_problems(str(value)):
            warnings.warn(problem, stacklevel=_level_of_user_code())
        return text


def _level_of_user_code() -> int:
    """Return the `stacklevel` at which the caller's warning names the user's own line."""
    frames = (frame for frame, _ in traceback.walk_stack(inspect.currentframe()))
    inside = itertools.takewhile(lambda frame: _is_library(frame.f_globals), frames)
    return len(list(inside))


def _is_library(module_globals: dict[str, object]) -> bool:
    package, _, _ = str(module_globals.get("__name__")).partition(".")
    return package in ("vwnotebook", "traitlets")
