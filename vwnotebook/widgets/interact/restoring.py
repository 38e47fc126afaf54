"""Undoing what a function does to a view's scene while its states are worked out."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

from ... import hosts
from ...drawlist.draw_list import DrawList
from ...fields import changes
from ...fields.field import fields_of
from ...fields.live import Live
from ...fields.notifications import is_different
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
    """The fields and children of all that a view shows, as they are when this is made."""

    def __init__(self, draw_list: DrawList, camera: Camera) -> None:
        objects = [camera, *(item for table in draw_list.tables.values() for item in table.objects)]
        self._fields = {
            item: {name: getattr(item, name) for name in fields_of(type(item))}
            for item in objects
            if isinstance(item, Live)
        }
        self._children = {item: list(item) for item in objects if isinstance(item, Group)}
        self._assigned: dict[tuple[Live, str], None] = {}

    @contextmanager
    def restoring(self, call_with_old_values: Callable[[], None]) -> Iterator[None]:
        """Undo what a function edits inside a `with` block.

        The function is the first to be asked to put things back. Objects that it then puts in the
        scene stay there, since it may keep track of them.
        """
        changes.listen(self._on_change)
        try:
            yield
        finally:
            assigned_earlier, self._assigned = self._assigned, {}
            try:
                call_with_old_values()
            finally:
                changes.stop_listening(self._on_change)
            for item, name in assigned_earlier | self._assigned:
                is_renewed = (item, name) in self._assigned
                if isinstance(item, Group) and name == "children":
                    self._restore_children(item, is_renewed)
                elif name in self._fields[item]:
                    self._restore_field(item, name, is_renewed)

    def _restore_children(self, group: Group, are_renewed: bool) -> None:
        saved, present = self._children[group], list(group)
        if set(saved) < set(present):
            group.remove(*set(present) - set(saved))
        elif saved != present and not are_renewed:
            group.remove(*present).add(*saved)

    def _restore_field(self, item: Live, name: str, is_renewed: bool) -> None:
        value = self._fields[item][name]
        if is_renewed and isinstance(value, Live):
            return
        if is_different(value, getattr(item, name)):
            with suppress(ValueError):  # It may no longer agree with another field.
                setattr(item, name, value)

    def _on_change(self, change: changes.Change) -> None:
        if isinstance(change.source, Live) and change.source in self._fields:
            self._assigned |= dict.fromkeys((change.source, name) for name in change.names)
