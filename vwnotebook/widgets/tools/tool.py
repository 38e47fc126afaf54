"""What the larger widgets have in common."""

from typing import Any

from ... import hosts
from ..controls.boxes import Box
from ..listening import Listening
from ..still import display_with_stills


class Tool(Listening, Box):
    """Views and panels in a box, which leaves their pictures and closes when its cell is rerun."""

    _is_handed_out = True

    def __init__(self, *children: Any, **style: str) -> None:
        super().__init__(*children, **style)
        self._listen()
        hosts.current().before_rerun(self.close)

    def _ipython_display_(self) -> None:
        display_with_stills(self, type(self).__name__)
