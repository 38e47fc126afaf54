"""`Explorer`, a viewer for browsing model files and the nodes in them."""

import functools
import html
import itertools
import os
import weakref
from pathlib import Path
from typing import Any

import numpy as np

from ...fields import changes
from ...formats.errors import LoadError
from ...formats.unread import remedy_for
from ...geometry.bounding_volumes import bounds
from ...outputs import PathLike
from ...scene.graph.placements import flatten
from ...scene.materials.material import MaterialBase
from ...scene.materials.shader import Shader
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene, path_names
from ...scene.nodes.shape import Shape
from ...scene_arguments import scene_of
from ...view.page import Control, PageBuilder
from ...view.page.builder import beside, note
from ...view.page.notes import needs_python
from ..controls.boxes import Box, Slot, shared_layout
from ..controls.camera_menu import CameraMenu
from ..controls.inputs import DynamicMenu, Html
from ..controls.panel import PANEL_WIDTH
from ..controls.sliders import make_panel
from ..controls.view_controls import view_with_panels
from ..show import load_with_progress_bar
from ..sync.sender import sender
from ..viewer import Viewer
from .model_files import find_models, walk_files
from .node_summary import node_summary_html
from .scene_tree import NodePath, SceneTree
from .style_menus import StyleMenus
from .surface_check import SurfaceCheck
from .tool import Tool
from .upload import UploadButton, load_with_side_files

_ALERT_CLASSES = "vw-alert tex2jax_ignore mathjax_ignore"
_MAX_NAMES_IN_ERROR = 5


class Explorer(Tool):
    """A view with a tree of its nodes, and panels for the node that is selected.

        vw.Explorer("models/")  # a folder, a file, a node or a trimesh object

    Select in the tree, by clicking the view, or with `select(path)`. The draw mode, normal mode and
    shader apply to the selected node and all below it, or with no selection, to the whole scene.
    So does the checkbox that marks open edges and gives the area and the volume.

    Parameters
    ----------
    thing : path, or anything else that `show` takes, default "."
        What to show. A menu lists the models in a folder and its subfolders, or those that are
        beside a file.
    root : path, optional
        The folder under which a model's side files may be read, as for `load`.

    Attributes
    ----------
    view : Viewer
        The live view.
    """

    def __init__(self, thing: object = ".", *, root: PathLike | None = None) -> None:
        path = Path(thing).expanduser() if isinstance(thing, str | os.PathLike) else None
        is_folder = path is not None and path.is_dir()

        self._root = root
        self._folder = path  # the folder whose models are in the menu
        self._current_file: Path | None = None
        if path is not None and not is_folder:
            self._folder = path.parent
            self._current_file = path
        self._lists_subfolders = is_folder
        self._upload_folder_by_model: dict[Path, Path] = {}
        self._failed_upload: Path | None = None  # a model that may only lack a side file
        self._selected_path: NodePath | None = None

        read_file = functools.partial(load_with_progress_bar, root=root)
        self.view = Viewer(Scene() if is_folder else scene_of([thing], {}, read_file))
        self._current_file_scene = weakref.ref(self.scene)  # The user may assign another scene.

        self._tree = SceneTree(self.select)
        self._file_menu = DynamicMenu("file", self.load)
        self._style_menus = StyleMenus(lambda: self.selected or self.scene)
        self._surface_check = SurfaceCheck(self.view, self._update_selection)
        self._panels = Slot()
        self._summary = Html()
        self._alert = Html()
        self._panels.layout = shared_layout(
            flex_flow="row wrap", grid_gap="4px 12px", align_items="flex-start"
        )
        view_and_sidebar = view_with_panels(self.view, self._make_sidebar())
        super().__init__(self._alert, view_and_sidebar, self._panels, flex_flow="column")

        self.view.on_click(lambda event: self.select(event.path))
        self.view.observe(lambda _: self._on_scene_replaced(), "scene")
        self._on_scene_replaced()
        if is_folder:
            self._load_first_model()

    @property
    def scene(self) -> Scene:
        """The scene that is shown."""
        return self.view.scene

    @property
    def selected(self) -> Any:
        """The selected node, or None."""
        if self._selected_path is None:
            return None
        try:
            return self.scene.find(self._selected_path)
        except KeyError:  # The node has been removed or renamed.
            return None

    def load(self, path: PathLike) -> None:
        """Show another model file. If it cannot be read, the reason shows above the view.

        Parameters
        ----------
        path : path
            The file, in any format that `vw.load` reads.
        """
        path = Path(path).expanduser()
        root = self._upload_folder_by_model.get(path, self._root)
        failure = None
        try:
            scene = load_with_progress_bar(path, root)
        except LoadError as error:
            scene = Scene(name=path.name or "scene", notes=[str(error)])
            failure = error

        self._show_file(path, scene)
        self._show_error(failure)

    def select(self, path: str | tuple[str, ...] | None) -> None:
        """Select a node, outline it, and show its counts and sliders.

        The counts are its counts, world bounds and matrices.

        Parameters
        ----------
        path : str, tuple of str, or None
            The node's path, as `find` takes it, such as "car/door". None selects nothing.
        """
        names = None if path is None else path_names(self.scene, path)
        node = None if names is None else self.scene.find(names)
        self._selected_path = names
        self._tree.select(names)

        panels = []
        if node is not None:
            panels.append(make_panel(node))
        if isinstance(node, Shape):
            panels.append(make_panel(node.material))
        self._panels.replace_children(*panels)
        self._update_selection()

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Return the view and the selection's panels. The tree would name hidden nodes."""
        view = page.describe(self.view)
        path = self._selected_path if self.selected is not None else None
        is_shown = path is not None and all(
            self.scene.find(path[: depth + 1]).visible for depth in range(len(path))
        )
        panels = [page.describe(panel) for panel in self._panels.children] if is_shown else []
        return beside(
            view, *panels, note(needs_python("Exploring the model's parts and other files"))
        )

    def _make_sidebar(self) -> Box:
        sidebar = Box(
            UploadButton(
                on_upload=self._on_upload,
                on_error=self._show_error,
                on_panel_entered=self._update_file_menu,
            ),
            self._file_menu,
            CameraMenu(self.view),
            self._tree,
            *self._style_menus.menus.values(),
            self._surface_check.checkbox,
            self._surface_check.report,
            self._summary,
            flex_flow="column",
            flex=f"0 0 {PANEL_WIDTH}",
            max_width="100%",
        )
        sidebar.add_class("vw-panel")
        return sidebar

    def _load_first_model(self) -> None:
        """Show the first file in the menu, or a note if there is none."""
        first_file = next(iter(self._file_menu.options_by_label.values()), None)
        if isinstance(first_file, Path):
            self.load(first_file)
        else:
            folder = "this folder" if self._folder == Path() else self._folder
            self.scene.notes = [f"There are no model files in {folder}. You can upload some."]

    def _show_error(self, error: Exception | None) -> None:
        """Show an error above the view, or with None, remove the last one."""
        if error is None:
            self._alert.value = ""
        else:
            message = html.escape(str(error))
            self._alert.value = f'<div role="alert" class="{_ALERT_CLASSES}">{message}</div>'

    def _show_file(self, path: Path, scene: Scene) -> None:
        """Show the scene that was loaded from a file."""
        self._current_file = path
        self._current_file_scene = weakref.ref(scene)
        self._failed_upload = None
        self.view.update(scene=scene, camera=None)

    def _on_upload(self, folder: Path) -> None:
        """Show an upload. One that cannot be read raises, and what is shown stays as it is."""
        models = find_models(folder, recursive=True)
        if not models:
            self._add_side_files(folder)
            return

        self._upload_folder_by_model |= dict.fromkeys(models, folder)
        self._failed_upload = models[0]  # It is cleared if the model loads.
        self._update_file_menu()
        self._show_file(models[0], load_with_progress_bar(models[0], folder))

    def _add_side_files(self, folder: Path) -> None:
        """Copy a folder's files beside an uploaded model that uses them, and show it, or raise.

        Side files are those that a model refers to, such as its materials and textures.
        """
        first_files = list(
            itertools.islice(walk_files(folder, recursive=True), _MAX_NAMES_IN_ERROR)
        )
        reason = next(
            filter(None, map(remedy_for, first_files)),
            "this is neither a known kind of model nor a side file of an uploaded model",
        )
        for model in dict.fromkeys([self._failed_upload, self._current_file]):
            if model is None or model not in self._upload_folder_by_model:
                continue
            try:
                scene = load_with_side_files(model, self._upload_folder_by_model[model], folder)
            except LoadError as error:
                reason = f"this upload could not be used. {error}"
                continue
            if scene is not None:
                self._show_file(model, scene)
                return

        names = ", ".join(path.name for path in first_files)
        raise LoadError(names or "the upload", reason)

    def _update_file_menu(self) -> None:
        """List the models, and select the one that is shown. It is added if it lies elsewhere."""
        files_by_label = self._models_by_label()
        shown_file = self._current_file if self.scene is self._current_file_scene() else None
        if shown_file is not None:
            for path in files_by_label.values():
                if path.absolute() == shown_file.absolute():
                    shown_file = path
                    break
            else:
                shown_file = files_by_label.setdefault(str(shown_file), shown_file)
        self._file_menu.set_options(files_by_label, shown_file)

    def _models_by_label(self) -> dict[str, Path]:
        """Return the models in the folder, and then those that have been uploaded."""
        files_by_label = {}
        if self._folder is not None:
            for path in find_models(self._folder, recursive=self._lists_subfolders):
                files_by_label[path.relative_to(self._folder).as_posix()] = path

        upload_folders = list(dict.fromkeys(self._upload_folder_by_model.values()))
        for path, folder in self._upload_folder_by_model.items():
            number = upload_folders.index(folder) + 1
            files_by_label[f"{path.relative_to(folder).as_posix()} (upload {number})"] = path
        return files_by_label

    def _on_scene_replaced(self) -> None:
        self._show_error(None)
        self._update_file_menu()
        self._tree.set_root(self.scene)
        self.select(None)

    def _on_change(self, change: changes.Change) -> None:
        source = change.source
        if self.view.follows(source) and not isinstance(source, Camera | MaterialBase | Shader):
            sender.request(self._update_selection)

    def _update_selection(self) -> None:
        """Outline the selected node in the view, and show its styles and summary beside it."""
        if self.view.comm is None:
            return
        if self._selected_path and self.selected is None:
            self.select(None)
            return

        path = self._selected_path or ()
        *ancestors, node = [self.scene.find(path[:depth]) for depth in range(len(path) + 1)]
        self._style_menus.show_styles_of(node)

        local_box = None
        if path:
            local_box = bounds(flatten(node, np.linalg.pinv(node.local_matrix)).volumes)
        ancestors_below_scene = ancestors[1:]
        self.view.outline([*ancestors_below_scene, node], local_box)

        parent_matrix = np.eye(4)
        for ancestor in ancestors:
            parent_matrix = parent_matrix @ ancestor.local_matrix
        self._summary.value = node_summary_html(node, path, parent_matrix)
        self._surface_check.show(lambda: flatten(node, parent_matrix))
