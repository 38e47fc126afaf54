"""Writing animations as X3D's TimeSensors, interpolators and ROUTEs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from lxml import etree

from ....animation.animation import Animation
from ....animation.evaluate import sample_tracks
from ....animation.track import Track
from ....fields.field import fields_of
from ....fields.live import Live
from ....scene.nodes.node import Node
from ....transforms import Array
from .builder import Element, Fields, X3dBuilder, add_node, format_field

NODE_FIELDS = frozenset(fields_of(Node))
"""The fields that every node has. Their tracks are played by a Transform."""

_TRANSFORM_DEFAULTS = {
    "translation": "0 0 0",
    "rotation": "0 0 1 0",
    "scale": "1 1 1",
    "visible": "true",
}
_INTERPOLATORS_BY_WIDTH = {
    1: "ScalarInterpolator",
    2: "PositionInterpolator2D",
    3: "PositionInterpolator",
    4: "OrientationInterpolator",
}
# X3D interpolates these fields as we do, so their own keys are enough unless they are cubic.
_EXACTLY_INTERPOLATED = ("translation", "rotation", "scaling", "visible", "positions")
_SAMPLES_PER_CURVE = 120  # Other tracks are sampled about this many times in all.
# A ProximitySensor of this size fires as soon as the file loads.
_ALL_ENCLOSING_SIZE = (1e9, 1e9, 1e9)

Target = TypeVar("Target", bound=Live)


class AnimationWriter:
    """A writer of the fields that tracks may change, and of the nodes that play those tracks."""

    def __init__(self, builder: X3dBuilder, animations: Sequence[Animation]) -> None:
        self._builder = builder
        self.durations = {animation: animation.duration for animation in animations}
        """The length of each animation, in seconds."""
        self._tracks: dict[Live, dict[Animation, list[Track]]] = {}
        self._unwritten_tracks: dict[Track, None] = {}  # This is a set that keeps its order.
        self._triggered_by: dict[Node, list[Animation]] = defaultdict(list)
        for animation in animations:
            for track in animation.tracks:
                self._tracks.setdefault(track.target, {}).setdefault(animation, []).append(track)
                self._unwritten_tracks[track] = None
            for node in dict.fromkeys(animation.triggers):
                self._triggered_by[node].append(animation)

        self._time_sensors: dict[Animation, Element] = {}
        # An animation's nodes and ROUTEs must follow all that they name, so they wait in here.
        self._pending_nodes = {animation: etree.Element("Scene") for animation in animations}

    @property
    def has_tracks(self) -> bool:
        """Whether any animation has a track."""
        return bool(self._tracks)

    def is_animated(self, target: Live) -> bool:
        """Return whether any track changes an object."""
        return target in self._tracks

    def tracks_of(self, target: Live) -> Mapping[Animation, list[Track]]:
        """Return the tracks that change an object, by animation."""
        return self._tracks.get(target, {})

    def is_trigger(self, node: Node) -> bool:
        """Return whether a click on a node starts any animation."""
        return node in self._triggered_by

    def add_touch_sensors(self, parent: Element, node: Node) -> None:
        """Add a TouchSensor for each animation that a click on a node starts."""
        for animation in self._triggered_by.get(node, []):
            sensor = add_node(parent, "TouchSensor")
            time_sensor = self._ensure_time_sensor(animation)
            self._add_route(animation, sensor, "touchTime", time_sensor, "set_startTime")

    def set_fields(
        self,
        element: Element,
        target: Target,
        to_fields: Callable[[Target], Fields],
        plays_field: Callable[[str], bool] | None = None,
    ) -> None:
        """Set a node's fields to `to_fields(target)`, and animate those that its tracks change.

        `plays_field` picks the fields of the target whose tracks this node plays. By default it
        plays them all.
        """
        fields = to_fields(target)
        defaults = _TRANSFORM_DEFAULTS if element.tag == "Transform" else {}
        for name, value in fields.items():
            text = format_field(value)
            if text != defaults.get(name):
                element.set(name, text)

        for animation, tracks in self.tracks_of(target).items():
            if plays_field is not None:
                tracks = [track for track in tracks if plays_field(track.field)]
            if not tracks:
                continue
            times, posed_targets = sample_tracks(tracks, _steps_between_keys(tracks))
            samples = [to_fields(posed_target) for posed_target in posed_targets]
            for name, rest_value in fields.items():
                values = np.array([sample.get(name, rest_value) for sample in samples])
                is_text = values.dtype.kind == "U"
                if not is_text and (values != rest_value).any():
                    self.add_interpolator(animation, times, values, element, name)
            self.mark_written(tracks)

    def add_interpolator(
        self, animation: Animation, times: Array, values: Array, element: Element, field: str
    ) -> None:
        """Drive a node's field from an animation's clock, with a row of `values` for each time."""
        time_sensor = self._ensure_time_sensor(animation)
        interpolator = add_node(
            self._pending_nodes[animation],
            _interpolator_type(field, values),
            key=times / (self.durations[animation] or 1),
            keyValue=values,
        )
        self._add_route(animation, time_sensor, "fraction_changed", interpolator, "set_fraction")
        self._add_route(animation, interpolator, "value_changed", element, f"set_{field}")

    def mark_written(self, tracks: Iterable[Track]) -> None:
        """Record that these tracks are in the file, so that they get no note."""
        for track in tracks:
            self._unwritten_tracks.pop(track, None)

    def finish(self) -> list[Element]:
        """Add notes about the tracks that were not written, and return the nodes that end the file.

        They are in the order of their animations.
        """
        for track in self._unwritten_tracks:
            target_class = type(track.target).__name__
            self._builder.context.leave_out(f"tracks of {target_class}.{track.field}")
        return [element for pending in self._pending_nodes.values() for element in pending]

    def _ensure_time_sensor(self, animation: Animation) -> Element:
        """Return an animation's TimeSensor, and add it the first time."""
        if animation in self._time_sensors:
            return self._time_sensors[animation]

        # A loop runs from the start, unless its stop time is long past.
        is_paused_loop = animation.loop and not animation.playing
        time_sensor = add_node(
            self._pending_nodes[animation],
            "TimeSensor",
            cycleInterval=(self.durations[animation] or 1) / (abs(animation.speed) or 1),
            loop=animation.loop,
            stopTime=1 if is_paused_loop else 0,
        )
        self._time_sensors[animation] = time_sensor
        self._builder.define(time_sensor, animation.name)
        if animation.speed <= 0:
            self._builder.context.leave_out("speeds that are not above 0")

        if animation.playing and not animation.loop:  # It runs only if an event starts it.
            starter = add_node(
                self._pending_nodes[animation], "ProximitySensor", size=_ALL_ENCLOSING_SIZE
            )
            self._add_route(animation, starter, "enterTime", time_sensor, "set_startTime")
        return time_sensor

    def _add_route(
        self,
        animation: Animation,
        from_node: Element,
        from_field: str,
        to_node: Element,
        to_field: str,
    ) -> None:
        """Add a ROUTE to an animation's pending nodes, and give both its ends DEF names."""
        add_node(
            self._pending_nodes[animation],
            "ROUTE",
            fromNode=self._builder.define(from_node),
            fromField=from_field,
            toNode=self._builder.define(to_node),
            toField=to_field,
        )


def _steps_between_keys(tracks: list[Track]) -> int:
    """Return how many linear steps between keys X3D needs in order to follow these tracks."""
    if all(
        track.interpolation != "cubic" and track.field in _EXACTLY_INTERPOLATED for track in tracks
    ):
        return 1
    key_count = sum(len(track.times) for track in tracks)
    return max(_SAMPLES_PER_CURVE // key_count, 2)


def _interpolator_type(field: str, values: Array) -> str:
    """Return the type of node that can animate a field, given a row of its values for each key."""
    if values.dtype == bool:
        return "BooleanSequencer"
    if field.lower().endswith("color"):
        return "ColorInterpolator"
    if values.ndim == 3:  # Each key is a list of vectors.
        return "NormalInterpolator" if field == "vector" else "CoordinateInterpolator"
    return _INTERPOLATORS_BY_WIDTH[values[0].size]
