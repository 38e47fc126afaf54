"""The conversion of each TimeSensor to an Animation of the fields that its routes lead to.

A route is played if it becomes part of an Animation. A port is a pair of a node and a field name.
Those names have "set_" and "_changed" stripped, so "fraction" stands for both a TimeSensor's
fraction_changed and an interpolator's set_fraction.
"""

from collections import defaultdict, deque
from collections.abc import Mapping

import numpy as np

from ...animation.animation import Animation
from ...animation.track import Track
from ...scene.nodes.node import Node
from ..motion import skip_if_broken
from .bindings import FieldBindings
from .document import X3dNode, shorten
from .interpolators import (
    ARRAY_INTERPOLATORS,
    VALUE_WIDTHS,
    Curve,
    compose_curves,
    read_interpolator,
)
from .routes import Port, RouteGraph

_INTERPOLATOR_TYPES = tuple(VALUE_WIDTHS)  # These include the sequencers.
ANIMATION_TYPES = ("TimeSensor", "TouchSensor", "ProximitySensor", *_INTERPOLATOR_TYPES)
"""The node types that take part in animation, and draw nothing."""
_ROTATION_FIELDS = ("rotation", "orientation", "scaleOrientation")
_QUATERNION_WIDTH = 4
# A route from one of these outputs of a sensor, to one of these inputs, starts a TimeSensor.
_STARTING_OUTPUTS = {
    "TouchSensor": ("touchTime", "isActive", "isOver"),
    "ProximitySensor": ("enterTime",),
}
_STARTING_INPUTS = ("startTime", "enabled", "loop")


def build_animations(
    routes: RouteGraph, bindings: FieldBindings, touch_targets: Mapping[X3dNode, list[Node]]
) -> list[Animation]:
    """Return an Animation for each TimeSensor that moves something, and note unplayed routes.

    `touch_targets` has, for each TouchSensor, the scene nodes on which a click sets it off.
    """
    if node_after_cycle := routes.remove_cycles():
        node_after_cycle.note("ROUTEs through it make a cycle, and are not played")
    sources = list(dict.fromkeys(routes.source_ports()))
    _note_unplayed_sources(sources, bindings)
    starting_sensors = _find_starting_sensors(sources, routes)

    animations = []
    for node, field in sources:
        if node.type != "TimeSensor" or field != "fraction":
            continue
        with skip_if_broken(node.document.context, "An animation"):
            tracks: list[Track] = []
            for target, curves in _propagate_time(node, routes).items():
                tracks += bindings.build_tracks(target, curves)
            if tracks:
                sensors = starting_sensors[node]
                animations.append(_build_animation(node, tracks, sensors, touch_targets))
    return animations


def _is_starting_output(node: X3dNode, field: str) -> bool:
    """Return whether a field is one of the sensor outputs that can start a TimeSensor."""
    return field in _STARTING_OUTPUTS.get(node.type, ())


def _note_unplayed_sources(sources: list[Port], bindings: FieldBindings) -> None:
    """Leave a note for each output that starts a route, but whose events are not played."""
    for node, field in sources:
        is_played = node.type in ANIMATION_TYPES and field in ("fraction", "value")
        passes_events_on = node.is_prototype_instance or field in bindings.animated_fields(node)
        if not (is_played or passes_events_on or _is_starting_output(node, field)):
            node.document.context.note(
                f"ROUTEs from {shorten(node.type)}.{shorten(field)} are not played."
            )
    for node, field in sources:
        has_incoming_route = bindings.is_animated(node)
        if node.type in _INTERPOLATOR_TYPES and field == "value" and not has_incoming_route:
            node.note("no ROUTE leads to it, so it is not played")


def _find_starting_sensors(sources: list[Port], routes: RouteGraph) -> dict[X3dNode, list[X3dNode]]:
    """Return the touch and proximity sensors that start each TimeSensor, in a defaultdict."""
    sensors = defaultdict(list)
    for node, field in sources:
        if _is_starting_output(node, field):
            for time_sensor, input_field in routes.downstream_ports((node, field)):
                if input_field in _STARTING_INPUTS:
                    sensors[time_sensor].append(node)
    return sensors


def _propagate_time(time_sensor: X3dNode, routes: RouteGraph) -> dict[X3dNode, dict[str, Curve]]:
    """Follow a TimeSensor's fraction through routes and interpolators, for one cycle.

    Return the curve over time that arrives at each field of each node.
    """
    duration = time_sensor.read_float("cycleInterval", default=1)
    if duration <= 0:
        raise time_sensor.error("cycleInterval must be above 0")
    fraction = Curve(np.array([0, duration]), np.array([[0.0], [1.0]]))

    curves: dict[X3dNode, dict[str, Curve]] = defaultdict(dict)
    queue = deque([((time_sensor, "fraction"), fraction)])
    while queue:
        source, curve = queue.popleft()
        width = curve.values[0].size
        for node, field in routes.downstream_ports(source):
            # A TextureTransform's rotation is a single angle.
            needs_rotation = field in _ROTATION_FIELDS and node.type != "TextureTransform"
            # Scripts are never run, and `downstream_ports` goes on into a prototype's own nodes.
            takes_no_curve = node.type.startswith("Script") or node.is_prototype_instance
            if node.type in _INTERPOLATOR_TYPES and field == "fraction" and width == 1:
                interpolator = read_interpolator(node, _target_vector_count(node, routes))
                queue.append(((node, "value"), compose_curves(interpolator, curve, node)))
            elif needs_rotation and width != _QUATERNION_WIDTH:
                node.note(f"a ROUTE to {field} needs an OrientationInterpolator")
            elif not takes_no_curve:
                curves[node][field] = curve
    return curves


def _target_vector_count(interpolator: X3dNode, routes: RouteGraph) -> int:
    """Return the length of the Coordinate or Normal that an interpolator drives, or else 0."""
    if interpolator.type in ARRAY_INTERPOLATORS:
        for node, field in routes.downstream_ports((interpolator, "value")):
            if field in ("point", "vector"):
                return len(node.read_array(field, width=3))
    return 0


def _build_animation(
    time_sensor: X3dNode,
    tracks: list[Track],
    starting_sensors: list[X3dNode],
    touch_targets: Mapping[X3dNode, list[Node]],
) -> Animation:
    """Return a TimeSensor's Animation.

    Its `triggers` are the scene nodes that start it when they are clicked. They are the targets of
    those `starting_sensors` that are enabled TouchSensors.
    """
    triggers = [
        target
        for sensor in starting_sensors
        if sensor.read_bool("enabled", default=True)
        for target in touch_targets.get(sensor, ())
    ]
    return Animation(
        *tracks,
        name=time_sensor.display_name or "TimeSensor",
        loop=time_sensor.read_bool("loop", default=False),
        playing=_is_playing_at_load(time_sensor, starting_sensors),
        triggers=triggers,
    )


def _is_playing_at_load(time_sensor: X3dNode, starting_sensors: list[X3dNode]) -> bool:
    """Return whether a TimeSensor runs at load. ProximitySensors are assumed to fire then."""
    start_time = time_sensor.read_float("startTime", default=0)
    stop_time = time_sensor.read_float("stopTime", default=0)
    is_paused = time_sensor.read_float("pauseTime", default=0) > time_sensor.read_float(
        "resumeTime", default=0
    )
    # X3D ignores a stopTime that is not after startTime. Times are in seconds since 1970, so any
    # other stopTime is taken to have passed. A negative startTime is treated as not running.
    never_stops = start_time >= 0 and stop_time <= start_time
    loops_forever = time_sensor.read_bool("loop", default=False) and never_stops
    starts_on_entry = any(sensor.type == "ProximitySensor" for sensor in starting_sensors)
    if not (loops_forever or starts_on_entry):
        return False
    return time_sensor.read_bool("enabled", default=True) and not is_paused
