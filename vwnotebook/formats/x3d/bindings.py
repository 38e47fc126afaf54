"""The bindings from animated X3D fields to the fields of the objects that were built from them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from ... import quaternions
from ...animation.track import Track
from ...fields.live import Live
from ...fields.values import FieldValues
from ...transforms import Array
from .document import X3dNode, shorten
from .interpolators import ARRAY_INTERPOLATORS, Curve
from .routes import RouteGraph

FieldConverter = Callable[[X3dNode], FieldValues]
"""A function that reads an X3D node, and returns the fields of an object for it."""
# A binding takes a node's curves by field name, removes those that it plays, and yields tracks.
_Binding = Callable[[dict[str, Curve]], Iterator[Track]]

_ROTATION_SUBDIVISIONS = 24  # A rotation is sampled this many times from one key to the next.
# Each sample converts a whole node again, which is slow. So it counts as this much toward
# the work limit, whose unit is one byte parsed.
_WORK_PER_SAMPLE = 2000
_MIN_JUMP = 1e-9  # A smaller difference between the two sides of a key is only rounding error.


class FieldBindings:
    """A record of which scene objects are to follow which X3D fields.

    Code that builds an object from a node calls a `bind_` method. Afterwards, `build_tracks` turns
    the curves that routes bring to that node into tracks of those objects.
    """

    def __init__(self, routes: RouteGraph) -> None:
        self._routes = routes
        self._bindings: dict[X3dNode, list[_Binding]] = defaultdict(list)

    def animated_fields(self, node: X3dNode | None) -> set[str]:
        """Return the names of a node's fields that routes lead to."""
        return self._routes.routed_fields.get(node, set()) if node else set()

    def is_animated(self, node: X3dNode | None) -> bool:
        """Return whether a route leads to any field of a node."""
        return node in self._routes.routed_fields

    def bind_field(
        self,
        node: X3dNode,
        node_field: str,
        target: Live,
        target_field: str,
        convert: Callable[[Array], Array] | None = None,
    ) -> None:
        """Make a field of `target` follow a field of `node`. `convert` maps the key values."""

        def binding(curves: dict[str, Curve]) -> Iterator[Track]:
            if curve := curves.pop(node_field, None):
                node.count_toward_work_limit(curve.values.size)
                values = convert(curve.values) if convert else curve.values
                yield Track(target, target_field, curve.times, values, curve.interpolation)

        if self.is_animated(node):
            self._bindings[node].append(binding)

    def bind_derived_fields(
        self, node: X3dNode | None, target: Live, convert: FieldConverter
    ) -> None:
        """Make `target` follow all the fields that `convert` derives from `node`.

        This suits a target whose fields each depend on several of the node's, as a material's do.
        """
        if node and self.is_animated(node):
            self._bindings[node].append(
                lambda curves: _derived_tracks(node, target, convert, curves)
            )

    def overwrite_from_first_keyframe(self, node: X3dNode | None, field: str) -> None:
        """Give an animated Coordinate or Normal its first keyframe, if that has more vectors."""
        if node is None or field not in self.animated_fields(node):
            return
        for source in self._routes.upstream_nodes((node, field)):
            if source.type not in ARRAY_INTERPOLATORS:
                continue
            vectors = source.read_array("keyValue", width=3)
            key_count = len(source.read_array("key", width=1))
            first_value = vectors[: len(vectors) // max(key_count, 1)]
            if len(first_value) > len(node.read_array(field, width=3)):
                node.fields[field] = " ".join(map(repr, first_value.ravel().tolist()))

    def build_tracks(self, node: X3dNode, curves: dict[str, Curve]) -> list[Track]:
        """Return the tracks for a node's curves by field name. An unbound field gets a note."""
        tracks: list[Track] = []
        unplayed = set(curves)
        for binding in self._bindings[node]:
            remaining = dict(curves)
            try:
                tracks += binding(remaining)
            except IndexError:
                raise node.error("a ROUTE brings too few values") from None
            unplayed &= remaining.keys()
        for field in sorted(unplayed):
            node.document.context.note(
                f"A ROUTE to {shorten(node.type)}.{shorten(field)} is not played."
            )
        return tracks


def _derived_tracks(
    node: X3dNode, target: Live, convert: FieldConverter, curves: dict[str, Curve]
) -> Iterator[Track]:
    """Convert a node again at each sample time, and yield a track for each field that changes."""
    times, samples = _sample_curves(node, curves)
    converted = []
    for i in range(len(times)):
        animated_text = {name: _to_field_text(values[i]) for name, values in samples.items()}
        converted.append(convert(replace(node, fields=node.fields | animated_text)))

    for field, rest_value in convert(node).items():
        values = [fields[field] for fields in converted]
        if all(np.array_equal(value, rest_value) for value in values):
            continue
        curves.clear()  # There is no telling which curve had the effect, so all count as played.
        is_rgba = field in ("diffuse", "base_color") and np.shape(rest_value) == (4,)
        only_alpha_changes = is_rgba and (np.array(values)[:, :3] == rest_value[:3]).all()
        if only_alpha_changes:
            yield Track(target, "opacity", times, [rgba[3] for rgba in values])
        else:
            yield Track(target, field, times, values)


def _sample_curves(node: X3dNode, curves: dict[str, Curve]) -> tuple[Array, dict[str, Array]]:
    """Sample curves at common times. Return those, and (times, width) values for each field.

    A time at which any curve jumps comes twice, with the values before and after the jump.
    """
    # What is derived from a rotation does not change linearly, so it needs more samples.
    has_rotation = any(curve.is_rotation or "rotation" in name for name, curve in curves.items())
    subdivisions = _ROTATION_SUBDIVISIONS if has_rotation else 1
    key_times = [curve.subdivided_times(subdivisions) for curve in curves.values()]
    times = np.unique(np.concatenate(key_times))
    node.count_toward_work_limit(_WORK_PER_SAMPLE * len(times))

    both_sides = {}  # Each array is (times, 2, width), with the left value before the right.
    for name, curve in curves.items():
        sides = np.stack([curve.evaluate(times, "left"), curve.evaluate(times, "right")], axis=1)
        both_sides[name] = sides.reshape(len(times), 2, -1)
    merged = np.concatenate(list(both_sides.values()), axis=2)
    has_jump = np.abs(merged[:, 0] - merged[:, 1]).max(1) > _MIN_JUMP
    # The left value is needed only at a jump. The right one is needed at every time from 0 on.
    is_needed = np.column_stack([has_jump, times >= 0])
    samples = {name: values[is_needed] for name, values in both_sides.items()}
    return times.repeat(2)[is_needed.ravel()], samples


def _to_field_text(value: Array) -> str:
    """Write a sample as the text of an X3D field. A quaternion becomes an axis and an angle."""
    numbers = quaternions.to_axis_angle(value) if len(value) == 4 else value
    return " ".join(f"{number:.9g}" for number in numbers)
