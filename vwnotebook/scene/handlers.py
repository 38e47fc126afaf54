"""A list of callbacks that rerunning a cell does not stack."""

import inspect
import itertools
import weakref
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from .. import hosts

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


class Handlers(Generic[T]):
    """Entries in the order they were added. Each goes when the cell that added it is rerun."""

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self._entries: dict[int, T] = {}
        self._changed = changed

    def add(self, entry: T) -> None:
        """Append an entry."""
        ticket, owner = next(_tickets), weakref.WeakMethod(self._drop)
        self._entries[ticket] = entry
        hosts.current().before_rerun(lambda: (drop := owner()) and drop(ticket))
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
