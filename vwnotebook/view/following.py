"""Keeping up with a scene, and with whatever carries its camera."""

from ..drawlist.draw_list import DrawList
from ..fields import changes
from ..scene.graph import links
from ..scene.nodes.camera import Camera
from ..scene.nodes.node import Node


class Following:
    """Pass each change on to `note`. The camera need not be in the scene."""

    def __init__(self, draw_list: DrawList) -> None:
        self.draw_list = draw_list
        self._carriers: set[Node] = set()

    def note(self, change: changes.Change) -> bool:
        """Returns whether the picture may have changed."""
        in_scene, carriers = self.draw_list.note(change), self._carriers
        return in_scene or change.source in carriers or not carriers.isdisjoint(change.children)

    def follows(self, thing: object) -> bool:
        """Whether a change to it may change the picture."""
        return thing in self._carriers or self.draw_list.follows(thing)

    def carry(self, camera: Camera) -> None:
        """Follow this camera, and the groups that are now above it."""
        self._carriers = set(links.ancestors(camera))

    def updated(self, camera: Camera) -> DrawList:
        """The draw list, with all that was noted."""
        self.draw_list.update()
        self.carry(camera)
        return self.draw_list
