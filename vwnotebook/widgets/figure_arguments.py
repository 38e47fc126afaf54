"""Checking the arguments of a Figure."""

import numbers
import os
from collections.abc import Iterable, Mapping

from ..drawlist.colorbar_layout import single_line
from ..geometry.mesh import Geometry
from ..scene.nodes.node import Node
from ..view.figure.layout import default_columns

MAX_PANELS = 64


def panel_sources(panels: object) -> list[list[object]]:
    """Return, for each panel, the positional arguments that `show` would take for it."""
    is_one_thing = isinstance(panels, str | os.PathLike | Node | Geometry) or _rank(panels) == 2
    if is_one_thing or isinstance(panels, Mapping) or not isinstance(panels, Iterable):
        raise TypeError(
            f"a Figure takes a list with one thing for each panel, not a {type(panels).__name__}"
        )

    sources: list[list[object]] = []
    for panel in panels:
        if len(sources) == MAX_PANELS:
            raise ValueError(f"a Figure takes up to {MAX_PANELS} panels")
        sources.append(list(panel) if _is_positions_and_faces(panel) else [panel])
    if not sources:
        raise ValueError("a Figure needs at least one panel")
    return sources


def checked_titles(titles: object, panel_count: int) -> tuple[str, ...]:
    """Return one line of text for each panel. A panel whose title is None gets an empty one."""
    if titles is None:
        return ("",) * panel_count
    if isinstance(titles, str | bytes) or not isinstance(titles, Iterable):
        raise TypeError(f"titles is a list with a text for each panel, not {titles!r}")
    texts = tuple("" if title is None else single_line(str(title)) for title in titles)
    if len(texts) != panel_count:
        raise ValueError(f"expected {panel_count} titles, one for each panel, not {len(texts)}")
    return texts


def checked_columns(columns: object, panel_count: int) -> int:
    """Return the number of panels in a row, which is never more than there are panels."""
    if columns is None:
        return default_columns(panel_count)
    if isinstance(columns, bool) or not isinstance(columns, numbers.Integral) or int(columns) < 1:
        raise ValueError(f"columns is a whole number of at least 1, not {columns!r}")
    return min(int(columns), panel_count)


def _is_positions_and_faces(panel: object) -> bool:
    """Return whether a panel is a pair that starts with positions, rather than two points."""
    if not isinstance(panel, tuple | list) or len(panel) != 2:
        return False
    first = panel[0]
    if isinstance(first, tuple | list):
        return bool(first) and hasattr(first[0], "__len__")
    return _rank(first) >= 2


def _rank(value: object) -> int:
    """Return the number of axes of an array or tensor, and 0 for anything else."""
    return int(getattr(value, "ndim", 0))
