"""Making the controls for one field, from its type, its range and the hints in its `Control`."""

import functools
import math
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike

from ...fields import values
from ...fields.controls import Control, SceneBoundingSphere, size_slider_range
from ...fields.live import Live
from ...scene.nodes.point_sizes import NumberOrArray
from ...scene.nodes.shape import Shape
from ...shading import color_mapping, fog
from .inputs import Checkbox, ColorPicker, Menu, ThrottledWidget
from .panel import Binding, Row
from .rules import FieldPart
from .slider_widgets import FloatSlider, IntSlider

_MAX_INT_SLIDER_END = 96  # A count's slider stops here at first, so that small values are usable.
_DIRECTION_RANGE = -2, 2  # of each component
_POSITION_RANGE_RADII = 3  # how far a position's slider goes from the scene's centre
_NEW_POSITION_RADII = 2  # how far from the centre a light is put when it stops being directional
_AUTOMATIC = "auto"
_FLAG_LABELS = {True: "on", False: "off"}


class EditableField:
    """A field or uniform that is to get controls, and the functions that read and write it.

    Among its `hints`, `span` gives a slider's ends, and `unset` the value to show in place of None.
    """

    def __init__(
        self,
        owner: Live,
        name: str,
        converter: object,
        hints: Control,
        read: Callable[[], Any] | None = None,
        write: Callable[[Any], object] | None = None,
    ) -> None:
        """`read` and `write` default to getting and setting the owner's attribute."""
        self.owner = owner
        self.name = name
        self.hints = hints
        self.converter: Any = converter
        """The function or object from `fields.values` that says which type the value has."""
        if isinstance(converter, values.Optional):
            self.converter = converter.convert
        self.label = hints.labels[0] if hints.labels else name.replace("_", " ")
        self.read = read or functools.partial(getattr, owner, name)
        self.write = write or functools.partial(setattr, owner, name)
        self.has_accessor = False
        """Whether a view has put in functions of its own, which may do more than assign."""

    def part(self, index: int | None = None, *, is_color: bool = False) -> FieldPart:
        """Return a reference to the whole value, or to one of its numbers."""
        return FieldPart(self.name, index, is_color, self.has_accessor)

    def bind(self, control: ThrottledWidget) -> Binding:
        """Bind a control to the whole value."""
        return Binding(control, self.read, self.write, part=self.part())

    def bind_component(self, index: int, control: ThrottledWidget) -> Binding:
        """Bind a control to one of the value's numbers."""

        def write(number: float) -> None:
            components = list(self.read())
            components[index] = number
            self.write(components)

        return Binding(control, lambda: self.read()[index], write, part=self.part(index))

    def slider_range(self, value: ArrayLike, extent: SceneBoundingSphere) -> tuple[Any, Any]:
        """Return a slider's low and high end. Each is a number, or one for each component."""
        span = self.hints.span
        if isinstance(span, tuple):
            return span
        if span is not None:
            return span(self.owner, value, extent)

        # A vector's converter has a `component`, which converts each of its numbers.
        number_converter = getattr(self.converter, "component", self.converter)
        if isinstance(number_converter, values.Between) and number_converter.high < math.inf:
            return number_converter.low, number_converter.high
        return size_slider_range(self.owner, value, extent)


RowFactory = Callable[[EditableField, SceneBoundingSphere], list[Row]]
"""A function that makes the rows of controls for a field, given the extent of its scene."""


def row_factory_for(field: EditableField) -> RowFactory | None:
    """Return the function that makes a field's controls, or None if it can have none now."""
    converter = field.converter
    value = field.read()
    is_panorama = converter is fog.background and not isinstance(value, tuple)
    can_show_none = field.hints.unset is not None or isinstance(converter, values.Choice)
    is_per_point = isinstance(converter, NumberOrArray) and isinstance(value, np.ndarray)
    if is_panorama or is_per_point or (value is None and not can_show_none):
        return None

    if converter in _FACTORY_BY_CONVERTER:
        return _FACTORY_BY_CONVERTER[converter]
    for converter_class, factory in _FACTORY_BY_CONVERTER_CLASS.items():
        if isinstance(converter, converter_class):
            return factory
    return None


def _flag_rows(field: EditableField, _extent: SceneBoundingSphere) -> list[Row]:
    """Make a checkbox."""
    return [[field.bind(Checkbox(field.label))]]


def _flag_or_color_rows(field: EditableField, _extent: SceneBoundingSphere) -> list[Row]:
    """Make a checkbox, which is also ticked while the value is a colour."""
    return [[Binding(Checkbox(field.label), lambda: bool(field.read()), field.write)]]


def _choice_rows(field: EditableField, _extent: SceneBoundingSphere) -> list[Row]:
    """Make a menu. ipywidgets takes None for no selection, so "auto" stands for that option."""
    options = field.converter.options
    if None not in options:
        return [[field.bind(Menu(field.label, options))]]

    def read() -> object:
        value = field.read()
        return _AUTOMATIC if value is None else value

    def write(option: object) -> None:
        field.write(None if option == _AUTOMATIC else option)

    others = [
        (_FLAG_LABELS.get(option, option), option) for option in options if option is not None
    ]
    return [[Binding(Menu(field.label, [(_AUTOMATIC, _AUTOMATIC), *others]), read, write)]]


def _count_rows(field: EditableField, extent: SceneBoundingSphere) -> list[Row]:
    """Make a slider of whole numbers."""
    low, high = field.converter.low, min(field.converter.high, _MAX_INT_SLIDER_END)
    if field.hints.span is not None:
        low, high = field.slider_range(field.read(), extent)
    return [[field.bind(IntSlider(field.label, low, high))]]


def _number_rows(field: EditableField, extent: SceneBoundingSphere) -> list[Row]:
    """Make a slider, and a checkbox that sets the value to None if the hints ask for one."""
    get_automatic_value = field.hints.unset

    def displayed_value() -> Any:
        number = field.read()
        if number is None and get_automatic_value:
            number = get_automatic_value(field.owner, extent)
        return number

    def set_automatic(is_automatic: bool) -> None:
        field.write(None if is_automatic else displayed_value())

    slider = FloatSlider(field.label, *field.slider_range(displayed_value(), extent))
    row: Row = [Binding(slider, displayed_value, field.write, part=field.part())]
    if field.hints.unset_label:
        checkbox = Checkbox(field.hints.unset_label)
        row.append(Binding(checkbox, lambda: field.read() is None, set_automatic))
    return [row]


def _vector_rows(field: EditableField, extent: SceneBoundingSphere) -> list[Row]:
    """Make a slider for each component."""
    get_automatic_value = field.hints.unset

    is_limits = field.converter is color_mapping.limits

    def displayed_vector() -> Any:
        vector = field.read()
        if get_automatic_value and (vector is None or None in vector):
            vector = get_automatic_value(field.owner, extent)
        return vector

    def current_range() -> tuple[float, float]:
        return field.slider_range(displayed_vector(), extent)

    def has_log_norm() -> bool:
        return cast(Shape, field.owner).norm == "log"

    def bind(index: int, slider: FloatSlider) -> Binding:
        def write(number: float) -> None:
            # Another component that is None stays so.
            components = list(field.read() or displayed_vector())
            if is_limits and cast(Shape, field.owner).norm == "symmetric":
                components = [None, None]  # The other limit then mirrors this one.
            components[index] = number
            field.write(components)

        read_range = current_range if field.hints.span_follows else None
        return Binding(
            slider,
            lambda: displayed_vector()[index],
            write,
            read_range,
            part=field.part(index),
            is_logarithmic=has_log_norm if is_limits else None,
        )

    vector = displayed_vector()
    labels = field.hints.labels or [f"{field.label} {axis}" for axis in "xyzw"[: len(vector)]]
    low, high = field.slider_range(vector, extent)
    lows = np.broadcast_to(low, len(vector)).tolist()
    highs = np.broadcast_to(high, len(vector)).tolist()
    sliders = map(FloatSlider, labels, lows, highs)
    return [[bind(index, slider)] for index, slider in enumerate(sliders)]


def _morph_weight_rows(field: EditableField, _extent: SceneBoundingSphere) -> list[Row]:
    """Make a slider for each morph target, and have `field.read` give 0 for missing weights."""
    assert isinstance(field.owner, Shape)
    morphs = field.owner.mesh.morphs
    count = 0 if morphs is None else len(morphs)
    read_weights = field.read

    def padded_weights() -> list[float]:
        weights = list(read_weights())[:count]
        return weights + [0.0] * (count - len(weights))

    field.read = padded_weights
    return [
        [field.bind_component(i, FloatSlider(f"morph {i}", low=0, high=1))] for i in range(count)
    ]


def _color_rows(field: EditableField, _extent: SceneBoundingSphere) -> list[Row]:
    """Make a colour picker that leaves alpha as it is."""

    def write(css_color: str) -> None:
        rgb = values.color(css_color)[:3]
        field.write((*rgb, *field.read()[3:]))

    picker, part = ColorPicker(field.label), field.part(is_color=True)
    return [[Binding(picker, lambda: values.css(field.read()), write, part=part)]]


def _homogeneous_rows(field: EditableField, extent: SceneBoundingSphere) -> list[Row]:
    """Make sliders for (x, y, z), and a checkbox that chooses a direction (w = 0) or a point."""
    centre, radius = extent
    sliders = [FloatSlider(f"{field.label} {axis}", *_DIRECTION_RANGE) for axis in "xyz"]

    def fit_ranges() -> None:
        *xyz, w = field.read()
        margin = _POSITION_RANGE_RADII * radius
        for slider, middle, value in zip(sliders, centre, xyz):
            low, high = _DIRECTION_RANGE if w == 0 else (middle - margin, middle + margin)
            slider.set_range(min(low, value), max(high, value))

    def set_directional(is_directional: bool) -> None:
        xyz = np.array(field.read()[:3])
        if is_directional:
            direction = xyz - centre if (xyz != centre).any() else np.array([0, 0, 1])
            field.write((*direction / np.linalg.norm(direction), 0))
        else:
            position = centre + _NEW_POSITION_RADII * radius * xyz / np.linalg.norm(xyz)
            field.write((*position, 1))
        fit_ranges()

    for slider, value in zip(sliders, field.read()):
        slider.show_value(value)
    fit_ranges()

    checkbox = Binding(Checkbox("directional"), lambda: field.read()[3] == 0, set_directional)
    slider_rows: list[Row] = [[field.bind_component(i, slider)] for i, slider in enumerate(sliders)]
    return [[checkbox], *slider_rows]


def _clip_plane_rows(field: EditableField, extent: SceneBoundingSphere) -> list[Row]:
    """Make a slider for each clipping plane."""
    return [[_bind_plane_distance(field, index, extent)] for index in range(len(field.read()))]


def _bind_plane_distance(field: EditableField, index: int, extent: SceneBoundingSphere) -> Binding:
    """Make a slider for how far a plane (a, b, c, d) lies from the origin, along its normal.

    The plane may be removed while the slider is still shown.
    """

    def read() -> float:
        planes = field.read()
        if index >= len(planes):
            return 0.0
        *normal, constant = planes[index]
        return -float(constant) / math.hypot(*normal)

    def write(distance: float) -> None:
        planes = list(field.read())
        if index < len(planes):
            normal = planes[index][:3]
            planes[index] = *normal, -distance * math.hypot(*normal)
        field.write(planes)

    normal = field.read()[index][:3]
    middle = float(extent.centre @ normal) / math.hypot(*normal)
    slider = FloatSlider(f"plane {index + 1}", middle - extent.radius, middle + extent.radius)
    return Binding(slider, read, write, part=field.part(index))


_FACTORY_BY_CONVERTER: dict[object, RowFactory] = {
    values.flag: _flag_rows,
    values.flag_or_color: _flag_or_color_rows,
    values.finite: _number_rows,
    values.ListOf(values.finite): _morph_weight_rows,
    values.location: _vector_rows,
    values.color: _color_rows,
    fog.background: _color_rows,
    values.planes: _clip_plane_rows,
    values.homogeneous: _homogeneous_rows,
}
_FACTORY_BY_CONVERTER_CLASS: dict[type, RowFactory] = {
    values.Between: _number_rows,
    values.Numbers: _vector_rows,
    values.Choice: _choice_rows,
    values.Count: _count_rows,
}
