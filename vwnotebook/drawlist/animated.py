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


class AnimationTracker:
    """The animations and the deformed shapes of a draw list, and what they depend on."""

    def __init__(self, tree: PlacementTree, tables: Mapping[str, Table]) -> None:
        self._tree = tree
        self._tables = tables
        self.animations: list[Animation] = []
        """The animations of the scene, and of the scenes inside it."""
        self.deformed_shapes: dict[Shape, None] = {}
        """The shapes that have a skin, morph weights or a track of those, as an ordered set."""
        self.skin_ancestors: set[Node] = set()
        """The nodes whose moves deform a skin that has joints outside the scene.

        They are its joints, its shapes and their ancestors. The browser is not sent those joints,
        so only Python can pose such a skin.
        """
        self.fading_geometries: frozenset[Live] = frozenset()
        """The geometries whose vertex colours a track makes translucent at some time."""
        self.targets: set[Live] = set()
        """The objects that the tracks drive."""
        self.long_turns: list[Track] = []
        """The tracks that turn by more than half a circle between two keys."""
        self._morph_targets: list[Live] = []
        self._animations_and_tracks: set[Animation | Track] = set()
        self._tracks_by_animation: list[tuple[Animation, object]] = []
        self._untaken_edits: Edits = {}
        self._refresh_animations()
        self._refresh_deformed_shapes()

    def __contains__(self, source: object) -> bool:
        """Return whether an object is one of the scene's animations or tracks."""
        return source in self._animations_and_tracks

    def update(self, edits: Edits, *, has_new_structure: bool) -> None:
        """Update the attributes after edits, and queue those that `take_edits` should return.

        The tables must be up to date. `has_new_structure` says that a group's children changed.
        """
        was_animated = bool(self.animations or self.deformed_shapes)
        if self._have_tracks_changed(edits, has_new_structure):
            self._refresh_animations()

        is_only_posed = all(map(_is_only_pose_or_time, edits.values()))
        earlier_skin_ancestors = self.skin_ancestors
        if not is_only_posed:
            self._refresh_deformed_shapes()
        if was_animated or self.animations or self.deformed_shapes:
            for source, names in edits.items():
                if not _is_only_pose_or_time(names) or source in earlier_skin_ancestors:
                    self._untaken_edits.setdefault(source, set()).update(names)

    def take_edits(self) -> Edits:
        """Return and clear the queued edits, which may outdate the animations sent to a browser."""
        edits, self._untaken_edits = self._untaken_edits, {}
        return edits

    def _have_tracks_changed(self, edits: Edits, has_new_structure: bool) -> bool:
        if any(isinstance(source, Track) for source in edits):
            return True
        may_differ = has_new_structure or any(
            isinstance(source, Scene | Animation) for source in edits
        )
        return may_differ and self._list_tracks() != self._tracks_by_animation

    def _list_tracks(self) -> list[tuple[Animation, object]]:
        """Return each distinct animation of the scenes, paired with its present tracks."""
        scenes = self._tree.scenes.values()
        animations = dict.fromkeys(animation for scene in scenes for animation in scene.animations)
        return [(animation, animation.tracks) for animation in animations]

    def _refresh_animations(self) -> None:
        """List the scenes' animations again, and all that follows from their tracks."""
        self._tracks_by_animation = self._list_tracks()
        self.animations = [animation for animation, _ in self._tracks_by_animation]
        tracks = [track for animation in self.animations for track in animation.tracks]
        self._animations_and_tracks = {*self.animations, *tracks}
        self.targets = {track.target for track in tracks}
        self._morph_targets = [track.target for track in tracks if track.field == "morph_weights"]
        self.long_turns = [track for track in tracks if long_turn_note(track)]
        self.fading_geometries = frozenset(track.target for track in tracks if _fades_mesh(track))

    def _refresh_deformed_shapes(self) -> None:
        """Set `deformed_shapes` and `skin_ancestors` from the tables."""
        shapes, nodes = self._tables["shapes"], self._tables["nodes"]
        deformed = shapes.objects_with("has_skin") + shapes.objects_with("has_morph_weights")
        deformed += [target for target in self._morph_targets if target in shapes]
        self.deformed_shapes = dict.fromkeys(deformed)

        skins = {shape.skin for shape in self.deformed_shapes if shape.skin}
        outside_skins = {skin for skin in skins if not all(joint in nodes for joint in skin.joints)}
        joints = [joint for skin in outside_skins for joint in skin.joints]
        skinned = [shape for shape in self.deformed_shapes if shape.skin in outside_skins]
        self.skin_ancestors = set(links.ancestors(*joints, *skinned))


def _is_only_pose_or_time(names: set[str]) -> bool:
    """Return whether these fields only move a node, or move an animation on in time."""
    return all(name in _POSE_FIELDS or name == "time" for name in names)


def _fades_mesh(track: Track) -> bool:
    """Return whether a track gives a geometry's vertex colours an alpha below 1 at some key."""
    if track.field != "colors" or not isinstance(track.target, Geometry):
        return False
    rgba = np.reshape(keys_of(track), (-1, 4))
    return bool((rgba[:, 3] < 1).any())
