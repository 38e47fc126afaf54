"""Arrays of labels, which give each vertex, face or copy a category in place of a number.

Labels are held as an array of strings, or of objects if some are missing or are not text. The
categories of a pandas categorical are kept, in order, in the metadata of the array's dtype, where
they outlast indexing, copying and pickling.
"""

import numbers
import re
from typing import Any

import numpy as np

from ..tensors import as_array
from ..transforms import Array

Category = str | bool | int | float
"""The name of a category, as the user gave it."""

_NUMERIC_KINDS = "biuf"  # These are NumPy's codes for bool, int, unsigned int and float.


def numbers_or_labels(value: Any) -> Array:
    """Convert a value to an array of numbers or of labels, or raise a ValueError.

    Among labels, None, NaN, pandas' NA and the empty string mean that a label is missing.
    """
    categorical = getattr(value, "cat", value)  # A pandas Series has its categories under `cat`.
    if hasattr(categorical, "categories") and hasattr(categorical, "codes"):
        categories = tuple(map(_category_label, categorical.categories))
        dtype = np.dtype(object, metadata={"categories": categories})
        labels: Array = np.array([*categories, None], dtype)[np.asarray(categorical.codes)]
        return labels  # The code of a missing value is -1, which has picked the None.

    array = as_array(value)
    if array.dtype.kind in _NUMERIC_KINDS or _declared_categories(array) is not None:
        return array
    if array.dtype.kind == "S":
        return np.char.decode(array, "utf-8", "replace")
    if array.dtype.kind == "U" and isinstance(value, np.ndarray):
        return array
    if array.dtype.kind not in "UTO":
        raise ValueError("expected numbers or names")
    # The value is read again, since NumPy turns a NaN in a list of strings into "nan".
    return _from_objects(np.array(value, object))


def is_numeric(array: Array) -> bool:
    """Return whether an array has numbers or booleans, rather than labels."""
    return array.dtype.kind in _NUMERIC_KINDS


def encode_labels(array: Array) -> tuple[Array, tuple[Category, ...]]:
    """Return the index of each item's category, or NaN where it is missing, and the categories.

    They are in a pandas categorical's own order, and are otherwise sorted.
    """
    if array.dtype.kind == "b":
        return array.astype(float), (False, True)
    if is_numeric(array):
        distinct = np.unique(array[np.isfinite(array)])
        codes = np.where(np.isfinite(array), np.searchsorted(distinct, array), np.nan)
        return codes, tuple(map(_number_label, distinct))

    labels = array.tolist()
    categories = _declared_categories(array)
    if categories is None:
        categories = tuple(sorted(set(labels) - {None, ""}, key=_natural_order))
    code_of = {label: code for code, label in enumerate(categories)}
    return np.array([code_of.get(label, np.nan) for label in labels], float), categories


def _declared_categories(array: Array) -> tuple[Category, ...] | None:
    """Return the categories of an array that was a pandas categorical, or else None."""
    metadata = array.dtype.metadata
    return None if metadata is None else metadata.get("categories")


def _from_objects(objects: Array) -> Array:
    """Convert an array of objects to labels, or to floats if it has only numbers and gaps."""
    items = objects.ravel().tolist()
    types = set(map(type, items))
    if types == {str}:
        return objects.astype(str)
    labels = np.array(list(map(_label_or_none, items)), object).reshape(objects.shape)
    has_names = any(issubclass(item_type, str | bool | np.bool_) for item_type in types)
    return labels if has_names else labels.astype(float)


def _label_or_none(item: object) -> Category | None:
    """Return an item as a plain Python value, or None if it stands for a missing one."""
    if isinstance(item, np.generic):
        item = item.item()
    if item is None or type(item).__name__ == "NAType":
        return None
    if not isinstance(item, str | int | float):
        raise ValueError(f"expected numbers or names, not a {type(item).__name__}")
    return None if isinstance(item, float) and np.isnan(item) else item


def _category_label(category: object) -> Category:
    """Return the label of one of pandas' categories. An interval or a date becomes its text."""
    label = _label_or_none(category) if isinstance(category, numbers.Real) else None
    return str(category) if label is None else label


def _number_label(number: np.number[Any]) -> Category:
    """Return a whole number as an int, and any other with only the digits that its type has."""
    return int(number) if float(number).is_integer() else float(str(number))


def _natural_order(label: Category) -> tuple[list[str | int], str]:
    """Return a sort key that ignores case, and puts "part 2" before "part 10"."""
    pieces = re.split(r"(\d+)", str(label).casefold())
    return [int(piece) if i % 2 else piece for i, piece in enumerate(pieces)], str(label)
