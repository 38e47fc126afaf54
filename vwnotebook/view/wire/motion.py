"""The state with which a browser animates a scene by itself: clips, skins and morph targets.

A clip is an encoded Animation, and a rig is a shape's morph targets and skin. A resource is an
array that is sent separately, and is referred to by its row in the draw list's table of those.
"""

import numpy as np

from ... import quaternions
from ...animation.animation import Animation
from ...animation.track import Track
from ...drawlist.animated import Edits
from ...drawlist.draw_list import DrawList
from ...geometry.mesh import mesh_data_of
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node, decomposition_of
from ...scene.nodes.shape import Shape
from ...scene.nodes.skin import influences
from ...scene.nodes.skinning import joint_matrices, skin_mismatch_note
from ...transforms import Array
from ..object_ids import id_of
from .array_cache import ArrayCache
from .channels import TRANSFORM_PARTS, Channel, EncodedClip
from .protocol import State

_Rig = dict[str, object]
"""A rig under the keys that are sent, before each array is replaced by its resource's row."""


class MotionWire:
    """Encodes the animations and deformed shapes of one draw list."""

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._is_first_update = True
        self._camera: Camera | None = None
        self._clips: dict[Animation, EncodedClip] = {}
        self._rig_arrays = ArrayCache()
        self._animated_nodes: dict[int, Node] = {}
        """The nodes whose translation, rotation or scaling is animated, by row."""

    @property
    def kernel_track_names(self) -> list[str]:
        """A description of each track of a playing animation that only the kernel can play."""
        names = []
        for animation, clip in self._clips.items():
            if animation.playing:
                names += clip.kernel_track_names
        return names

    def changed_state(self, camera: Camera | None) -> State:
        """Return the state that may have changed since the last call.

        Call it before the draw list's resources are read, since it adds to them.
        """
        state: State = {}
        edits = self._draw_list.animated.take_edits()
        if edits or self._is_first_update or camera is not self._camera:
            self._is_first_update = False
            self._camera = camera
            state = self._encode_clips_and_rigs(edits)
        # A browser needs the whole decomposed transform, since a channel may replace only a part.
        state["_parts"] = {
            row: _decomposed_transform(node) for row, node in self._animated_nodes.items()
        }
        return state

    def _encode_clips_and_rigs(self, edits: Edits) -> State:
        """Bring the clips and rigs up to date, hold their arrays as resources, and encode them."""
        draw_list = self._draw_list
        self._clips = {
            animation: self._updated_clip(animation, edits) for animation in draw_list.animations
        }
        rigs = {shape: self._build_rig(shape) for shape in draw_list.animated.deformed_shapes}

        clip_buffers = [clip.buffer for clip in self._clips.values()]
        rig_arrays = self._rig_arrays.evict_unused()
        draw_list.hold_resources("motion", [*clip_buffers, *rig_arrays])

        self._animated_nodes = self._find_animated_nodes()
        return {
            "_rigs": {
                self._find_row("shapes", shape): self._encode_rig(rig)
                for shape, rig in rigs.items()
            },
            "_clips": [
                self._encode_clip(animation, clip) for animation, clip in self._clips.items()
            ],
        }

    def _find_row(self, table: str, source: object) -> int | None:
        """Return an object's row in one of the draw list's tables, or None if it has none."""
        return self._draw_list.tables[table].find([source])[0]

    def _updated_clip(self, animation: Animation, edits: Edits) -> EncodedClip:
        """Return an animation's clip, which is encoded again only if the edits outdate it."""
        clip = self._clips.get(animation)
        if clip is None or _is_outdated(clip, animation, edits):
            return EncodedClip(tracks_to_send(animation, self._draw_list, self._camera))
        return clip

    def _find_animated_nodes(self) -> dict[int, Node]:
        """Return the nodes whose translation, rotation or scaling is animated, by row."""
        nodes = {}
        for clip in self._clips.values():
            for channel in clip.channels:
                if channel.part in TRANSFORM_PARTS and isinstance(channel.target, Node):
                    row = self._find_row("nodes", channel.target)
                    if row is not None:
                        nodes[row] = channel.target
        return nodes

    def _encode_clip(self, animation: Animation, clip: EncodedClip) -> State:
        """Return a clip's state, with only the channels whose targets the view has."""
        channels = []
        for channel, layout in zip(clip.channels, clip.layouts):
            row = self._target_row(channel)
            if row is not None:
                channel_state = {
                    **layout,
                    "table": channel.table,
                    "part": channel.part,
                    "interpolation": channel.interpolation,
                    "row": row,
                }
                channels.append(channel_state)
        return {
            "id": id_of(animation),
            "numbers": self._find_row("resources", clip.buffer),
            "channels": channels,
            "triggers": self._draw_list.tables["nodes"].find(animation.triggers),
        }

    def _target_row(self, channel: Channel) -> int | None:
        """Return the row that a channel writes to, or None. The view's own camera is row 0."""
        if channel.table == "camera":
            return 0 if channel.target is self._camera else None
        return self._find_row(channel.table, channel.target)

    def _build_rig(self, shape: Shape) -> _Rig:
        """Return a shape's morph targets and weights, and its skin if it has one that fits."""
        mesh, skin = shape.geometry.mesh, shape.skin
        mesh_data = mesh_data_of(shape.geometry)
        source_vertices = mesh_data.source_vertices
        rig: _Rig = {
            "morphs": self._convert_rig_array(mesh.morphs, source_vertices, vertex_axis=1),
            "morphNormals": self._convert_rig_array(
                mesh.morph_normals, source_vertices, vertex_axis=1
            ),
            "weights": shape.morph_weights,
            "joints": [],
            "fixed": None,  # the joints' matrices, if the kernel has to compute them
        }
        if skin is None or skin_mismatch_note(shape):
            return rig

        joint_rows = self._draw_list.tables["nodes"].find(skin.joints)
        rig["joints"] = joint_rows
        if None in joint_rows:  # The browser cannot pose joints that the view does not have.
            rig["fixed"] = joint_matrices(shape, mesh_data).ravel().tolist()

        # "shares" are the joints' weights for each vertex, and "binds" the inverse bind matrices.
        joint_indices, joint_weights = influences(skin)
        rig["indices"] = self._convert_rig_array(joint_indices, source_vertices)
        rig["shares"] = self._convert_rig_array(joint_weights, source_vertices)
        rig["binds"] = self._convert_rig_array(skin.inverse_bind_matrices)
        return rig

    def _convert_rig_array(
        self, array: Array | None, source_vertices: Array | None = None, vertex_axis: int = 0
    ) -> Array | None:
        """Return an array as a browser needs it, with float32 for float64, or None if it is empty.

        `source_vertices` gives the Mesh's vertex for each vertex that is drawn. If it is given, the
        array is indexed by it along `vertex_axis`.
        """
        if array is None or array.size == 0:
            return None

        def convert() -> Array:
            converted = (
                array if source_vertices is None else array.take(source_vertices, vertex_axis)
            )
            return converted.astype(np.float32) if converted.dtype == float else converted

        return self._rig_arrays.get((array, source_vertices), convert)

    def _encode_rig(self, rig: _Rig) -> State:
        """Return a rig with each array replaced by its row among the resources."""
        return {
            key: self._find_row("resources", value) if isinstance(value, np.ndarray) else value
            for key, value in rig.items()
        }


def tracks_to_send(animation: Animation, draw_list: DrawList, camera: Camera | None) -> list[Track]:
    """Return the tracks of an animation that a browser is allowed to have.

    Keyframes can give away a hidden object, and those of a mesh's positions are the mesh itself.
    So a draw list without hidden nodes sends only the tracks of what it has, of its scenes and of
    its camera.
    """
    if draw_list.with_hidden:
        return list(animation.tracks)

    def is_in_view(target: object) -> bool:
        if isinstance(target, Camera):
            return target is camera
        return draw_list.follows(target)

    return [track for track in animation.tracks if is_in_view(track.target)]


def _is_outdated(clip: EncodedClip, animation: Animation, edits: Edits) -> bool:
    """Return whether the edits change a track, or another field that was baked into the clip."""
    if "tracks" in edits.get(animation, ()) or not edits.keys().isdisjoint(animation.tracks):
        return True
    for target in clip.baked_targets & edits.keys():
        animated_fields = {track.field for track in animation.tracks if track.target is target}
        if not edits[target] <= animated_fields:
            return True
    return False


def _decomposed_transform(node: Node) -> list[float]:
    """Return a node's translation, quaternion and scaling, then the three numbers of its shear."""
    translation, rotation, scaling, shear = decomposition_of(node)
    return [
        *translation,
        *quaternions.from_euler(rotation).tolist(),
        *scaling,
        *shear[np.triu_indices(3, k=1)].tolist(),
    ]
