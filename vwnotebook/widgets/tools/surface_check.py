"""An Explorer's checkbox that marks the open edges of the selection, and measures it."""

import html
from collections.abc import Callable

import numpy as np

from ...scene.description import Description, measure_rows, measure_surface
from ...scene.graph.placements import Placements
from ...scene.nodes.preview_scene import unit_of
from ..controls.inputs import Checkbox, Html
from ..viewer import Viewer

_MAX_MARKED_EDGES = 20_000  # A browser draws each of them anew in every frame.
_NO_EDGES = np.empty((0, 2, 3))


class SurfaceCheck:
    """A checkbox, and the text under it. `on_toggle` should lead to a call of `show`."""

    def __init__(self, view: Viewer, on_toggle: Callable[[], None]) -> None:
        self._view = view
        self._is_shown = False
        self.checkbox = Checkbox("mark open edges, and measure")
        self.checkbox.observe(lambda _: on_toggle(), "value")
        self.report = Html()

    def show(self, get_placements: Callable[[], Placements]) -> None:
        """Mark and measure some placed shapes if the box is ticked, and otherwise nothing."""
        if not self.checkbox.value:
            if self._is_shown:
                self._view._mark_segments_(_NO_EDGES)
                self.report.value = ""
            self._is_shown = False
            return

        placements = get_placements()
        measures = measure_surface(placements)
        rows = measure_rows(Description.of(placements, unit_of(self._view.scene), measures))
        if len(measures.open_edges) > _MAX_MARKED_EDGES:
            rows["open edges"] += f", of which {_MAX_MARKED_EDGES:,} are marked"
        lines = "<br>".join(f"{name}: {html.escape(text)}" for name, text in rows.items())
        self.report.value = (
            f'<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.4">{lines}</div>'
        )
        self._view._mark_segments_(measures.open_edges[:_MAX_MARKED_EDGES])
        self._is_shown = True
