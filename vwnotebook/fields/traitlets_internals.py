"""All that `Live` assumes about traitlets beyond its public interface.

tests/scene/test_traitlets_internals.py checks each assumption against the installed version.
"""

from typing import Any

from traitlets import HasTraits

VALUES_ATTRIBUTE = "_trait_values"
"""The attribute in which a HasTraits keeps the values of its traits, as a dict by name.

Live keeps its fields in the same dict, so that one copy of it saves or restores a whole object,
with any ordinary traits that a subclass adds. No public method stores a value without announcing
it. The dict is made by `setup_instance`, is copied by `__getstate__`, is replaced only by
`__setstate__`, and may have keys that name no trait.
"""

SHADOWED_METHOD = "notify_change"
"""The method that traitlets hides behind an instance attribute while it holds notifications.

Live must allow that assignment, and must not pass the attribute on to a clone.
"""


def trait_value_dict(owner: HasTraits) -> dict[str, Any]:
    """Return the very dict in which traitlets keeps an object's values."""
    values: dict[str, Any] = getattr(owner, VALUES_ATTRIBUTE)
    return values
