"""`Live`, the base of everything that a view follows, and its `Field`s."""

import difflib
import inspect
import reprlib
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from traitlets import All, HasTraits, TraitError, TraitType

from . import changes

T = TypeVar("T")


class FieldError(TraitError, ValueError):
    """A field was given a value that it cannot hold."""


class Field(TraitType[T, Any], Generic[T]):
    """A trait that passes each value through a converter from `values`."""

    def __init__(self, default: Any, convert: Callable[[Any], T], help: str) -> None:
        super().__init__(help=help)
        self.convert = convert
        self.default_value = None if default is None else convert(default)

    def subclass_init(self, cls: Any) -> None:
        """A field needs nothing done for each new object."""

    def validate(self, obj: Any, value: Any) -> T:
        try:
            return self.convert(value)
        except (TypeError, ValueError, OverflowError) as error:
            shown = reprlib.repr(value)
            raise FieldError(f"{describe(obj)}: {self.name} cannot be {shown}: {error}") from None

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self if obj is None else obj._trait_values.get(self.name, self.default_value)

    if not TYPE_CHECKING:
        __get__ = get  # one call fewer, for the commonest thing that a large scene does

    def set(self, obj: Any, value: Any) -> None:
        if isinstance(obj, Live):
            obj._commit({self.name or "": self.validate(obj, value)})
        else:
            super().set(obj, value)


class Derived(Field[T]):
    """A field that is another way to read and write the object's state: see `Live._derive`."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self if obj is None else obj._derive(self.name)

    if not TYPE_CHECKING:
        __get__ = get


def describe(thing: object) -> str:
    """How messages refer to an object: "Shape 'door'"."""
    name = getattr(thing, "name", None)
    return f"{type(thing).__name__} {name!r}" if name else type(thing).__name__


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt name."""
    close = difflib.get_close_matches(name, [k for k in known if not k.startswith("_")], 1)
    return f"; did you mean {close[0]!r}?" if close else ""


def refuse_stray_attribute(thing: object, name: str) -> None:
    """Raise if assigning to `name` would hide a method or do nothing."""
    kind = type(thing)
    if name.startswith("_") or name == "notify_change":  # traitlets swaps that one
        return
    if inspect.isfunction(getattr(kind, name, None)):
        raise AttributeError(f"{describe(thing)}: {name} is a method; call it as {name}(...)")
    # Users' own subclasses may keep whatever attributes they like.
    if not hasattr(kind, name) and kind.__module__.startswith("vwnotebook."):
        raise AttributeError(
            f"{describe(thing)} has no field {name!r}{suggestion(name, dir(kind))}"
        )


def document_fields(cls: Any) -> None:
    """List a class's fields in its docstring and signature, where Shift+Tab shows them."""
    fields = {
        name: f for base in cls.__mro__ for name, f in vars(base).items() if isinstance(f, Field)
    }
    lines = [f"  {name}: {field.help}" for name, field in fields.items()]
    cls.__doc__ = "\n".join([inspect.cleandoc(cls.__doc__ or ""), "", "Fields:", *lines]).strip()
    _, *given = inspect.signature(cls.__init__).parameters.values()
    named = {p.name: p.replace(annotation=p.empty) for p in given}
    if named.pop("fields", None):
        for name, field in fields.items():
            default = None if isinstance(field.default_value, np.ndarray) else field.default_value
            named.setdefault(
                name, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default)
            )
    cls.__signature__ = inspect.Signature(list(named.values()))


class Live(HasTraits):
    """An object whose fields can be given by keyword, assigned, observed and linked."""

    _traits: ClassVar[dict[str, Any]]  # type: ignore[misc]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        document_fields(cls)

    def __new__(cls, *_args: Any, **_fields: Any) -> Self:
        if cls._instance_inits:  # a subclass has traitlets' own traits or decorators
            return super().__new__(cls)
        self = object.__new__(cls)
        self.__dict__.update(
            _trait_values={},
            _trait_notifiers={},
            _trait_validators={},
            _cross_validation_lock=False,
        )
        return self

    def __init__(self, **fields: Any) -> None:
        # HasTraits.__init__ notifies and validates twice, which large scenes cannot afford.
        self._store(self._validated(fields))

    def update(self, **fields: Any) -> Self:
        """Assign several fields as one change. If any value is refused, none is assigned."""
        self._commit(self._validated(fields))
        return self

    def __setattr__(self, name: str, value: Any) -> None:
        if name[0] != "_" and name not in self._traits:
            refuse_stray_attribute(self, name)
        object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        given = (
            f"{name}={reprlib.repr(value) if isinstance(value, np.ndarray) else repr(value)}"
            for name, trait in self._traits.items()
            if _differs(value := getattr(self, name), trait.default_value)
        )
        return f"{type(self).__name__}({', '.join(given)})"

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        for value in self._trait_values.values():
            if isinstance(value, np.ndarray):  # copies come back writable
                value.setflags(write=False)

    def _validated(self, fields: dict[str, Any]) -> dict[str, Any]:
        traits = self._traits
        for name in fields.keys() - traits.keys():
            raise TypeError(f"{describe(self)} has no field {name!r}{suggestion(name, traits)}")
        return {name: traits[name].validate(self, value) for name, value in fields.items()}

    def _store(self, values: dict[str, Any]) -> None:
        """Keep valid values. Subclasses check here that fields agree with each other."""
        self._trait_values.update(values)

    def _derive(self, name: str) -> Any:
        """The value of a `Derived` field."""
        raise AttributeError(name)

    def _commit(self, values: dict[str, Any]) -> None:
        """Store values, then notify for every field that they changed, derived ones too."""
        if not self._trait_notifiers:
            self._store(values)
            changes.publish(self, values.keys())
            return
        observed: Any = self._traits if All in self._trait_notifiers else self._trait_notifiers
        before = {name: getattr(self, name) for name in observed if name in self._traits}
        self._store(values)
        changes.publish(self, values.keys())
        after = {name: getattr(self, name) for name in before}
        for name, new in after.items():
            if _differs(before[name], new):
                announced = new.view(_Announced) if isinstance(new, np.ndarray) else new
                self._notify_trait(name, before[name], announced)

    def _twin(self) -> Self:
        """A new object with the same field values, and no observers."""
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__getstate__(), _trait_notifiers=twin._trait_notifiers)
        return twin


def _differs(old: Any, new: Any) -> bool:
    plain = (type(None), bool, int, float, str, tuple)
    if isinstance(old, plain) and isinstance(new, plain):
        return bool(old != new)
    return old is not new


class _Announced(np.ndarray[Any, Any]):
    """An array in a notification. `traitlets.link` needs `field != change.new` to be one bool."""

    def __ne__(self, other: Any) -> Any:
        same = type(other) is np.ndarray and other.__array_interface__ == self.__array_interface__
        return False if same else np.asarray(self) != other
