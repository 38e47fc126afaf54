"""How a check fails."""

from typing import Any

import numpy as np
from PIL import Image

from .. import hosts
from ..fields.field import describe
from ..images import png
from ..scene.nodes.node import Node


class CheckFailed(AssertionError):
    """A check did not pass. `picture` shows why, where one helps; a notebook displays it."""

    def __init__(self, message: str, picture: Image.Image | None = None) -> None:
        super().__init__(message)
        self.picture, self._shown = picture, False

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would give hidden tests away."""
        if self.picture is not None and not self._shown:
            self._shown = True  # IPython asks more than once
            hosts.current().display({"image/png": png(self.picture)})
        return [f"Check failed: {self}"]


def require(condition: object, message: str) -> None:
    """Fail with `message` unless `condition` holds."""
    if not condition:
        raise CheckFailed(message)


def brief(value: Any) -> str:
    """A value as a student would write it, with numbers rounded."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, float | np.floating):
        return f"{round(float(value), 6) + 0.0:.4g}"
    if isinstance(value, Node):
        return describe(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {brief(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"({', '.join(map(brief, value[:8]))}{', …' * (len(value) > 8)})"
    return str(value) if isinstance(value, np.generic) else repr(value)[:120]
