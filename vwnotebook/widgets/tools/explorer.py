"""The model viewer."""

import functools
import html
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ... import shaders
from ...fields import changes
from ...formats.errors import LoadError
from ...formats.registry import model_suffix
from ...geometry.volumes import bounds
from ...outputs import PathLike
from ...render.explanation_display import matrix_html
from ...scene.camera import Camera
from ...scene.group import Group, Scene, path_names
from ...scene.material import Material
from ...scene.node import Node
from ...scene.placements import Placements, flatten
from ...scene.shader import Shader
from ...scene.shape import Shape
from ...scene.summary import counts
from ..controls.beside import Slot, beside, camera_menu, chooser
from ..controls.inputs import Box, Markup, layout
from ..controls.panel import WIDTH
from ..controls.sliders import panel_for
from ..show import scene_of
from ..sync.sender import sender
from ..viewer import Viewer
from .tool import Tool
from .tree import Tree

_MOST_FILES = 1000
_STYLES = {
    "draw_mode": ("solid", "wireframe", "points"),
    "normal_mode": ("auto", "vertex", "face"),
    "shader": ("standard", "phong", "toon", "brick", "normals"),
}


class Explorer(Tool):
    """A view with a tree of its nodes, and panels for the one that is selected.

        vw.Explorer("models/")  # a folder, a file, a node or a trimesh object

    Select in the tree, by clicking the view, or with `select(path)`. The draw mode, normal mode and
    shader apply to the selected node and all below it, or with no selection, to the whole scene.
    """

    def __init__(self, thing: Any = ".", *, root: PathLike | None = None) -> None:
        self._root = root
        self._path: tuple[str, ...] | None = None
        is_path = isinstance(thing, str | os.PathLike)
        folder = Path(thing).expanduser() if is_path else None
        scene = Scene() if folder and folder.is_dir() else scene_of(thing, root)
        self.view = Viewer(scene)
        """The Viewer."""
        self._tree = Tree(self.select)
        self._cameras, self._styles, self._panels, self._facts = Slot(), Slot(), Slot(), Markup()
        self._panels.layout = layout(
            flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start"
        )
        files = [self._file_menu(folder)] if folder else []
        side = Box(
            *files,
            self._cameras,
            self._tree,
            self._styles,
            self._facts,
            flex_flow="column",
            flex=f"0 0 {WIDTH}",
            max_width="100%",
        )
        side.add_class("vw-panel")
        super().__init__([self.view], beside(self.view, side), self._panels, flex_flow="column")
        self.view.on_click(lambda event: self.select(event.path))
        self.view.observe(lambda _: self._show_scene(), "scene")
        self._show_scene()
        if files and files[0].value and folder and folder.is_dir():
            self.load(files[0].value)

    @property
    def scene(self) -> Scene:
        """What is shown."""
        return self.view.scene

    @property
    def selected(self) -> Any:
        """The selected node, or None."""
        try:
            return None if self._path is None else self.scene.find(self._path)
        except KeyError:  # it has been removed or renamed
            return None

    def load(self, path: PathLike) -> None:
        """Show another file. If it cannot be read, the reason shows under the view."""
        try:
            scene = scene_of(path, self._root)
        except LoadError as error:
            scene = Scene(name=Path(path).name, notes=[str(error)])
        self.view.scene, self.view.camera = scene, None
        self._cameras.hold(*camera_menu(self.view))

    def select(self, path: str | tuple[str, ...] | None) -> None:
        """Select the node at a path, as `find` takes it; None selects nothing."""
        path = None if path is None else path_names(self.scene, path)
        node = None if path is None else self.scene.find(path)
        self._path = path
        self._tree.select(path)
        things = [node, node.material] if isinstance(node, Shape) else [node] if node else []
        self._panels.hold(*map(panel_for, things))
        self._styles.hold(*(self._style_menu(name, node or self.scene) for name in _STYLES))
        self._describe()

    def _file_menu(self, path: Path) -> Any:
        folder = path if path.is_dir() else path.parent
        found = (p for p in _files(folder, deep=path.is_dir()) if model_suffix(p))
        files = {p.relative_to(folder).as_posix(): p for p in itertools.islice(found, _MOST_FILES)}
        if not path.is_dir():
            files[path.name] = path
        elif not files:
            self.scene.notes = [f"There are no model files in {folder}."]
        current = next(iter(files.values()), None) if path.is_dir() else path
        return chooser("file", files, current, self.load)

    def _show_scene(self) -> None:
        self._tree.show(self.scene)
        self._cameras.hold(*camera_menu(self.view))
        self.select(None)

    def _style_menu(self, name: str, node: Node) -> Any:
        shapes = _shapes(node)
        options: dict[str, Any] = {option: option for option in _STYLES[name]}
        current = getattr(shapes[0], name) if shapes else _STYLES[name][0]
        if name == "shader":
            options = {"standard": "standard"} | {
                o: getattr(shaders, o)() for o in _STYLES[name][1:]
            }
            if isinstance(current, Shader):
                code = current.fragment
                label = next(
                    (o for o, s in options.items() if getattr(s, "fragment", "") == code), "own"
                )
                options[label] = current

        def choose(value: Any) -> None:
            for shape in _shapes(node):
                setattr(shape, name, None if value == "standard" else value)

        return chooser(name.replace("_", " "), options, current or "standard", choose)

    def _note(self, change: changes.Change) -> None:
        if self.view.follows(change.source) and not isinstance(
            change.source, Camera | Material | Shader
        ):
            sender.request(self._describe)

    def _describe(self) -> None:
        """Show the selection's box in the view, and its figures beside it."""
        if self.view.comm is None:
            return
        if self._path and self.selected is None:
            return self.select(None)
        path = self._path or ()
        line = [self.scene.find(path[:i]) for i in range(len(path) + 1)]
        node = line.pop()
        parent = functools.reduce(np.matmul, [above.local_matrix for above in line], np.eye(4))
        placed = flatten(node, parent)
        own = bounds(flatten(node, np.linalg.pinv(node.local_matrix)).volumes) if path else None
        self.view.outline([*line[1:], node], own)
        rows = [f"<b>{html.escape('/'.join(path) or node.name)}</b>", counts(placed), *_box(placed)]
        if path:
            rows.append(f"local {matrix_html(node.local_matrix)}")
            rows.append(f"world {matrix_html(parent @ node.local_matrix)}")
        style = "margin-top:3px;line-height:1.4;overflow-wrap:anywhere"
        lines = "".join(f'<div style="{style}">{row}</div>' for row in rows)
        self._facts.value = f'<div class="tex2jax_ignore mathjax_ignore">{lines}</div>'


def _shapes(node: Node) -> list[Shape]:
    return node.shapes() if isinstance(node, Group) else [node] if isinstance(node, Shape) else []


def _box(placed: Placements) -> list[str]:
    box = bounds(placed.volumes)
    if box is None:
        return []
    low, high = (", ".join(f"{c:.6g}" for c in corner) for corner in box)
    return [f"world bounds ({low}) to ({high})"]


def _files(folder: Path, *, deep: bool) -> Iterator[Path]:
    for at, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if deep and not f.startswith("."))
        yield from (Path(at, name) for name in sorted(names, key=str.casefold))
