"""Follows a scene and its camera, and says which traits have changed."""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from ...fields import changes
from ...scene.camera import Camera
from ...scene.group import Scene
from ...scene.light import Light
from ...scene.material import Material
from ...scene.node import Node
from ...scene.shader import Shader, glsl_type
from ...scene.shape import Shape
from .graph import Graph, pose_rows
from .packs import Packs

_REBUILDS = {"children", "texture", "interrupted"} | (Shape._traits.keys() - Node._traits.keys())
_LIGHT_FIELDS = sorted(Light._traits.keys() - Node._traits.keys())


class Mirror:
    """Changes are noted as they happen, at a constant cost, and looked at when sending."""

    def __init__(self, headlight: Light, on_change: Callable[[], None]) -> None:
        self.graph: Graph | None = None
        self.rebuilt = False
        """Whether the last `changes` flattened the scene anew."""
        self._headlight, self._on_change = headlight, on_change
        self._packs = Packs()
        self._pending: dict[tuple[Any, str], None] = {}
        self._outside: set[object] = set()
        self._scene: Scene | None = None
        self._building = True
        changes.listen(self._note)

    def close(self) -> None:
        """Stop following, and let go of the scene."""
        changes.ignore(self._note)
        self.graph, self._scene, self._packs, self._outside = None, None, Packs(), set()
        self._pending.clear()

    def follows(self, source: object) -> bool:
        """Whether `source` is in the scene, or is or carries the camera."""
        graph = self.graph
        return source in self._outside or (graph is not None and source in graph.watched)

    def _note(self, source: object, names: Collection[str]) -> None:
        if self._building or self.follows(source):
            for name in names:
                self._pending[source, name] = None
            self._on_change()

    def changes(self, scene: Scene, camera: Camera) -> dict[str, Any]:
        """The traits of the scene that differ since the last call."""
        changes.settle()
        pending = []
        while self._pending:
            pending.append(self._pending.popitem()[0])
        self._outside = {changes.EVERYTHING, self._headlight, *camera._lineage()}
        graph = self.graph
        self.rebuilt = (
            graph is None
            or self._building  # the last attempt was cut short
            or scene is not self._scene
            or any(
                name in _REBUILDS or not isinstance(source, Node | Material | Shader)
                for source, name in pending
            )
        )
        if self.rebuilt:
            if self._building:
                self._packs.forget()
            self._building, self._scene = True, scene
            graph = self.graph = Graph(scene, self._packs)
            state, graph.state = graph.state, {}
            self._building = False
            return state | _lights(graph, self._headlight) | _shaders(graph)

        assert graph is not None
        touched = {source for source, _ in pending}
        moved = {graph.nodes[node]: node for node in touched if node in graph.nodes}
        state = graph.poses.change(dict(zip(moved, pose_rows(moved.values()))))
        rows = {graph.materials[m]: graph.look_row(m) for m in touched if m in graph.materials}
        state |= graph.looks.change(rows)
        if any(isinstance(source, Light) and name in _LIGHT_FIELDS for source, name in pending):
            state |= _lights(graph, self._headlight)
        if any(isinstance(source, Shader) for source in touched):
            state |= _shaders(graph)
        return state

    def start_again(self) -> None:
        """Assume that nothing has reached the browser."""
        self._building = True


def visible_state(scene: Scene, headlight: Light) -> dict[str, Any]:
    """The traits of a scene for a page that others get: nothing hidden, and nothing left over."""
    graph = Graph(scene, Packs(), hidden=False)
    if graph.refusal:
        raise ValueError(graph.refusal)
    return graph.state | _lights(graph, headlight) | _shaders(graph)


def _lights(graph: Graph, headlight: Light) -> dict[str, Any]:
    lights = [*graph.lights, headlight]
    return {"_lights": [{name: getattr(light, name) for name in _LIGHT_FIELDS} for light in lights]}


def _shaders(graph: Graph) -> dict[str, Any]:
    def uniform(value: Any) -> dict[str, Any]:
        flat = value.T.ravel().tolist() if isinstance(value, np.ndarray) else value
        return {"type": glsl_type(value), "value": flat}

    return {
        "_shaders": [
            {
                "id": shader._number,
                "fragment": shader.fragment,
                "vertex": shader.vertex,
                "uniforms": {name: uniform(value) for name, value in shader._values.items()},
            }
            for shader in graph.shaders
        ]
    }
