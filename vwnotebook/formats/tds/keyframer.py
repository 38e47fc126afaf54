"""The 3DS keyframer's hierarchy."""

from dataclasses import dataclass, field

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..load_context import LoadContext
from .chunks import Chunk, Id
from .tracks import Keys, moments

_NODES = range(Id.OBJECT_NODE, Id.SPOT_NODE + 1)
_TRACKS = {Id.POSITION_TRACK: 3, Id.ROTATION_TRACK: 4, Id.SCALE_TRACK: 3, Id.HIDE_TRACK: 0}


@dataclass(eq=False)
class KeyNode:
    """One node of the keyframer, in the file's Z-up axes."""

    kind: int
    object_name: str
    instance_name: str
    pivot: tuple[float, ...]
    positions: Keys
    turns: Keys
    scales: Keys
    hidings: Keys
    """Each hides it, or shows it again."""
    children: list["KeyNode"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.has_position = len(self.positions.frames) > 0
        self.has_tracks = any(len(k.frames) for k in (self.positions, self.turns, self.scales))
        with np.errstate(over="ignore", invalid="ignore"):  # fields refuse what overflows
            self.matrix: Array = self.matrices(np.zeros(1))[0]

    def matrices(self, frames: Array) -> Array:
        """Its matrix at each frame."""
        result = np.tile(np.eye(4), (len(frames), 1, 1))
        result[:, :3, :3] = self.turns.turns(frames) * self.scales.spline(frames, 1)[:, None]
        result[:, :3, 3] = self.positions.spline(frames, 0)
        return result


def read_keyframer(chunk: Chunk, context: LoadContext) -> list[KeyNode]:
    """The nodes at the top of the hierarchy."""
    by_id: dict[int, KeyNode] = {}
    links: list[tuple[KeyNode, int]] = []
    numbered = (child for child in chunk if child.id in (Id.AMBIENT_NODE, *_NODES))
    for number, node in enumerate(numbered):
        parts = node.children()
        if node.id not in _NODES or Id.NODE_HEADER not in parts:
            continue
        name, (_, _, parent) = parts[Id.NODE_HEADER].text(), parts[Id.NODE_HEADER].values("3H")
        tracks = [Keys.read(parts.get(id), width) for id, width in _TRACKS.items()]
        if not all((np.diff(track.frames) >= 0).all() for track in tracks):
            context.note(f"The keys of {excerpt(name)} are out of order, so it stands still.")
            tracks = [Keys(*(table[:1] for table in track)) for track in tracks]
        if any(
            id in range(0xB023, 0xB029) and part.values("H8xI")[1] > 1 for id, part in parts.items()
        ):
            context.note(
                "Of the keyframer's tracks, those of lenses, colours and morphs are not played."
            )
        context.work(200 * len(moments(*tracks[:3])), context.path, "the keyframer")
        instance = parts[Id.INSTANCE_NAME].text() if Id.INSTANCE_NAME in parts else ""
        pivot = parts[Id.PIVOT].values("3f") if Id.PIVOT in parts else (0, 0, 0)
        positions, turns, scales, hidings = tracks
        key_node = KeyNode(node.id, name, instance, pivot, positions, turns, scales, hidings)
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
