"""Applying what a browser reports of keys, the pointer and the clock to a view."""

from collections.abc import Callable

from .. import hosts
from ..drawlist.render_view import RenderView
from ..scene.materials.shader import compiled_or_fallback
from ..view.object_ids import id_of
from ..view.pointing import event_for_pixel
from ..view.protocol import Report
from ..view.view import View
from ..view.view_parts import ViewParts
from ..view.wire.grabs import NodeDragLink
from .pixel_inspector import PixelInspector
from .state_sender import StateSender
from .still import capturing_output
from .sync.sender import sender
from .viewer_still import ViewerStill


class ReportHandler:
    """Turns a browser's reports into changes to a view, and into calls of the user's handlers.

    Each public method takes one kind of report.
    """

    def __init__(
        self,
        view: View,
        view_parts: ViewParts,
        *,
        inspector: PixelInspector,
        still: ViewerStill,
        node_drags: NodeDragLink,
        state_sender: StateSender,
    ) -> None:
        self._view = view
        self._view_parts = view_parts
        self._inspector = inspector
        self._still = still
        self._node_drags = node_drags
        self._state_sender = state_sender

    def on_event(self, event: Report, buffers: list[memoryview]) -> None:
        """Handle a custom message. Unlike the other reports, none of these is ever skipped."""
        self._run_captured(lambda: self._apply_event(event, buffers))

    def on_report(self, trait_name: str, report: Report) -> None:
        """Handle a value that the browser has given one of the widget's `REPORT_TRAITS`."""
        handlers = {
            "_drag": self.on_camera_drag,
            "_grab": self.on_node_drag,
            "_hover": self.on_hover,
            "_repeat": self.on_key_repeat,
            "_pause": self.on_timeline,
            "_tick": self.on_tick,
            "_compiled": self.on_shaders_compiled,
        }
        handlers[trait_name](report)

    def on_camera_drag(self, report: Report) -> None:
        """Move the camera to where the user has dragged it."""
        self._run_captured(lambda: self._apply_camera_drag(report))

    def on_node_drag(self, report: Report) -> None:
        """Move the node that the user is dragging, and call the drag handlers."""
        self._run_captured(lambda: self._apply_node_drag(report))

    def on_hover(self, report: Report) -> None:
        """Call the hover handlers."""
        self._run_captured(lambda: self._dispatch_pointer("hover", report))

    def on_key_repeat(self, report: Report) -> None:
        """Call the handlers of a key that is being held down."""
        key = report["key"]
        if key in self._view.held:  # A repeat may arrive after the release.
            shift = report["shift"]
            self._run_captured(
                lambda: self._view_parts.input.dispatch_key(key, "press", shift=shift)
            )

    def on_timeline(self, report: Report) -> None:
        """Follow the browser's timeline, which has been paused, played or scrubbed."""
        self._view_parts.clock.apply_timeline_report(report, has_frame_handlers=self._view.animated)
        self._run_captured(lambda: self._apply_clip_times(report))

    def on_tick(self, report: Report) -> None:
        """Advance to a frame that the browser has drawn, and call the frame handlers."""
        if not self._view.animated:  # The kernel only has to play the tracks that a browser cannot.
            self._run_captured(lambda: self._apply_clip_times(report))
            return
        if self._view_parts.input.has_frame_failed:
            return

        dt = self._view_parts.clock.advance_to_frame(report["epoch"], report["time"])
        if dt > 0:
            self._run_captured(lambda: self._run_frame(report, dt))

    def on_shaders_compiled(self, report: Report) -> None:
        """Give each shader the errors of a graphics card that has refused its valid code."""
        for shader in self._view.draw_list.tables["shaders"].objects:
            if shader is None:
                continue
            code_version, errors = report.get(str(id_of(shader)), (None, ()))
            if not errors or shader.errors:
                continue

            # The errors count only if the shader still has the code that the browser compiled.
            compiled_shader = compiled_or_fallback(shader)
            if compiled_shader and compiled_shader.serial == code_version:
                shader.errors = errors

    def _run_captured(self, action: Callable[[], None]) -> None:
        """Run an action with its output captured, and send all that it changes as one update."""
        with sender.batching(), self._view_parts.console.capture(_is_inside_output_widget):
            action()
            hosts.current().catch_up()
        sender.flush_if_due()

    def _apply_event(self, event: Report, buffers: list[memoryview]) -> None:
        dispatcher = self._view_parts.input
        match event["type"]:
            case "press" | "release":
                dispatcher.dispatch_key(event["key"], event["type"], shift=event["shift"])
            case "open":  # A new page has opened, so the one that held keys down has gone.
                for key in self._view.held:
                    dispatcher.dispatch_key(key, "release")
            case "click":
                self._dispatch_pointer("click", event)
            case "drop":  # A drag of a node has ended.
                self._apply_node_drag(event)
            case "orbit":  # A drag of the camera has ended.
                self._apply_camera_drag(event)
            case "reset":  # The reset button was pressed. The new pose comes separately, as a drag.
                self._view_parts.get_camera_link().reset_lens()
            case "variant":  # The user has chosen from the menu of material variants.
                self._view.scene.variant = event["name"]
            case "explain":  # The user has Alt-clicked a pixel.
                self._inspector.stop_painting()
                self._inspector.show(
                    self._view_parts.renderer.explain(*self._sync_and_locate_pixel(event))
                )
            case "paint":  # The user wants a shader's variable shown as colours, or no longer.
                self._inspector.toggle_painting((event["name"], event["line"]))
            case "dismiss":  # The user has closed the explanation.
                self._inspector.dismiss()
            case "resend":  # The page lacks some large packs.
                self._state_sender.delivery.send_packs_again(event["packs"])
            case "link":
                sender.set_link_speed(event["bytesPerSecond"])
            case "rest":  # The picture has stopped changing, and comes along as a PNG.
                self._still.receive_picture(bytes(buffers[0]))

    def _apply_camera_drag(self, report: Report) -> None:
        self._view_parts.get_camera_link().drag(report)
        self._state_sender.request_send()

    def _apply_node_drag(self, report: Report) -> None:
        self._state_sender.request_send()
        for event in self._node_drags.events(self._view.draw_list, report):
            # Each event is captured by itself, so that the node moves even if a handler fails.
            with self._view_parts.console.capture(_is_inside_output_widget):
                self._view_parts.input.dispatch_pointer("drag", event)

    def _apply_clip_times(self, report: Report) -> None:
        """Bring the clock and the animations to where the browser had them at a report."""
        if not self._view.animated:  # Frame handlers have seen time only up to their last frame.
            self._view_parts.clock.adopt_browser_time(report)
        self._view_parts.playback.apply_report(
            self._view.draw_list.animations, report.get("clips", {})
        )
        self._state_sender.request_send()

    def _run_frame(self, report: Report, dt: float) -> None:
        """Call the frame handlers. If one fails, the browser is told to send no more frames."""
        try:
            self._apply_clip_times(report)
            self._view_parts.input.dispatch_frame(self._view.time, dt)
        except BaseException:
            self._view_parts.input.has_frame_failed = True
            self._state_sender.request_send()
            raise

    def _dispatch_pointer(self, kind: str, report: Report) -> None:
        event, _ = event_for_pixel(*self._sync_and_locate_pixel(report))
        self._view_parts.input.dispatch_pointer(kind, event)

    def _sync_and_locate_pixel(self, report: Report) -> tuple[RenderView, int, int]:
        """Return the picture that the browser shows, and the x and y of a report in it.

        If the browser draws the picture, the animations are first brought to its time.
        """
        resolution = self._view_parts.renderer.resolution
        if resolution is None:
            self._apply_clip_times(report)
            return self._view.shot(report["size"]), report["x"], report["y"]

        # The browser shows the kernel's picture, enlarged.
        width, height = resolution
        canvas_width, canvas_height = report["size"]
        x = int((report["x"] + 0.5) * width / canvas_width)
        y = int((report["y"] + 0.5) * height / canvas_height)
        return self._view.shot(resolution), x, y


def _is_inside_output_widget() -> bool:
    """Return whether the caller is inside `with output:`, which captures what it writes."""
    return capturing_output() is not None
