"""The base class of the tools that combine views and panels."""

import ipywidgets

from ... import hosts
from ..change_listener import ChangeListener
from ..controls.boxes import Box
from ..still import display_with_stills


class Tool(ChangeListener, Box):
    """A box of views and panels, which closes when its cell is run again.

    Displaying it also leaves a still picture of each view, for when the notebook has no kernel.
    """

    _shares_layout = False

    def __init__(self, *children: ipywidgets.Widget, **css: str) -> None:
        super().__init__(*children, **css)
        self._start_listening()
        hosts.current().before_rerun(self.close)

    def _ipython_display_(self) -> None:
        display_with_stills(self, type(self).__name__)
