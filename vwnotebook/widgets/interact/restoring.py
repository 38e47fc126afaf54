"""Undoing what a function does to a view's scene while its states are worked out."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Self

from ... import hosts
from ...drawlist.draw_list import DrawList
from ...fields import changes
from ...fields.field import fields_of
from ...fields.live import Live
from ...fields.notifications import is_different
from ...scene.graph import links
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Group


@contextmanager
def discarding_output() -> Iterator[None]:
    """Drop what is printed or displayed, which a function would repeat for every state."""
    with (
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),
        hosts.current().diverting(lambda _bundle: True),
    ):
        yield


class SavedScene:
    """The fields of all that a view shows. It notes which are assigned inside a `with` block.

    The function is the first to be asked to put things back, by a call with its old values. So
    this undoes only what that leaves: edits that add up, or that only other values bring about.
    """

    def __init__(self, draw_list: DrawList, camera: Camera) -> None:
        objects = [camera, *(item for table in draw_list.tables.values() for item in table.objects)]
        self._fields = {
            item: {name: getattr(item, name) for name in fields_of(type(item))}
            for item in objects
            if isinstance(item, Live)
        }
        self._children = {
            item: set(links.children_of(item)) for item in objects if isinstance(item, Group)
        }
        self._assigned: dict[tuple[Live, str], None] = {}

    def __enter__(self) -> Self:
        changes.listen(self._on_change)
        return self

    def __exit__(self, *_error: object) -> None:
        changes.stop_listening(self._on_change)
        for item, name in self._assigned:
            if isinstance(item, Group) and name == "children":
                # If any of the old children has gone, the new ones have taken their place.
                children = set(links.children_of(item))
                if self._children[item] < children:
                    item.remove(*children - self._children[item])
            elif name in self._fields[item]:
                value = self._fields[item][name]
                if not isinstance(value, Live) and is_different(value, getattr(item, name)):
                    with suppress(ValueError):  # It may no longer agree with another field.
                        setattr(item, name, value)

    def _on_change(self, change: changes.Change) -> None:
        if isinstance(change.source, Live) and change.source in self._fields:
            self._assigned |= dict.fromkeys((change.source, name) for name in change.names)
