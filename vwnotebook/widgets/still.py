"""The picture that a displayed view leaves in the notebook."""

from collections.abc import Callable, Sequence
from typing import Any

from IPython.display import display

from ..pipeline.frame import Frame, picture_html
from ..scene import cells
from .sync import throttle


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


def _filler(view: Any, output: Any) -> Callable[[], None]:
    def fill() -> None:
        if view.comm is None:
            return
        frame: Frame = view._still()
        png = frame._repr_png_()
        markup = picture_html(png, (*view.scene.notes, *frame.notes), view._still_class)
        output.update({"image/png": png, "text/html": markup, "text/plain": repr(frame)}, raw=True)

    return fill
