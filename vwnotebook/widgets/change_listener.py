"""A base class for widgets that follow changes to scenes."""

from ..fields import changes
from .closing import Closable


class ChangeListener(Closable):
    """A widget that is notified of every change to a live object, until it is closed.

    A subclass overrides `_on_change`, and calls `_start_listening` once it is ready for that.
    """

    def close(self) -> None:
        """Stop listening for changes, and take the widget off the page."""
        changes.stop_listening(self._on_change)
        super().close()

    def _start_listening(self) -> None:
        changes.listen(self._on_change)

    def _on_change(self, change: changes.Change) -> None:
        """React to a change to any live object."""
