"""The encoding of an animation as channels, whose values a browser writes into its tables.

A track of a transform or of morph weights is sent as its keyframes. Other tracks are baked: they
are sampled at many times, and what they make of their target's row or arrays is sent.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, cast

import numpy as np

from ...animation.evaluate import sample_tracks
from ...animation.track import Track, is_frame_track, keys_of, tangents_of
from ...drawlist.records import NODE, TABLES
from ...fields.field import describe, fields_of
from ...fields.live import Live
from ...geometry.mesh import Geometry, mesh_data_of
from ...scene.materials.material import MaterialBase
from ...scene.materials.texture import Texture
from ...scene.nodes.camera import Camera
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .protocol import State

TRANSFORM_PARTS = ("translation", "rotation", "scaling")

_KEYFRAMES = "keyframes"  # This takes the place of a table's name for tracks that are not baked.
_UNSENT_CAMERA_FIELDS = "near", "far", "viewport", "shift", "pixel_aspect", "image_size"
_TABLE_BY_CLASS = {
    Light: "lights",
    MaterialBase: "materials",
    Texture: "textures",
    Geometry: "geometries",
}
_ATTRIBUTE_BY_ARRAY = {
    "positions": "position",
    "normals": "normal",
    "uvs": "uv",
    "colors": "color",
}

# Baking cuts each interval between keyframes into steps, as many as the budget of samples allows.
_SAMPLE_BUDGET = 600  # samples for all of one target's tracks
_MAX_CAMERA_STEPS = 240  # in each interval, for a camera
_MAX_ROW_STEPS = 12  # in each interval, for a row of a table
_CUBIC_GEOMETRY_STEPS = 6  # in each interval, for a geometry with a cubic track

_MAX_NUMBERS_PER_ATTRIBUTE = 1 << 25  # This limits the keys of one of a geometry's arrays.
_MAX_VALUE_WITHOUT_BASE = 1000  # If a first key is larger, all are sent relative to it, the "base".


class Channel(NamedTuple):
    """The keyframes of one animated property of one row in a browser's tables."""

    target: Live
    table: str
    """The name of the table that has the target's row, or "camera"."""
    part: str | list[int]
    """The property: one of `TRANSFORM_PARTS`, "weights", "pose", a vertex attribute, or columns."""
    times: Array
    """The (n,) times of the keys, in seconds."""
    keys: Array
    """The (n, width) values. For "cubic" they are (n, 3, width): in-tangent, value, out-tangent."""
    interpolation: str = "linear"


class EncodedClip:
    """One animation's tracks, as channels that are packed into a single array."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self.channels: list[Channel] = []
        self.browser_tracks: list[Track] = []
        """The tracks that the channels play."""
        self.kernel_track_names: list[str] = []
        """A description of each track that only the kernel can play."""

        groups: dict[tuple[Live, str | None], list[Track]] = defaultdict(list)
        for track in tracks:
            groups[track.target, _table_of(track)].append(track)
        self.baked_targets = {target for target, table in groups if table != _KEYFRAMES}
        """The targets whose other fields may have been baked into the channels."""

        for (target, table), group in groups.items():
            channels = _encode_tracks(group, table)
            if channels is None:
                self.kernel_track_names += [
                    f"{describe(target)}'s {track.field}" for track in group
                ]
            else:
                self.channels += channels
                self.browser_tracks += group

        # Each channel's layout says where its numbers lie in the buffer.
        self.buffer, self.layouts = _pack_channels(self.channels)


def _table_of(track: Track) -> str | None:
    """Return the table that a track is baked for, `_KEYFRAMES`, or None if it cannot be sent."""
    target, field = track.target, track.field
    if isinstance(target, Camera):
        return None if field in _UNSENT_CAMERA_FIELDS else "camera"
    if is_frame_track(track):
        return _KEYFRAMES
    if isinstance(target, Node) and field in (*TRANSFORM_PARTS, "morph_weights"):
        return _KEYFRAMES
    if isinstance(target, Node) and field in fields_of(Node):
        return "nodes"
    if isinstance(target, Shape):
        is_one_width = field in ("line_width", "point_size") and keys_of(track)[0].size == 1
        return "shapes" if is_one_width else None
    for target_class, table in _TABLE_BY_CLASS.items():
        if isinstance(target, target_class):
            return table
    return None


def _encode_tracks(tracks: list[Track], table: str | None) -> list[Channel] | None:
    """Return the channels for tracks of one target, or None if a browser cannot play them."""
    if table is None:
        return None
    if table == _KEYFRAMES:
        return [_keyframe_channel(track) for track in tracks]
    if table == "camera":
        return [_bake_camera(tracks)]
    if table == "geometries":
        return _bake_geometry(tracks)
    return _bake_row(tracks, table)


def _keyframe_channel(track: Track) -> Channel:
    """Return a channel with the unbaked keys of a transform, morph weights or a sequence."""
    key_count = len(track.times)
    keys = keys_of(track).reshape(key_count, -1)
    if track.interpolation == "cubic":
        tangents = tangents_of(track).reshape(key_count, 2, -1)
        keys = np.insert(tangents, 1, keys, axis=1)

    part: str | list[int]
    if is_frame_track(track):
        table, part = "nodes", [NODE.slices["shown_frame"].start]
    elif track.field in TRANSFORM_PARTS:
        table, part = "nodes", track.field
    else:
        table, part = "shapes", "weights"
    return Channel(track.target, table, part, track.times, keys, track.interpolation)


def _key_count(tracks: list[Track]) -> int:
    return sum(len(track.times) for track in tracks)


def _steps_per_interval(tracks: list[Track], max_steps: int) -> int:
    """Return into how many steps baking may cut each interval between these tracks' keyframes."""
    return min(max(_SAMPLE_BUDGET // _key_count(tracks), 1), max_steps)


def _bake_camera(tracks: list[Track]) -> Channel:
    """Return a channel of a camera's eye, target, up and fovy, which are ten numbers a key."""
    times, cameras = sample_tracks(tracks, _steps_per_interval(tracks, _MAX_CAMERA_STEPS))
    keys = np.array([(*camera.eye, *camera.target, *camera.up, camera.fovy) for camera in cameras])
    return Channel(tracks[0].target, table="camera", part="pose", times=times, keys=keys)


def _bake_row(tracks: list[Track], table: str) -> list[Channel]:
    """Return a channel of the columns that the tracks change in their target's row, if any."""
    target = tracks[0].target
    times, clones = sample_tracks(tracks, _steps_per_interval(tracks, _MAX_ROW_STEPS))
    record = TABLES[table]
    sampled_rows = np.array([record.row(clone) for clone in clones])

    changed_columns = np.flatnonzero((sampled_rows != record.row(target)).any(axis=0))
    if len(changed_columns) == 0:
        return []
    keys = sampled_rows[:, changed_columns]
    return [Channel(target, table, changed_columns.tolist(), times, keys)]


def _bake_geometry(tracks: list[Track]) -> list[Channel] | None:
    """Return a channel for each vertex attribute that the tracks change.

    The result is None if there would be too many numbers, or if the mesh's topology changes.
    """
    geometry = cast(Geometry, tracks[0].target)
    current_mesh = mesh_data_of(geometry)
    if _key_count(tracks) * current_mesh.positions.size > _MAX_NUMBERS_PER_ATTRIBUTE:
        return None

    is_cubic = any(track.interpolation == "cubic" for track in tracks)
    times, clones = sample_tracks(tracks, _CUBIC_GEOMETRY_STEPS if is_cubic else 1)
    meshes = [mesh_data_of(clone) for clone in clones]
    if not all(np.array_equal(mesh.triangles, current_mesh.triangles) for mesh in meshes):
        return None

    channels = []
    for name, attribute in _ATTRIBUTE_BY_ARRAY.items():
        current_array = getattr(current_mesh, name)
        arrays = [getattr(mesh, name) for mesh in meshes]
        if all(array is current_array for array in arrays):
            continue
        if any(np.shape(array) != np.shape(current_array) for array in arrays):
            return None

        keys = np.array(arrays)
        if name == "positions":  # Each mesh measures its positions from an origin of its own.
            keys += np.subtract([mesh.origin for mesh in meshes], current_mesh.origin)[:, None]
        keys = keys.reshape(len(times), -1)
        channels.append(Channel(geometry, "geometries", attribute, times, keys))
    return channels


def _pack_channels(channels: list[Channel]) -> tuple[Array, list[State]]:
    """Return one float32 buffer of each channel's times and then keys, and each one's layout."""
    sections: list[Array] = [np.zeros(1, np.float32)]  # A resource cannot be empty.
    layouts: list[State] = []
    start = 1
    for channel in channels:
        keys = channel.keys.astype(float)
        values = keys[:, 1] if channel.interpolation == "cubic" else keys

        # Far-off values keep their precision in float32 if they are relative to the first.
        base = None
        if channel.table != "geometries":
            is_far_off = np.abs(values[0]).max(initial=0) > _MAX_VALUE_WITHOUT_BASE
            if is_far_off:
                base = values[0].tolist()
                values -= base  # This changes `keys`, of which `values` is a view.

        sections += [channel.times.astype(np.float32), keys.astype(np.float32).ravel()]
        layouts.append({"start": start, "keys": len(keys), "width": keys.shape[-1], "base": base})
        start += len(keys) + keys.size
    return np.concatenate(sections), layouts
