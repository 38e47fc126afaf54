"""Linking one panel of a Figure to a browser."""

from collections.abc import Callable

from ..view.figure.panel import FigurePanel
from ..view.page import panel_state
from ..view.protocol import State
from ..view.wire.grabs import NodeDragLink
from .pixel_inspector import PixelInspector
from .report_handler import ReportHandler
from .state_sender import StateSender
from .sync.resource_sender import ResourceSender
from .viewer_still import ViewerStill


class PanelLink:
    """Sends a panel's state through its figure's widget, and takes the browser's reports for it.

    All the panels have the figure's one `still`. `on_picture_changed` tells the figure of an edit.
    """

    def __init__(
        self,
        panel: FigurePanel,
        index: int,
        *,
        still: ViewerStill,
        resources: ResourceSender,
        publish: Callable[[State], None],
        on_picture_changed: Callable[[], None],
    ) -> None:
        node_drags = NodeDragLink()
        self.inspector = PixelInspector(self.request_send)
        self.state_sender = StateSender(
            panel,
            panel.parts,
            inspector=self.inspector,
            still=still,
            node_drags=node_drags,
            resources=resources,
            publish=lambda state: publish(panel_state(index, state)),
        )
        self.reports = ReportHandler(
            panel,
            panel.parts,
            inspector=self.inspector,
            still=still,
            node_drags=node_drags,
            state_sender=self.state_sender,
        )
        self._tell_figure = on_picture_changed
        panel.connect(self.request_send, self._on_picture_changed)

    def request_send(self) -> None:
        """Have the panel's state sent in the next flush."""
        self.state_sender.request_send()

    def _on_picture_changed(self) -> None:
        self.inspector.mark_stale()
        self.state_sender.delivery.set_poster(None)
        self.request_send()
        self._tell_figure()
