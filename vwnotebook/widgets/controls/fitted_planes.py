"""The near and far planes that a camera's sliders show while those are fitted to the scene."""

import time
import weakref
from collections.abc import Callable

from ...fields import changes
from ...scene.nodes.camera import Camera, clip_planes
from ...scene.nodes.node import Node
from ..closing import open_widgets
from ..driven import VIEW_OPENED, Driven, planes_in_use
from ..sync.sender import sender

_QUICK = 0.002  # seconds; a fit that takes less is made again after every move of the camera
_MIN_INTERVAL = 1 / 30  # seconds between the fits that edits of the scene cause


class FittedPlanes:
    """The planes in use by a view of the camera, or with no view, those for the camera's scene.

    A fit reads every shape, so in a large scene it gets a tenth of the time at most.
    """

    def __init__(self, camera: Camera, view: Driven | None) -> None:
        """If several views share the camera, `view` is the one to follow."""
        self._camera = camera
        self._view = weakref.ref(view) if view is not None else None
        self._planes = 0.0, 0.0
        self._is_stale, self._due, self._cost = True, 0.0, 0.0
        self._on_change: Callable[[], None] | None = None

    def watch(self, on_change: Callable[[], None]) -> None:
        """Call `on_change` when something other than the camera may have moved the planes."""
        self._on_change = on_change

    def get(self) -> tuple[float, float]:
        """Return the near and the far plane's distances from the eye."""
        started = time.monotonic()
        if self._is_stale and started >= self._due:
            self._is_stale = False
            self._planes = self._fit()
            self._cost = time.monotonic() - started
            self._due = started + max(10 * self._cost, _MIN_INTERVAL)
        elif self._is_stale:
            sender.request(self._announce_when_due)
        return self._planes

    def note(self, change: changes.Change) -> None:
        """Take note of a change to any live object."""
        source, view = change.source, self._view() if self._view else None
        is_about_views = source is VIEW_OPENED or isinstance(source, Driven)
        if source is self._camera or is_about_views:
            self._is_stale = True
            self._due = 0.0 if self._cost < _QUICK else self._due
            if is_about_views:
                self._announce_when_due()
        elif view.follows(source) if view is not None else bool(self._camera.parents):
            self._is_stale = True
            self._announce_when_due()

    def _announce_when_due(self) -> None:
        is_fitted = self._camera.near is None or self._camera.far is None
        if self._on_change and self._is_stale and is_fitted:
            if time.monotonic() >= self._due:
                self._on_change()
            else:
                sender.request(self._announce_when_due)

    def _fit(self) -> tuple[float, float]:
        camera, known = self._camera, self._view() if self._view else None
        for view in known, *reversed(open_widgets()):
            if isinstance(view, Driven) and view.comm is not None and view.camera is camera:
                self._view = weakref.ref(view)
                return planes_in_use(view)
        self._view = None
        root: Node = camera
        while root.parents:
            root = root.parents[0]
        return clip_planes(camera, None if root is camera else root)
