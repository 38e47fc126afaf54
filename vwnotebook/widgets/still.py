"""The picture that a displayed view leaves in the notebook."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from IPython.display import display

from ..pipeline.frame import Frame, picture_html, render_stage
from ..scene import cells
from ..scene.bounds import volumes
from ..scene.stage import Stage
from .sync import throttle

_FRAGMENTS = 50e6  # about a second of drawing


def display_with_stills(widget: Any, views: Sequence[Any]) -> None:
    """Display a widget, then a picture of each view in it as its cell leaves it.

    Each picture is an output of its own, which the live view hides with a style rule.
    """
    if not hasattr(cells.shell(), "kernel"):
        print(repr(widget))
        return
    reference = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    text = repr(views[0])
    display({"application/vnd.jupyter.widget-view+json": reference, "text/plain": text}, raw=True)
    for view in views:
        blank = {"text/html": f'<div class="{view._still_class}"></div>'}
        job = _filler(view, display(blank, raw=True, display_id=True))
        if cells.is_running():
            throttle.after_cell(job)
        else:
            job()


def still_frame(stage_at: Callable[..., Stage], antialias: bool) -> Frame:
    """A view's picture, coarser if shapes cover each other so often that the cell would wait."""
    stage = stage_at()
    placed, (width, height) = volumes(stage.placements), stage.size
    w = np.insert(placed.centres, 3, 1, 1) @ (stage.projection_matrix @ stage.view_matrix)[3]
    radii = placed.radii * stage.projection_matrix[1, 1] * height / 2 / np.abs(w).clip(1e-30)
    load = np.minimum(np.pi * radii**2, width * height).sum() / _FRAGMENTS
    if load <= 1:
        return render_stage(stage, antialias and load <= 1 / 4)
    shrink = min(load**0.5, 5)
    small = render_stage(stage_at((math.ceil(width / shrink), math.ceil(height / shrink))))
    return Frame(np.asarray(small.image.resize(stage.size)), np.ones((height, width)), small.notes)


def _filler(view: Any, output: Any) -> Callable[[], None]:
    def fill() -> None:
        if view.comm is None:
            return
        frame: Frame = view._still()
        png = frame._repr_png_()
        markup = picture_html(
            png, (*dict.fromkeys(view.scene.notes + frame.notes),), view._still_class
        )
        output.update({"image/png": png, "text/html": markup, "text/plain": repr(frame)}, raw=True)

    return fill
