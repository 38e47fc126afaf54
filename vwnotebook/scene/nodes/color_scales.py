"""Which scalars are shown on one scale of colours, and what its limits are.

The panels of a figure share scales, and so do the frames of a sequence. Both are "panels" here.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...geometry.labels import Category
from ...shading.color_mapping import Coloring
from .shape import Shape, with_categories


@dataclass(frozen=True)
class ColorScale:
    """What a figure or a sequence puts in place of parts of a shape's own Coloring."""

    low: float
    high: float
    title: str
    categories: tuple[Category, ...] | None
    """All the categories of the shapes on this scale, or None if they show quantities."""
    shapes: tuple[Shape, ...]
    """The shapes that are on this scale."""

    def applied_to(self, shape: Shape, coloring: Coloring) -> Coloring:
        """Return a copy of a shape's coloring that is on this scale."""
        if self.categories is not None:
            return replace(with_categories(shape, coloring, self.categories), title=self.title)
        return replace(coloring, low=self.low, high=self.high, title=self.title)


def shared_scales(panels: Sequence[Mapping[Shape, Coloring]]) -> dict[Shape, ColorScale]:
    """Return the scale of each shape, from the colorings that each panel's shapes have alone.

    Colorings of one kind share limits that span them all. If each panel with a bar has that kind,
    they also share a title, so that their bars are equal and the figure needs only one.
    """
    groups: dict[Hashable, dict[Shape, Coloring]] = defaultdict(dict)
    # Titles tell quantities apart only where some panel shows several in one kind of colours.
    mixed_kinds = {kind for panel in panels for kind in _kinds_with_several_titles(panel)}
    for panel in panels:
        for shape, coloring in panel.items():
            kind = _kind(shape, coloring)
            groups[kind, coloring.title if kind in mixed_kinds else None][shape] = coloring

    panels_with_bars = [panel for panel in panels if any(map(_has_bar, panel))]
    scales = {}
    for group in groups.values():
        low, high = _spanning_limits(list(group.values()))
        categories = _all_categories(list(group.values()))
        titles = dict.fromkeys(group[shape].title for shape in filter(_has_bar, group))
        joint_title = ", ".join(filter(None, titles))
        is_everywhere = all(not group.keys().isdisjoint(panel) for panel in panels_with_bars)
        shapes = tuple(group)
        for shape, coloring in group.items():
            title = joint_title if is_everywhere else coloring.title
            scales[shape] = ColorScale(low, high, title, categories, shapes)
    return scales


def _kind(shape: Shape, coloring: Coloring) -> Hashable:
    """Return a key that is equal for colorings which can be read against one bar or legend."""
    if coloring.categories is None:
        return id(coloring.colormap), coloring.normalized.norm
    return shape.colormap, frozenset(map(_category_type, coloring.categories))


def _category_type(category: Category) -> type:
    """Return a category's type, with whole numbers counted among the other numbers."""
    return float if type(category) is int else type(category)


def _all_categories(colorings: Sequence[Coloring]) -> tuple[Category, ...] | None:
    """Return the categories of all the colorings, so that each has one colour in every panel."""
    lists = [list(coloring.categories) for coloring in colorings if coloring.categories is not None]
    if not lists:
        return None
    union = list(dict.fromkeys(category for categories in lists for category in categories))
    is_one_type = len(set(map(_category_type, union))) == 1
    if is_one_type and all(categories == sorted(categories) for categories in lists):
        union.sort()
    return tuple(union)


def _spanning_limits(colorings: Sequence[Coloring]) -> tuple[float, float]:
    """Return the least range that holds the limits of all these colorings."""
    # The limits of constant scalars are an arbitrary range around them, which must not count.
    ends = [end for coloring in colorings for end in _meaningful_limits(coloring)]
    if len(set(ends)) < 2:
        first = next(filter(_meaningful_limits, colorings), colorings[0])
        return first.low, first.high
    return min(ends), max(ends)


def _meaningful_limits(coloring: Coloring) -> tuple[float, ...]:
    """Return a coloring's limits, or its one value if it is constant, or nothing if it has none."""
    limits = coloring.low, coloring.high
    if limits != coloring.normalized.limits:  # The user has chosen them.
        return limits
    scalars = coloring.normalized.user_scalars
    finite = scalars[np.isfinite(scalars)]
    norm = coloring.normalized.norm
    if norm == "log":
        finite = finite[finite > 0]
    if not len(finite):
        return ()
    if finite.min() != finite.max():
        return limits
    value = float(finite[0])
    return (-value, value) if norm == "symmetric" else (value,)


def _kinds_with_several_titles(panel: Mapping[Shape, Coloring]) -> list[Hashable]:
    titles_by_kind = defaultdict(set)
    for shape, coloring in panel.items():
        titles_by_kind[_kind(shape, coloring)].add(coloring.title)
    return [kind for kind, titles in titles_by_kind.items() if len(titles) > 1]


def _has_bar(shape: Shape) -> bool:
    return shape.colorbar is not False
