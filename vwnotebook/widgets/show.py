"""`show`, which makes a live view of almost anything in one line."""

import functools
import html
import time
from pathlib import Path

from .. import hosts
from ..loading.load import load
from ..outputs import PathLike
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from ..scene_arguments import KEYWORDS, check_keywords, scene_of, split_off_camera
from .controls.view_controls import ViewControls, view_with_panels
from .viewer import Viewer

_PROGRESS_DELAY = 1.0  # seconds of loading before a progress bar appears
_PROGRESS_INTERVAL = 0.1  # seconds between its updates


def show(
    thing: object,
    *others: object,
    camera: Camera | None = None,
    controls: bool = False,
    root: PathLike | None = None,
    **fields: object,
) -> Viewer:
    """Return a live view of model files, nodes, geometries, arrays or other meshes, framed and lit.

        vw.show("teapot.obj", controls=True)
        vw.show(positions, faces, color="tomato", background="white")

    Parameters
    ----------
    thing, *others
        What to show: paths, nodes, geometries, shaders, other libraries' meshes, or an (n, 3) array
        of positions, which an array of faces may follow. A Camera may come last.
    camera : Camera, optional
        The camera to look through. The default is the scene's first, or one that frames the scene.
    controls : bool, default False
        Whether to display sliders for the camera, lights and clipping planes beside the view.
    root : path, optional
        The folder under which a model's side files may be read, as for `load`.
    **fields
        Each goes to whichever of the Viewer, Scene, Shapes or new Mesh has a field of that name;
        see the help of those classes.
        `color` and `opacity` (0 to 1) go to the materials.

    Returns
    -------
    Viewer
        The view, which appears if it is the last expression of a cell.
    """
    sources, camera = split_off_camera([thing, *others], camera)
    check_keywords("show", fields, [*Viewer.class_trait_names(), "controls", "root"])
    viewer_fields = {name: value for name, value in fields.items() if name not in KEYWORDS}

    scene = scene_of(sources, fields, functools.partial(load_with_progress_bar, root=root))
    view = Viewer(scene, camera, **viewer_fields)
    if controls:
        panels = ViewControls(view)
        view.display_in(view_with_panels(view, panels), panels)
    return view


def load_with_progress_bar(path: PathLike, root: PathLike | None = None) -> Scene:
    """Load a model as `load` does, and show a progress bar if that takes long."""
    bar = _ProgressBar(Path(path).name)
    try:
        return load(path, root=root, progress=bar.update)
    finally:
        bar.remove()


class _ProgressBar:
    """A progress bar. It is HTML rather than a widget, so that nothing stays in the notebook."""

    def __init__(self, file_name: str) -> None:
        self._label = f"Loading {html.escape(file_name)}"
        self._next_update_time = time.monotonic() + _PROGRESS_DELAY
        self._output: hosts.Output | None = None

    def update(self, fraction: float) -> None:
        """Show that a fraction (0 to 1) of the work is done, if an update is due."""
        is_due = time.monotonic() >= self._next_update_time
        if fraction >= 1 or not is_due or not hosts.current().in_cell:
            return

        self._next_update_time = time.monotonic() + _PROGRESS_INTERVAL
        bundle = {"text/html": f'<progress value="{fraction:.2f}"></progress> {self._label}'}
        if self._output is None:
            self._output = hosts.current().display(bundle)
        else:
            self._output.update(bundle)

    def remove(self) -> None:
        """Empty the bar's output, if the bar has appeared."""
        if self._output is not None:
            self._output.update({"text/html": ""})
