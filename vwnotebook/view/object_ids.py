"""The ids by which a browser knows shaders, animations and the targets of sliders."""

import itertools
import secrets
import weakref

_ids: weakref.WeakKeyDictionary[object, int] = weakref.WeakKeyDictionary()
_id_counter = itertools.count()
_KERNEL_ID = secrets.token_hex(4)


def id_of(instance: object) -> int:
    """Return an object's id, which is assigned on first use and never reused for another object."""
    return _ids.setdefault(instance, next(_id_counter))


def target_id(instance: object) -> str:
    """Return an id that no other kernel's object has, since one page may show several kernels."""
    return f"{_KERNEL_ID}-{id_of(instance)}"
