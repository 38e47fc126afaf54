"""`View`: a scene, a camera, handlers and a clock. It draws and takes input with no browser."""

import contextlib
import functools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

from ..drawlist.draw_list import DrawList
from ..drawlist.headlight import Headlight, new_headlight
from ..drawlist.render_view import RenderView
from ..fields import changes, values
from ..fields.field import Field
from ..fields.live import Live
from ..frame import Frame
from ..geometry.directions import side_or_vector
from ..loading.load import load
from ..outputs import PathLike, check_output
from ..render.explain.explanation import Explanation
from ..scene.graph.handlers import check_signature
from ..scene.materials.shader import reads_time
from ..scene.nodes.camera import Camera, orbited_clone, settle_target
from ..scene.nodes.group import Scene
from ..scene.nodes.light import Light
from ..scene.nodes.node import unregister
from ..scene.nodes.preview_scene import as_scene
from ..scene.nodes.shape import shown_variant, variant_names
from ..scene.source_files import source_files
from ..scene_arguments import (
    KEYWORDS,
    check_camera_or_direction,
    check_keywords,
    scene_of,
    split_off_camera,
)
from .clock import FRAME_RATE, Clock
from .console import Console
from .default_camera import DefaultCamera
from .descriptions import checked_description, default_view_description
from .input_dispatcher import Handler, InputDispatcher, KeyBinding, normalize_key
from .page import Control, PageBuilder, PageSource, write_page
from .page.notes import handler_notes
from .page.variants import variant_states
from .playback import Playback
from .pointing import ClickEvent, DragEvent, event_for_pixel, pressable_items, simulate_drag
from .protocol import State
from .recording import WRITERS, recording_length, write_recording
from .renderer import Renderer
from .scene_tracker import SceneTracker
from .view_parts import ViewParts
from .wire.camera import CameraLink

_MAX_SPEED = 100
_FRAME_COUNT_TOLERANCE = 1e-9  # It keeps a rounding error from adding a frame.


class View(Live):
    """A view that does all that a Viewer does except show itself, and so needs no Jupyter.

        view = vw.View(scene, camera, size=(400, 300))
        view.press("ArrowLeft", seconds=0.5)
        view.snapshot()

    Parameters
    ----------
    scene, *others
        What to show, as for `show`: paths, nodes, geometries, shaders, other libraries' meshes, or
        an (n, 3) array of positions, which an array of faces may follow. A Camera may come last.
    camera : Camera, optional
        The camera to look through. The default is the scene's first, or one that frames the scene.
    root : path, optional
        The folder under which a model's side files may be read, as for `load`.
    **fields
        Values for the other fields, which are listed below, or any other keywords of `show`, such
        as `color` or `look`.
    """

    scene = Field(None, as_scene, "The scene that is shown. Any node or geometry may be assigned.")
    camera: Field[Any] = Field(
        None,
        values.Optional(values.instance_of(Camera)),
        "The active camera. Assigning None picks the scene's first, or one that frames the scene.",
    )
    direction: Field[Any] = Field(
        None,
        values.Optional(side_or_vector),
        'Where a camera that frames the scene looks from: "front", "back", "left", "right", "top", '
        '"bottom", or a vector from the model towards the eye. Assigning it makes such a camera.',
    )
    size = Field(
        (640, 480),
        values.pixel_size,
        "The (width, height) of the view and its snapshots, in pixels from 1 to 8192.",
    )
    fill = Field(
        True,
        values.flag,
        "Whether the live view takes the cell's width. Giving a `size` switches this off.",
    )
    antialias = Field(True, values.flag, "Whether the live view and recordings smooth edges.")
    description: Field[Any] = Field(
        None,
        checked_description,
        "What the view shows, in words for screen readers and for the alt text of its picture. "
        "The default of None names the scene or its nodes.",
    )

    _is_closed = True  # until `__init__` has made what `close` needs
    _tracker: SceneTracker  # It is made when the first scene is stored.
    _default_camera: DefaultCamera | None = None

    def __init__(
        self,
        scene: object,
        *others: object,
        camera: Camera | None = None,
        root: PathLike | None = None,
        **fields: Any,
    ) -> None:
        sources, camera = split_off_camera([scene, *others], camera)
        check_keywords(type(self).__name__, fields, [*self.trait_names(), "root"])
        scene = scene_of(sources, fields, functools.partial(load, root=root))
        fields = {name: value for name, value in fields.items() if name not in KEYWORDS}

        self._console = Console(self._on_state_changed)
        self._clock = Clock(self._on_state_changed)
        # A change of handlers may be the mending of one that failed, so it clears the errors.
        self._input = InputDispatcher(on_handlers_changed=self._console.clear_errors)
        self._renderer = self._create_renderer(self._console)
        self._headlight = new_headlight()
        self._playback = Playback()
        self._camera_link = CameraLink(unregister(Camera()))
        self._is_closed = False
        changes.listen(self._on_change)
        Live.__init__(self, scene=scene, camera=camera, **fields)

    # The scene and the camera

    @property
    def headlight(self) -> Light:
        """The light that `scene.headlight` switches, in eye coordinates. It is not in the graph.

        In the studio look it is the key light, and its `position` starts off the line of sight.
        """
        if not self._is_closed:
            self._tracker.updated_draw_list(self.camera)  # This aims it, if the look has changed.
        return self._headlight

    @property
    def draw_list(self) -> DrawList:
        """The scene as the tables that renderers read, brought up to date."""
        if self._is_closed:
            raise ValueError("this view is closed, which happens when its cell is run again")
        draw_list = self._tracker.updated_draw_list(self.camera)
        if self._default_camera is not None:
            self._default_camera.frame_new_shapes(draw_list, self._camera_link, self.size)
        return draw_list

    def shot(
        self, size: tuple[int, int] | None = None, camera: Camera | None = None, scale: float = 1
    ) -> RenderView:
        """Return what a snapshot is drawn from: the present shapes, lights and matrices.

        Parameters
        ----------
        size : (width, height), optional
            The picture's size in pixels. The default is the view's `size`.
        camera : Camera, optional
            The camera to look through. The default is the view's `camera`.
        scale : float, default 1
            A factor by which the size, and all lengths in pixels, are multiplied.

        Returns
        -------
        RenderView
            The scene's matrices, meshes and material values as they are now. The nodes that it
            refers to are the scene's own, so their fields show later edits.
        """
        size = self.size if size is None else size
        render_view = RenderView(self.draw_list, camera or self.camera, size, scale=scale)
        render_view.time = self.time
        return render_view

    def near_and_far(self) -> tuple[float, float]:
        """Return the distances from the eye to the near and far planes in use, in scene units.

        Unlike `shot`, this never moves the camera to frame a scene that is still being built.
        """
        render_view = RenderView(
            self._tracker.updated_draw_list(self.camera), self.camera, self.size
        )
        return render_view.near, render_view.far

    def follows(self, thing: object) -> bool:
        """Return whether editing a node, material, geometry or shader may change the picture."""
        return not self._is_closed and self._tracker.is_tracking(thing)

    def reset_camera(self) -> None:
        """Put the camera back where the view started, as the reset button does."""
        self.camera.update(**self._camera_link.home)

    # The clock

    @property
    def time(self) -> float:
        """The view's clock in seconds, which shaders read as `time`.

        It never wraps. Setting it puts the timeline's clip to that time, wrapped or stopped at the
        clip's end, and moves other playing animations on by as much. Scrubbing the timeline, or
        choosing a clip there, sets it to the clip's time. So does `play()`, or assigning that
        clip's `time`, unless a frame handler or a shader uses it. Nothing else rewinds it.
        """
        self._sync_clock_with_clips()
        return self._clock.time

    @time.setter
    def time(self, seconds: float) -> None:
        new_time = float(values.finite(seconds))
        old_time = self.time
        animations = self.draw_list.animations
        with changes.lock:
            self._playback.seek(animations, old_time, new_time)
            self._clock.set(new_time, self.paused)
        changes.run_outside_lock()

    @property
    def speed(self) -> float:
        """The seconds that the live view's clock runs in each real second. The default is 1.

        It must be above 0 and below 100. The timeline's menu sets it too.
        """
        return self._clock.speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._clock.speed = values.Between(0, _MAX_SPEED, inclusive=False)(speed)
        self._set_clock_state(self.paused)

    @property
    def paused(self) -> bool:
        """Whether the live view's clock stands still. The pause button sets this too."""
        return self._clock.paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._set_clock_state(values.flag(paused))

    # Handlers

    @property
    def held(self) -> frozenset[str]:
        """The names of the keys that are down."""
        return self._input.pressed_keys

    @property
    def animated(self) -> bool:
        """Whether the view has a frame handler."""
        return bool(self._input.frame_handlers)

    @property
    def errors(self) -> list[str]:
        """The tracebacks of the handlers that have failed, as they are shown under the view."""
        return self._console.errors

    def on_key(self, *keys: str | Handler, type: str = "press") -> Handler:
        """Register `handler(event)` for some keys, or for all.

            @view.on_key("ArrowLeft", "a")
            def step_left(event): ...

        The event has `key`, `type`, `repeat`, `shift` and `held`. Click the view to give it the
        keyboard.

        Parameters
        ----------
        *keys : str
            Single characters, or names such as "ArrowLeft" and "Space". The default is all keys.
            The handler itself may come last.
        type : {"press", "release", "both"}, default "press"
            When to call the handler. A press repeats while the key is down.

        Returns
        -------
        callable
            A decorator that registers a handler, or the handler if that was given.
        """
        handler = keys[-1] if keys and callable(keys[-1]) else None
        names = keys if handler is None else keys[:-1]
        key_names = frozenset(map(normalize_key, names))
        event_type = values.Choice("press", "release", "both")(type)

        def register(handler: Handler) -> Handler:
            check_signature(handler, "event")
            self._input.key_bindings.add(KeyBinding(handler, key_names, event_type))
            return handler

        return register if handler is None else register(handler)

    def on_click(self, handler: Handler) -> Handler:
        """Register `handler(event)` for clicks, and return it, so that this can be a decorator.

        The event has `x` and `y` in pixels, `node`, `path`, `point` and `normal` in world
        coordinates, `face`, `vertex`, `value` and `index`. On the background, all but `x` and `y`
        are None.
        """
        return self._add_pointer_handler("click", handler)

    def on_hover(self, handler: Handler) -> Handler:
        """Register `handler(event)` for moves of the pointer, and return it.

        The event has the same fields as a click.
        """
        return self._add_pointer_handler("hover", handler)

    def on_drag(self, handler: Handler) -> Handler:
        """Register `handler(event)` for drags of draggable nodes, and return it.

        If no node is draggable, the handler gets drags of any shape. The event has the same fields
        as a click, and its `point` follows the pointer. It also has `type` ("start", "move" or
        "end"), and the `start` point and the `shape` where the drag began.
        """
        return self._add_pointer_handler("drag", handler)

    def on_frame(self, handler: Handler) -> Handler:
        """Register `handler(time, dt)` for each frame, and return it.

        It is called while the view is on screen and playing. `time` is the view's time, and `dt` is
        the time since the last frame, both in seconds.
        """
        check_signature(handler, "time", "dt")
        self._sync_clock_with_clips()
        self._input.frame_handlers.add(handler)
        return handler

    def off(self, handler: Handler | None = None) -> None:
        """Remove a handler of any kind. With no argument, remove all of them."""
        self._sync_clock_with_clips()
        self._input.remove_handler(handler)

    # Simulated input

    def press(self, key: str, seconds: float = 0, *, shift: bool = False) -> None:
        """Press a key, let some frames pass, and release it. This needs no browser.

        Parameters
        ----------
        key : str
            A single character, or a name such as "ArrowLeft" or "Space".
        seconds : float, default 0
            How long the key stays down. The view advances by this much meanwhile.
        shift : bool, default False
            Whether Shift is down too.
        """
        key = normalize_key(key)
        with self._reporting_errors():
            try:
                self._input.dispatch_key(key, "press", shift=shift)
                self.advance(seconds)
            finally:
                self._input.dispatch_key(key, "release", shift=shift)

    def click(self, x: int, y: int) -> ClickEvent:
        """Click a pixel of the snapshot. This needs no browser.

        Parameters
        ----------
        x, y : int
            The pixel, counted from the top left.

        Returns
        -------
        ClickEvent
            The event that the handlers were given.
        """
        render_view = self.shot()
        event, _ = event_for_pixel(render_view, x, y)

        animations = self.draw_list.animations
        if any(animation.triggers for animation in animations):
            press, _ = event_for_pixel(render_view, x, y, pressable_items(render_view))
            if press.node is not None:
                self._playback.trigger(animations, press.node)

        self._dispatch_pointer("click", event)
        return event

    def hover(self, x: int, y: int) -> ClickEvent:
        """Move the pointer to a pixel of the snapshot. This needs no browser.

        Parameters
        ----------
        x, y : int
            The pixel, counted from the top left.

        Returns
        -------
        ClickEvent
            The event that the handlers were given.
        """
        event, _ = event_for_pixel(self.shot(), x, y)
        self._dispatch_pointer("hover", event)
        return event

    def drag(self, start: tuple[int, int], end: tuple[int, int], steps: int = 1) -> DragEvent:
        """Drag from one pixel of the snapshot to another. This needs no browser.

        As the mouse would, it moves a node, calls the handlers, or orbits the camera.

        Parameters
        ----------
        start, end : (x, y)
            The pixels, counted from the top left.
        steps : int, default 1
            The number of equal moves between them, from 1 to 10,000.

        Returns
        -------
        DragEvent
            The last event. If the drag orbited the camera, its `node` is None.
        """
        has_handlers = bool(self._input.pointer_handlers["drag"])
        has_draggable_node = (self.draw_list.tables["nodes"]["draggable"] > 0).any()
        drags_any_shape = has_handlers and not has_draggable_node

        last_event = DragEvent(*end, type="end")
        for event in simulate_drag(self.shot(), start, end, steps, drags_any_shape):
            self._dispatch_pointer("drag", event)
            last_event = event
        return last_event

    def advance(self, seconds: float, fps: float = FRAME_RATE) -> None:
        """Run the animations and frame handlers through some time. This needs no browser.

        Parameters
        ----------
        seconds : float
            How far to advance, which must not be negative.
        fps : float, default 60
            The frames per second at which frame handlers are called. The frames are equal, and add
            up to `seconds` exactly.
        """
        if not 0 <= seconds < math.inf:
            raise ValueError(f"time goes forwards, so cannot advance by {seconds} seconds")
        frame_count = math.ceil(seconds * values.positive(fps) - _FRAME_COUNT_TOLERANCE)
        if not self.animated:  # Animations alone can make the whole step at once.
            frame_count = min(frame_count, 1)

        with self._reporting_errors():
            for _ in range(frame_count):
                dt = seconds / frame_count
                self._clock.set(self.time + dt, self.paused)
                self._playback.step(self.draw_list.animations, dt)
                self._input.dispatch_frame(self.time, dt)

    # Pictures and files

    def snapshot(
        self,
        size: tuple[int, int] | None = None,
        *,
        antialias: bool | None = None,
        scale: float = 1,
    ) -> Frame:
        """Draw the view's picture in NumPy.

        Parameters
        ----------
        size : (width, height), optional
            The picture's size in pixels. The default is the view's `size`.
        antialias : bool, optional
            Whether to smooth edges. By default they are smoothed in every look but the plain one,
            unless the view's `antialias` is off.
        scale : float, default 1
            How many times as wide and as tall to make the picture. It is the same picture with
            more pixels: lines, points, labels and colour bars grow with it.

        Returns
        -------
        Frame
            The picture, as `.image` for Pillow, and as the arrays `.color` and `.depth`.
        """
        if antialias is None and not self.antialias:
            antialias = False
        return self._renderer.draw(self.shot(size, scale=scale), antialias)

    def explain(self, x: int, y: int) -> Explanation:
        """Trace a pixel of the snapshot through the pipeline, and say why it has its colour.

        Parameters
        ----------
        x, y : int
            The pixel, counted from the top left.

        Returns
        -------
        Explanation
            The values at each stage. Display it, or read its fields.
        """
        return self._renderer.explain(self.shot(), x, y)

    def to_html(self, path: PathLike) -> Path:
        """Write one web page that shows a scene to orbit, with no kernel and no network.

        The page holds only what is visible. It has the view's timeline, its hover values and any
        controls that `show` gave it.

        Parameters
        ----------
        path : path
            The file to write, which must end in .html or .htm.

        Returns
        -------
        Path
            The file that was written.
        """
        path = check_output(path, (".html", ".htm"), source_files(self.draw_list.scene))
        page = self._create_page()
        root = page.describe(self)
        write_page(path, page.title, page.finish(root))
        return path

    def record(
        self,
        path: PathLike,
        seconds: float | None = None,
        *,
        fps: float | None = None,
        size: tuple[int, int] | None = None,
    ) -> Path:
        """Write a GIF or MP4 of the animations and frame handlers, or else of a turntable.

        Recording animations or frame handlers advances the view. What is transparent becomes white.

        Parameters
        ----------
        path : path
            The file to write, which must end in .gif or .mp4. MP4 needs the `video` extra.
        seconds : float, optional
            The length, above 0 and below 60. A turntable makes one full turn in this time. The
            default is the length of a Sequence that is playing, or else 4.
        fps : float, optional
            The frames per second, from 1 to 50. The default is that Sequence's, or else 20.
        size : (width, height), optional
            The picture's size in pixels. The default is the view's `size`.

        Returns
        -------
        Path
            The file that was written.
        """
        path = check_output(path, tuple(WRITERS), source_files(self.scene))
        seconds, fps = recording_length(self.draw_list.animations, seconds, fps)
        is_moving = self.animated or any(clip.playing for clip in self.draw_list.animations)
        self._playback.step(self.draw_list.animations, seconds=0)  # This poses the first frame.

        def draw_frame(index: int, frame_count: int) -> Frame:
            turntable_degrees = 360 * index / frame_count
            camera = None if is_moving else orbited_clone(self.camera, turntable_degrees)
            frame = self._renderer.draw(self.shot(size, camera), self.antialias)
            if is_moving:
                self.advance(seconds / frame_count)
            return frame

        write_recording(path, seconds, fps, draw_frame)
        return path

    def close(self) -> None:
        """Release the scene and the handlers. A closed view can no longer draw."""
        if self._is_closed:
            return

        self._is_closed = True
        changes.stop_listening(self._on_change)
        self._renderer.close()
        self._input.remove_handler()
        # IPython keeps what cells return, so a closed view may well live on.
        self._commit_quietly({"scene": unregister(Scene()), "camera": unregister(Camera())})
        self._default_camera = None

    def __repr__(self) -> str:
        description = "closed" if self._is_closed else repr(self.scene.name)
        return f"{type(self).__name__}({description})"

    def __getstate__(self) -> NoReturn:
        raise TypeError("a view cannot be copied or pickled; its scene and camera can")

    # The interface for subclasses. They use these methods and `_is_closed`, and nothing below.

    def _create_draw_list(self, scene: Scene, headlight: Headlight, with_hidden: bool) -> DrawList:
        """Return a draw list of a scene for this view. Only a page's leaves out hidden nodes."""
        return DrawList(scene, headlight, with_hidden=with_hidden)

    def _create_page(self) -> PageBuilder:
        """Return an empty page that can show the view and all that goes with it."""
        return PageBuilder()

    def _describe_for_page_(self, page: PageBuilder) -> Control:
        """Add the view to a page, and return the control that shows it there."""
        source = self._page_source()
        state = page.encode_view(source)
        if states := variant_states(page, source.draw_list, self._page_source):
            state["_variantStates"] = states
        return page.add_view(state, self.scene.name)

    def _page_source(self, camera: Camera | None = None) -> PageSource:
        """Return what a page needs to show the view, by default through its own camera."""
        if self._is_closed:
            raise ValueError("this view is closed, which happens when its cell is run again")
        camera = camera or self.camera
        draw_list = self._create_draw_list(self.scene, self._headlight, with_hidden=False)
        state = self._browser_state(draw_list, CameraLink(camera))
        state["_clock"] = state["_clock"] | {"time": self.time}
        return PageSource(draw_list, camera, state, handler_notes(self._input))

    def _description_of(self, draw_list: DrawList) -> str:
        """Return the view's `description`, or else one of what a draw list of its scene has."""
        description: str = self.description or default_view_description(draw_list)
        return description

    def _create_renderer(self, console: Console) -> Renderer:
        """Return the object that draws the view. It may report errors to `console`."""
        return Renderer()

    def _on_state_changed(self) -> None:
        """React to a change to what goes with the picture, such as the clock or the console."""

    def _on_picture_changed(self) -> None:
        """React to a change that may have altered the picture."""

    def _get_parts(self) -> ViewParts:
        """Return the console, input dispatcher, clock and so on, for a browser to drive."""
        return ViewParts(
            console=self._console,
            input=self._input,
            clock=self._clock,
            playback=self._playback,
            renderer=self._renderer,
            get_camera_link=lambda: self._camera_link,
            get_state=self._browser_state,
        )

    # Implementation

    def _store(self, fields: dict[str, Any]) -> None:
        """Store validated fields, along with those that they imply. This extends `Live`."""
        if "size" in fields:
            fields = {"fill": False} | fields
        if "direction" in fields:
            check_camera_or_direction(fields.get("camera"), fields["direction"])
            if fields["direction"] is not None or self._uses_default_camera:
                fields = {"camera": None} | fields
        elif fields.get("camera") is not None and self.direction is not None:
            fields = fields | {"direction": None}
        if "scene" in fields:
            draw_list = self._create_draw_list(fields["scene"], self._headlight, with_hidden=True)
            self._tracker = SceneTracker(draw_list)
            if self._uses_default_camera:
                fields = {"camera": None} | fields
        if "camera" in fields and fields["camera"] is None:
            size = fields.get("size", self.size)
            direction = fields.get("direction", self.direction)
            self._default_camera = DefaultCamera(self._tracker.draw_list, size, direction)
            fields = fields | {"camera": self._default_camera.camera}

        super()._store(fields)
        if self.camera is not self._camera_link.camera:
            settle_target(self.camera, self.scene)
            self._camera_link = self._camera_link.switched_to(self.camera)
        self._tracker.track_camera(self.camera)

    def _restore(self, saved: dict[str, Any]) -> None:
        """Go back to earlier fields, and track their scene and camera. This extends `Live`."""
        self._store({"scene": saved["scene"], "camera": saved["camera"]})
        super()._restore(saved)

    @property
    def _uses_default_camera(self) -> bool:
        return self._default_camera is not None and self.camera is self._default_camera.camera

    def _on_change(self, change: changes.Change) -> None:
        """React to a change to any live object."""
        tracker = vars(self).get("_tracker")  # Changes may come before the first scene is stored.
        self._playback.on_change(change)
        has_up_changed = change.source is self.scene and "up" in change.names
        affects_picture = tracker is not None and tracker.record_change(change)

        if has_up_changed and self._uses_default_camera:  # Assigning None picks a camera anew.
            changes.run_outside_lock(lambda: self.update(camera=None))
        if affects_picture or change.source is self:
            self._on_picture_changed()

    def _set_clock_state(self, paused: bool) -> None:
        """Pause or run the clock here and in browsers, which are also sent its speed.

        With no frame handler, the browsers keep their own time.
        """
        self._clock.set(self.time if self.animated else None, paused)

    def _sync_clock_with_clips(self) -> None:
        """Move the clock to a clip that a program has started or given a time.

        The clock stays if a frame handler or a shader uses the time, since a jump would upset them.
        """
        if self._is_closed or not self._playback.cues:
            return

        # Unlike `self.draw_list`, this does not frame a scene that is half built.
        draw_list = None if self.animated else self._tracker.updated_draw_list(self.camera)
        with changes.lock:
            cue = None
            if draw_list is not None and not reads_time(draw_list.tables["shaders"].objects):
                cue = self._playback.last_cue(draw_list.animations)
            self._playback.cues.clear()
            if cue is not None:
                self._clock.set(cue.matching_clock_time(self._clock.time), self.paused)
        changes.run_outside_lock()

    def _browser_state(self, draw_list: DrawList, camera_link: CameraLink) -> State:
        """Return the state, other than the scene, that both a live view and a web page need."""
        self._sync_clock_with_clips()
        with_variants = draw_list.tables["shapes"].objects_with("has_variants")
        return {
            "_variants": {
                "names": variant_names(with_variants),
                "shown": shown_variant(with_variants),
            },
            "_camera": camera_link.state(draw_list),
            "_playheads": self._playback.playheads(draw_list.animations),
            "_clock": self._clock.state,
            "_settings": {
                "size": self.size,
                "fill": self.fill,
                "antialias": self.antialias,
                "description": self._description_of(draw_list),
            },
        }

    def _add_pointer_handler(self, kind: str, handler: Handler) -> Handler:
        check_signature(handler, "event")
        self._input.pointer_handlers[kind].add(handler)
        return handler

    def _dispatch_pointer(self, kind: str, event: ClickEvent) -> None:
        with self._reporting_errors():
            self._input.dispatch_pointer(kind, event)

    @contextlib.contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Show a handler's error under the view, and raise it too, since a grader must get it."""
        try:
            yield
        except Exception as error:
            self._console.report_error(error)
            raise
