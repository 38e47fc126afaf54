"""The numbers that a browser knows shaders and animations by."""

import itertools
import weakref

_numbers: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
_counter = itertools.count()


def number_of(thing: object) -> int:
    """Unlike a row, it never passes to another."""
    return _numbers.setdefault(thing, next(_counter))
