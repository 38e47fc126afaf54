"""Protection against a student's code replacing the checks in `labs` that grade it.

A notebook's test cell imports `labs` from this module, where that name cannot be assigned.
"""

import functools
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

from .failure import CheckFailed

labs = sys.modules[__package__]


class _Binding(NamedTuple):
    """A global name of one of the checks' modules, and what it held when they were sealed."""

    namespace: dict[str, object]
    name: str
    value: object
    code: CodeType | None
    """The value's code if it is a function, since that can be replaced in place."""

    def is_intact(self) -> bool:
        """Return whether the name still has the same value, with the same code."""
        has_same_value = self.namespace.get(self.name) is self.value
        return has_same_value and getattr(self.value, "__code__", None) is self.code


def seal() -> None:
    """Make the checks read-only, and make them fail if a global of their modules is replaced."""
    # Reads are served from this copy, so that a change to `vars(labs)` has no effect.
    public_values: dict[str, object] = {name: getattr(labs, name) for name in labs.__all__}
    public_values["labs"] = labs
    bindings = _record_bindings()

    def add_guard(check: FunctionType) -> Callable[..., object]:
        @functools.wraps(check)
        def guarded_check(*arguments: object, **options: object) -> object:
            for binding in bindings:
                if not binding.is_intact():
                    raise CheckFailed(
                        f"{binding.name} in vw.labs has been changed; restart the kernel"
                    )
            return check(*arguments, **options)

        return guarded_check

    class SealedModule(ModuleType):
        """A module whose public names cannot be assigned, and whose checks are guarded."""

        def __getattribute__(self, name: str) -> object:
            if name not in public_values:
                return super().__getattribute__(name)
            value = public_values[name]
            return add_guard(value) if isinstance(value, FunctionType) else value

        def __setattr__(self, name: str, value: object) -> None:
            if name in public_values or name == "__class__":
                raise AttributeError(f"labs.{name} marks your work, so it cannot be replaced")
            super().__setattr__(name, value)

    labs.__class__ = SealedModule
    sys.modules[__name__].__class__ = SealedModule


def _record_bindings() -> list[_Binding]:
    """List the functions, classes and constants of each module of `labs` that has been imported."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{__package__}.")]
    return [
        _Binding(vars(module), name, value, getattr(value, "__code__", None))
        for module in modules
        for name, value in vars(module).items()
        if callable(value) or name.isupper()
    ]
