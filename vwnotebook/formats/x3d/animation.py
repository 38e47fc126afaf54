"""Each TimeSensor as an Animation of the fields that its ROUTEs lead to."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ... import quaternions, transforms
from ...animation.animation import Animation
from ...animation.track import Track
from ...fields.live import Live
from ...scene.nodes.node import Node
from ..motion import skipping
from .document import Element
from .interpolators import WIDTHS, Curve, driven, keyed
from .routes import Routes

Follower = Callable[[dict[str, Curve]], Iterator[Track]]
"""Takes out the curves that it can play, by their fields' names, and gives tracks for them."""
SILENT = ("TimeSensor", "TouchSensor", "ProximitySensor", *WIDTHS)
_TURNS = ("rotation", "orientation", "scaleOrientation")
_STARTS = {"TouchSensor": ("touchTime", "isActive", "isOver"), "ProximitySensor": ("enterTime",)}


class Motion:
    """Builders say here what they have made of the nodes that ROUTEs lead to."""

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._followers: dict[Element, list[Follower]] = defaultdict(list)
        self.touched: dict[Element, list[Node]] = defaultdict(list)
        """What is beside each TouchSensor."""

    def moves(self, element: Element | None) -> set[str]:
        """The fields of a node that may change."""
        return self._routes.targets.get(element, set()) if element else set()

    def follow(self, element: Element, follower: Follower) -> None:
        """Ask for a node's curves."""
        if self.moves(element):
            self._followers[element].append(follower)

    def track(
        self, element: Element, name: str, target: Live, field: str, convert: Any = None
    ) -> None:
        """Have one of a node's fields drive one of a target's, perhaps through a function."""

        def follower(curves: dict[str, Curve]) -> Iterator[Track]:
            if curve := curves.pop(name, None):
                element.work(curve.values.size)
                values = convert(curve.values) if convert else curve.values
                yield Track(target, field, curve.times, values, curve.interpolation)

        self.follow(element, follower)

    def remake(
        self, element: Element | None, target: Live, fields_of: Callable[[Element], dict[str, Any]]
    ) -> None:
        """Have a target follow the fields that a function makes of a node."""
        if element:
            self.follow(element, lambda curves: _remade(element, target, fields_of, curves))

    def start_from_first_key(self, element: Element | None, name: str) -> None:
        """Give a Coordinate or Normal with too few vectors the first ones that a ROUTE brings."""
        if element is None or name not in self.moves(element):
            return
        for source in self._routes.feeding((element, name)):
            if WIDTHS.get(source.type, 0) < 0:
                values, keys = source.table("keyValue", 3), len(source.table("key", 1))
                first = values[: len(values) // max(keys, 1)]
                if len(first) > len(element.table(name, 3)):
                    element.fields[name] = " ".join(map(repr, first.ravel().tolist()))

    def _keyed(self, interpolator: Element) -> Curve:
        if WIDTHS[interpolator.type] > 0:
            return keyed(interpolator)
        targets = self._routes.reached((interpolator, "value"))
        counts = (len(node.table(name, 3)) for node, name in targets if name in ("point", "vector"))
        return keyed(interpolator, next(counts, 0))

    def animations(self) -> list[Animation]:
        """One for each TimeSensor that moves something."""
        if culprit := self._routes.drop_cycles():
            culprit.note("ROUTEs through it make a cycle, and are not played")
        sources = dict.fromkeys(self._routes.sources)
        starters: dict[Element, list[Element]] = defaultdict(list)
        for element, field in sources:
            is_played = element.type in SILENT and field in ("fraction", "value")
            if field in _STARTS.get(element.type, ()):
                for target, name in self._routes.reached((element, field)):
                    starters[target] += [element] * (name in ("startTime", "enabled", "loop"))
            elif not (is_played or element.proto or field in self.moves(element)):
                element.document.context.note(
                    f"ROUTEs from {element.type[:60]}.{field[:60]} are not played."
                )
        for element, field in sources:
            if element.type in WIDTHS and field == "value" and not self.moves(element):
                element.note("no ROUTE leads to it, so it is not played")
        found: list[Animation] = []
        for sensor in (
            one for one, field in sources if (one.type, field) == ("TimeSensor", "fraction")
        ):
            with skipping(sensor.document.context, "An animation"):
                found += filter(None, [self._animation(sensor, starters[sensor])])
        return found

    def _animation(self, sensor: Element, starters: list[Element]) -> Animation | None:
        if (cycle := sensor.number("cycleInterval", 1)) <= 0:
            raise sensor.fail("cycleInterval must be above 0")
        curves: dict[Element, dict[str, Curve]] = defaultdict(dict)
        waiting = [((sensor, "fraction"), Curve(np.array([0, cycle]), np.array([[0.0], [1]])))]
        for source, curve in waiting:
            for element, field in self._routes.reached(source):
                if element.type in WIDTHS and field == "fraction" and curve.values[0].size == 1:
                    waiting.append(
                        ((element, "value"), driven(self._keyed(element), curve, element))
                    )
                elif (
                    field in _TURNS
                    and element.type != "TextureTransform"
                    and curve.values[0].size != 4
                ):
                    element.note(f"a ROUTE to {field} needs an OrientationInterpolator")
                elif not (element.proto or element.type.startswith("Script")):
                    curves[element][field] = curve
        tracks: list[Track] = []
        for element, given in curves.items():
            unplayed = set(given)
            for follower in self._followers[element]:
                left = dict(given)
                try:
                    tracks += follower(left)
                except IndexError:
                    raise element.fail("a ROUTE brings too few values") from None
                unplayed &= left.keys()
            for field in sorted(unplayed):
                element.document.context.note(
                    f"A ROUTE to {element.type[:60]}.{field[:60]} is not played."
                )
        loop, start, stop = (
            sensor.flag("loop", False),
            sensor.number("startTime", 0),
            sensor.number("stopTime", 0),
        )
        runs = (loop and stop <= start and start >= 0) or any(
            s.type == "ProximitySensor" for s in starters
        )
        is_held = sensor.number("pauseTime", 0) > sensor.number("resumeTime", 0)
        return (
            Animation(
                *tracks,
                name=sensor.title or "TimeSensor",
                loop=loop,
                playing=runs and sensor.flag("enabled", True) and not is_held,
                triggers=[
                    n for one in starters if one.flag("enabled", True) for n in self.touched[one]
                ],
            )
            if tracks
            else None
        )


def _remade(
    element: Element, target: Live, fields_of: Any, curves: dict[str, Curve]
) -> Iterator[Track]:
    """The node is read again at each time, and each field that comes out differently is a track."""
    turns = any(
        curve.values.shape[1:] == (4,) or "rotation" in name for name, curve in curves.items()
    )
    keys = np.unique(np.concatenate([c.finer(24 if turns else 1).times for c in curves.values()]))
    element.work(2000 * len(keys))
    rows = {
        name: np.stack([curve.at(keys, side) for side in ("left", "right")], 1).reshape(
            2 * len(keys), -1
        )
        for name, curve in curves.items()
    }
    whole = np.hstack(list(rows.values()))
    kept = np.flatnonzero(
        np.column_stack([np.abs(whole[::2] - whole[1::2]).max(1) > 1e-9, keys >= 0])
    )
    made = [
        fields_of(
            replace(element, fields=element.fields | {n: _text(t[row]) for n, t in rows.items()})
        )
        for row in kept
    ]
    at_rest = fields_of(element)
    for field, rest in at_rest.items():
        values = [fields[field] for fields in made]
        if not all(np.array_equal(value, rest) for value in values):
            curves.clear()
            if (
                field in ("diffuse", "base_color")
                and np.shape(rest) == (4,)
                and (np.array(values)[:, :3] == rest[:3]).all()
            ):
                field, values = "opacity", [value[3] for value in values]
            yield Track(target, field, keys.repeat(2)[kept], values)


def _text(value: transforms.Array) -> str:
    numbers = quaternions.to_axes(value) if len(value) == 4 else value
    return " ".join(f"{number:.9g}" for number in numbers)
