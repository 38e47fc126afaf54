"""Calling the user's function, and making a scene of what it returns."""

import copy
import functools
from collections.abc import Callable, Mapping
from typing import Any

from ...fields.values import FieldValues
from ...geometry.mesh import Geometry
from ...loading.load import load
from ...outputs import PathLike
from ...scene.nodes.group import Scene
from ...scene.nodes.node import Node
from ...scene_arguments import scene_of, sources_of
from ...view.view import View


class SceneFunction:
    """A function that returns something to show, with the keywords of `show` that style it."""

    def __init__(
        self, function: Callable[..., object], style: FieldValues, root: PathLike | None
    ) -> None:
        self.function = function
        self._style = style
        self._load = functools.partial(load, root=root)
        self._last: tuple[object, Scene] | None = None
        """The node or geometry that the last call returned, and the scene that shows it."""

    def copy(self) -> "SceneFunction":
        """Return one whose calls do not change which scene this one gives for a result."""
        return copy.copy(self)

    def release_scene(self) -> None:
        """Stop keeping the last result and its scene alive."""
        self._last = None

    def __call__(self, values: Mapping[str, object]) -> Scene:
        """Return the scene for these values. The same node or geometry gets the same scene."""
        result: Any = self.function(**values)
        if result is None or isinstance(result, View):
            raise TypeError(
                f"the function returned {'None' if result is None else 'a view'}; "
                "have it return what you would give to vw.show"
            )

        if self._last is not None and result is self._last[0]:
            return scene_of([self._last[1]], self._style)
        is_several = isinstance(result, tuple | list) and any(
            isinstance(item, Node | Geometry) for item in result[:1]
        )
        sources = list(result) if is_several else sources_of(result)
        scene = scene_of(sources, self._style, self._load)
        self._last = (result, scene) if isinstance(result, Node | Geometry) else None
        return scene
