"""The node hierarchy in the keyframer section of a 3DS file, which places and moves its objects."""

from dataclasses import dataclass, field

import numpy as np

from ...transforms import Array
from ..errors import excerpt
from ..load_context import LoadContext
from .chunks import Chunk, ChunkId
from .tracks import ROTATION_WIDTH, KeyframeTrack, frames_to_sample, read_key_count

_NODE_CHUNKS = range(ChunkId.AMBIENT_NODE, ChunkId.SPOTLIGHT_NODE + 1)
# For each track that is played, this has the number of floats in a key.
_TRACK_WIDTHS = {
    ChunkId.POSITION_TRACK: 3,
    ChunkId.ROTATION_TRACK: ROTATION_WIDTH,
    ChunkId.SCALE_TRACK: 3,
    ChunkId.HIDE_TRACK: 0,
}
_UNSUPPORTED_TRACKS = range(ChunkId.FOV_TRACK, ChunkId.FALLOFF_TRACK + 1)
_NO_PARENT = 0xFFFF
_WORK_PER_SAMPLE = 200
"""The cost of evaluating one node's matrix at one frame, in the unit of
`LoadContext.count_toward_work_limit`: the work of parsing one byte."""


@dataclass(eq=False)
class KeyframerNode:
    """A node of the keyframer, which places a named object. It uses the file's Z-up axes."""

    chunk_id: int
    """The kind of node, such as `ChunkId.OBJECT_NODE`."""
    object_name: str
    """The name of the mesh, light or camera that the node places."""
    instance_name: str
    """A name that tells apart the nodes that place one object, or "" if there is none."""
    pivot: tuple[float, ...]
    """The point, in the object's local space, about which it rotates and scales."""
    position_track: KeyframeTrack
    rotation_track: KeyframeTrack
    scale_track: KeyframeTrack
    hide_track: KeyframeTrack
    """Each key of this track hides the object, or shows it again."""
    children: list["KeyframerNode"] = field(default_factory=list)
    matrix: Array = field(init=False)
    """The node's local matrix at frame 0."""

    def __post_init__(self) -> None:
        # NumPy need not warn of overflow, since the fields refuse values that are not finite.
        with np.errstate(over="ignore", invalid="ignore"):
            self.matrix = self.sample_matrices(np.zeros(1))[0]

    @property
    def transform_tracks(self) -> tuple[KeyframeTrack, ...]:
        """The position, rotation and scale tracks."""
        return self.position_track, self.rotation_track, self.scale_track

    @property
    def has_position_keys(self) -> bool:
        """Whether the position track has any key."""
        return len(self.position_track.frames) > 0

    @property
    def has_transform_keys(self) -> bool:
        """Whether the position, rotation or scale track has any key."""
        return any(len(track.frames) for track in self.transform_tracks)

    def sample_matrices(self, frames: Array) -> Array:
        """Return the node's local matrix at each frame, as (frames, 4, 4)."""
        rotations = self.rotation_track.sample_rotations(frames)
        scales = self.scale_track.sample_vectors(frames, default=1)
        matrices = np.tile(np.eye(4), (len(frames), 1, 1))
        matrices[:, :3, :3] = rotations * scales[:, None]
        matrices[:, :3, 3] = self.position_track.sample_vectors(frames, default=0)
        return matrices


def read_keyframer(section: Chunk, context: LoadContext) -> list[KeyframerNode]:
    """Read the keyframer section, and return the root nodes of its hierarchy."""
    nodes_by_id: dict[int, KeyframerNode] = {}
    parent_ids: dict[KeyframerNode, int] = {}
    node_chunks = (chunk for chunk in section if chunk.id in _NODE_CHUNKS)
    for index, chunk in enumerate(node_chunks):
        children = chunk.children_by_id()
        if chunk.id == ChunkId.AMBIENT_NODE or ChunkId.NODE_HEADER not in children:
            continue
        node, parent_id = _read_node(chunk.id, children, context)
        # Without a NODE_ID, a node's id is its position in the section.
        id_chunk = children.get(ChunkId.NODE_ID)
        nodes_by_id.setdefault(id_chunk.read_uint16() if id_chunk else index, node)
        parent_ids[node] = parent_id

    roots = []
    for node, parent_id in parent_ids.items():
        parent = None if parent_id == _NO_PARENT else nodes_by_id.get(parent_id)
        if parent is None or parent is node:
            roots.append(node)
        else:
            parent.children.append(node)
    if _count_nodes(roots) < len(parent_ids):
        raise section.error("a node is its own ancestor")
    return roots


def _count_nodes(roots: list[KeyframerNode]) -> int:
    """Count the roots and their descendants. Nodes in a cycle are not reached."""
    count = 0
    stack = list(roots)
    while stack:
        node = stack.pop()
        stack += node.children
        count += 1
    return count


def _read_node(
    chunk_id: int, children: dict[int, Chunk], context: LoadContext
) -> tuple[KeyframerNode, int]:
    """Read a node from its chunk's children. Return it, and the id of its parent."""
    header = children[ChunkId.NODE_HEADER]
    name = header.read_string()
    _flags, _more_flags, parent_id = header.read_integers("3H")

    position, rotation, scale, hide = _read_tracks(name, children, context)
    sample_count = len(frames_to_sample(position, rotation, scale))
    context.count_toward_work_limit(_WORK_PER_SAMPLE * sample_count, context.path, "the keyframer")

    name_chunk = children.get(ChunkId.INSTANCE_NAME)
    instance_name = name_chunk.read_string() if name_chunk else ""
    pivot_chunk = children.get(ChunkId.PIVOT)
    pivot = pivot_chunk.read_floats(3) if pivot_chunk else (0, 0, 0)
    node = KeyframerNode(chunk_id, name, instance_name, pivot, position, rotation, scale, hide)
    return node, parent_id


def _read_tracks(
    name: str, children: dict[int, Chunk], context: LoadContext
) -> list[KeyframeTrack]:
    """Return a node's position, rotation, scale and hide tracks, and note what cannot play."""
    tracks = [
        KeyframeTrack.read(children.get(chunk_id), width)
        for chunk_id, width in _TRACK_WIDTHS.items()
    ]
    if not all((np.diff(track.frames) >= 0).all() for track in tracks):
        context.note(f"The keys of {excerpt(name)} are out of order, so it stands still.")
        tracks = [track.first_key_only() for track in tracks]

    unsupported = (chunk for chunk in children.values() if chunk.id in _UNSUPPORTED_TRACKS)
    if any(read_key_count(chunk) > 1 for chunk in unsupported):
        context.note(
            "Of the keyframer's tracks, those of lenses, colours and morphs are not played."
        )
    return tracks
