"""The draw list of a large scene that no view follows, cached while only cameras change."""

from ..fields import changes
from ..fields.live import cache_of
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from .draw_list import DrawList

_MIN_CACHED_PLACEMENTS = 200  # a smaller draw list is built again in a few milliseconds
_CACHE_NAME = "draw list"


class _CachedDrawList:
    """A draw list that only its scene's cache holds, and that leaves it when anything changes."""

    def __init__(self, draw_list: DrawList) -> None:
        self.draw_list = draw_list
        changes.listen(self._note)

    def _note(self, change: changes.Change) -> None:
        if isinstance(change.source, Camera) and "visible" not in change.names:
            self.draw_list.record_change(change)
        else:  # A change to a hidden node, or one that is not yet announced, may matter too.
            cache_of(self.draw_list.scene).discard(_CACHE_NAME)


def draw_list_of(scene: Scene) -> DrawList:
    """Return a draw list of what is visible in a scene now."""
    changes.run_pending_updates()
    with changes.lock:
        cache = cache_of(scene)
        if _CACHE_NAME in cache:
            draw_list: DrawList = cache[_CACHE_NAME].draw_list
            draw_list.update()
            return draw_list
        draw_list = DrawList(scene, with_hidden=False)
        if draw_list.tree.count > _MIN_CACHED_PLACEMENTS:
            cache[_CACHE_NAME] = _CachedDrawList(draw_list)
        return draw_list
