"""A cache of a large scene's draw list, so that moving a camera does not rebuild it."""

from ..fields import changes
from ..fields.live import cache_of
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from .draw_list import DrawList

_MIN_CACHED_PLACEMENTS = 200  # a smaller draw list is built again in a few milliseconds
_CACHE_NAME = "draw list"


class _CachedDrawList:
    """An entry in a scene's cache, which removes itself when anything but a camera changes."""

    def __init__(self, draw_list: DrawList) -> None:
        self.draw_list = draw_list
        changes.listen(self._on_change)

    def _on_change(self, change: changes.Change) -> None:
        """Pass a camera's edit on to the draw list, and discard the entry at any other change."""
        if isinstance(change.source, Camera) and "visible" not in change.names:
            self.draw_list.record_change(change)
        else:  # The draw list has no rows for hidden nodes, so it cannot tell which changes matter.
            cache_of(self.draw_list.scene).discard(_CACHE_NAME)


def draw_list_of(scene: Scene) -> DrawList:
    """Return a draw list of what is visible in a scene now, and cache it if it is large."""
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
