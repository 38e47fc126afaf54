"""`Field`, the one declaration of an attribute's type, range, default, help and control."""

import difflib
import functools
import reprlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import HasTraits, TraitError, TraitType

from ..tensors import tensor_to_numpy
from .controls import Control
from .values import Converter, FieldValues, UserValue

T = TypeVar("T")

if TYPE_CHECKING:
    _Trait = TraitType[T, Any]
else:

    class _Trait(TraitType, Generic[T]):
        """A generic TraitType. That of traitlets 5.7, which Colab has, takes no type arguments."""


_NAMES_FROM_THREE_JS = {
    "position": "translation",
    "metalness": "metallic",
    "quaternion": "rotation",
}
"""Our name for each field that three.js calls something else."""


class FieldError(TraitError, ValueError):
    """A field was given a value that it cannot hold."""


class Conflict(FieldError):
    """A field's value disagrees with another field's.

    Inside a `hold_trait_notifications` block, it is raised only if they still disagree at the end.
    """


class Field(_Trait[T]):
    """A trait of a `Live` object, which passes each value through a converter from `values`.

    `help` is shown by Shift+Tab, after the field's type, range and default. It is a whole
    sentence or noun phrase, and gives the unit. `control` says how the field's slider looks.
    """

    def __init__(
        self, default: object, convert: Converter[T], help: str, control: Control | None = None
    ) -> None:
        super().__init__(help=help)
        self.convert = convert
        self.control = control or Control()
        self.declared_default = default  # The help shows this, since "white" reads best.
        self.default_value = None if default is None else convert(default)

    def subclass_init(self, cls: type) -> None:
        """Do nothing. traitlets would otherwise call each field for each new object."""

    def validate(self, obj: Any, value: UserValue) -> T:
        """Return the value as the field would hold it, or raise a FieldError that says why not."""
        try:
            return self.convert(tensor_to_numpy(value))
        except (TypeError, ValueError, OverflowError) as error:
            shown = reprlib.repr(value)
            raise FieldError(f"{describe(obj)}: {self.name} cannot be {shown}: {error}") from None

    def get(self, obj: Any, cls: type | None = None) -> Any:
        """Return the field's value on a Live object, or the field itself on a class."""
        return self if obj is None else obj._field_values.get(self.name, self.default_value)

    if not TYPE_CHECKING:
        __get__ = get  # This saves a call in the commonest thing that a large scene does.

    def set(self, obj: Any, value: UserValue) -> None:
        """Check a value, store it on a Live object, and announce the change."""
        obj._commit({self.name: self.validate(obj, value)})


class Derived(Field[T]):
    """A field that is computed from the object's state, as `translation` is from the matrix.

    The object's `_derive` reads it, and its `_store` writes it.
    """

    def get(self, obj: Any, cls: type | None = None) -> Any:
        """Return the value that a Live object derives, or the field itself on a class."""
        return self if obj is None else obj._derive(self.name)

    if not TYPE_CHECKING:
        __get__ = get


def fields_of(cls: type) -> dict[str, Field[Any]]:
    """Return a class's fields by name, in the order of declaration, with inherited ones last."""
    return {
        name: member
        for base in cls.__mro__
        for name, member in vars(base).items()
        if isinstance(member, Field) and getattr(cls, name) is member
    }


class BulkReader:
    """A reader of one attribute from many objects at once.

    Most fields in a large scene are never assigned, and it reads those without a loop. An object's
    state is its `_field_values`: the dict of its assigned fields and its private entries.
    """

    def __init__(self, objects: Sequence[Any]) -> None:
        self.sources = objects
        self._classes = set(map(type, objects))

    @functools.cached_property
    def _states(self) -> list[FieldValues]:
        return [owner._field_values for owner in self.sources]

    @functools.cached_property
    def _assigned_names(self) -> set[str]:
        """The names that are in the state of at least one of the objects."""
        return set().union(*self._states)

    def read(self, name: str, absent: object = None) -> list[Any]:
        """Return an attribute of each object, with `absent` for an object that lacks it.

        A name that starts with an underscore is a private key of the state, and is None where it
        is missing. If no object can differ from the others, the list has one value for them all.
        """
        if not self.sources:
            return []
        if name.startswith("_"):
            return self._read_states(name, default=None)

        declarations = [getattr(cls, name, None) for cls in self._classes]
        field = declarations[0]
        # A Derived field is not in the state, so only a field of exactly this class will do.
        if type(field) is Field and all(other is field for other in declarations):
            return self._read_states(name, field.default_value)
        # An object with traits has only the attributes that its class declares.
        if not any(declarations) and all(issubclass(cls, HasTraits) for cls in self._classes):
            return [absent]
        return [getattr(owner, name, absent) for owner in self.sources]

    def _read_states(self, name: str, default: object) -> list[object]:
        """Return an entry of each object's state, or only `[default]` if no state has it."""
        if name not in self._assigned_names:
            return [default]
        return [state.get(name, default) for state in self._states]


def describe(subject: object) -> str:
    """Return the words by which messages refer to an object, such as "Shape 'door'"."""
    name = getattr(subject, "name", None)
    return f"{type(subject).__name__} {name!r}" if name else type(subject).__name__


def suggestion(name: str, known_names: Iterable[str]) -> str:
    """Return "; did you mean ...?" to end a message about a wrong name, or "" if none is close."""
    public_names = [known for known in known_names if not known.startswith("_")]
    if _NAMES_FROM_THREE_JS.get(name) in public_names:
        matches = [_NAMES_FROM_THREE_JS[name]]
    else:
        matches = difflib.get_close_matches(name, public_names, n=1)
    return f"; did you mean {matches[0]!r}?" if matches else ""
