"""A list of callbacks in which rerunning a cell replaces that cell's callbacks.

A cell is a notebook's cell of code. Without this, each run of it would add its callbacks again.
"""

import functools
import inspect
import itertools
import weakref
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

from ... import hosts

T = TypeVar("T")
_entry_ids = itertools.count()


def check_signature(function: object, *arguments: str) -> None:
    """Raise TypeError now, rather than at the first event, if a handler cannot be called.

    `arguments` are the names of the positional arguments that it will be given.
    """
    example = f"def handler({', '.join(arguments)})"
    if not callable(function):
        raise TypeError(f"a handler is a function, as in `{example}`, not {function!r}")
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"a handler is a plain function, as in `{example}`, not an async one")
    if inspect.isfunction(function) or inspect.ismethod(function):
        try:
            inspect.signature(function).bind(*arguments)
        except TypeError:
            raise TypeError(f"{function.__name__} must take the arguments of `{example}`") from None


def _definition_key(entry: object) -> Hashable:
    """Return a key that stays the same when a cell defines the same handler again.

    It is a function's qualified name, or a lambda's code. For a tuple of a function and its
    options, the key includes the options.
    """
    if isinstance(entry, tuple):
        function, *options = entry
        return _definition_key(function), *options
    if isinstance(entry, functools.partial):
        return _definition_key(entry.func)
    if getattr(entry, "__name__", "") == "<lambda>":
        code = entry.__code__  # type: ignore[attr-defined]
        return code.co_code, code.co_names, code.co_consts
    return getattr(entry, "__qualname__", type(entry).__qualname__)


class _RunEntries(NamedTuple):
    """The entries with one definition key that one run of a cell added."""

    run_id: object
    entry_ids: list[int]


class Handlers(Generic[T]):
    """An ordered list of handlers. Each is removed when the cell that added it is rerun or deleted.

    `on_change` is called after the list changes.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._entries: dict[int, T] = {}
        self._latest_runs: dict[Hashable, _RunEntries] = {}  # The keys are definition keys.
        self._on_change = on_change

    def add(self, entry: T) -> None:
        """Append a function, or a tuple of a function and its options."""
        entry_id = next(_entry_ids)
        self._entries[entry_id] = entry

        weak_discard = weakref.WeakMethod(self._discard)  # The host must not keep this list alive.

        def discard_entry() -> None:
            if discard := weak_discard():
                discard(entry_id)

        host = hosts.current()
        host.before_rerun(discard_entry, or_deletion=True)
        run_id = host.anonymous_run_id
        if run_id is not None:
            self._replace_earlier_definitions(entry, entry_id, run_id)
        self._on_change()

    def remove(self, matches: Callable[[T], bool]) -> None:
        """Remove the entries for which `matches` returns True."""
        self._entries = {
            entry_id: entry for entry_id, entry in self._entries.items() if not matches(entry)
        }
        self._on_change()

    def __iter__(self) -> Iterator[T]:
        return iter(tuple(self._entries.values()))

    def __len__(self) -> int:
        return len(self._entries)

    def _replace_earlier_definitions(self, entry: T, entry_id: int, run_id: object) -> None:
        """Remove the same handler from earlier runs, for a host whose cells have no ids."""
        key = _definition_key(entry)
        latest = self._latest_runs.get(key)
        if latest is not None and latest.run_id == run_id:
            latest.entry_ids.append(entry_id)
            return

        if latest is not None:
            for earlier_id in latest.entry_ids:
                self._discard(earlier_id)
        self._latest_runs[key] = _RunEntries(run_id, [entry_id])

    def _discard(self, entry_id: int) -> None:
        """Remove the entry with this id, if it is still in the list."""
        if self._entries.pop(entry_id, None):
            self._on_change()
