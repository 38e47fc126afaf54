"""The 3DS keyframer's hierarchy, at frame 0."""

import math
from dataclasses import dataclass, field

import numpy as np

from ... import transforms
from ...transforms import Array
from ..reading import Reading
from .chunks import Chunk, Id

_NODES = range(Id.OBJECT_NODE, Id.SPOT_NODE + 1)


@dataclass(eq=False)
class KeyNode:
    """One node of the keyframer, in the file's Z-up axes."""

    kind: int
    object_name: str
    instance_name: str
    matrix: Array
    pivot: tuple[float, ...]
    has_position: bool
    has_tracks: bool
    children: list["KeyNode"] = field(default_factory=list)


def read_keyframer(chunk: Chunk, reading: Reading) -> list[KeyNode]:
    """The nodes at the top of the hierarchy."""
    by_id: dict[int, KeyNode] = {}
    links: list[tuple[KeyNode, int]] = []
    numbered = (child for child in chunk if child.id in (Id.AMBIENT_NODE, *_NODES))
    for number, node in enumerate(numbered):
        parts = node.children()
        if node.id not in _NODES or Id.NODE_HEADER not in parts:
            continue
        name, (_, _, parent) = parts[Id.NODE_HEADER].text(), parts[Id.NODE_HEADER].values("3H")
        positions = _keys(parts.get(Id.POSITION_TRACK), 3, reading)
        turns = _keys(parts.get(Id.ROTATION_TRACK), 4, reading)
        scales = _keys(parts.get(Id.SCALE_TRACK), 3, reading)
        matrix = transforms.translation(*_at_start(positions, 0)) @ _turn(turns)
        matrix = matrix @ transforms.scale(*_at_start(scales, 1))
        has_tracks = len(positions) + len(turns) + len(scales) > 0
        instance = parts[Id.INSTANCE_NAME].text() if Id.INSTANCE_NAME in parts else ""
        pivot = parts[Id.PIVOT].values("3f") if Id.PIVOT in parts else (0, 0, 0)
        key_node = KeyNode(node.id, name, instance, matrix, pivot, len(positions) > 0, has_tracks)
        by_id.setdefault(
            parts[Id.NODE_ID].values("H")[0] if Id.NODE_ID in parts else number, key_node
        )
        links.append((key_node, parent))

    top: list[KeyNode] = []
    for key_node, parent in links:
        above = by_id.get(parent) if parent != 0xFFFF else None
        (above.children if above and above is not key_node else top).append(key_node)
    reached = list(top)
    for key_node in reached:
        reached += key_node.children
    if len(reached) < len(links):
        raise chunk.fail("a node is its own ancestor")
    return top


def _keys(track: Chunk | None, width: int, reading: Reading) -> Array:
    """A row for each key: its frame, then its values."""
    keys = []
    for _ in range(track.values("H8xI")[1] if track else 0):
        assert track is not None
        frame, flags = track.values("iH")
        keys.append((frame, *track.values(f"{4 * (flags & 31).bit_count()}x{width}f")))
    if len(keys) > 1:
        reading.note("The keyframer's animation is not played; this is frame 0.")
    return np.array(keys).reshape(-1, width + 1)


def _at_start(keys: Array, default: float) -> list[float]:
    if not len(keys):
        return [default] * 3
    return [float(np.interp(0, keys[:, 0], column)) for column in keys.T[1:]]


def _turn(keys: Array) -> Array:
    """Each rotation key turns on from the one before, and clockwise."""
    matrix, previous = np.eye(4), None
    for frame, angle, *axis in keys.tolist():
        if previous is not None and frame > 0:
            angle *= max(-previous, 0) / max(frame - previous, 1)
        if any(axis):
            matrix = transforms.rotation(-math.degrees(angle), axis) @ matrix
        if frame >= 0:
            break
        previous = frame
    return matrix
