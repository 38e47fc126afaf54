"""The base class of the tools that combine views and panels."""

from pathlib import Path

import ipywidgets

from ... import hosts
from ...outputs import PathLike
from ..change_listener import ChangeListener
from ..controls.boxes import Box
from ..pages import to_html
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

    def to_html(self, path: PathLike) -> Path:
        """Write one web page that shows the tool, with no kernel and no network.

        What needs Python is shown as it stands, with a note that says so.

        Parameters
        ----------
        path : path
            The file to write, which must end in .html or .htm.

        Returns
        -------
        Path
            The file that was written.
        """
        return to_html(self, path)

    def _ipython_display_(self) -> None:
        display_with_stills(self, type(self).__name__)
