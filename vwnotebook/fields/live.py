"""`Live`, the base of everything that a view follows."""

import functools
import inspect
import reprlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

import numpy as np
from traitlets import All, Bunch, DefaultHandler, HasTraits, TraitError

from ..cache import Cache
from . import changes
from .field import Conflict, Field, describe, document_fields, fields_of, suggestion

Values = dict[str, Any]
_NOT_CLONED = ("_hold", "_cache", "notify_change")


@dataclass
class _Hold:
    """What has been assigned inside `hold_trait_notifications`."""

    names: dict[str, None] = field(default_factory=dict)
    conflicting: Values = field(default_factory=dict)


class Live(HasTraits):
    """An object whose fields can be given by keyword, assigned, observed and linked.

    All its state is in `_trait_values`, with private keys beside the fields' own.
    """

    _traits: ClassVar[dict[str, Any]]  # type: ignore[misc]
    _with_own_default: ClassVar[tuple[str, ...]] = ()
    _hold: _Hold | None = None
    _cache: Cache | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        document_fields(cls)
        members = (member for base in cls.__mro__ for member in vars(base).values())
        decorated = (m.trait_name for m in members if isinstance(m, DefaultHandler))
        named = (name for name in fields_of(cls) if hasattr(cls, f"_{name}_default"))
        cls._with_own_default = tuple(n for n in (*decorated, *named) if n in fields_of(cls))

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
        self._begin({}, fields)

    def update(self, **fields: Any) -> Self:
        """Assign several fields as one change. If any value is refused, none is assigned."""
        self._commit(self._validated(fields))
        return self

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Make the assignments inside one change, which is checked and announced at its end."""
        if self._hold is not None:
            yield
            return
        hold = _Hold()
        try:
            with self._holding(hold):
                yield
        except BaseException as error:
            if changes.is_interrupt(error):  # it may have kept the hold from ending
                self._hold = None
                changes.publish(self, hold.names)
            raise

    @contextmanager
    def _holding(self, hold: _Hold) -> Iterator[None]:
        saved, before, validating = dict(self._trait_values), self._observed(), False
        has_only_fields = all(isinstance(trait, Field) for trait in self._traits.values())
        try:
            with nullcontext() if has_only_fields else super().hold_trait_notifications():
                self._hold = hold
                try:
                    yield
                finally:
                    self._hold = None
                    if hold.conflicting:
                        self._commit_quietly(hold.conflicting)
                validating = True
                self._cross_validate_again(hold.names)
                validating = False
        except Exception as error:
            if hold.names and (validating or isinstance(error, TraitError)):
                with changes.lock:
                    self._restore(saved)
            raise
        finally:
            if hold.names:  # traitlets has told of its own traits
                ours = {n: v for n, v in before.items() if isinstance(self._traits[n], Field)}
                self._announce(hold.names, self._news(ours))

    def __setattr__(self, name: str, value: Any) -> None:
        if name[0] != "_" and name not in self._traits:
            _refuse_stray_attribute(self, name)
        object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        shown = (
            f"{name}={reprlib.repr(value) if isinstance(value, np.ndarray) else repr(value)}"
            for name, trait in self._traits.items()
            if _differs(value := getattr(self, name), trait.default_value) and name != "opacity"
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __getstate__(self) -> Values:
        state = super().__getstate__()
        state.pop("_cache", None)
        return state

    def __setstate__(self, state: Values) -> None:
        super().__setstate__(state)
        for value in self._trait_values.values():
            if isinstance(value, np.ndarray):  # copies come back writable
                value.setflags(write=False)

    def _begin(self, implied: Values, fields: Values) -> None:
        """Take the first values. A subclass's `@default` comes before those that are `implied`.

        HasTraits.__init__ validates twice, which large scenes cannot afford.
        """
        self._store(self._validated(implied | fields))
        if self._with_own_default:
            for name in (name for name in self._with_own_default if name not in fields):
                self._store(self._validated({name: self.trait_defaults(name)}))
            self._store(self._validated(fields))  # some are other views of the same state
        if self._trait_validators:
            self._cross_validate_again(fields)
        if self._trait_notifiers:
            for name in fields:
                self._notify_trait(name, None, getattr(self, name))

    def _validated(self, fields: Values) -> Values:
        traits = self._traits
        for name in fields.keys() - traits.keys():
            raise TypeError(f"{describe(self)} has no field {name!r}{suggestion(name, traits)}")
        return {
            name: trait.validate(self, value)
            if isinstance(trait := traits[name], Field)
            else self._validated_by_traitlets(trait, value)
            for name, value in fields.items()
        }

    def _validated_by_traitlets(self, trait: Any, value: Any) -> Any:
        with self.cross_validation_lock:
            return trait._validate(self, value)

    def _cross_validated(self, values: Values) -> Values:
        """What a subclass's `@validate` methods make of the values."""
        checked = [name for name in values if name in self._trait_validators]
        proposed = {n: self._traits[n]._cross_validate(self, values[n]) for n in checked}
        return values | self._validated({n: v for n, v in proposed.items() if v is not values[n]})

    def _cross_validate_again(self, names: Iterable[str]) -> None:
        """For values that are already in place, so that each validator sees all the others."""
        for name in (name for name in names if name in self._trait_validators):
            value = getattr(self, name)
            if (valid := self._cross_validated({name: value}))[name] is not value:
                self._commit_quietly(valid)

    def _store(self, values: Values) -> None:
        """Keep valid values. Subclasses check here that fields agree, or raise a Conflict."""
        self._trait_values.update(values)

    def _restore(self, saved: Values) -> None:
        """Go back to an earlier state."""
        self._trait_values.update(saved)
        for name in self._trait_values.keys() - saved.keys():
            del self._trait_values[name]

    def _derive(self, name: str) -> Any:
        """The value of a `Derived` field."""
        raise AttributeError(name)

    def _commit(self, values: Values | Callable[[], Values]) -> None:
        """Store values, or what a function makes of the present ones, and then announce it."""
        checks = self._trait_validators and self._hold is None
        if checks and not callable(values):  # they are the user's code, so outside the lock
            values = self._cross_validated(values)
        with changes.lock:
            if callable(values):
                values = self._cross_validated(values()) if checks else values()
            if self._hold is not None:
                return self._commit_held(self._hold, values)
            before = self._observed() if self._trait_notifiers else None
            self._store_and_publish(values)
            news = self._news(before) if before else ()
        self._notify(news)

    def _store_and_publish(self, values: Values) -> None:
        """An interrupt undoes the edit, so that views never miss one that was stored."""
        saved = dict(self._trait_values)
        try:
            self._store(values)
            changes.publish(self, values.keys())
        except BaseException as error:
            if changes.is_interrupt(error):
                self._restore(saved)
                changes.publish(self, values.keys())  # some listeners may have seen the new values
            raise

    def _commit_quietly(self, values: Values) -> None:
        with changes.lock:
            self._store(values)

    def _commit_held(self, hold: _Hold, values: Values) -> None:
        for name, value in values.items():
            if not isinstance(self._traits[name], Field):  # traitlets gathers those of its own
                self._notify_trait(name, getattr(self, name), value)
        hold.names |= dict.fromkeys(values)  # first, so that an interrupt cannot lose one
        try:
            self._store(hold.conflicting | values)
            hold.conflicting = {}
        except Conflict:
            hold.conflicting |= values
            self._trait_values.update(values)
        changes.publish(changes.HELD, ())

    def _observed(self) -> Values:
        names: Any = self._traits if All in self._trait_notifiers else self._trait_notifiers
        return {name: getattr(self, name) for name in names if name in self._traits}

    def _news(self, before: Values) -> list[Bunch]:
        """A notification for each observed field that differs, derived ones too."""
        news = []
        for name, old in before.items():
            if _differs(old, new := getattr(self, name)):
                new = new.view(_Announced) if isinstance(new, np.ndarray) else new
                news.append(Bunch(name=name, old=old, new=new, owner=self, type="change"))
        return news

    def _announce(self, names: Any, news: Iterable[Bunch]) -> None:
        changes.publish(self, names)
        self._notify(news)

    def _notify(self, news: Iterable[Bunch]) -> None:
        changes.tell(*[functools.partial(self.notify_change, change) for change in news])

    def _clone(self) -> Self:
        """A new object with the same field values, and no observers."""
        twin = type(self).__new__(type(self))
        shared = {k: v for k, v in vars(self).items() if k not in _NOT_CLONED}
        twin.__dict__ = shared | vars(twin) | {"_trait_values": dict(self._trait_values)}
        return twin


def cache_of(owner: Live) -> Cache:
    """Return the cache of results that were computed from an object. Copies do not share it."""
    if owner._cache is None:
        owner._cache = Cache()
    return owner._cache


def given(**arguments: Any) -> Values:
    """The positional arguments that are not None, so that the rest take their fields' defaults."""
    return {name: value for name, value in arguments.items() if value is not None}


def _refuse_stray_attribute(thing: object, name: str) -> None:
    """Raise if assigning to `name` would hide a method or do nothing."""
    kind = type(thing)
    if name == "notify_change":  # traitlets swaps that one
        return
    if inspect.isfunction(getattr(kind, name, None)):
        raise AttributeError(f"{describe(thing)}: {name} is a method; call it as {name}(...)")
    # Users' own subclasses may keep whatever attributes they like.
    if not hasattr(kind, name) and kind.__module__.startswith("vwnotebook."):
        raise AttributeError(
            f"{describe(thing)} has no field {name!r}{suggestion(name, dir(kind))}"
        )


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
