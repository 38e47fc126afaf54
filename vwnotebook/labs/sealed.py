"""Keeping an answer from replacing its checks. A check cell takes `labs` from here."""

import functools
import sys
from types import FunctionType, ModuleType
from typing import Any

from .failure import CheckFailed

labs: Any = sys.modules[__package__]


def seal() -> None:
    """From now on the checks cannot be assigned, and fail if what they are made of has been."""
    public = {name: getattr(labs, name) for name in labs.__all__} | {"labs": labs}
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{__package__}.")]
    parts = [
        (vars(module), name, part, getattr(part, "__code__", None))
        for module in modules
        for name, part in vars(module).items()
        if callable(part)
    ]

    def guarded(check: FunctionType) -> Any:
        @functools.wraps(check)
        def call(*arguments: Any, **options: Any) -> Any:
            for home, name, part, code in parts:
                if home.get(name) is not part or getattr(part, "__code__", None) is not code:
                    raise CheckFailed(f"{name} in vw.labs has been changed; restart the kernel")
            return check(*arguments, **options)

        return call

    class Sealed(ModuleType):
        def __getattribute__(self, name: str) -> Any:
            found = public[name] if name in public else super().__getattribute__(name)
            return guarded(found) if name in public and isinstance(found, FunctionType) else found

        def __setattr__(self, name: str, value: Any) -> None:
            if name in public or name == "__class__":
                raise AttributeError(f"labs.{name} marks your work, so it cannot be replaced")
            super().__setattr__(name, value)

    labs.__class__ = sys.modules[__name__].__class__ = Sealed
