"""Checks of the values that a student computes, and of the functions that a student writes."""

import itertools
import sys
from collections.abc import Iterable, Mapping, Sequence
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from ..pipeline import Comparison, Framebuffer, dda_line, midpoint_line
from ..tensors import tensor_to_numpy
from ..transforms import Array
from .copying import Function, own_work
from .failure import CheckFailed, format_value

# The test lines run from the middle of a small canvas, by each offset mirrored into each quadrant.
_CANVAS_SIZE = (23, 21)  # This is the width and height in pixels.
_LINE_START = (11, 10)
_LINE_OFFSETS = ((9, 2), (7, 0), (5, 5), (3, 8), (0, 6), (8, 4), (0, 0))
_MAX_PIXEL_ERROR = 0.5 + 1e-9  # Half a pixel lets a tie between two pixels go either way.


class _Call(NamedTuple):
    """A finished call of a student's function."""

    text: str
    """The call as it would be written, such as "clip(1, 2)"."""
    result: Any


def close_to(found: object, expected: object, what: str, tolerance: float = 1e-4) -> None:
    """Check that a number, or numbers in any nesting, equal what is expected.

    Lists, tuples, arrays and tensors count alike. Values other than numbers must be equal.

    Parameters
    ----------
    found : object
        The student's value.
    expected : object
        The right value.
    what : str
        A name for the value, such as "the area", with which the message starts.
    tolerance : float, default 1e-4
        Each number may be out by `tolerance * (1 + abs(expected))`.

    Raises
    ------
    CheckFailed
        If the values differ in their shapes or by more than the tolerance.
    """
    actual = tensor_to_numpy(found)
    expected = tensor_to_numpy(expected)
    if not _is_close(actual, expected, tolerance):
        raise CheckFailed(
            f"{what} is {format_value(actual)}, and should be {format_value(expected)}"
            + _point_out_difference(actual, expected, tolerance)
        )


def agrees(
    function: Function,
    reference: Function,
    cases: Iterable[Sequence[object]],
    *,
    tolerance: float = 1e-4,
    key: Function | None = None,
) -> None:
    """Check that a function matches a reference's results, and neither calls nor copies it.

    Results are compared as in `close_to`, so lists, tuples and arrays count alike.

    Parameters
    ----------
    function : callable
        The student's function. If it returns an iterator, the items are taken as a list.
    reference : callable
        A function that gives the right results.
    cases : iterable of tuples
        The positional arguments of each call. Both functions get copies of any lists, dicts and
        arrays among them.
    tolerance : float, default 1e-4
        Each number may be out by `tolerance * (1 + abs(expected))`.
    key : callable, optional
        Where several results are right, a function that maps them all to the same value. For
        example, `key=sorted` ignores order. By default, results are compared as they are.

    Raises
    ------
    CheckFailed
        If a result differs, or the function raises an error, or it calls or copies the reference.
    """
    if hasattr(reference, "__code__"):  # A built-in function has no code to compare.
        own_work(function, reference)

    for arguments in cases:
        call = _call_student_function(function, arguments, forbidden=[reference])
        expected = reference(*map(_copy_containers, arguments))
        try:
            compared = (call.result, expected) if key is None else (key(call.result), key(expected))
            is_right = _is_close(*compared, tolerance)
        except (TypeError, ValueError, AttributeError, IndexError):
            is_right = False  # The result is of a type that `key` cannot read.
        if not is_right:
            hint = "" if key else _point_out_difference(call.result, expected, tolerance)
            raise CheckFailed(
                f"{call.text} gave {format_value(call.result)}, "
                f"and should give {format_value(expected)}{hint}"
            )


def draws_lines(function: Function) -> None:
    """Check that a function gives the pixels of a line, in every direction.

    The pixels may come in any order, and a tie between two pixels may go either way.

    Parameters
    ----------
    function : callable
        The student's `function(x0, y0, x1, y1)`. It takes the line's ends in whole pixels, and
        returns or yields each pixel as `(x, y)`, including both ends.

    Raises
    ------
    CheckFailed
        If a line is wrong, or the function calls or copies `dda_line` or `midpoint_line`.
    """
    own_work(function, dda_line, midpoint_line)
    x0, y0 = _LINE_START
    for x_sign, y_sign, (dx, dy) in itertools.product((1, -1), (1, -1), _LINE_OFFSETS):
        _check_line(function, x0, y0, x0 + x_sign * dx, y0 + y_sign * dy)


def _check_line(function: Function, x0: int, y0: int, x1: int, y1: int) -> None:
    """Check the pixels that a student's function gives for a single line."""
    call = _call_student_function(function, (x0, y0, x1, y1), forbidden=[dda_line, midpoint_line])
    try:
        distinct_pixels = sorted({(x, y) for x, y in call.result})
        pixels = np.array(distinct_pixels, float).reshape(-1, 2)
        picture = Framebuffer(*_CANVAS_SIZE).plot(pixels.tolist())
    except (TypeError, ValueError):
        raise CheckFailed(
            f"{call.text} gave {format_value(call.result)}, not a list of whole (x, y)"
        ) from None

    pixel_count = max(abs(x1 - x0), abs(y1 - y0)) + 1
    exact_points = np.linspace((x0, y0), (x1, y1), pixel_count)
    problem = _find_line_problem(pixels, exact_points)
    if problem:
        goal = Framebuffer(*_CANVAS_SIZE).plot(midpoint_line(x0, y0, x1, y1))
        raise CheckFailed(f"{call.text} {problem}", Comparison(picture, goal).image)


def _find_line_problem(pixels: Array, exact_points: Array) -> str | None:
    """Say how (n, 2) pixels fail to match the (m, 2) points of a line, or return None."""
    if len(pixels) != len(exact_points):
        return f"gave {len(pixels)} pixels, and should give {len(exact_points)}, both ends included"

    distances = np.abs(exact_points[:, None] - pixels).max(axis=-1)
    has_pixel = (distances <= _MAX_PIXEL_ERROR).any(axis=1)
    if not has_pixel.all():
        missed_point = exact_points[has_pixel.argmin()]
        return f"has no pixel within half a pixel of {format_value(missed_point)} on the line"
    return None


def _is_close(actual: object, expected: object, tolerance: float) -> bool:
    """Return whether two values have the same structure, and numbers that nearly agree."""
    if actual is None or expected is None:
        return actual is expected
    if isinstance(expected, Mapping):
        if not isinstance(actual, Mapping) or actual.keys() != expected.keys():
            return False
        return all(_is_close(actual[key], expected[key], tolerance) for key in expected)

    if arrays := _as_float_arrays(actual, expected):
        actual_array, expected_array = arrays
        if actual_array.shape != expected_array.shape:
            return False
        return np.allclose(actual_array, expected_array, rtol=tolerance, atol=tolerance)

    if isinstance(actual, list | tuple) and isinstance(expected, list | tuple):
        if len(actual) != len(expected):
            return False
        return all(_is_close(*pair, tolerance) for pair in zip(actual, expected))
    return type(actual) is type(expected) and bool(np.all(actual == expected))


def _point_out_difference(
    actual: object, expected: object, tolerance: float, subject: str = "it"
) -> str:
    """Return a clause for a difference that is hard to see in two written values, or else ""."""
    if actual is None or expected is None:
        return ""
    if arrays := _as_float_arrays(actual, expected):
        actual_array, expected_array = arrays
        if actual_array.shape != expected_array.shape:
            if _looks_like_shape(actual) and expected_array.ndim == 1:
                return ""  # The values are shapes themselves, and show how they differ.
            return (
                f". The shape is wrong: {subject} is {_describe_shape(actual_array)}, "
                f"and should be {_describe_shape(expected_array)}"
            )
        if format_value(actual) != format_value(expected):
            return ""
        is_close = np.isclose(actual_array, expected_array, rtol=tolerance, atol=tolerance)
        index = tuple(map(int, np.unravel_index(is_close.argmin(), is_close.shape)))
        place = f"At {list(index)}" if index else "To more digits,"
        return (
            f". {place} {subject} has {actual_array[index]:.10g}, "
            f"and should have {expected_array[index]:.10g}"
        )

    if isinstance(actual, list | tuple) and isinstance(expected, list | tuple):
        if len(actual) != len(expected):
            return f". The length of {subject} is {len(actual)}, and should be {len(expected)}"
        for position, (actual_item, expected_item) in enumerate(zip(actual, expected)):
            if not _is_close(actual_item, expected_item, tolerance):
                item = (
                    f"its item {position}" if subject == "it" else f"item {position} of {subject}"
                )
                return _point_out_difference(actual_item, expected_item, tolerance, item)
    return ""


def _looks_like_shape(value: object) -> bool:
    return type(value) is tuple and all(type(item) is int for item in value)


def _describe_shape(numbers: Array) -> str:
    if numbers.ndim == 0:
        return "a single number"
    if numbers.ndim == 1:
        return f"a list of {len(numbers)} number" + ("" if len(numbers) == 1 else "s")
    return f"an array of the shape {numbers.shape}"


def _as_float_arrays(actual: object, expected: object) -> tuple[Array, Array] | None:
    """Convert both values to arrays, or return None if either is not a block of numbers."""
    try:
        if np.asarray(actual).dtype.kind in "US":  # These are the kinds of str and bytes.
            return None  # NumPy would read "1.5" as a number.
        return np.asarray(actual, float), np.asarray(expected, float)
    except (TypeError, ValueError):
        return None


def _copy_containers(value: object) -> object:
    """Copy arrays, lists, tuples and dicts at any depth. Other objects stay shared."""
    if type(value) is list:
        return [_copy_containers(item) for item in value]
    if type(value) is tuple:
        return tuple(_copy_containers(item) for item in value)
    if type(value) is dict:
        return {key: _copy_containers(item) for key, item in value.items()}
    if isinstance(value, np.ndarray):
        return value.copy()
    return value


def _call_student_function(
    function: Function, arguments: Sequence[object], forbidden: Iterable[Function]
) -> _Call:
    """Call a function, and fail if it raises an error or calls any of the `forbidden` ones."""
    name = getattr(function, "__name__", "your function")
    call_text = f"{name}({', '.join(map(format_value, arguments))})"
    forbidden_names_by_code = {
        reference.__code__: reference.__name__
        for reference in forbidden
        if hasattr(reference, "__code__")
    }
    forbidden_calls: list[str] = []

    def record_forbidden_call(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call" and frame.f_code in forbidden_names_by_code:
            forbidden_calls.append(forbidden_names_by_code[frame.f_code])

    previous_profiler = sys.getprofile()
    sys.setprofile(record_forbidden_call)
    try:
        result = function(*map(_copy_containers, arguments))
        if hasattr(result, "__next__"):
            result = list(result)  # A generator's code runs only now.
    except NotImplementedError:
        raise CheckFailed(f"{name} needs code that is not written yet") from None
    except Exception as error:
        raise CheckFailed(f"{call_text} raised {type(error).__name__}: {error}") from error
    finally:
        sys.setprofile(previous_profiler)

    if forbidden_calls:
        raise CheckFailed(
            f"{call_text} calls the library's {forbidden_calls[0]}; the task is to write your own"
        )
    return _Call(call_text, result)
