"""`Live`, the base class of every object whose changes a view follows.

A hold is a `with obj.hold_trait_notifications():` block, whose assignments make one change. An
interrupt is an exception, such as KeyboardInterrupt, that can be raised between any two lines.
"""

import functools
import inspect
import reprlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np
from traitlets import All, Bunch, DefaultHandler, HasTraits, TraitError, TraitType, ValidateHandler

from ..cache import Cache
from . import changes
from .documentation import document_fields
from .field import Conflict, Field, describe, fields_of, suggestion
from .notifications import is_different, notification, notifications_since
from .traitlets_internals import SHADOWED_METHOD, VALUES_ATTRIBUTE, trait_value_dict
from .values import FieldValues, UserValue

# This is quicker than `super().__setattr__`, and making a node sets many attributes.
_set_attribute = object.__setattr__


@dataclass
class _Hold:
    """The record of one `hold_trait_notifications` block."""

    saved_state: FieldValues
    """The object's state when the block began."""
    observed_values: FieldValues
    """The values that its observed fields had then."""
    assigned_names: dict[str, None] = field(default_factory=dict)
    """The names that have been assigned since, as an ordered set."""
    conflicting: FieldValues = field(default_factory=dict)
    """The assigned values that do not yet agree with the other fields."""


class Live(HasTraits):
    """An object whose fields can be given by keyword, assigned, observed and linked.

    An assignment is converted (`_validated`), stored under the graph lock (`_store`), published
    to the views, and then reported to observers outside the lock. `_commit` runs the last three.
    """

    _field_values: FieldValues
    """The object's whole state: the assigned fields by name, and private keys that start with _."""
    _observed_names: tuple[object, ...] = ()  # It includes `All` if every field is observed.
    _hold: _Hold | None = None  # It is None outside a hold.
    _cache: Cache | None = None  # `cache_of` makes it when it is first needed.

    _traits_by_name: ClassVar[dict[str, Any]] = {}  # The values are Fields or ordinary traits.
    _validators: ClassVar[dict[str, ValidateHandler]] = {}
    _fields_with_default_method: ClassVar[tuple[str, ...]] = ()
    _UNCOPIED_ATTRIBUTES: ClassVar[tuple[str, ...]] = (
        "_observed_names",
        "_hold",
        "_cache",
        SHADOWED_METHOD,
    )
    """The attributes that a clone, a deep copy or a pickle does not get."""

    def __init_subclass__(cls) -> None:
        """Index the class's traits, and its `@validate` and `@default` methods."""
        super().__init_subclass__()
        document_fields(cls)

        # `class_traits` is not ready until the metaclass has run, which is after this.
        members: dict[str, object] = {}
        for base in reversed(cls.__mro__):
            members.update(vars(base))
        cls._traits_by_name = {}
        cls._validators = {}
        for name, member in sorted(members.items()):
            if isinstance(member, TraitType):
                cls._traits_by_name[name] = member
            elif isinstance(member, ValidateHandler):
                cls._validators |= dict.fromkeys(map(str, member.trait_names), member)
        cls._fields_with_default_method = _fields_with_default_method(cls)

    def setup_instance(self, /, *_arguments: object, **_fields: object) -> None:
        """Prepare a new object. traitlets calls this before `__init__`."""
        super().setup_instance()
        _set_attribute(self, "_field_values", trait_value_dict(self))

    def __init__(self, **fields: UserValue) -> None:
        self._initialize(implied={}, fields=fields)

    def update(self, **fields: UserValue) -> Self:
        """Assign several fields as one change: `camera.update(azimuth=90, distance=2)`.

        Parameters
        ----------
        **fields
            The new values, by field name. If any is refused, none is assigned.

        Returns
        -------
        Self
            This object, so that calls can be chained.
        """
        self._commit(self._validated(fields))
        return self

    def observe(
        self, handler: Callable[[Bunch], object], names: Any = All, type: Any = "change"
    ) -> None:
        """Call a function after fields change: `camera.observe(print, "eye")`.

        Parameters
        ----------
        handler : callable
            It is called with a `change`, which has the field's `name`, its `old` and `new`
            values, and its `owner`.
        names : str or list of str, optional
            The fields to observe. By default, all are observed.
        type : str, default "change"
            The kind of notification, as in traitlets.
        """
        names = [names] if names is All or isinstance(names, str) else list(names)
        super().observe(handler, names, type)
        # An edit compares the old and new values of only these fields. An empty list means all.
        self._observed_names = tuple(dict.fromkeys([*self._observed_names, *(names or [All])]))

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Make the assignments in a `with` block one change, checked and announced at its end.

        The fields need agree with each other only then. If they do not, all are put back.
        """
        if self._hold is not None:
            yield
            return

        hold = _Hold(self._field_values.copy(), self._observed_values())
        try:
            with self._holding(hold):
                yield
        except BaseException as error:
            if changes.is_interrupt(error):  # It may have kept the hold from ending.
                self._hold = None
                changes.publish(self, hold.assigned_names)
            raise

    def __setattr__(self, name: str, value: object) -> None:
        if name[0] != "_" and name not in self._traits_by_name:
            _refuse_stray_attribute(self, name)
        _set_attribute(self, name, value)

    def __repr__(self) -> str:
        arguments = []
        for name, trait in self._traits_by_name.items():
            value = getattr(self, name)
            # A material's opacity is already shown, as the alpha of its colour.
            if is_different(value, trait.default_value) and name != "opacity":
                text = reprlib.repr(value) if isinstance(value, np.ndarray) else repr(value)
                arguments.append(f"{name}={text}")
        return f"{type(self).__name__}({', '.join(arguments)})"

    def __getstate__(self) -> FieldValues:
        state = super().__getstate__()
        state["_field_values"] = state[VALUES_ATTRIBUTE]  # Both names must refer to one dict.
        for name in self._UNCOPIED_ATTRIBUTES:
            state.pop(name, None)
        return state

    def __setstate__(self, state: FieldValues) -> None:
        super().__setstate__(state)
        self._field_values = trait_value_dict(self)
        for value in self._field_values.values():
            if isinstance(value, np.ndarray):  # Copied arrays come back writable.
                value.setflags(write=False)

    def _initialize(self, implied: FieldValues, fields: FieldValues) -> None:
        """Store a new object's values. HasTraits.__init__ validates twice, which is too slow.

        `fields` are the caller's, and override a subclass's `@default` methods. Those in turn
        override `implied`, which has the values that the class works out for each new object.
        """
        if implied or fields:
            self._store(self._validated(implied | fields))
        if self._fields_with_default_method:
            for name in self._fields_with_default_method:
                if name not in fields:
                    self._store(self._validated({name: self.trait_defaults(name)}))
            # A default may have overwritten an argument that is derived from the same state.
            self._store(self._validated(fields))
        if self._validators:
            self._revalidate_stored(fields)
        if self._observed_names:
            for name in fields:
                self.notify_change(notification(self, name, old=None, new=getattr(self, name)))

    def _hint_for_field(self, name: str) -> str:
        """Return the end of the error for assigning a field that this class lacks, or ""."""
        return ""

    def _validated(self, fields: FieldValues) -> FieldValues:
        """Return the values as their fields would hold them, or raise. Nothing is stored."""
        traits = self._traits_by_name
        valid = {}
        for name, value in fields.items():
            trait = traits.get(name)
            if isinstance(trait, Field):
                valid[name] = trait.validate(self, value)
            elif trait is None:
                raise TypeError(f"{describe(self)} has no field {name!r}{suggestion(name, traits)}")
            elif (value is None and trait.allow_none) or not hasattr(trait, "validate"):
                valid[name] = value
            else:
                with self.cross_validation_lock:  # `@validate` methods run later.
                    valid[name] = trait.validate(self, value)
        return valid

    def _cross_validated(self, values: FieldValues) -> FieldValues:
        """Return the values after a subclass's `@validate` methods have checked or changed them."""
        replacements = {}
        for name, value in values.items():
            if name in self._validators:
                proposal = Bunch(trait=self._traits_by_name[name], value=value, owner=self)
                accepted = self._validators[name](self, proposal)
                if accepted is not value:
                    replacements[name] = accepted
        return values | self._validated(replacements)

    def _revalidate_stored(self, names: Iterable[str]) -> None:
        """Run `@validate` methods on values that are in place, so that each sees all the others."""
        for name in names:
            if name in self._validators:
                value = getattr(self, name)
                accepted = self._cross_validated({name: value})
                if accepted[name] is not value:
                    self._commit_quietly(accepted)

    def _store(self, values: FieldValues) -> None:
        """Write valid values into the state. An override raises a Conflict if fields disagree."""
        self._field_values.update(values)

    def _restore(self, saved: FieldValues) -> None:
        """Put back a copy of `_field_values` that was made earlier."""
        self._field_values.update(saved)
        for name in self._field_values.keys() - saved.keys():
            del self._field_values[name]

    def _derive(self, name: str) -> object:
        """Return the value of the `Derived` field with this name. Subclasses override this."""
        raise AttributeError(name)

    def _commit(self, values: FieldValues | Callable[[], FieldValues]) -> None:
        """Store valid values as one change, and announce it to views and observers.

        A function for `values` is called under the lock, so that it can build on the present ones.
        """
        runs_validators = bool(self._validators) and self._hold is None
        if runs_validators and not callable(values):  # The user's code runs outside the lock.
            values = self._cross_validated(values)

        with changes.lock:
            if callable(values):
                values = self._cross_validated(values()) if runs_validators else values()
            if self._hold is not None:
                self._commit_in_hold(self._hold, values)
                return
            old_values = self._observed_values() if self._observed_names else None
            self._store_and_publish(values)
            observer_calls = self._observer_calls(old_values) if old_values else ()
        changes.run_outside_lock(*observer_calls)

    def _store_and_publish(self, values: FieldValues) -> None:
        """Store values and tell the views. An interrupt undoes the edit, so no view misses one."""
        saved = self._field_values.copy()
        try:
            self._store(values)
            changes.publish(self, values.keys())
        except BaseException as error:
            if changes.is_interrupt(error):
                self._restore(saved)
                changes.publish(self, values.keys())  # Some listeners may have seen the new values.
            raise

    def _commit_quietly(self, values: FieldValues) -> None:
        """Store valid values without telling views or observers."""
        with changes.lock:
            self._store(values)

    @contextmanager
    def _holding(self, hold: _Hold) -> Iterator[None]:
        """Run a block under a hold. Then check its assignments, and announce or undo them."""
        # traitlets' hold is not safe against interrupts, so it is used only for ordinary traits.
        has_only_fields = all(isinstance(trait, Field) for trait in self._traits_by_name.values())
        try:
            with nullcontext() if has_only_fields else super().hold_trait_notifications():
                self._hold = hold
                try:
                    yield
                finally:
                    self._hold = None
                    if hold.conflicting:
                        self._commit_quietly(hold.conflicting)
                try:
                    self._revalidate_stored(hold.assigned_names)
                except Exception:  # A validator may refuse a value with any kind of error.
                    self._roll_back(hold)
                    raise
        except TraitError:
            self._roll_back(hold)
            raise
        finally:
            self._announce_hold(hold)

    def _commit_in_hold(self, hold: _Hold, values: FieldValues) -> None:
        """Store values during a hold, even if they conflict, and record them for its end."""
        for name, value in values.items():
            if not isinstance(self._traits_by_name[name], Field):  # traitlets' hold queues these.
                self.notify_change(notification(self, name, old=getattr(self, name), new=value))

        # The names are recorded first, so that an interrupt cannot lose one.
        hold.assigned_names |= dict.fromkeys(values)
        try:
            self._store(hold.conflicting | values)
            hold.conflicting = {}
        except Conflict:
            hold.conflicting |= values
            self._field_values.update(values)
        changes.publish(changes.UNANNOUNCED, names=())

    def _roll_back(self, hold: _Hold) -> None:
        """Undo the assignments that were made during a hold."""
        if hold.assigned_names:
            with changes.lock:
                self._restore(hold.saved_state)

    def _announce_hold(self, hold: _Hold) -> None:
        """Announce the fields that changed during a hold. traitlets announces its own traits."""
        if hold.assigned_names:
            old_values = {
                name: value
                for name, value in hold.observed_values.items()
                if isinstance(self._traits_by_name[name], Field)
            }
            observer_calls = self._observer_calls(old_values)
            changes.publish(self, hold.assigned_names)
            changes.run_outside_lock(*observer_calls)

    def _observed_values(self) -> FieldValues:
        """Return the present value of each field that has an observer, derived fields too."""
        traits = self._traits_by_name
        names = traits if All in self._observed_names else self._observed_names
        return {str(name): getattr(self, str(name)) for name in names if name in traits}

    def _observer_calls(self, old_values: FieldValues) -> list[Callable[[], None]]:
        """Return, for each of these fields that has changed, a job that notifies its observers."""
        notifications = notifications_since(self, old_values)
        return [functools.partial(self.notify_change, change) for change in notifications]

    def _clone(self) -> Self:
        """Return a new object with the same field values, and no observers."""
        clone = type(self).__new__(type(self))
        clone._field_values.update(self._field_values)
        attributes = vars(self).copy()
        for name in self._UNCOPIED_ATTRIBUTES:
            attributes.pop(name, None)
        attributes.update(vars(clone))  # The clone keeps the dicts that traitlets made for it.
        _set_attribute(clone, "__dict__", attributes)
        return clone


def cache_of(owner: Live) -> Cache:
    """Return the cache of results that were computed from an object. Copies do not share it."""
    if owner._cache is None:
        owner._cache = Cache()
    return owner._cache


def without_none(**arguments: object) -> FieldValues:
    """Return the arguments that are not None, so that the others take their fields' defaults."""
    return {name: value for name, value in arguments.items() if value is not None}


def _fields_with_default_method(cls: type[Live]) -> tuple[str, ...]:
    """Return the names of the fields that have a `@default` or a `_<name>_default` method."""
    fields = fields_of(cls)
    members = (member for base in cls.__mro__ for member in vars(base).values())
    names = [member.trait_name for member in members if isinstance(member, DefaultHandler)]
    names += [name for name in fields if hasattr(cls, f"_{name}_default")]
    return tuple(name for name in names if name in fields)


def _refuse_stray_attribute(owner: Live, name: str) -> None:
    """Raise AttributeError if assigning to `name` would hide a method or have no effect."""
    if name == SHADOWED_METHOD:
        return
    cls = type(owner)
    if inspect.isfunction(getattr(cls, name, None)):
        raise AttributeError(f"{describe(owner)}: {name} is a method; call it as {name}(...)")
    # Users' own subclasses may have whatever attributes they like.
    if not hasattr(cls, name) and cls.__module__.startswith("vwnotebook."):
        hint = owner._hint_for_field(name) or suggestion(name, dir(cls))
        raise AttributeError(f"{describe(owner)} has no field {name!r}{hint}")
