"""`show`: one line to a picture."""

import functools
import html
import time
from pathlib import Path
from typing import Any

from .. import hosts
from ..api import KEYWORDS, check_keywords, scene_of, without_camera
from ..loading.load import load
from ..outputs import PathLike
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from .controls.beside import Controls, beside
from .viewer import Viewer

_PATIENCE = 1.0  # seconds before a load gets a bar


def show(
    thing: Any,
    *others: Any,
    camera: Camera | None = None,
    controls: bool = False,
    root: PathLike | None = None,
    **fields: Any,
) -> Viewer:
    """A Viewer of model files, nodes, geometries, arrays or other meshes, framed and lit.

        vw.show("teapot.obj", controls=True)
        vw.show(positions, faces, color="tomato", background="white")

    A Camera may come last. `controls` displays it with camera and light sliders, and `root` is for
    `load`. Another keyword goes to whichever of the viewer, scene, shapes or new mesh has that
    field; `color` and `opacity` go to the materials.
    """
    given, camera = without_camera([thing, *others], camera)
    check_keywords("show", fields, [*Viewer.class_trait_names(), "controls", "root"])
    own = {name: value for name, value in fields.items() if name not in KEYWORDS}
    scene = scene_of(given, fields, functools.partial(load_with_a_bar, root=root))
    view = Viewer(scene, camera, **own)
    if controls:
        panels = Controls(view)
        view.display_in(beside(view, panels), panels)
    return view


def load_with_a_bar(path: PathLike, root: PathLike | None = None) -> Scene:
    """`load`, showing its progress if it takes long."""
    bar = _Bar(Path(path).name)
    try:
        return load(path, root=root, progress=bar.show)
    finally:
        bar.remove()


class _Bar:
    """Plain HTML rather than a widget, so that nothing of it stays in the notebook."""

    def __init__(self, name: str) -> None:
        self._name, self._due = html.escape(name), time.monotonic() + _PATIENCE
        self._output: Any = None

    def show(self, fraction: float) -> None:
        if fraction < 1 and time.monotonic() >= self._due and hosts.current().in_cell:
            self._due = time.monotonic() + 0.1
            bar = {
                "text/html": f'<progress value="{fraction:.2f}"></progress> Loading {self._name}'
            }
            if self._output is None:
                self._output = hosts.current().display(bar)
            else:
                self._output.update(bar)

    def remove(self) -> None:
        if self._output is not None:
            self._output.update({"text/html": ""})
