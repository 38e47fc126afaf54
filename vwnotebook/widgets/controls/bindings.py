"""The controls for a field, made from its type and range and what its `Control` says."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ...fields import values
from ...fields.controls import Control, Reach, scaled
from ...shading import fog
from .inputs import Checkbox, Menu, Swatch
from .panel import Binding
from .ranged import Counter, Slider

Rows = list[list[Any]]
_MAX_STEPS = 96


class Knob:
    """Something to control: its name, converter and hints, and how it is read and written."""

    def __init__(
        self,
        owner: Any,
        name: str,
        convert: Any,
        control: Control,
        read: Callable[[], Any] | None = None,
        write: Callable[[Any], object] | None = None,
    ) -> None:
        self.owner, self.control = owner, control
        self.convert: Any = convert.convert if isinstance(convert, values.Optional) else convert
        self.label = control.labels[0] if control.labels else name.replace("_", " ")
        self.read = read or functools.partial(getattr, owner, name)
        self.write = write or functools.partial(setattr, owner, name)

    def maker(self) -> "Callable[[Knob, Reach], Rows] | None":
        """What makes the rows for its type, if anything does."""
        is_picture = self.convert is fog.background and not isinstance(self.read(), tuple)
        if is_picture or (
            self.read() is None
            and not (self.control.unset or isinstance(self.convert, values.Choice))
        ):
            return None
        return _BY_FUNCTION.get(self.convert) or next(
            (make for kind, make in _BY_CLASS.items() if isinstance(self.convert, kind)), None
        )

    def bind(self, control: Any) -> Binding:
        """A control for the whole value."""
        return Binding(control, self.read, self.write)

    def bind_part(self, index: int, control: Any) -> Binding:
        """A control for one of its numbers."""

        def write(value: float) -> None:
            parts = list(self.read())
            parts[index] = value
            self.write(parts)

        return Binding(control, lambda: self.read()[index], write)

    def span(self, value: Any, reach: Reach) -> tuple[Any, Any]:
        """A slider's ends."""
        each, span = getattr(self.convert, "each", self.convert), self.control.span
        if span is None and isinstance(each, values.Between) and each.high < math.inf:
            span = each.low, each.high
        return span if isinstance(span, tuple) else (span or scaled)(self.owner, value, reach)


def _number(knob: Knob, reach: Reach) -> Rows:
    unset = knob.control.unset

    def shown() -> Any:
        return unset(knob.owner, reach) if knob.read() is None and unset else knob.read()

    row = [Binding(Slider(knob.label, *knob.span(shown(), reach)), shown, knob.write)]
    if label := knob.control.unset_label:
        tick = Binding(
            Checkbox(label),
            lambda: knob.read() is None,
            lambda on: knob.write(None if on else shown()),
        )
        row.append(tick)
    return [row]


def _numbers(knob: Knob, reach: Reach) -> Rows:
    read, unset = knob.read, knob.control.unset

    def shown() -> Any:
        numbers = read()
        is_partly_unset = numbers is None or None in numbers
        return unset(knob.owner, reach) if unset and is_partly_unset else numbers

    def bind(index: int, slider: Slider) -> Binding:
        def write(number: float) -> None:
            parts = list(read() or shown())  # another part that is None stays so
            parts[index] = number
            knob.write(parts)

        span = (lambda: knob.span(shown(), reach)) if knob.control.span_follows else None
        return Binding(slider, lambda: shown()[index], write, span)

    value = shown()
    labels = knob.control.labels or [f"{knob.label} {axis}" for axis in "xyzw"[: len(value)]]
    ends = (np.broadcast_to(end, len(value)).tolist() for end in knob.span(value, reach))
    return [[bind(i, Slider(*each))] for i, each in enumerate(zip(labels, *ends))]


def _morphs(knob: Knob, _: Reach) -> Rows:
    read, morphs = knob.read, knob.owner.mesh.morphs
    count = 0 if morphs is None else len(morphs)
    knob.read = lambda: (*read(), *[0.0] * count)[:count]
    return [[knob.bind_part(i, Slider(f"morph {i}", 0, 1))] for i in range(count)]


def _color(knob: Knob, _: Reach) -> Rows:
    """A picker that leaves alpha as it is."""

    def write(text: str) -> None:
        knob.write((*values.color(text)[:3], *knob.read()[3:]))

    return [[Binding(Swatch(knob.label), lambda: values.css(knob.read()), write)]]


def _homogeneous(knob: Knob, reach: Reach) -> Rows:
    """A point in the scene, or with a tick, a direction."""
    (centre, radius), sliders = reach, [Slider(f"{knob.label} {axis}", -2, 2) for axis in "xyz"]

    def fit_ranges() -> None:
        *xyz, w = knob.read()
        for slider, middle, value in zip(sliders, centre, xyz):
            low, high = (middle - 3 * radius, middle + 3 * radius) if w else (-2, 2)
            slider.set_range(min(low, value), max(high, value))

    def set_kind(directional: bool) -> None:
        xyz = np.array(knob.read()[:3])
        if directional:
            way = xyz - centre if (xyz != centre).any() else np.array([0, 0, 1])
            knob.write((*way / np.linalg.norm(way), 0))
        else:
            knob.write((*centre + 2 * radius * xyz / np.linalg.norm(xyz), 1))
        fit_ranges()

    for slider, value in zip(sliders, knob.read()):
        slider.show(value)
    fit_ranges()
    kind = Binding(Checkbox("directional"), lambda: knob.read()[3] == 0, set_kind)
    return [[kind], *([knob.bind_part(i, slider)] for i, slider in enumerate(sliders))]


def _planes(knob: Knob, reach: Reach) -> Rows:
    """For each, how far along its normal it cuts."""

    def row(i: int) -> list[Binding]:
        def read() -> float:
            *normal, d = knob.read()[i] if i < len(knob.read()) else (1, 0, 0, 0)
            return -float(d) / math.hypot(*normal)

        def write(distance: float) -> None:
            planes = list(knob.read())
            for *normal, _ in planes[i : i + 1]:
                planes[i] = *normal, -distance * math.hypot(*normal)
            knob.write(planes)

        normal = knob.read()[i][:3]
        middle = float(reach.centre @ normal) / math.hypot(*normal)
        slider = Slider(f"plane {i + 1}", middle - reach.radius, middle + reach.radius)
        return [Binding(slider, read, write)]

    return list(map(row, range(len(knob.read()))))


_BY_FUNCTION: dict[Any, Callable[[Knob, Reach], Rows]] = {
    values.flag: lambda knob, _: [[knob.bind(Checkbox(knob.label))]],
    values.flag_or_color: lambda knob, _: [
        [Binding(Checkbox(knob.label), lambda: bool(knob.read()), knob.write)]
    ],
    values.finite: _number,
    values.Each(values.finite): _morphs,
    values.location: _numbers,
    values.color: _color,
    fog.background: _color,
    values.planes: _planes,
    values.homogeneous: _homogeneous,
}
_BY_CLASS: dict[type, Callable[[Knob, Reach], Rows]] = {
    values.Between: _number,
    values.Numbers: _numbers,
    values.Choice: lambda knob, _: [[knob.bind(Menu(knob.label, knob.convert.options))]],
    values.Count: lambda knob, _: [
        [knob.bind(Counter(knob.label, knob.convert.low, min(knob.convert.high, _MAX_STEPS)))]
    ],
}
