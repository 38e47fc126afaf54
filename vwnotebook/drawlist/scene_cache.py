"""The draw list of a large scene that no view follows, kept while only cameras change."""

from ..fields import changes
from ..scene.graph import links
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from .draw_list import DrawList

_FEW = 200  # placements, whose list is made again in a few milliseconds


class _Kept:
    """Only its scene holds it, so that it goes when that does."""

    def __init__(self, draw_list: DrawList) -> None:
        self.draw_list = draw_list
        changes.listen(self._note)

    def _note(self, change: changes.Change) -> None:
        if isinstance(change.source, Camera) and "visible" not in change.names:
            self.draw_list.note(change)
        else:  # any change at all, since one to a hidden node or a `HELD` one may matter too
            links.keep(self.draw_list.scene, None)


def draw_list_of(scene: Scene) -> DrawList:
    """Of what is visible now."""
    changes.settle()
    with changes.lock:
        if kept := links.kept(scene):
            draw_list: DrawList = kept.draw_list
            draw_list.update()
            return draw_list
        draw_list = DrawList(scene, with_hidden=False)
        if draw_list.tree.count > _FEW:
            links.keep(scene, _Kept(draw_list))
        return draw_list
