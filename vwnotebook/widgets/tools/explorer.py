"""The model viewer."""

import functools
import html
import itertools
import os
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ... import shaders
from ...api import scene_of
from ...fields import changes
from ...formats.errors import LoadError
from ...formats.registry import TABLE_SUFFIXES, is_model, model_suffix
from ...geometry.bounding_volumes import bounds
from ...outputs import PathLike
from ...render.explain.display import matrix_html
from ...scene.graph.placements import Placements, flatten
from ...scene.materials.material import AnyMaterial
from ...scene.materials.shader import Shader
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Group, Scene, path_names
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...scene.statistics import counts
from ..controls.beside import CameraMenu, Slot, beside
from ..controls.boxes import Box, layout
from ..controls.inputs import Chooser, Markup
from ..controls.panel import WIDTH
from ..controls.sliders import panel_for
from ..show import load_with_a_bar
from ..sync.sender import sender
from ..viewer import Viewer
from .tool import Tool
from .tree import Tree
from .upload import Upload, load_with_side_files

_MAX_FILES = 1000
_ALERT = "vw-alert tex2jax_ignore mathjax_ignore"
_SHADERS = {name: getattr(shaders, name) for name in ("phong", "toon", "brick", "normals")}
_STYLES = {
    "draw_mode": ("solid", "wireframe", "points"),
    "normal_mode": ("auto", "vertex", "face"),
    "shader": ("standard", *_SHADERS),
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
        given = Path(thing).expanduser() if isinstance(thing, str | os.PathLike) else None
        is_folder = given is not None and given.is_dir()
        self._folder = given if is_folder or given is None else given.parent
        self._deep, self._file = is_folder, None if is_folder else given
        self._uploads: dict[Path, Path] = {}  # the folder of each model
        self._unread: Path | None = None  # an uploaded model that may only lack a side file
        read = functools.partial(load_with_a_bar, root=root)
        self.view = Viewer(Scene() if is_folder else scene_of([thing], {}, read))
        """The Viewer."""
        self._loaded = weakref.ref(self.scene)
        self._tree, self._files = Tree(self.select), Chooser("file", self.load)
        self._styles = {
            name: Chooser(name.replace("_", " "), functools.partial(self._set_style, name))
            for name in _STYLES
        }
        self._panels, self._facts, self._problem = Slot(), Markup(), Markup()
        self._panels.layout = layout(
            flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start"
        )
        side = Box(
            Upload(self._take_upload, self._complain, self._list_files),
            self._files,
            CameraMenu(self.view),
            self._tree,
            *self._styles.values(),
            self._facts,
            flex_flow="column",
            flex=f"0 0 {WIDTH}",
            max_width="100%",
        )
        side.add_class("vw-panel")
        super().__init__(self._problem, beside(self.view, side), self._panels, flex_flow="column")
        self.view.on_click(lambda event: self.select(event.path))
        self.view.observe(lambda _: self._show_scene(), "scene")
        self._show_scene()
        if is_folder and self._files.listed:
            self.load(next(iter(self._files.listed.values())))
        elif is_folder:
            self.scene.notes = [f"There are no model files in {given}. You can upload some."]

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
        """Show another file. If it cannot be read, the reason shows above the view."""
        path, failure = Path(path).expanduser(), None
        try:
            scene = load_with_a_bar(path, self._uploads.get(path, self._root))
        except LoadError as error:
            scene, failure = Scene(name=path.name or "scene", notes=[str(error)]), error
        self._show_file(path, scene)
        self._complain(failure)

    def select(self, path: str | tuple[str, ...] | None) -> None:
        """Select the node at a path, as `find` takes it; None selects nothing."""
        path = None if path is None else path_names(self.scene, path)
        node = None if path is None else self.scene.find(path)
        self._path = path
        self._tree.select(path)
        things = [node, node.material] if isinstance(node, Shape) else [node] if node else []
        self._panels.hold(*map(panel_for, things))
        self._describe()

    def _complain(self, error: Exception | None) -> None:
        text = html.escape(str(error))
        self._problem.value = f'<div role="alert" class="{_ALERT}">{text}</div>' if error else ""

    def _show_file(self, path: Path, scene: Scene) -> None:
        self._file, self._loaded, self._unread = path, weakref.ref(scene), None
        self.view.update(scene=scene, camera=None)

    def _take_upload(self, folder: Path) -> None:
        """Show an upload. One that cannot be read raises, and what is shown stays as it is."""
        if models := _models(folder, deep=True):
            self._uploads |= dict.fromkeys(models, folder)
            self._unread = models[0]
            self._list_files()
            self._show_file(models[0], load_with_a_bar(models[0], folder))
            return
        waiting = [path for path in (self._unread, self._file) if path and path in self._uploads]
        cause = "this is neither a known kind of model nor a side file of an uploaded model"
        for model in dict.fromkeys(waiting):
            try:
                scene = load_with_side_files(model, self._uploads[model], folder)
            except LoadError as error:
                cause = f"this upload could not be used. {error}"
            else:
                if scene is not None:
                    return self._show_file(model, scene)
        names = ", ".join(path.name for path in itertools.islice(_files(folder, deep=True), 5))
        raise LoadError(names or "the upload", cause)

    def _list_files(self) -> None:
        folder = self._folder
        found = _models(folder, deep=self._deep) if folder else []
        files = {path.relative_to(folder or "").as_posix(): path for path in found}
        homes = list(dict.fromkeys(self._uploads.values()))
        for path, home in self._uploads.items():
            files[f"{path.relative_to(home).as_posix()} (upload {homes.index(home) + 1})"] = path
        current = self._file if self.scene is self._loaded() else None
        if current is not None:
            same = (path for path in files.values() if path.absolute() == current.absolute())
            current = next(same, None) or files.setdefault(str(current), current)
        self._files.offer(files, current)

    def _show_scene(self) -> None:
        self._complain(None)
        self._list_files()
        self._tree.show(self.scene)
        self.select(None)

    def _show_styles(self, node: Node) -> None:
        shapes = _shapes(node)
        for name, menu in self._styles.items():
            values = {getattr(shape, name) for shape in shapes}
            found = set(map(_shader_name, values)) if name == "shader" else values
            current = "mixed" if len(found) > 1 else next(iter(found), _STYLES[name][0])
            menu.offer({option: option for option in (*_STYLES[name], current)}, current)

    def _set_style(self, name: str, option: str) -> None:
        if option in _STYLES[name]:
            value = option if name != "shader" else _SHADERS.get(option, lambda: None)()
            for shape in _shapes(self.selected or self.scene):
                setattr(shape, name, value)

    def _note(self, change: changes.Change) -> None:
        if self.view.follows(change.source) and not isinstance(
            change.source, Camera | AnyMaterial | Shader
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
        self._show_styles(node := line.pop())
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


def _shader_name(shader: Shader | None) -> str:
    if shader is None:
        return "standard"
    return next((n for n, make in _SHADERS.items() if make().fragment == shader.fragment), "own")


def _box(placed: Placements) -> list[str]:
    box = bounds(placed.volumes)
    if box is None:
        return []
    low, high = (", ".join(f"{c:.6g}" for c in corner) for corner in box)
    return [f"world bounds ({low}) to ({high})"]


def _models(folder: Path, *, deep: bool) -> list[Path]:
    # macOS puts a "._" file of attributes beside each one in a zip.
    found = (p for p in _files(folder, deep=deep) if p.name[:2] != "._" and is_model(p))
    models = itertools.islice(found, _MAX_FILES)
    return sorted(models, key=lambda path: model_suffix(path) in TABLE_SUFFIXES)


def _files(folder: Path, *, deep: bool) -> Iterator[Path]:
    for at, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if deep and not f.startswith("."))
        yield from (Path(at, name) for name in sorted(names, key=str.casefold))
