"""An X3D document as it is put together: its names, its sharing and its ROUTEs."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from lxml import etree

from .... import quaternions
from ....animation.animation import Animation
from ....animation.evaluate import sample_tracks
from ....animation.track import Track
from ....fields.field import fields_of as fields_of_class
from ....scene.nodes.node import Node
from ....transforms import Array
from ...export.baking import rows_of
from ...export.save_context import SaveContext
from ...naming import unique

Fields = dict[str, Any]
OF_NODES = frozenset(fields_of_class(Node))
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_AT_REST = {
    ("Transform", name): text
    for name, text in (
        ("translation", "0 0 0"),
        ("rotation", "0 0 1 0"),
        ("scale", "1 1 1"),
        ("visible", "true"),
    )
}
_INTERPOLATORS = {1: "Scalar", 2: "PositionInterpolator2D", 3: "Position", 4: "Orientation"}
# The component and level of each node that is written and that the Immersive profile lacks.
_COMPONENTS = {
    "PointProperties": ("Shape", 5),
    "OrthoViewpoint": ("Navigation", 3),
    "PositionInterpolator2D": ("Interpolation", 3),
}


def attribute(value: Any) -> str:
    """A field's value as text."""
    if isinstance(value, str):
        return _NOT_XML.sub("?", value)
    table = np.asarray(value)
    if table.dtype == bool:
        return " ".join(str(flag).lower() for flag in table.ravel().tolist())
    digits = (
        "%d " if table.dtype.kind in "iu" else "%.9g " if table.dtype == np.float32 else "%.15g "
    )
    return rows_of(digits, table.ravel()).rstrip()


def quoted(*texts: str) -> str:
    """An MFString."""
    return " ".join('"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", text)) for text in texts)


class X3dBuilder:
    """Nodes are lxml's elements."""

    def __init__(self, context: SaveContext, animations: Sequence[Animation]) -> None:
        self.context, self.scene = context, etree.Element("Scene")
        self.tracks: dict[Any, dict[Animation, list[Track]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self.unplayed = {track: None for animation in animations for track in animation.tracks}
        for animation in animations:
            for track in animation.tracks:
                self.tracks[track.target][animation].append(track)
        self.durations = {animation: animation.duration for animation in animations}
        self.key_numbers = 0
        """How many numbers the keys of skins and morphs have so far."""
        self.most_ambient: Array = np.zeros(3)
        self.most_direct: Array = np.zeros(3)
        """The RGB of the most ambient and direct light that can reach any point."""
        self.packed_maps: dict[object, Any] = {}
        """The textures that were made of two maps, so that each is made once."""
        self._triggered: dict[Any, list[Animation]] = defaultdict(list)
        for animation in animations:
            for node in dict.fromkeys(animation.triggers):
                self._triggered[node].append(animation)
        self._taken: dict[str, int] = {}
        self._made: dict[object, Any] = {}
        self._clocks: dict[Animation, Any] = {}
        # Each animation's nodes and ROUTEs go last, after all that they name, and in its order.
        self._motion = {animation: etree.Element("Scene") for animation in animations}

    def triggered(self, node: Any) -> list[Animation]:
        """The animations that a click on a node starts."""
        return self._triggered.get(node, [])

    def add(self, parent: Any, kind: str, **fields: Any) -> Any:
        """A node."""
        return etree.SubElement(
            parent, kind, {name: attribute(value) for name, value in fields.items()}
        )

    def name(self, element: Any, wanted: str = "") -> str:
        """Its DEF. If that cannot be the name that is wanted, metadata has that.

        The first call decides, so name a node before any ROUTE or USE refers to it.
        """
        if "DEF" not in element.attrib:
            name = unique(re.sub(r"^(?=\d)|\W", "_", wanted or element.tag), self._taken, "_")
            element.set("DEF", name)
            if wanted not in ("", name):
                self.add(
                    element,
                    "MetadataSet",
                    containerField="metadata",
                    name=wanted,
                    reference="name",
                )
        return str(element.get("DEF"))

    def shared(self, parent: Any, key: object, make: Callable[[], Any], **fields: Any) -> None:
        """Have a node made the first time, and USE it from then on."""
        if key not in self._made:
            self._made[key] = make()
        elif (first := self._made[key]) is not None:
            self.add(parent, first.tag, USE=self.name(first), **fields)

    def follow(
        self,
        element: Any,
        target: Any,
        fields_of: Callable[[Any], Fields],
        among: Callable[[str], bool] = bool,
    ) -> None:
        """Give a node the fields that a function makes of a target, now and along its tracks."""
        for name, value in (now := fields_of(target)).items():
            if (text := attribute(value)) != _AT_REST.get((element.tag, name)):
                element.set(name, text)
        for animation, every in self.tracks.get(target, {}).items():
            if not (tracks := [track for track in every if among(track.field)]):
                continue
            is_straight = all(
                t.interpolation != "cubic"
                and t.field in ("translation", "rotation", "scaling", "visible", "positions")
                for t in tracks
            )
            times, twins = sample_tracks(
                tracks, 1 if is_straight else max(120 // sum(len(t.times) for t in tracks), 2)
            )
            rows = list(map(fields_of, twins))
            for name in now:
                values = np.array([row.get(name, now[name]) for row in rows])
                if values.dtype.kind != "U" and not (values == now[name]).all():
                    self.route(animation, times, values, element, name)
            for track in tracks:
                self.unplayed.pop(track, None)

    def route(
        self, animation: Animation, times: Array, values: Array, element: Any, field: str
    ) -> None:
        """An interpolator from an animation's clock to a field."""
        kind = (
            _INTERPOLATORS.get(values[0].size, "")
            if values.ndim < 3
            else "Normal"
            if field == "vector"
            else "Coordinate"
        )
        kind = "Color" if field.lower().endswith("color") else kind
        kind = (
            "BooleanSequencer"
            if values.dtype == bool
            else kind
            if "2D" in kind
            else f"{kind}Interpolator"
        )
        clock, fractions = self.clock(animation), times / (self.durations[animation] or 1)
        node = self.add(self._motion[animation], kind, key=fractions, keyValue=values)
        self.connect(animation, clock, "fraction_changed", node, "set_fraction")
        self.connect(animation, node, "value_changed", element, f"set_{field}")

    def clock(self, animation: Animation) -> Any:
        """Its TimeSensor. One that waits stopped long ago; one that plays once is started."""
        if animation not in self._clocks:
            waits = animation.loop and not animation.playing
            cycle = (self.durations[animation] or 1) / (abs(animation.speed) or 1)
            clock = self._clocks[animation] = self.add(
                self._motion[animation],
                "TimeSensor",
                cycleInterval=cycle,
                loop=animation.loop,
                stopTime=int(waits),
            )
            self.name(clock, animation.name)
            if animation.speed <= 0:
                self.context.leave_out("speeds that are not above 0")
            if animation.playing and not animation.loop:
                sensor = self.add(self._motion[animation], "ProximitySensor", size=[1e9] * 3)
                self.connect(animation, sensor, "enterTime", clock, "set_startTime")
        return self._clocks[animation]

    def connect(
        self, animation: Animation, source: Any, output: str, target: Any, input: str
    ) -> None:
        """A ROUTE that belongs to an animation."""
        self.add(
            self._motion[animation],
            "ROUTE",
            fromNode=self.name(source),
            fromField=output,
            toNode=self.name(target),
            toField=input,
        )

    def file(self) -> bytes:
        """The XML encoding."""
        for track in self.unplayed:
            self.context.leave_out(f"tracks of {type(track.target).__name__}.{track.field}")
        root = etree.Element("X3D", profile="Immersive", version="4.0")
        for motion in self._motion.values():
            self.scene.extend(motion)
        head, levels = self.add(root, "head"), {"Shape": 4}
        levels.update(_COMPONENTS[element.tag] for element in self.scene.iter(*_COMPONENTS))
        for component, level in levels.items():
            self.add(head, "component", name=component, level=level)
        self.add(head, "meta", name="generator", content="vwnotebook")
        root.append(self.scene)
        return bytes(
            etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
        )


def axis_and_angle(matrix: Array) -> Array:
    """An SFRotation."""
    return quaternions.to_axes(quaternions.from_matrices(matrix))
