"""`show`: one line to a picture."""

import html
import os
import time
from pathlib import Path
from typing import Any

from .. import hosts
from ..formats.registry import load
from ..geometry.mesh import Geometry
from ..outputs import PathLike
from ..scene.camera import Camera
from ..scene.group import Scene
from ..scene.node import Node
from ..scene.setting import as_scene
from .controls.beside import Controls, beside
from .viewer import Viewer

_PATIENCE = 1.0  # seconds before a load gets a bar


def show(
    thing: Any,
    camera: Camera | None = None,
    *,
    controls: bool = False,
    root: PathLike | None = None,
    **fields: Any,
) -> Viewer:
    """A Viewer of a model file, node, geometry or trimesh object, framed and lit.

        vw.show("teapot.obj", controls=True)

    `controls` displays it with camera and light sliders. `root` is for `load`, and other keywords,
    such as `size`, are for the Viewer.
    """
    view = Viewer(scene_of(thing, root), camera, **fields)
    if controls:
        view.display_in(beside(view, Controls(view)))
    return view


def scene_of(thing: Any, root: PathLike | None = None) -> Scene:
    """Whatever can be shown, as a Scene."""
    if isinstance(thing, str | os.PathLike):
        bar = _Bar(Path(thing).name)
        try:
            return load(thing, root=root, progress=bar.show)
        finally:
            bar.remove()
    if isinstance(thing, Node | Geometry):
        return as_scene(thing)
    if any(kind.__module__.startswith("trimesh.") for kind in type(thing).__mro__):
        from ..formats.trimesh_scenes import from_trimesh

        return from_trimesh(thing)
    raise TypeError(
        f"expected a path, node, geometry or trimesh object, not a {type(thing).__name__}"
    )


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
