"""A list of callbacks that rerunning a cell does not stack."""

import functools
import inspect
import itertools
import weakref
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from ... import hosts

T = TypeVar("T")
_tickets = itertools.count()


def check_signature(function: Callable[..., Any], *arguments: str) -> None:
    """Refuse a handler now, rather than at its first event, if it cannot take these arguments."""
    wanted = f"def handler({', '.join(arguments)})"
    if not callable(function):
        raise TypeError(f"a handler is a function, as in `{wanted}`, not {function!r}")
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"a handler is a plain function, as in `{wanted}`, not an async one")
    if inspect.isfunction(function) or inspect.ismethod(function):
        try:
            inspect.signature(function).bind(*arguments)
        except TypeError:
            raise TypeError(f"{function.__name__} must take the arguments of `{wanted}`") from None


def _name(entry: Any) -> object:
    if isinstance(entry, tuple):
        return _name(entry[0]), *entry[1:]
    if isinstance(entry, functools.partial):
        return _name(entry.func)
    if getattr(entry, "__name__", "") == "<lambda>":
        code = entry.__code__
        return code.co_code, code.co_names, code.co_consts
    return getattr(entry, "__qualname__", type(entry).__qualname__)


class Handlers(Generic[T]):
    """Entries in order. Each goes when the cell that added it is rerun or deleted."""

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self._entries: dict[int, T] = {}
        self._nameless: dict[object, tuple[object, list[int]]] = {}  # a run and its tickets
        self._changed = changed

    def add(self, entry: T) -> None:
        """Append a function, or a tuple that starts with one."""
        ticket, owner = next(_tickets), weakref.WeakMethod(self._drop)
        self._entries[ticket] = entry
        host = hosts.current()
        host.before_rerun(lambda: (drop := owner()) and drop(ticket), or_deletion=True)
        # Where cells have no ids, a handler takes the place of its namesakes from earlier runs.
        if (run := host.anonymous_run_id) is not None:
            earlier, tickets = self._nameless.get(name := _name(entry), (run, []))
            while earlier != run and tickets:
                self._drop(tickets.pop())
            self._nameless[name] = run, [*tickets, ticket]
        self._changed()

    def _drop(self, ticket: int) -> None:
        if self._entries.pop(ticket, None):
            self._changed()

    def remove(self, matches: Callable[[T], bool]) -> None:
        """Drop the entries for which `matches` is true."""
        self._entries = {ticket: e for ticket, e in self._entries.items() if not matches(e)}
        self._changed()

    def __iter__(self) -> Iterator[T]:
        return iter(tuple(self._entries.values()))

    def __len__(self) -> int:
        return len(self._entries)
