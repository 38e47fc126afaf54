"""The near and far planes that a camera's sliders show while those are fitted to the scene."""

import time
import weakref
from collections.abc import Callable

from ...fields import changes
from ...scene.nodes.camera import Camera, clip_planes
from ...scene.nodes.node import Node
from ..closing import open_widgets
from ..sync.sender import sender
from ..viewer import VIEW_OPENED, Viewer

_MAX_QUICK_FIT_SECONDS = 0.002  # A quicker fit is made again after every move of the camera.
_MIN_INTERVAL = 1 / 30  # seconds between the fits that edits of the scene cause
_MAX_TIME_SHARE = 1 / 10  # the largest fraction of the kernel's time that fitting may take


class FittedPlanes:
    """A cache of the near and far planes that enclose the scene, as a camera sees it.

    They come from a view of the camera if there is one, and otherwise from the camera's own scene.
    Fitting them reads every shape, so in a large scene it gets a tenth of the time at most.
    """

    def __init__(self, camera: Camera, view: Viewer | None) -> None:
        """If several views share the camera, `view` is the one to follow."""
        self._camera = camera
        self._view_ref = None if view is None else weakref.ref(view)
        self._near_and_far = 0.0, 0.0
        self._is_stale = True
        self._next_fit_time = 0.0
        self._fit_duration = 0.0
        self._observer: Callable[[], None] | None = None

    def observe(self, observer: Callable[[], None]) -> None:
        """Call `observer` when something other than the camera may have moved the planes."""
        self._observer = observer

    def near_and_far(self) -> tuple[float, float]:
        """Return the planes' distances from the eye. They are fitted again if that is due."""
        start_time = time.monotonic()
        if self._is_stale and start_time >= self._next_fit_time:
            self._is_stale = False
            self._near_and_far = self._fit()
            self._fit_duration = time.monotonic() - start_time
            interval = max(self._fit_duration / _MAX_TIME_SHARE, _MIN_INTERVAL)
            self._next_fit_time = start_time + interval
        elif self._is_stale:
            sender.request(self._notify_when_due)
        return self._near_and_far

    def on_change(self, change: changes.Change) -> None:
        """Mark the planes as stale if a change to a live object may have moved them."""
        source = change.source
        is_view_change = source is VIEW_OPENED or isinstance(source, Viewer)
        if source is self._camera or is_view_change:
            self._is_stale = True
            if self._fit_duration < _MAX_QUICK_FIT_SECONDS:
                self._next_fit_time = 0.0
            if is_view_change:
                self._notify_when_due()
        elif self._may_be_in_scene(source):
            self._is_stale = True
            self._notify_when_due()

    @property
    def _view(self) -> Viewer | None:
        return None if self._view_ref is None else self._view_ref()

    def _may_be_in_scene(self, source: object) -> bool:
        """Return whether an object may belong to the scene that the planes are fitted to."""
        view = self._view
        if view is not None:
            return view.follows(source)
        return bool(self._camera.parents)

    def _notify_when_due(self) -> None:
        """Call the observer about stale planes, as soon as they may be fitted again."""
        has_automatic_plane = self._camera.near is None or self._camera.far is None
        if self._observer is None or not self._is_stale or not has_automatic_plane:
            return

        if time.monotonic() >= self._next_fit_time:
            self._observer()
        else:
            sender.request(self._notify_when_due)

    def _fit(self) -> tuple[float, float]:
        """Choose the view to follow, and return its near and far.

        That is the same view as before, or else the camera's newest. With none, the planes are
        fitted to the graph that the camera is in.
        """
        camera = self._camera
        for view in self._view, *reversed(open_widgets()):
            if isinstance(view, Viewer) and view.comm is not None and view.camera is camera:
                self._view_ref = weakref.ref(view)
                return view.near_and_far()

        self._view_ref = None
        root: Node = camera
        while root.parents:
            root = root.parents[0]
        return clip_planes(camera, None if root is camera else root)
