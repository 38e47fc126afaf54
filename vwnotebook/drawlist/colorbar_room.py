"""The room that a camera which frames a scene leaves for colour bars.

Such a camera's `viewport` stops short of the bars, so that they never cover the model, and it still
orbits about the model's centre. Bars keep their size in pixels, so in a picture of another size
the viewport is worked out again. js/src/scene/lens.ts does that in the browser.
"""

import math
from typing import NamedTuple

from ..geometry.bounding_volumes import BoundingVolumes
from ..geometry.lens import Lens
from ..scene.nodes.camera import Camera, frame_volumes, lens_fit_of, set_lens_fit
from .colorbar_layout import fitted_width


class ColorbarRoom(NamedTuple):
    """What a camera was framed for."""

    width: int
    """The full width of the bars, in pixels."""
    aspect: float
    """The width over the height of the rest of the picture."""
    viewport: tuple[float, ...]
    """The viewport that the camera was given. One that the user assigns is left as it is."""

    def fit(self, lens: Lens, size: tuple[int, int]) -> Lens:
        """Return a lens that leaves this room in a picture of another size.

        If what is left is narrower than what was framed, the lens shows more above and below.
        """
        viewport, aspect = _free_part(self.width, size)
        if aspect >= self.aspect:
            return lens._replace(viewport=viewport)
        slope = lens.slope(self.aspect) * self.aspect / aspect
        fovy = math.degrees(2 * math.atan(slope))
        return lens._replace(viewport=viewport, fovy=fovy, widen=False)


def frame_beside_bars(
    camera: Camera, volumes: BoundingVolumes, size: tuple[int, int], bars_width: int
) -> None:
    """Move a camera until some volumes fill what bars of this full width leave of a picture."""
    viewport, aspect = _free_part(bars_width, size)
    set_lens_fit(camera, ColorbarRoom(bars_width, aspect, viewport) if bars_width else None)
    camera.viewport = viewport
    frame_volumes(camera, volumes, aspect)


def room_of(camera: Camera) -> ColorbarRoom | None:
    """Return the room that a camera leaves for colour bars, or None if it leaves none."""
    room = lens_fit_of(camera)
    return room if isinstance(room, ColorbarRoom) else None


def _free_part(bars_width: int, size: tuple[int, int]) -> tuple[tuple[float, ...], float]:
    """Return the viewport that bars leave of a picture, and its width over its height."""
    width, height = size
    free_width = width - fitted_width(bars_width, size)
    return (0, 0, free_width / width, 1), free_width / height
