"""Tracking the changes to a scene, and to the groups that carry its camera."""

from ..drawlist.draw_list import DrawList
from ..fields import changes
from ..scene.graph import links
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node


class SceneTracker:
    """A tracker that says which changes affect a picture, and keeps its draw list up to date.

    Its owner must pass every change on to it. The camera need not be in the scene.
    """

    def __init__(self, draw_list: DrawList) -> None:
        self.draw_list = draw_list
        self._camera_ancestors: set[Node] = set()  # The camera itself is among them.

    def record_change(self, change: changes.Change) -> bool:
        """Record a change, and return whether the picture may have changed."""
        affects_scene = self.draw_list.record_change(change)
        ancestors = self._camera_ancestors
        return (
            affects_scene or change.source in ancestors or not ancestors.isdisjoint(change.children)
        )

    def is_tracking(self, source: object) -> bool:
        """Return whether a change to this object may change the picture."""
        return source in self._camera_ancestors or self.draw_list.follows(source)

    def track_camera(self, camera: Camera) -> None:
        """Track this camera, and the groups that are now above it."""
        self._camera_ancestors = set(links.ancestors(camera))

    def updated_draw_list(self, camera: Camera) -> DrawList:
        """Apply the recorded changes to the draw list, and return it."""
        self.draw_list.update()
        self.track_camera(camera)
        return self.draw_list
