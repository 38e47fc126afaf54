"""An animation as curves of numbers that a browser can put straight into its tables."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from ...animation.evaluate import sample_tracks
from ...animation.track import Track, keys_of, rates_of
from ...drawlist.records import TABLES
from ...fields.field import describe, fields_of
from ...geometry.mesh import Geometry, mesh_data_of
from ...scene.materials.material import AnyMaterial
from ...scene.materials.texture import Texture
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array

PARTS = ("translation", "rotation", "scaling")
_ATTRIBUTES = {"positions": "position", "normals": "normal", "uvs": "uv", "colors": "color"}
_MAX_NUMBERS = 1 << 25  # in the curve of one array


class Channel(NamedTuple):
    """`keys` has a row for each time: for "cubic", the rate in, the value and the rate out."""

    target: Any
    table: str
    part: Any
    """One of the `PARTS`, "weights", "pose", an attribute's name, or some columns of its row."""
    times: Array
    keys: Array
    interpolation: str = "linear"


class Curves:
    """Of one animation. `unplayed` are the tracks that only the kernel can play."""

    def __init__(self, tracks_to_play: Iterable[Track]) -> None:
        self.channels: list[Channel] = []
        self.played: list[Track] = []
        self.unplayed: list[str] = []
        groups: dict[tuple[Any, str], list[Track]] = defaultdict(list)
        for track in tracks_to_play:
            groups[track.target, _table_of(track)].append(track)
        self.baked = {target for target, table in groups if table != "own"}
        """The targets whose other fields have gone into the curves."""
        for (target, table), tracks in groups.items():
            found = list(map(_own, tracks)) if table == "own" else table and _baked(tracks, table)
            if isinstance(found, list):
                self.channels += found
                self.played += tracks
            else:
                self.unplayed += [f"{describe(target)}'s {track.field}" for track in tracks]
        self.numbers, self.places = _packed(self.channels)


def _table_of(track: Track) -> str:
    target, field = track.target, track.field
    if isinstance(target, Camera):
        return "" if field in ("near", "far", "viewport") else "camera"
    if isinstance(target, Node) and field in (*PARTS, "morph_weights"):
        return "own"
    if isinstance(target, Node) and field in fields_of(Node):
        return "nodes"
    if isinstance(target, Shape):
        return "shapes" if field in ("line_width", "point_size") else ""
    kinds = {Light: "lights", AnyMaterial: "materials", Texture: "textures", Geometry: "geometries"}
    return next((table for kind, table in kinds.items() if isinstance(target, kind)), "")


def _own(track: Track) -> Channel:
    keys = keys_of(track).reshape(len(track.times), -1)
    if track.interpolation == "cubic":
        keys = np.insert(rates_of(track).reshape(len(keys), 2, -1), 1, keys, axis=1)
    table, part = ("nodes", track.field) if track.field in PARTS else ("shapes", "weights")
    return Channel(track.target, table, part, track.times, keys, track.interpolation)


def _baked(tracks: list[Track], table: str) -> list[Channel] | None:
    """What the target's row or arrays come to at each of many times."""
    target: Any = tracks[0].target
    count = sum(len(track.times) for track in tracks)
    if table == "geometries":
        is_straight = all(track.interpolation != "cubic" for track in tracks)
        too_many = count * mesh_data_of(target).positions.size > _MAX_NUMBERS
        return (
            None if too_many else _arrays(target, *sample_tracks(tracks, 1 if is_straight else 6))
        )
    times, twins = sample_tracks(
        tracks, min(max(600 // count, 1), 240 if table == "camera" else 12)
    )
    if table == "camera":
        keys = np.array([(*twin.eye, *twin.target, *twin.up, twin.fovy) for twin in twins])
        return [Channel(target, table, "pose", times, keys)]
    rows = np.array([TABLES[table].row(twin) for twin in (*twins, target)])
    columns = np.flatnonzero((rows != rows[0]).any(0))
    return (
        [Channel(target, table, columns.tolist(), times, rows[:-1, columns])]
        if len(columns)
        else []
    )


def _arrays(target: Geometry, times: Array, twins: list[Any]) -> list[Channel] | None:
    now, meshes, found = mesh_data_of(target), list(map(mesh_data_of, twins)), []
    if not all(np.array_equal(mesh_data.triangles, now.triangles) for mesh_data in meshes):
        return None
    for name, attribute in _ATTRIBUTES.items():
        tables = [getattr(mesh_data, name) for mesh_data in meshes]
        if all(table is getattr(now, name) for table in tables):
            continue
        if len({np.shape(table) for table in (*tables, getattr(now, name))}) > 1:
            return None
        keys = np.array(tables)
        if name == "positions":
            keys += np.subtract([mesh_data.origin for mesh_data in meshes], now.origin)[:, None]
        found.append(Channel(target, "geometries", attribute, times, keys.reshape(len(keys), -1)))
    return found


def _packed(channels: list[Channel]) -> tuple[Array, list[dict[str, Any]]]:
    """All their times and keys end to end, and where each one's are."""
    parts: list[Array] = [np.zeros(1, np.float32)]
    places, start = [], 1
    for channel in channels:
        keys, base = channel.keys.astype(float), None
        values = keys[:, 1] if channel.interpolation == "cubic" else keys
        # Less their first value, far-off places fit in float32.
        if channel.table != "geometries" and np.abs(values[0]).max(initial=0) > 1000:
            base = values[0].tolist()
            values -= base
        parts += [channel.times.astype(np.float32), keys.astype(np.float32).ravel()]
        places.append({"start": start, "keys": len(keys), "width": keys.shape[-1], "base": base})
        start += len(keys) + keys.size
    return np.concatenate(parts), places
