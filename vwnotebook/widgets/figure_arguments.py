"""Checking the arguments of a Figure."""

import numbers
from collections.abc import Iterable

from ..drawlist.colorbar_layout import single_line
from ..scene_arguments import is_list_of_items, sources_of
from ..view.figure.layout import default_columns

MAX_PANELS = 64


def panel_sources(panels: Iterable[object]) -> list[list[object]]:
    """Return, for each panel, the positional arguments that `show` would take for it."""
    if not is_list_of_items(panels):
        raise TypeError(
            f"a Figure takes a list with one thing for each panel, not a {type(panels).__name__}"
        )

    sources: list[list[object]] = []
    for panel in panels:
        if len(sources) == MAX_PANELS:
            raise ValueError(f"a Figure takes up to {MAX_PANELS} panels")
        sources.append(sources_of(panel))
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
