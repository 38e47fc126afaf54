"""The encoding of a draw list as state, of which only what has changed is sent.

State is a dictionary of values for a browser. A resource is an array or image, which travels
separately in a Store.
"""

from collections.abc import Callable

import numpy as np

from ...cache import Cache
from ...drawlist.cuts import texture_tint
from ...drawlist.draw_list import DrawList
from ...drawlist.snapshot import SceneSnapshot
from ...drawlist.surroundings import Surroundings
from ...drawlist.tables import RowPool
from ...fields import changes
from ...scene.nodes.camera import Camera
from ...scene.nodes.preview_scene import unit_of
from ...transforms import Array
from .captions import encode_caption
from .colorbars import encode_colorbars
from .frames import FrameStream
from .motion import MotionWire
from .protocol import State
from .shaders import ShaderWire
from .store import Resource, Store, byte_size
from .tables import LayeredTable
from .targets import TargetWire

MEGABYTE = 1 << 20
MAX_BYTES = 1024 * MEGABYTE  # The kernel and the browser each hold about three copies of a scene.

_TABLES_SENT_AS_ROWS = (
    "nodes",
    "shapes",
    "splats",
    "colorings",
    "instances",
    "geometries",
    "materials",
    "textures",
    "lights",
    "meshes",
)
_NO_RESOURCE = 0  # The store's ids start at 1.


class SceneWire:
    """Encodes one draw list for a browser, and keeps its arrays and images in a store.

    Only the resources for which `should_send` returns True go into the store.
    """

    def __init__(
        self, draw_list: DrawList, store: Store, should_send: Callable[[Resource], bool]
    ) -> None:
        self.draw_list = draw_list
        self.size = 0
        """The total size of the resources that should be sent, in bytes."""
        self.motion = MotionWire(draw_list)
        self.frames = FrameStream(draw_list)
        self._shaders = ShaderWire(draw_list)
        self._targets = TargetWire(draw_list)
        self._store = store
        self._should_send = should_send
        self._tree = draw_list.tree
        self._is_first_update = True
        self._cache = Cache()

        table_names = "placements", *_TABLES_SENT_AS_ROWS, "resources"
        self._encoders = {name: LayeredTable(f"_{name}") for name in table_names}

        self._wanted: dict[int, Resource] = {}
        """The resources that should be sent, by row."""
        self._stored: dict[int, Resource] = {}
        """The resources that are in the store, by row. A scene that is too large has none."""
        self._waiting_rows: set[int] = set()
        """The resources that are not sent for now, since nothing is about to draw them."""
        self._unused: list[Resource] = []
        """The resources to release, once the state that no longer refers to them has been sent."""
        self._resource_ids: Array = np.zeros((0, 1), np.int32)
        """The store's id for the resource of each row. It has spare rows at its end."""

    def follows(self, draw_list: DrawList) -> bool:
        """Return whether the row numbers that have been sent are those of this draw list."""
        return draw_list.tree is self._tree

    @property
    def refusal(self) -> str:
        """The message that says why the scene is not sent, or "" if it is sent."""
        if not self._is_too_large:
            return ""
        return (
            f"This scene has {self.size // MEGABYTE:,} MB of meshes and textures, and a live view "
            f"takes up to {MAX_BYTES // MEGABYTE:,} MB. view.snapshot() draws any size."
        )

    @property
    def needs_ticks(self) -> bool:
        """Whether the kernel must follow the browser's clock, to play tracks or to send frames."""
        is_playing = any(animation.playing for animation in self.draw_list.animations)
        return bool(self.motion.kernel_track_names or (is_playing and self.frames.loaded_frames))

    @property
    def notes(self) -> list[str]:
        """The notes to show the user about the scene, each once."""
        return list(dict.fromkeys([*self.draw_list.scene.notes, *self.draw_list.notes]))

    def changed_state(self, camera: Camera | None = None) -> State:
        """Return the state that may have changed since the last call.

        The store's changed state must be sent first, since this refers to its resources.
        """
        draw_list, tables = self.draw_list, self.draw_list.tables
        with changes.lock:
            # Each of these steps may add resources, so they come before the resources are encoded.
            tables["meshes"].refresh()
            surroundings = draw_list.surroundings
            state = self.motion.changed_state(camera) | self._shaders.changed_state()
            state |= self._targets.changed_state(camera)

            state |= self._encode_resources()
            state["_loadedFrames"] = self.frames.loaded_frames
            state |= self._encode_rows("placements", draw_list.tree)
            for name in _TABLES_SENT_AS_ROWS:
                state |= self._encode_rows(name, tables[name])
            if self._take_changed_rows(tables["captions"]) or self._is_first_update:
                state["_captions"] = self._encode_captions()
            state["_colorbars"] = encode_colorbars(draw_list.colorbars, self._resource_row)
            state["_lighting"] = self._encode_lighting(surroundings)
        self._is_first_update = False
        return state

    def release_unused(self, *, release_all: bool = False) -> bool:
        """Release the resources that are no longer used, and return whether there were any.

        Call it after the state has been sent. With `release_all`, every resource is released.
        """
        if release_all:
            self._unused += self._stored.values()
            self._stored = {}
            self._wanted = {}
        unused, self._unused = self._unused, []
        for resource in unused:
            self._store.release(resource)
        return bool(unused)

    @property
    def _is_too_large(self) -> bool:
        return self.size > MAX_BYTES

    def _resource_row(self, resource: Resource | None) -> int | None:
        """Return a resource's row in its table: -1 for None, and None if it is not there."""
        return self.draw_list.tables["resources"].find([resource])[0]

    def _take_changed_rows(self, table: RowPool) -> set[int]:
        """Return the rows of a table that need sending, and clear its record of them."""
        changed_rows, table.changed = table.changed, set()
        return set(range(table.count)) if self._is_first_update else changed_rows

    def _encode_rows(self, name: str, table: RowPool) -> State:
        changed_rows = self._take_changed_rows(table)
        return self._encoders[name].encode_changes(table.rows, changed_rows)

    def _encode_captions(self) -> list[list[State]]:
        """Return the list of captions in each row of their table. An unused row has none."""
        return [
            [] if captions is None else list(map(encode_caption, captions))
            for captions in self.draw_list.tables["captions"].objects
        ]

    def _encode_lighting(self, surroundings: Surroundings) -> State:
        """Return the lights that shine, the surroundings, and the settings of the whole picture."""
        scene = self.draw_list.scene
        environment = None
        if surroundings.environment is not None:
            environment = {
                "texels": self._resource_row(surroundings.environment.texels),
                "widths": [level.shape[1] for level in surroundings.environment.levels],
            }
        look = self.draw_list.look
        return {
            "look": {
                "isStudio": look.is_studio,
                "ambientOcclusion": look.ambient_occlusion,
                "ground": look.ground,
                "caps": look.caps,
                "cutsCells": look.cuts_cells,
                "maxGroundHeight": self.draw_list.max_ground_height,
            },
            "activeLights": self.draw_list.active_lights,
            "ambient": scene.ambient,
            "background": surroundings.background,
            "panorama": self._resource_row(surroundings.panorama),
            "environment": environment,
            "toSky": surroundings.to_sky.T.ravel().tolist(),
            "headlightScale": surroundings.headlight_scale,
            "fog": None if surroundings.fog is None else surroundings.fog._asdict(),
            "exposure": scene.exposure,
            "toneMapping": surroundings.tone_mapping,
            "clipPlanes": scene.clip_planes,
            "cutTints": self._encode_cut_tints(),
            "localViewer": scene.local_viewer,
            "unit": unit_of(scene),
        }

    def _encode_resources(self) -> State:
        """Bring the store up to date, and encode the table of the store's id for each row."""
        table = self.draw_list.tables["resources"]
        changed_rows = self._take_changed_rows(table)
        waiting_rows = self._find_waiting_rows()
        changed_rows |= waiting_rows ^ self._waiting_rows
        self._waiting_rows = waiting_rows

        was_too_large = self._is_too_large
        for row in changed_rows:
            self._update_wanted(row, None if row in waiting_rows else table.objects[row])
        if self._is_too_large != was_too_large:  # Every resource enters or leaves the store.
            changed_rows = set(range(table.count))

        if table.count > len(self._resource_ids):
            added_rows = 2 * table.count - len(self._resource_ids)
            self._resource_ids = np.pad(self._resource_ids, ((0, added_rows), (0, 0)))
        rows = list(changed_rows)
        self._resource_ids[rows, 0] = [self._update_stored(row) for row in rows]
        return self._encoders["resources"].encode_changes(
            self._resource_ids[: table.count], changed_rows
        )

    def _find_waiting_rows(self) -> set[int]:
        """Return the rows of solid cells that no plane cuts, and of frames that are far ahead."""
        draw_list, tables = self.draw_list, self.draw_list.tables
        resources = tables["resources"].objects
        uncut_rows: set[int] = set()
        if not (draw_list.scene.clip_planes and draw_list.look.cuts_cells):
            links = np.concatenate([tables["meshes"]["cells"], tables["colorings"]["cell_values"]])
            uncut_rows = set(links[links >= 0].astype(int).tolist())
        if not draw_list.with_hidden:  # It is for a page, which has no kernel to send more.
            return uncut_rows

        def size_of(row: int) -> int:
            is_wanted = row not in uncut_rows and self._should_send(resources[row])
            return byte_size(resources[row]) if is_wanted else 0

        def is_sent(row: int) -> bool:
            return self._stored.get(row) is resources[row]

        return uncut_rows | self.frames.waiting_rows(size_of, is_sent)

    def _encode_cut_tints(self) -> State:
        """Return the vertex colour of the cuts through each textured shape, by the shape's row."""
        draw_list = self.draw_list
        has_caps = draw_list.look.caps or draw_list.look.cuts_cells
        if not (draw_list.scene.clip_planes and has_caps and len(draw_list.tables["textures"])):
            return {}

        def encode() -> State:
            snapshot = SceneSnapshot(draw_list, with_hidden=True)
            fronts = snapshot.unstyled_shapes[: len(snapshot.placements.meshes)]
            rows = draw_list.tables["shapes"].find([item.node for item in fronts])
            tints = {row: texture_tint(snapshot, item) for row, item in zip(rows, fronts)}
            return {str(row): tint.tolist() for row, tint in tints.items() if tint is not None}

        table_names = "shapes", "instances", "geometries", "materials", "textures"
        tables = [draw_list.tables[name] for name in table_names]
        return self._cache.get("tints", encode, [table.rows.tobytes() for table in tables])

    def _update_wanted(self, row: int, resource: Resource | None) -> None:
        """Record the resource that a row now has, and keep the total size up to date."""
        previous = self._wanted.pop(row, None)
        if previous is not None:
            self.size -= byte_size(previous)
        if resource is not None and self._should_send(resource):
            self._wanted[row] = resource
            self.size += byte_size(resource)

    def _update_stored(self, row: int) -> int:
        """Put a row's resource in the store in place of its previous one, and return its id."""
        if row in self._stored:
            self._unused.append(self._stored.pop(row))
        if row not in self._wanted or self._is_too_large:
            return _NO_RESOURCE
        resource = self._stored[row] = self._wanted[row]
        return self._store.acquire(resource)
