"""What the larger widgets have in common."""

from collections.abc import Sequence
from typing import Any

from ... import hosts
from ...fields import changes
from ..controls.inputs import Box
from ..still import display_with_stills
from ..viewer import Viewer


class Tool(Box):
    """Views and panels in a box, which leaves their pictures and closes when its cell is rerun."""

    def __init__(self, views: Sequence[Viewer], *children: Any, **style: str) -> None:
        self._views = views
        super().__init__(*children, **style)
        changes.listen(self._note)
        hosts.current().before_rerun(self.close)

    def close(self) -> None:
        """Close the views and panels."""
        changes.ignore(self._note)
        super().close()

    def _ipython_display_(self) -> None:
        display_with_stills(self, self._views)

    def _note(self, change: changes.Change) -> None:
        """Called after every change to any live object."""
