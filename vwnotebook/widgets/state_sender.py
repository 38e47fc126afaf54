"""Building the state of a live view, and sending it to the browser."""

import weakref
from collections.abc import Callable, Sequence

import numpy as np

from ..fields import changes
from ..render.picture import render_frame
from ..scene.materials.shader import compiled_or_fallback
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array
from ..view.protocol import State
from ..view.view import View
from ..view.view_parts import ViewParts
from ..view.wire.grabs import NodeDragLink
from ..view.wire.scene import SceneWire
from .pixel_inspector import PixelInspector
from .scene_delivery import SceneDelivery
from .sync.resource_sender import LARGE_SCENE_BYTES, ResourceSender
from .sync.sender import sender
from .viewer_still import ViewerStill

_TRIAL_SIZE = 16, 12  # of the picture in which a shader's loops are tried, in pixels

_senders: "weakref.WeakSet[StateSender]" = weakref.WeakSet()


def announce_target(target: object) -> None:
    """Have the views that show an object tell their browsers where it is, as it has new sliders."""
    for state_sender in list(_senders):
        if state_sender.may_show(target):
            state_sender.request_send()


class StateSender:
    """Keeps a browser up to date with a view: its scene, camera, clock and status.

    Arrays and textures go through `resources`, and all else through `publish`. The other arguments
    supply the state. A wire is the SceneWire that encodes the scene and remembers what was sent.
    """

    def __init__(
        self,
        view: View,
        view_parts: ViewParts,
        *,
        inspector: PixelInspector,
        still: ViewerStill,
        node_drags: NodeDragLink,
        resources: ResourceSender,
        publish: Callable[[State], None],
    ) -> None:
        self.delivery = SceneDelivery(view, still, resources, publish, self.request_send)
        self.is_paused = False
        """Whether `send` does nothing for now. Whoever ends the pause must call `request_send`."""
        self._view = view
        self._view_parts = view_parts
        self._inspector = inspector
        self._still = still
        self._node_drags = node_drags
        self._resources = resources
        self._publish = publish

        self._wire: SceneWire | None = None  # It exists from the first `send` until `close`.
        self._needs_rebuild = False  # It is left True if a `send` is cut short.
        self._is_closed = False
        self._tried_programs: frozenset[object] = frozenset()
        self._outline: tuple[Sequence[Node], Array] | None = None
        self._unsent_marks: bytes | None = None
        self._sent_png: bytes | None = None
        _senders.add(self)

    def may_show(self, target: object) -> bool:
        """Return whether an object may affect the picture. Panels of a figure share scales."""
        if self._wire is None:
            return False
        is_on_scale = isinstance(target, Shape) and len(self._wire.draw_list.tables["colorings"])
        return bool(is_on_scale) or target is self._view.camera or self._view.follows(target)

    def request_send(self) -> None:
        """Have `send` called in the next flush. Before the first `send`, this does nothing."""
        if self._wire is not None:
            sender.request(self.send)

    def set_outline(self, nodes: Sequence[Node], box: Array | None) -> None:
        """Have the browser draw a box in the space of the last of a path of nodes, or no box."""
        self._outline = None if box is None else (nodes, box)
        self.request_send()

    def set_marks(self, segments: Array) -> None:
        """Have the browser draw lines over the picture, given their (n, 2, 3) ends in the world."""
        self._unsent_marks = segments.astype(np.float64).tobytes()
        self.request_send()

    def send(self) -> None:
        """Send what has changed. The caller must be inside `sender.locked()`."""
        if self._is_closed or self.is_paused:
            return

        self._try_new_shaders()
        draw_list = self._view.draw_list
        old_wire = self._wire
        try:
            with changes.lock:
                wire = old_wire
                if wire is None or not wire.follows(draw_list) or self._needs_rebuild:
                    wire = SceneWire(draw_list, self._resources.store, self._is_resource_needed)
                    self._wire = wire
                self._needs_rebuild = True
                state = wire.changed_state(self._view.camera)

            state |= self._view_state(wire) | self.delivery.changed_state()
            self.delivery.is_large = wire.size > LARGE_SCENE_BYTES
            if old_wire is None:
                self.delivery.is_held = self.delivery.is_large and self._resources.has_large_backlog
            self._send_after_resources(state)
            self._needs_rebuild = False
        finally:
            if old_wire is not None:
                self._release_resources(old_wire, release_all=old_wire is not self._wire)

    def close(self) -> None:
        """Send nothing more, and release the scene. The caller must be in `sender.locked()`."""
        self._is_closed = True
        if self._wire is not None:
            self._release_resources(self._wire, release_all=True)
        self._wire = None
        self._outline = None
        self.delivery.is_held = False

    def _send_after_resources(self, state: State) -> None:
        """Send the arrays and textures that a state refers to, and then that state."""
        if not self.delivery.is_held:
            if self._resources.has_large_backlog:
                self._publish({"_loading": True})
            self._resources.send()
        self._publish(state | {"_loading": self.delivery.is_held})
        self._sent_png = state.get("_picture", self._sent_png)

    def _is_resource_needed(self, _resource: object) -> bool:
        """Return whether the browser needs a mesh or texture. It needs none if the kernel draws."""
        return self._view_parts.renderer.resolution is None

    def _release_resources(self, wire: SceneWire, release_all: bool) -> None:
        """Release the resources that a wire no longer uses, or all, and tell the browser later."""
        if wire.release_unused(release_all=release_all):
            sender.request(self._resources.send)

    def _try_new_shaders(self) -> None:
        """Draw a few pixels with new code whose loops may not end, before a GPU has to."""
        risky_programs = set()
        for shader in self._view.draw_list.tables["shaders"].objects:
            compiled_shader = compiled_or_fallback(shader)
            if compiled_shader and compiled_shader.program.uses("endless"):
                risky_programs.add(compiled_shader.program)

        if not risky_programs <= self._tried_programs:
            render_frame(self._view.shot(_TRIAL_SIZE))
        self._tried_programs = frozenset(risky_programs)

    def _view_state(self, wire: SceneWire) -> State:
        """Return the state other than the scene's. It is cheap enough to build at every flush."""
        outline = self._outline_state(wire)
        state = self._view_parts.get_state(wire.draw_list, self._view_parts.get_camera_link())
        state["_settings"]["outline"] = outline
        # The still is the picture that stays in the notebook for when there is no kernel.
        state["_still"] = self._still.status
        state["_stills"] = self._still.received_count
        state["_grabbed"] = self._node_drags.acknowledgements  # the last node drags applied
        state["_status"] = self._status(wire)

        if self._unsent_marks is not None:
            state["_marks"], self._unsent_marks = self._unsent_marks, None

        png = self._view_parts.renderer.png
        if png is not self._sent_png:
            state["_picture"] = png
        return state

    def _outline_state(self, wire: SceneWire) -> State | None:
        """Return the outline's placement and box, or None if its node is not in the scene."""
        outline = self._outline
        if outline is None:
            return None

        nodes, box = outline
        placement = wire.draw_list.tree.find(nodes)
        return None if placement is None else {"placement": placement, "box": box.tolist()}

    def _status(self, wire: SceneWire) -> State:
        """Return what is shown under the picture, and which input the browser is to report."""
        console = self._view_parts.console
        dispatcher = self._view_parts.input
        needs_frames = self._view.animated or wire.needs_ticks
        return {
            "notes": wire.notes,
            "refusal": wire.refusal,
            "errors": console.errors,
            "printed": console.printed,
            "displayed": console.displayed,
            "explanation": self._inspector.to_html(),
            # A frame handler may read which keys are down.
            "keys": bool(dispatcher.key_bindings) or bool(dispatcher.frame_handlers),
            "clicks": bool(dispatcher.pointer_handlers["click"]),
            "hovers": bool(dispatcher.pointer_handlers["hover"]),
            "drags": bool(dispatcher.pointer_handlers["drag"]),
            "frames": needs_frames and not dispatcher.has_frame_failed,
            "stillClass": self._still.css_class,
        }
