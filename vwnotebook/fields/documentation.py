"""The list of fields that Shift+Tab shows in a class's docstring and signature."""

import functools
import inspect
import math
import textwrap
from inspect import Parameter
from typing import Any

import numpy as np

from . import values
from .field import Field, fields_of

_LINE_WIDTH = 80
_INDENT = "    "

_TYPE_NAMES: dict[object, str] = {
    values.flag: "bool",
    values.finite: "float",
    values.color: "colour",
    values.flag_or_color: "bool or colour",
    values.location: "2 or 3 floats",
    values.homogeneous: "3 or 4 floats",
    values.planes: "list of (a, b, c, d)",
    values.pixel_size: "(width, height)",
    values.affine: "4x4 array",
}
"""The words for what a converter accepts, for the converters that are plain functions."""


def document_fields(cls: type[Any]) -> None:
    """Add a class's fields to its docstring, in NumPy style, and to its signature."""
    fields = fields_of(cls)
    _self, *declared = inspect.signature(cls.__init__).parameters.values()
    parameters = {
        parameter.name: parameter.replace(annotation=Parameter.empty) for parameter in declared
    }
    # A constructor that has `**fields` takes every field as a keyword argument.
    takes_all_fields = parameters.pop("fields", None) is not None

    if fields:
        docstring = inspect.cleandoc(cls.__doc__ or "")
        lists_parameters = "Parameters\n---" in docstring
        heading = "Parameters" if takes_all_fields and not lists_parameters else "Attributes"
        entries = [
            _docstring_entry(name, field, parameters.get(name)) for name, field in fields.items()
        ]
        cls.__doc__ = "\n".join([docstring, "", heading, "-" * len(heading), *entries]).strip()

    if takes_all_fields:
        for name, field in fields.items():
            parameters[name] = _with_field_default(name, field, parameters.get(name))
    cls.__signature__ = inspect.Signature(list(parameters.values()))


def _with_field_default(name: str, field: Field[Any], parameter: Parameter | None) -> Parameter:
    """Return the constructor's parameter for a field, or a new keyword if it has none.

    A default of None is replaced by the field's own default, unless that is an array.
    """
    if parameter is None:
        parameter = Parameter(name, Parameter.KEYWORD_ONLY, default=None)
    if parameter.default is None and not isinstance(field.default_value, np.ndarray):
        return parameter.replace(default=field.default_value)
    return parameter


def _docstring_entry(name: str, field: Field[Any], parameter: Parameter | None) -> str:
    """Return a field's lines: "name : type, range, default", and below that its help."""
    type_name = _accepted_values(field.convert)
    defaults_to_empty_string = type(field.default_value) is str and not field.default_value
    if not type_name and defaults_to_empty_string:
        type_name = "str"
    details = ", ".join(filter(None, (type_name, _default_clause(field, parameter))))
    title = f"{name} : {details}" if details else name
    return f"{title}\n{_wrap_help(field.help)}"


@functools.cache  # Each class of node repeats the fields of its bases.
def _wrap_help(help: str) -> str:
    """Return a field's help, indented and broken into lines."""
    return textwrap.fill(
        help, _LINE_WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
    )


def _default_clause(field: Field[Any], parameter: Parameter | None) -> str:
    """Return words such as "default 45" or "required", or "" if the field has no fixed default."""
    if parameter is not None and parameter.default is Parameter.empty:
        return "required"
    if parameter is not None and parameter.default is not None:
        return f"default {_format_value(parameter.default)}"

    default = field.declared_default
    if isinstance(default, np.ndarray):
        is_identity = np.array_equal(default, np.eye(len(default)))
        return "default the identity" if is_identity else ""
    if default is None and not isinstance(field.convert, values.Optional | values.Choice):
        return ""
    return f"default {_format_value(default)}"


def _format_value(value: object) -> str:
    """Return a value as Python would write it, with floats rounded."""
    if isinstance(value, float):
        return f"{value:.4g}"
    if isinstance(value, tuple) and len(value) > 1:
        return f"({', '.join(map(_format_value, value))})"
    return repr(value)


def _accepted_values(convert: object) -> str:
    """Return the type, range or choices that a converter accepts, or "" if it does not say."""
    match convert:
        case values.Optional():
            accepted = _accepted_values(convert.convert)
            return f"{accepted} or None" if accepted else ""
        case values.ListOf():
            accepted = _accepted_values(convert.convert)
            return f"list of {accepted}" if accepted else "list"
        case values.Choice():
            options = ", ".join(map(repr, convert.options))
            # A subclass, such as that for colormaps, accepts other values besides its options.
            return f"{{{options}}}" if type(convert) is values.Choice else f"{{{options}, ...}}"
        case values.Between():
            return f"float {_format_range(convert)}"
        case values.Count():
            return f"int in [{convert.low}, {convert.high}]"
        case values.ShortText():
            return f"str of up to {convert.max_length:,} characters"
        case values.Numbers():
            return _accepted_vectors(convert)
    return _TYPE_NAMES.get(convert, "")


def _accepted_vectors(convert: values.Numbers) -> str:
    """Return words such as "3 floats >= 0, not all zero"."""
    words = f"{' or '.join(map(str, convert.lengths))} floats"
    if isinstance(convert, values.PerAxis):
        words = f"float or {words}"
    if isinstance(convert.component, values.Between):
        words += f" {_format_range(convert.component)}"
    if isinstance(convert, values.NotAllZero):
        words += ", not all zero"
    return words


def _format_range(limits: values.Between) -> str:
    """Return a range as mathematics writes it: "in [0, 1]", "in (0, 180)", ">= 0" or "> 0"."""
    if limits.high == math.inf:
        return f">= {limits.low:g}" if limits.inclusive else f"> {limits.low:g}"
    bounds = f"{limits.low:g}, {limits.high:g}"
    return f"in [{bounds}]" if limits.inclusive else f"in ({bounds})"
