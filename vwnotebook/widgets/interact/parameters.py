"""A function's parameters, each with the control that ipywidgets' abbreviation for it asks for.

An abbreviation is what stands for a control, such as `(0, 10)` for a slider or a list for a menu.
"""

import enum
import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from numbers import Real
from typing import Any

import ipywidgets
import numpy as np
from traitlets import TraitError

from .controls import Checkbox, Menu, TextBox, make_slider

_EMPTY = inspect.Parameter.empty
_VARIADIC = inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD


@dataclass
class Parameter:
    """A parameter of the function, and where its value comes from."""

    name: str
    source: Any
    """A widget that has a value, or an `ipywidgets.fixed`."""
    is_owned: bool = True
    """Whether the source was made here, and so is closed with the view."""
    options: Sequence[object] | None = None
    """The values of a menu that was made here. ipywidgets cannot compare such values as arrays."""

    @property
    def has_control(self) -> bool:
        """Whether the source is a widget that can be displayed."""
        return isinstance(self.source, ipywidgets.DOMWidget)

    @property
    def observed_trait(self) -> str:
        """The name of the source's trait that changes whenever the value does."""
        return "value" if self.options is None else "index"

    @property
    def value(self) -> Any:
        """The value that the function is given."""
        if self.options is not None:
            return self.options[self.source.index]
        return self.source.get_interact_value()

    def assignment_for(self, value: Any) -> tuple[str, object]:
        """Return the trait of the source, and its value, that give the function this value."""
        source = self.source
        if self.options is not None:
            labels = [label for label, _ in source.options]
            index = _find(value, self.options)
            if index is None and (index := _find(value, labels)) is None:
                raise ValueError(f"{self.name} is one of {', '.join(labels)}, not {value!r}")
            return "index", index

        is_slider = isinstance(source, ipywidgets.IntSlider | ipywidgets.FloatSlider)
        if is_slider and isinstance(value, Real):  # A slider would change these without a word.
            if not source.min <= value <= source.max:
                raise ValueError(f"{self.name} is from {source.min} to {source.max}, not {value}")
            if isinstance(source, ipywidgets.IntSlider) and value % 1:
                raise ValueError(f"{self.name} is a whole number, not {value}")
        try:
            return "value", source.traits()["value"].validate(source, value)
        except AttributeError:  # A trait that takes any value has no `validate`.
            return "value", value
        except TraitError:
            raise ValueError(f"{self.name} cannot be {value!r}") from None

    def close(self) -> None:
        """Close the control, unless it is the user's own."""
        if self.is_owned:
            self.source.close()


def named_parameters(function: Callable[..., object]) -> dict[str, inspect.Parameter]:
    """Return a function's parameters other than `*args` and `**kwargs`."""
    declared = inspect.signature(function).parameters
    return {name: item for name, item in declared.items() if item.kind not in _VARIADIC}


def takes_any_keyword(function: Callable[..., object]) -> bool:
    """Return whether a function has `**kwargs`."""
    declared = inspect.signature(function).parameters.values()
    return any(item.kind is inspect.Parameter.VAR_KEYWORD for item in declared)


def make_parameters(
    function: Callable[..., object], abbreviations: Mapping[str, object]
) -> list[Parameter]:
    """Return a Parameter for each abbreviation, and for each other default that makes a control."""
    declared = named_parameters(function)
    parameters = []
    with ExitStack() as on_failure:
        for name in dict.fromkeys([*declared, *abbreviations]):
            parameter = _make_parameter(name, declared.get(name), abbreviations.get(name, _EMPTY))
            if parameter is not None:
                on_failure.callback(parameter.close)
                parameters.append(parameter)
        on_failure.pop_all()
    return parameters


def _make_parameter(
    name: str, declared: inspect.Parameter | None, abbreviation: object
) -> Parameter | None:
    """Return the Parameter for a name, or None if the function's default is to be left alone."""
    default = _EMPTY if declared is None else declared.default
    if declared is not None and declared.kind is declared.POSITIONAL_ONLY:
        raise TypeError(f"interact passes {name} by keyword, so it cannot be positional-only")
    if abbreviation is not _EMPTY:
        if parameter := _from_abbreviation(name, abbreviation, default):
            return parameter
        raise TypeError(
            f"{name} is given a {type(abbreviation).__name__}, which makes no control; "
            "to pass it as it is, give ipywidgets.fixed(...)"
        )

    if default is not _EMPTY:
        return None if _is_data(default) else _from_abbreviation(name, default, _EMPTY)

    annotation = None if declared is None else declared.annotation
    if annotation in (bool, str) or isinstance(annotation, enum.EnumMeta):
        abbreviation = annotation if isinstance(annotation, enum.EnumMeta) else annotation()
        return _from_abbreviation(name, abbreviation, _EMPTY)
    raise TypeError(f"the parameter {name} has no control; give one, such as {name}=(0.0, 1.0)")


def _is_range_tuple(value: Any) -> bool:
    """Return whether a value has the form (min, max) or (min, max, step)."""
    is_numbers = isinstance(value, tuple) and all(isinstance(item, Real) for item in value)
    return is_numbers and len(value) in (2, 3)


def _is_data(default: Any) -> bool:
    """Return whether a default is a value such as a colour or an array, and not an abbreviation."""
    if _is_range_tuple(default):
        low, high, *step = default
        return not (low < high and all(0 < size <= high - low for size in step))
    if isinstance(default, tuple | list | range | Mapping):
        return not default
    return isinstance(default, Iterable) and not isinstance(default, str)


def _from_abbreviation(name: str, abbreviation: Any, default: object) -> Parameter | None:
    """Return the Parameter that an abbreviation stands for, or None if it stands for none."""
    if isinstance(abbreviation, ipywidgets.ValueWidget | ipywidgets.fixed):
        if getattr(abbreviation, "description", None) == "":
            abbreviation.description = name
        return Parameter(name, abbreviation, is_owned=False)
    if isinstance(abbreviation, bool | np.bool_):
        return Parameter(name, Checkbox(name, bool(abbreviation)))
    if isinstance(abbreviation, str):
        return Parameter(name, TextBox(name, abbreviation))
    if isinstance(abbreviation, Real):
        return Parameter(name, make_slider(name, _range_around(abbreviation), abbreviation))

    if isinstance(abbreviation, range) and abbreviation:
        low, high = sorted([abbreviation[0], abbreviation[-1]])
        start = default if isinstance(default, Real) else abbreviation[0]
        return Parameter(name, make_slider(name, (low, high, abs(abbreviation.step)), start))
    if _is_range_tuple(abbreviation):
        return Parameter(name, make_slider(name, abbreviation, default))
    if isinstance(abbreviation, Iterable):
        return _menu_parameter(name, abbreviation, default)
    return None


def _range_around(number: Any) -> tuple[float, float]:
    """Return the ends that ipywidgets gives the slider for a single number."""
    if number == 0:
        return number, number + 1
    return min(-number, 3 * number), max(-number, 3 * number)


def _menu_parameter(name: str, choices: Iterable[Any], default: object) -> Parameter:
    """Return a menu of values, of (label, value) pairs, or of a mapping from labels to values."""
    items = list(choices.items() if isinstance(choices, Mapping) else choices)
    if not items:
        raise ValueError(f"{name} has nothing to choose from")
    if not all(isinstance(item, tuple | list) and len(item) == 2 for item in items):
        items = [(item.name if isinstance(item, enum.Enum) else item, item) for item in items]

    labels = [str(label) for label, _ in items]
    options = [option for _, option in items]
    widget_values = options if all(map(_is_comparable, options)) else labels
    menu = Menu(name, list(zip(labels, widget_values)), index=_find(default, options) or 0)
    return Parameter(name, menu, options=options)


def _is_comparable(value: object) -> bool:
    """Return whether `==` on a value gives one boolean, which is not so for an array."""
    if isinstance(value, tuple):
        return all(map(_is_comparable, value))
    return isinstance(value, Hashable) and not getattr(value, "ndim", 0)


def _find(value: object, options: Sequence[object]) -> int | None:
    """Return the index of the first option that is or equals a value, or None."""
    for index, option in enumerate(options):
        if option is value:
            return index
        are_lists = isinstance(option, list) and isinstance(value, list)
        if are_lists and _is_comparable((*option, *value)) and option == value:  # type: ignore[misc]
            return index
        if _is_comparable((option, value)) and option == value:
            return index
    return None
