"""What the larger widgets have in common."""

from typing import Any

from ... import hosts
from ...fields import changes
from ..controls.inputs import Box
from ..still import display_with_stills


class Tool(Box):
    """Views and panels in a box, which leaves their pictures and closes when its cell is rerun."""

    _is_handed_out = True

    def __init__(self, *children: Any, **style: str) -> None:
        super().__init__(*children, **style)
        changes.listen(self._note)
        hosts.current().before_rerun(self.close)

    def close(self) -> None:
        """Close the views and panels."""
        changes.ignore(self._note)
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stills(self, type(self).__name__)

    def _note(self, change: changes.Change) -> None:
        """Called after every change to any live object."""
