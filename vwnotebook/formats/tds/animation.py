"""The conversion of the 3DS keyframer's tracks to the tracks of an Animation.

The keyframer is the section of a 3DS file that arranges its objects in a hierarchy and moves them.
"""

from collections.abc import Iterator

import numpy as np

from ... import transforms
from ...animation.track import Track
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...transforms import Array
from ..load_context import LoadContext
from ..motion import tracks_from_matrices
from .keyframer import KeyframerNode
from .meshes import TO_Y_UP
from .tracks import FRAME_RATE, frames_to_sample


def object_tracks(
    node: Node, keyframer_node: KeyframerNode, offset: Array, context: LoadContext
) -> Iterator[Track]:
    """Yield the tracks that move and hide a mesh or a group as its keyframer node says.

    `offset` is the Y-up matrix that applies before the keyframer's, such as that of the pivot.
    """
    frames = frames_to_sample(*keyframer_node.transform_tracks)
    if len(frames):
        matrices = TO_Y_UP @ keyframer_node.sample_matrices(frames) @ TO_Y_UP.T @ offset
        yield from tracks_from_matrices(node, frames / FRAME_RATE, matrices, context)

    toggle_frames = keyframer_node.hide_track.frames
    # Hiding a node here would hide its children too, so only leaves follow their hide track.
    if (toggle_frames > 0).any() and not keyframer_node.children:
        # The node starts visible, and each key toggles it. Keys before frame 0 act at frame 0.
        frames = np.append(0, np.maximum(toggle_frames, 0))
        is_visible = np.arange(len(frames)) % 2 == 0
        yield Track(node, "visible", frames / FRAME_RATE, is_visible, "step")


def light_or_camera_tracks(
    node: Node,
    keyframer_node: KeyframerNode,
    target_node: KeyframerNode | None,
    parent_matrix: Array,
) -> list[Track]:
    """Return the tracks that move a light or a camera, and aim it at its target node.

    `parent_matrix` is the Z-up world matrix of the light's or camera's parent.
    """
    position_tracks = [keyframer_node.position_track]
    if target_node:
        position_tracks.append(target_node.position_track)
    frames = frames_to_sample(*position_tracks)
    if not len(frames) or not keyframer_node.has_position_keys:
        return []

    is_camera = isinstance(node, Camera)
    positions = keyframer_node.position_track.sample_vectors(frames, default=0) @ TO_Y_UP[:3, :3].T
    keys = {"eye" if is_camera else "position": positions}
    if target_node and target_node.has_position_keys:
        world_targets = target_node.position_track.sample_vectors(frames, default=0)
        to_parent = TO_Y_UP @ np.linalg.pinv(parent_matrix)
        targets = transforms.transform_points(to_parent, world_targets)
        always_has_direction = (targets != positions).any(1).all()
        if always_has_direction and is_camera:
            keys["target"] = targets
        elif always_has_direction:
            keys["spot_direction"] = targets - positions
    return [Track(node, field, frames / FRAME_RATE, values) for field, values in keys.items()]
