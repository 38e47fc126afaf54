"""What can move in a scene by itself: its animations, skins and morphs."""

from collections.abc import Mapping

import numpy as np

from ..animation.animation import Animation
from ..animation.track import Track, keys_of, long_turn_note
from ..fields.field import fields_of
from ..fields.live import Live
from ..geometry.mesh import Geometry
from ..scene.graph import links
from ..scene.nodes.group import Scene
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from .placement_tree import PlacementTree
from .tables import Table

Edits = dict[object, set[str]]
"""The names of the fields that have changed, by the object that has them."""

_POSE_FIELDS = frozenset(fields_of(Node)) - {"visible"}


class AnimatedParts:
    """The animations and the deformed shapes of a draw list, and what they depend on."""

    def __init__(self, tree: PlacementTree, tables: Mapping[str, Table]) -> None:
        self._tree = tree
        self._tables = tables
        self.animations: list[Animation] = []
        """The animations of the scene, and of the scenes inside it."""
        self.deformed_shapes: dict[Shape, None] = {}
        """The shapes that have a skin or morph weights, as an ordered set."""
        self.skin_ancestors: set[Node] = set()
        """The nodes whose moves deform a skin that has joints outside the scene.

        They are its joints, its shapes and all above those. Only the kernel can pose such a skin.
        """
        self.fading_geometries: frozenset[Live] = frozenset()
        """The geometries whose vertex colours a track makes translucent at some time."""
        self.long_turns: list[Track] = []
        """The tracks that turn by more than half a circle between two keys."""
        self._animations_and_tracks: set[Animation | Track] = set()
        self._tracks_by_animation: list[tuple[Animation, object]] = []
        self._edits: Edits = {}
        self._find_animations()
        self._find_deformed_shapes()

    def __contains__(self, source: object) -> bool:
        return source in self._animations_and_tracks

    def update(self, edits: Edits, *, has_new_structure: bool) -> None:
        """Follow edits that the tables have just been brought up to date with."""
        could_move = bool(self.animations or self.deformed_shapes)
        if self._have_tracks_changed(edits, has_new_structure):
            self._find_animations()

        is_only_posed = all(map(_is_only_pose, edits.values()))
        earlier_skin_ancestors = self.skin_ancestors
        if not is_only_posed:
            self._find_deformed_shapes()
        if could_move or self.animations or self.deformed_shapes:
            for source, names in edits.items():
                if not _is_only_pose(names) or source in earlier_skin_ancestors:
                    self._edits.setdefault(source, set()).update(names)

    def take_edits(self) -> Edits:
        """Return the edits since the last call that may outdate the curves which a browser has."""
        edits, self._edits = self._edits, {}
        return edits

    def _have_tracks_changed(self, edits: Edits, has_new_structure: bool) -> bool:
        if any(isinstance(source, Track) for source in edits):
            return True
        may_differ = has_new_structure or any(
            isinstance(source, Scene | Animation) for source in edits
        )
        return may_differ and self._list_tracks() != self._tracks_by_animation

    def _list_tracks(self) -> list[tuple[Animation, object]]:
        scenes = self._tree.scenes.values()
        animations = dict.fromkeys(animation for scene in scenes for animation in scene.animations)
        return [(animation, animation.tracks) for animation in animations]

    def _find_animations(self) -> None:
        self._tracks_by_animation = self._list_tracks()
        self.animations = [animation for animation, _ in self._tracks_by_animation]
        tracks = [track for animation in self.animations for track in animation.tracks]
        self._animations_and_tracks = {*self.animations, *tracks}
        self.long_turns = [track for track in tracks if long_turn_note(track)]
        self.fading_geometries = frozenset(track.target for track in tracks if _fades_mesh(track))

    def _find_deformed_shapes(self) -> None:
        shapes, nodes = self._tables["shapes"], self._tables["nodes"]
        deformed = shapes.objects_with("has_skin") + shapes.objects_with("has_morph_weights")
        self.deformed_shapes = dict.fromkeys(deformed)

        skins = {shape.skin for shape in self.deformed_shapes if shape.skin}
        outside = {skin for skin in skins if not all(joint in nodes for joint in skin.joints)}
        joints = [joint for skin in outside for joint in skin.joints]
        skinned = [shape for shape in self.deformed_shapes if shape.skin in outside]
        self.skin_ancestors = set(links.ancestors(*joints, *skinned))


def _is_only_pose(names: set[str]) -> bool:
    """Return whether these fields only move a node, or move an animation on in time."""
    return all(name in _POSE_FIELDS or name == "time" for name in names)


def _fades_mesh(track: Track) -> bool:
    if track.field != "colors" or not isinstance(track.target, Geometry):
        return False
    rgba = np.reshape(keys_of(track), (-1, 4))
    return bool((rgba[:, 3] < 1).any())
