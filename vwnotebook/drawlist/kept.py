"""The draw list of a large scene that no view follows, kept while only cameras change."""

from ..fields import changes
from ..geometry.mesh import Geometry
from ..scene import links
from ..scene.camera import Camera
from ..scene.node import Node
from ..scene.setting import as_scene
from .draw_list import DrawList

_FEW = 200  # placements, whose list is made again in a few milliseconds


class _Kept:
    """Only its root holds it, so that it goes when that does."""

    def __init__(self, root: Node, draw_list: DrawList) -> None:
        self.root, self.draw_list = root, draw_list
        changes.listen(self._note)

    def _note(self, change: changes.Change) -> None:
        if isinstance(change.source, Camera) and "visible" not in change.names:
            self.draw_list.note(change)
        else:
            links.keep(self.root, None)


def draw_list_of(thing: Node | Geometry) -> DrawList:
    """Of what is visible now."""
    changes.settle()
    with changes.lock:
        if isinstance(thing, Node) and (kept := links.kept(thing)):
            draw_list: DrawList = kept.draw_list
            draw_list.update()
            return draw_list
        draw_list = DrawList(as_scene(thing), with_hidden=False)
        if isinstance(thing, Node) and draw_list.tree.count > _FEW:
            links.keep(thing, _Kept(thing, draw_list))
        return draw_list
