"""The notifications that traitlets' observers receive when a field changes."""

from typing import Any

import numpy as np
from traitlets import Bunch, HasTraits

_COMPARED_BY_VALUE = (type(None), bool, int, float, str, tuple)


def is_different(old: object, new: object) -> bool:
    """Return whether two values of a field differ. Arrays and objects are compared by identity."""
    if isinstance(old, _COMPARED_BY_VALUE) and isinstance(new, _COMPARED_BY_VALUE):
        return bool(old != new)
    return old is not new


def notification(owner: HasTraits, name: str, old: object, new: object) -> Bunch:
    """Return the `change` that an observer is called with."""
    return Bunch(name=name, old=old, new=new, owner=owner, type="change")


def notifications_since(owner: HasTraits, old_values: dict[str, object]) -> list[Bunch]:
    """Return a notification for each of these fields whose value is now different."""
    notifications = []
    for name, old in old_values.items():
        new = getattr(owner, name)
        if is_different(old, new):
            if isinstance(new, np.ndarray):
                new = new.view(_LinkableArray)
            notifications.append(notification(owner, name, old, new))
    return notifications


class _LinkableArray(np.ndarray[Any, Any]):
    """A view of a field's array, for which `!=` with that array is the single bool False.

    `traitlets.link` tests `field != change.new`, and an array of bools would make it raise.
    """

    def __ne__(self, other: object) -> Any:
        # Equal array interfaces mean the same memory, shape and strides.
        if type(other) is np.ndarray and other.__array_interface__ == self.__array_interface__:
            return False
        return np.asarray(self) != other
