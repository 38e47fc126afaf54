"""Writing a scene as glTF's nodes.

A placement is one occurrence of a node in the scene. glTF's nodes form a tree, so a node that
several groups share is written once for each placement.
"""

import functools
from collections import defaultdict
from typing import cast

import numpy as np

from ....animation.rest_pose import assigned_quietly, at_rest
from ....drawlist.draw_list import DrawList
from ....drawlist.snapshot import SceneSnapshot
from ....fields.live import Live
from ....geometry.bounding_volumes import bounds
from ....scene.nodes.camera import Camera
from ....scene.nodes.group import Scene
from ....scene.nodes.light import Light
from ....scene.nodes.node import Node
from ....scene.nodes.shape import Shape, variant_fields
from ....transforms import Array
from ...export.save_context import SaveContext
from ...export.snapshots import draw_list_at_rest
from ...export.trs import TRS, trs_chain
from ..container import JsonObject
from ..pointers import VISIBILITY_EXTENSION
from .animation import WrittenPlacement, add_animation, far_offsets
from .builder import GltfBuilder
from .capabilities import CAPABILITIES
from .lights_cameras import add_camera, add_light
from .shapes import ShapeWriter


def write(scene: Scene, context: SaveContext) -> bytes:
    """Return the scene as a GLB or glTF file, whichever the suffix of the context's path says."""
    # What is hidden stays out of the file, unless an animation shows it.
    tracks = [
        track
        for animation in DrawList(scene, with_hidden=True).animations
        for track in animation.tracks
        if track.field == "visible" and track.values.any()
    ]
    with at_rest(tracks):
        visibility_at_rest = {
            track.target: bool(cast(Node, track.target).visible) for track in tracks
        }

    if scene.variant is not None:
        context.note("glTF does not say which variant is shown, so it opens with the default.")
    with (
        assigned_quietly(variant_fields(scene.shapes(), None)),
        assigned_quietly({node: {"visible": True} for node in visibility_at_rest}),
        draw_list_at_rest(
            scene, context, with_hidden=False, except_fields=["visible"]
        ) as draw_list,
    ):
        snapshot = SceneSnapshot(draw_list)
        context.note_missing_features(snapshot, CAPABILITIES)
        builder = GltfBuilder(context)
        _SceneWriter(builder, snapshot, visibility_at_rest).add_scene()
        return builder.encode()


class _SceneWriter:
    """A writer of one scene's nodes, and of the skins and animations that refer to them."""

    def __init__(
        self, builder: GltfBuilder, snapshot: SceneSnapshot, visibility_at_rest: dict[Live, bool]
    ) -> None:
        self._builder = builder
        self._visibility_at_rest = visibility_at_rest
        self._context = builder.context
        self._scene = snapshot.scene
        self._placements = snapshot.placements
        self._animations = snapshot.animations

        # A mesh can have the keys of only one track. The first animation that is playing wins.
        by_priority = sorted(self._animations, key=lambda animation: not animation.playing)
        self._tracks = [track for animation in reversed(by_priority) for track in animation.tracks]
        for track in self._tracks:
            builder.animated_fields[track.target].add(track.field)
        self._shapes = ShapeWriter(builder, snapshot, self._tracks)
        self._far_offsets = far_offsets(self._tracks)
        self._written: dict[Live, list[WrittenPlacement]] = defaultdict(list)
        """The placements that have been written so far, for each node and for each geometry."""

    def add_scene(self) -> None:
        """Add the scene to the file, with its nodes, skins and animations."""
        root_nodes = self._add_nodes()
        self._shapes.add_skins(self._written)

        if sum(animation.playing for animation in self._animations) > 1:
            self._context.note("glTF plays one clip at a time; several were playing here.")
        for animation in self._animations:
            add_animation(self._builder, animation, self._written)

        entry: JsonObject = {"nodes": root_nodes} if root_nodes else {}
        entry["name"] = self._scene.name
        self._builder.document["scene"] = self._builder.add("scenes", entry)

    def _add_nodes(self) -> list[int]:
        """Add the nodes of every placement, and return those that have no parent."""
        root_nodes = []
        inner_nodes: dict[int, int] = {}  # These are the nodes that take each placement's children.
        for index, parent in enumerate(self._placements.parents):
            is_scene = parent < 0
            if is_scene and not self._needs_root_node():
                continue
            top_node, inner_nodes[index] = self._add_placement(index)
            if parent in inner_nodes:
                self._builder.node(inner_nodes[parent]).setdefault("children", []).append(top_node)
            else:
                root_nodes.append(top_node)
        return root_nodes

    def _needs_root_node(self) -> bool:
        """Return whether the scene needs a node, for its transform or as the root of joints."""
        is_transformed = bool((self._scene.local_matrix != np.eye(4)).any())
        is_animated = any(track.target is self._scene for track in self._tracks)
        has_skins = any(shape.skin for _, shape in self._placements.of_type(Shape))
        return is_transformed or is_animated or has_skins

    def _add_placement(self, index: int) -> tuple[int, int]:
        """Add a placement. Return its topmost node, and the node that takes its children."""
        builder, node = self._builder, self._placements.nodes[index]
        top_node, written = self._add_transform(node)

        if isinstance(node, Shape):
            written = self._shapes.add(index, occurrence=len(self._written[node]), written=written)
            self._written[node.geometry].append(written)
        elif isinstance(node, Camera):
            builder.node(written.inner_node)["camera"] = add_camera(builder, node)
        elif isinstance(node, Light) and node.on:
            world_to_light = np.linalg.pinv(self._placements.node_matrices[index])
            center = (world_to_light @ (*self._scene_center, 1))[:3]
            builder.add_child(written.inner_node, add_light(builder, node, center))

        self._written[node].append(written)
        return top_node, written.inner_node

    def _add_transform(self, node: Node) -> tuple[int, WrittenPlacement]:
        """Add the chain of glTF nodes that holds a node's matrix.

        Return the index of the topmost, and a record of those that animation channels target.
        """
        builder = self._builder
        outer_entry, *shear_entries = map(_trs_properties, trs_chain(node))
        outer_entry["name"] = node.name
        if "visible" in builder.animated_fields[node]:
            visibility = {"visible": self._visibility_at_rest.get(node, True)}
            builder.add_extension(outer_entry, VISIBILITY_EXTENSION, visibility)

        offset = self._far_offsets.get(node, np.zeros(3))
        if offset.any():
            top_node = builder.add("nodes", {"name": node.name, "translation": offset})
            outer_entry["translation"] = outer_entry.get("translation", 0) - offset
            outer_node = builder.add_child(top_node, outer_entry)
        else:
            top_node = outer_node = builder.add("nodes", outer_entry)

        inner_node = outer_node
        for entry in shear_entries:
            inner_node = builder.add_child(inner_node, entry | {"name": "shear"})
        return top_node, WrittenPlacement(outer_node, inner_node, offset)

    @functools.cached_property
    def _scene_center(self) -> Array:
        """The middle of the scene's bounding box, in world space."""
        box = bounds(self._placements.volumes)
        return np.zeros(3) if box is None else np.asarray(box.mean(0))


def _trs_properties(transform: TRS) -> JsonObject:
    """Return a node's translation, rotation and scale properties, without any identity ones."""
    return {
        name: value
        for name, value, identity in zip(TRS._fields, transform, TRS())
        if (value != identity).any()
    }
