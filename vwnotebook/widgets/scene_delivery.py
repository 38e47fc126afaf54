"""Getting a large scene to a browser: behind a poster, and again after an interrupt or a reload.

A large scene's resources are held back until its view is displayed. A *poster* then goes ahead of
them: a draft picture, which the browser shows until it can draw the scene itself.
"""

import functools
from collections.abc import Callable, Iterable, Sequence

from .. import hosts
from ..frame import Frame
from ..view.protocol import State
from ..view.view import View
from .still import render_still
from .sync.publisher import ForReload
from .sync.resource_sender import ResourceSender
from .sync.sender import sender
from .viewer_still import ViewerStill

_MAX_HOLD_SECONDS = 1.0  # the longest that a large scene waits for its view to be displayed


class SceneDelivery:
    """The poster of one view, and whether its resources are being held back.

    `publish` sends state at once, and `request_send` has the view's state sent in the next flush.
    """

    def __init__(
        self,
        view: View,
        still: ViewerStill,
        resources: ResourceSender,
        publish: Callable[[State], None],
        request_send: Callable[[], None],
    ) -> None:
        self.is_large = False
        """Whether the scene, as it was last encoded, is large enough for a poster."""
        self.is_held = False
        """Whether its resources are waiting for `send_held_scenes`."""
        self._view = view
        self._still = still
        self._resources = resources
        self._publish = publish
        self._request_send = request_send
        self._poster: bytes | None = None
        self._published_poster: bytes | None = None
        self._was_stopped = False
        self._has_draft_as_still = False
        host = hosts.current()
        self._has_audience = host.in_cell or host.in_callback  # A script has none.

    def set_poster(self, png: bytes | None) -> None:
        """Record a browser's picture of the scene, or with None, that the scene has changed."""
        self._poster = png if self.is_large else None

    def changed_state(self) -> State:
        """Return the poster, if it differs from the last that was published."""
        poster = self._poster
        if poster is self._published_poster:
            return {}
        self._published_poster = poster
        return {"_poster": None if poster is None else ForReload(poster)}

    def release(self) -> None:
        """Send a poster now, and have the resources follow. Call it inside `sender.locked()`."""
        self.is_held = False
        self._request_send()
        if self._has_audience:
            self._poster = self._published_poster = self._draw_draft()._repr_png_()
            self._publish({"_poster": self._poster})

    def stop(self) -> None:
        """Send no more of the scene, until the user asks for the rest."""
        self.is_held = False
        self._was_stopped = True
        self._resources.stop()
        self._request_send()

    def send_packs_again(self, names: Iterable[str]) -> None:
        """Send the packs that a browser has asked for, after a reload or an interrupt."""
        with sender.locked():
            self._resources.send_again(names)
        sender.request(self._resources.send)
        if self._has_draft_as_still:
            self._has_draft_as_still = False
            self._still.mark_stale()
            self._request_send()

    def draw_still(self) -> Frame:
        """Return the picture to leave in the notebook. After an interrupt, it is only a draft."""
        self._has_draft_as_still, self._was_stopped = self._was_stopped, False
        if self._has_draft_as_still:
            return self._draw_draft()
        return render_still(self._view.shot, self._view.antialias)

    def _draw_draft(self) -> Frame:
        return render_still(lambda *size: self._view.shot(*size).reduce_to_draft(), antialias=False)


def send_held_scenes(deliveries: Sequence[SceneDelivery]) -> None:
    """Send the large scenes that have been held back. All their posters go first."""
    if not any(delivery.is_held for delivery in deliveries):
        return
    with sender.locked():
        held = [delivery for delivery in deliveries if delivery.is_held]
        try:
            for delivery in held:
                delivery.release()
            sender.flush()
        except KeyboardInterrupt:
            for delivery in held:
                delivery.stop()
            raise


def send_held_scenes_soon(deliveries: Sequence[SceneDelivery]) -> None:
    """Have any held scenes sent when the cell ends, or after a while if it goes on."""
    if any(delivery.is_held for delivery in deliveries):
        send = functools.partial(send_held_scenes, deliveries)
        hosts.current().call_later(_MAX_HOLD_SECONDS, send)
        hosts.current().after_cell(send)
