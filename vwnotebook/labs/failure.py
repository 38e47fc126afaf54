"""The exception that a failed check raises, and the formatting of values for its message."""

import numpy as np
from PIL import Image

from .. import hosts
from ..fields.field import describe
from ..images import encode_png
from ..scene.nodes.node import Node

_MAX_ITEMS_SHOWN = 8
_MAX_REPR_LENGTH = 120


class CheckFailed(AssertionError):
    """The error that a check raises when it does not pass.

    A notebook shows its message and its picture, and no traceback.

    Parameters
    ----------
    message : str
        What the check found, and what it expected.
    picture : PIL.Image.Image or None, default None
        A picture that shows the fault. It is stored as the attribute `picture`.
    """

    def __init__(self, message: str, picture: Image.Image | None = None) -> None:
        super().__init__(message)
        self.picture = picture
        self._is_picture_shown = False

    def _render_traceback_(self) -> list[str]:
        """Give IPython the lines to show in place of a traceback, and display any picture.

        A traceback would reveal the code of the hidden tests.
        """
        if self.picture is not None and not self._is_picture_shown:
            self._is_picture_shown = True  # IPython calls this more than once.
            hosts.current().display({"image/png": encode_png(self.picture)})
        return [f"Check failed: {self}"]


def require(condition: object, message: str) -> None:
    """Check that a condition holds, and fail with a message if it does not.

    Parameters
    ----------
    condition : object
        The check passes if this is true, as in an `if` statement.
    message : str
        What the student is told if the check fails.

    Raises
    ------
    CheckFailed
        If the condition is false.
    """
    if not condition:
        raise CheckFailed(message)


def format_value(value: object) -> str:
    """Write a value as a student would, with numbers rounded and long sequences cut short."""
    if isinstance(value, np.ndarray):
        value = value.tolist()

    if isinstance(value, float | np.floating):
        rounded = round(float(value), 6) + 0.0  # Adding zero turns -0.0 into 0.0.
        return f"{rounded:.4g}"
    if isinstance(value, Node):
        return describe(value)
    if isinstance(value, dict):
        entries = [f"{key!r}: {format_value(item)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list | tuple):
        items = [format_value(item) for item in value[:_MAX_ITEMS_SHOWN]]
        if len(value) > _MAX_ITEMS_SHOWN:
            items.append("…")
        return f"({items[0]},)" if len(items) == 1 else "(" + ", ".join(items) + ")"
    if isinstance(value, np.generic):
        return str(value)
    return repr(value)[:_MAX_REPR_LENGTH]
