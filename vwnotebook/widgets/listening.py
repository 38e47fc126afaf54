"""A widget that hears of changes for as long as it is open."""

from ..fields import changes
from .closing import Closable


class Listening(Closable):
    """Call `_listen` once it is ready for `_note`."""

    def close(self) -> None:
        """Take the widget off the page."""
        changes.ignore(self._note)
        super().close()

    def _listen(self) -> None:
        changes.listen(self._note)

    def _note(self, change: changes.Change) -> None:
        """Called after every change to any live object."""
