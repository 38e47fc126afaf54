"""A `Field`: one declaration of a name's type, range, default, help and control."""

import difflib
import functools
import inspect
import reprlib
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
from traitlets import HasTraits, TraitError, TraitType

from ..tensors import detached
from .controls import Control

T = TypeVar("T")

if TYPE_CHECKING:
    _Trait = TraitType[T, Any]
else:  # Colab's traitlets 5.7 is not generic

    class _Trait(TraitType, Generic[T]): ...


class FieldError(TraitError, ValueError):
    """A field was given a value that it cannot hold."""


class Conflict(FieldError):
    """A value does not go with that of another field, which may yet change too."""


class Field(_Trait[T]):
    """A trait of a `Live` object, which passes each value through a converter from `values`."""

    def __init__(
        self, default: Any, convert: Callable[[Any], T], help: str, control: Control | None = None
    ) -> None:
        super().__init__(help=help)
        self.convert, self.control = convert, control or Control()
        self.default_value = None if default is None else convert(default)

    def subclass_init(self, cls: Any) -> None:
        """A field needs nothing done for each new object."""

    def validate(self, obj: Any, value: Any) -> T:
        try:
            return self.convert(detached(value))
        except (TypeError, ValueError, OverflowError) as error:
            shown = reprlib.repr(value)
            raise FieldError(f"{describe(obj)}: {self.name} cannot be {shown}: {error}") from None

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self if obj is None else obj._field_values.get(self.name, self.default_value)

    if not TYPE_CHECKING:
        __get__ = get  # one call fewer, for the commonest thing that a large scene does

    def set(self, obj: Any, value: Any) -> None:
        obj._commit({self.name: self.validate(obj, value)})


class Derived(Field[T]):
    """A field that is another way to read and write the object's state: see `Live._derive`."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self if obj is None else obj._derive(self.name)

    if not TYPE_CHECKING:
        __get__ = get


def fields_of(cls: type) -> dict[str, Field[Any]]:
    """A class's fields as they are declared: its own first, then those of its bases."""
    found = (pair for base in cls.__mro__ for pair in vars(base).items())
    return {name: f for name, f in found if isinstance(f, Field) and getattr(cls, name) is f}


class Many:
    """Objects that are read together, since most of a large scene's fields are never assigned."""

    def __init__(self, things: Sequence[Any]) -> None:
        self.things = things
        self._kinds = set(map(type, things))

    @functools.cached_property
    def _states(self) -> list[dict[str, Any]]:
        return [thing._field_values for thing in self.things]

    @functools.cached_property
    def _assigned(self) -> set[str]:
        return set().union(*self._states)

    def each(self, name: str, absent: Any = None) -> list[Any]:
        """An attribute of each, or a private key of its state; or just one value, for them all."""
        if not self.things:
            return []
        if name[0] == "_":
            return [s.get(name) for s in self._states] if name in self._assigned else [None]
        declared = [getattr(kind, name, None) for kind in self._kinds]
        if any(type(f) is not Field or f is not declared[0] for f in declared):
            is_unknown = not any(declared) and all(issubclass(k, HasTraits) for k in self._kinds)
            return [absent] if is_unknown else [getattr(t, name, absent) for t in self.things]
        default = declared[0].default_value  # type: ignore[union-attr]
        return [s.get(name, default) for s in self._states] if name in self._assigned else [default]


def describe(thing: object) -> str:
    """How messages refer to an object: "Shape 'door'"."""
    name = getattr(thing, "name", None)
    return f"{type(thing).__name__} {name!r}" if name else type(thing).__name__


_ELSEWHERE = {"position": "translation", "metalness": "metallic", "quaternion": "rotation"}
"""What three.js calls some fields."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt name."""
    public = [one for one in known if not one.startswith("_")]
    close = (
        [_ELSEWHERE[name]]
        if _ELSEWHERE.get(name) in public
        else difflib.get_close_matches(name, public, 1)
    )
    return f"; did you mean {close[0]!r}?" if close else ""


def document_fields(cls: Any) -> None:
    """List a class's fields in its docstring and signature, where Shift+Tab shows them."""
    fields = fields_of(cls)
    lines = [f"  {name}: {field.help}" for name, field in fields.items()]
    cls.__doc__ = "\n".join([inspect.cleandoc(cls.__doc__ or ""), "", "Fields:", *lines]).strip()
    _, *given = inspect.signature(cls.__init__).parameters.values()
    named = {p.name: p.replace(annotation=p.empty) for p in given}
    if named.pop("fields", None):
        for name, field in fields.items():
            default = None if isinstance(field.default_value, np.ndarray) else field.default_value
            parameter = named.get(
                name, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
            )
            named[name] = (
                parameter.replace(default=default) if parameter.default is None else parameter
            )
    cls.__signature__ = inspect.Signature(list(named.values()))
