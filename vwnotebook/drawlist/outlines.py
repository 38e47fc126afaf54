"""The outlines of shapes, which depend on the camera."""

from ..transforms import Array
from .draw_item import DrawItem
from .snapshot import SceneSnapshot


def outline_items(snapshot: SceneSnapshot, view_matrix: Array, perspective: bool) -> list[DrawItem]:
    """Return items of lines along the silhouettes of the shapes that have an outline."""
    return []
