"""The ids by which a browser knows shaders and animations."""

import itertools
import weakref

_ids: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
_id_counter = itertools.count()


def id_of(instance: object) -> int:
    """Return an object's id, which is assigned on first use and never reused for another object."""
    return _ids.setdefault(instance, next(_id_counter))
