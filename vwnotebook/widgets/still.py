"""The picture that a displayed view leaves in the notebook."""

import functools
import math
import uuid
import weakref
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import hosts
from ..drawlist.shot import Shot
from ..frame import Frame, picture_html
from ..render.picture import render_shot

_classes: weakref.WeakKeyDictionary[Any, str] = weakref.WeakKeyDictionary()
_FRAGMENTS = 50e6  # about a second of drawing


def display_with_stills(widget: Any, views: Sequence[Any]) -> None:
    """Display a widget, then a picture of each view in it as its cell leaves it.

    Each picture is an output of its own, which the live view hides with a style rule.
    """
    host = hosts.current()
    reference = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    shown = {"application/vnd.jupyter.widget-view+json": reference, "text/plain": repr(views[0])}
    if host.display(shown) is None:
        return print(repr(widget))
    for view in views:
        output = host.display({"text/html": f'<div class="{still_class(view)}"></div>'})
        host.after_cell(functools.partial(_fill, view, output))


def still_class(view: Any) -> str:
    """The CSS class of a view's picture."""
    if view not in _classes:
        _classes[view] = f"vw-still-{uuid.uuid4().hex}"
    return _classes[view]


def still_frame(shot_at: Callable[..., Shot], antialias: bool) -> Frame:
    """A view's picture, coarser if shapes cover each other so often that the cell would wait."""
    shot = shot_at()
    placed, (width, height) = shot.placements.volumes, shot.size
    w = np.insert(placed.centres, 3, 1, 1) @ (shot.projection_matrix @ shot.view_matrix)[3]
    radii = placed.radii * shot.projection_matrix[1, 1] * height / 2 / np.abs(w).clip(1e-30)
    load = np.minimum(np.pi * radii**2, width * height).sum() / _FRAGMENTS
    if load <= 1:
        return render_shot(shot, antialias and load <= 1 / 4)
    shrink = min(load**0.5, 5)
    small = render_shot(shot_at((math.ceil(width / shrink), math.ceil(height / shrink))))
    return Frame(np.asarray(small.image.resize(shot.size)), np.ones((height, width)), small.notes)


def _fill(view: Any, output: Any) -> None:
    if view.comm is not None:
        frame: Frame = view.still()
        picture, notes = frame._repr_png_(), tuple(dict.fromkeys(view.scene.notes + frame.notes))
        markup = picture_html(picture, notes, still_class(view))
        output.update({"image/png": picture, "text/html": markup, "text/plain": repr(frame)})
