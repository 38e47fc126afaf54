"""The one rule for what a pointer or a ray can hit."""

from typing import NamedTuple

from ..drawlist.draw_item import DrawItem


class HitFilter(NamedTuple):
    """What counts as a hit. By default it is whatever is seen at the point.

    Under any filter, hidden nodes, edges and what a clipping plane cuts away are never hit.
    """

    lines_and_points: bool = True
    """Whether lines and points are hit, and so wireframes. They have a size only in a picture."""
    culled: bool = False
    """Whether a face is hit from the side that is culled."""
    transparent: bool = False
    """Whether a surface is hit where its alpha is zero."""

    def accepts(self, item: DrawItem) -> bool:
        """Return whether an item may be hit anywhere."""
        if item.is_edges or not (item.is_visible or self.transparent):
            return False
        if item.instances is not None and not len(item.instances.matrices):
            return False
        has_faces = item.style.draw_mode == "solid" and len(item.mesh_data.triangles) > 0
        return has_faces or self.lines_and_points

    def needs_alpha_test(self, item: DrawItem) -> bool:
        """Return whether an item that it accepts is hit only where its alpha is above zero."""
        return item.needs_alpha_test and not self.transparent


POINTER = HitFilter()
"""For clicks, hovering and `explain`. js/src/scene/picking.ts applies the same rule."""
RAYS = HitFilter(lines_and_points=False, culled=True, transparent=True)
"""For `cast_rays`. A ray tracer must hit clear glass, and back faces from inside a solid."""
