"""A draw list as state, of which only what has changed is sent."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...drawlist.draw_list import DrawList
from ...drawlist.tables import RowPool, Table
from ...fields import changes
from ...scene.nodes.camera import Camera
from ...transforms import Array
from .motion import MotionWire
from .shaders import ShaderWire
from .store import Resource, Store, size
from .tables import LayeredTable

MAX_BYTES = 1 << 30  # the kernel and the browser each hold it about three times over
_SENT = (
    "nodes",
    "shapes",
    "colorings",
    "instances",
    "geometries",
    "materials",
    "textures",
    "lights",
    "meshes",
)


class SceneWire:
    """Follows one draw list, and keeps its arrays and textures in a store.

    Only those resources go there that it `sends`.
    """

    def __init__(self, draw_list: DrawList, store: Store, sends: Callable[[Any], bool]) -> None:
        self.draw_list, self._store, self._sends = draw_list, store, sends
        self._tree = draw_list.tree
        self._layers = {
            name: LayeredTable(f"_{name}") for name in ("placements", *_SENT, "resources")
        }
        self._wanted: dict[int, Resource] = {}  # by row
        self._held: dict[int, Resource] = {}
        self._numbers: Array = np.zeros((0, 1), np.int32)  # the store's, by row; 0 for none
        self._retired: list[Resource] = []
        self.size = 0
        """Of its resources, in bytes."""
        self._fresh = True
        self.motion, self._shaders = MotionWire(draw_list), ShaderWire(draw_list)

    def follows(self, draw_list: DrawList) -> bool:
        """Whether its row numbers are those of this draw list."""
        return draw_list.tree is self._tree

    @property
    def refusal(self) -> str:
        """Why the scene is not sent, if it is not."""
        if self.size <= MAX_BYTES:
            return ""
        return (
            f"This scene has {self.size >> 20:,} MB of meshes and textures, and a live view "
            f"takes up to {MAX_BYTES >> 20:,} MB. view.snapshot() draws any size."
        )

    @property
    def notes(self) -> list[str]:
        """What to tell the user of the scene."""
        return list(dict.fromkeys([*self.draw_list.scene.notes, *self.draw_list.notes]))

    def news(self, camera: Camera | None = None) -> dict[str, Any]:
        """The state that may differ since the last call. The store's must be sent before it."""
        draw_list, tables, scene = self.draw_list, self.draw_list.tables, self.draw_list.scene
        with changes.lock:
            tables["meshes"].refresh()
            around = draw_list.surroundings
            environment, fog = around.environment, around.fog
            state = self.motion.news(camera) | self._shaders.news()
            state |= self._resources(tables["resources"])
            sent: dict[str, RowPool] = {"placements": draw_list.tree}
            for name, table in (sent | {name: tables[name] for name in _SENT}).items():
                changed = self._take_changes(table)
                state |= self._layers[name].change(table.rows, changed)
            if self._take_changes(tables["captions"]) or self._fresh:
                state["_captions"] = [
                    [c._asdict() for c in own or ()] for own in tables["captions"].things
                ]
            row_of = tables["resources"].find
            state["_colorbars"] = [
                bar._asdict() | {"colormap": row_of([bar.colormap])[0]}
                for bar in draw_list.colorbars
            ]
            state["_lighting"] = {
                "activeLights": draw_list.active_lights,
                "ambient": scene.ambient,
                "background": around.background,
                "panorama": row_of([around.panorama])[0],
                "environment": environment
                and {
                    "texels": row_of([environment.texels])[0],
                    "widths": [level.shape[1] for level in environment.levels],
                },
                "toSky": around.to_sky.T.ravel().tolist(),
                "headlightScale": around.headlight_scale,
                "fog": fog and fog._asdict(),
                "exposure": scene.exposure,
                "toneMapping": scene.tone_mapping,
                "clipPlanes": scene.clip_planes,
                "localViewer": scene.local_viewer,
            }
        self._fresh = False
        return state

    def let_go(self, *, of_all: bool = False) -> bool:
        """Once the state has left, release what it no longer uses. Says if there was any."""
        if of_all:
            self._retired += self._held.values()
            self._held, self._wanted = {}, {}
        retired, self._retired = self._retired, []
        for resource in retired:
            self._store.release(resource)
        return bool(retired)

    def _take_changes(self, table: RowPool) -> set[int]:
        changed, table.changed = table.changed, set()
        return set(range(table.count)) if self._fresh else changed

    def _resources(self, table: Table) -> dict[str, Any]:
        changed, was_refused = self._take_changes(table), bool(self.refusal)
        for row in changed:
            if (old := self._wanted.pop(row, None)) is not None:
                self.size -= size(old)
            if (new := table.things[row]) is not None and self._sends(new):
                self._wanted[row] = new
                self.size += size(new)
        if table.count > len(self._numbers):
            self._numbers = np.pad(
                self._numbers, ((0, 2 * table.count - len(self._numbers)), (0, 0))
            )
        if (refused := bool(self.refusal)) != was_refused:
            changed = set(range(table.count))
        numbers = []
        for row in changed:
            if row in self._held:
                self._retired.append(self._held.pop(row))
            if held := row in self._wanted and not refused:
                self._held[row] = self._wanted[row]
            numbers.append(self._store.hold(self._held[row]) if held else 0)
        self._numbers[list(changed), 0] = numbers
        return self._layers["resources"].change(self._numbers[: table.count], changed)
