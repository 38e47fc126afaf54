"""Joining the pictures of a figure's panels into one, with their titles and shared colour bars."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ...drawlist.colorbar_layout import COLORBAR_LAYOUT, fitted_width
from ...fields import values
from ...frame import Frame, GeometryBuffer
from ...render.passes.colorbars import with_colorbars
from ...render.passes.scaled_canvas import ScaledCanvas, ellipsize
from ...transforms import Array
from .layout import TITLE_FONT_SIZE, FigureLayout
from .sharing import SharedColors

_TITLE_MARGIN = 4  # A title keeps this many pixels from each side of its panel.
_NO_ROOM_FOR_BARS = (
    f"Colour bars are left out, since they need {COLORBAR_LAYOUT['smallest']} pixels each way. "
    "Give the figure a larger `size`."
)


@dataclass
class _JoinedSource:
    """The FrameSource of a figure's picture. Outside the panels, it shows nothing."""

    frames: Sequence[Frame]
    corners: list[tuple[int, int]]
    size: tuple[int, int]
    files: list[Path]

    def depth(self) -> Array:
        return self._paste(np.ones(self.size[::-1]), (frame.depth for frame in self.frames))

    def occlusion(self) -> Array:
        return self._paste(np.ones(self.size[::-1]), (frame.occlusion for frame in self.frames))

    def geometry(self) -> GeometryBuffer:
        shapes = tuple(dict.fromkeys(shape for frame in self.frames for shape in frame.shapes))
        id_of_shape = {shape: index for index, shape in enumerate(shapes)}

        def renumbered_ids(frame: Frame) -> Array:
            new_ids = np.array([*map(id_of_shape.get, frame.shapes), -1])
            renumbered: Array = new_ids[frame.shape_ids]
            return renumbered

        buffer = GeometryBuffer.empty(self.size, shapes)
        self._paste(buffer.z, (frame.z for frame in self.frames))
        self._paste(buffer.normals, (frame.normals for frame in self.frames))
        self._paste(buffer.shape_ids, map(renumbered_ids, self.frames))
        self._paste(buffer.face_ids, (frame.face_ids for frame in self.frames))
        return buffer

    def model_files(self) -> list[Path]:
        return self.files

    def _paste(self, joined: Array, arrays: Iterable[Array]) -> Array:
        """Write each panel's array into its place in the figure's, and return that."""
        for array, (left, top) in zip(arrays, self.corners):
            part = joined[top : top + array.shape[0], left : left + array.shape[1]]
            part[:] = array[: part.shape[0], : part.shape[1]]
        return joined


def join_frames(
    frames: Sequence[Frame],
    titles: Sequence[str],
    layout: FigureLayout,
    sharing: SharedColors,
    *,
    panel_bar_widths: Sequence[int],
    size: tuple[int, int],
    scale: float,
    model_files: list[Path],
) -> Frame:
    """Return a figure's picture of `size` pixels times `scale`, from those of its panels.

    `panel_bar_widths` has the room that each panel leaves for its own colour bars. Its title is
    centred on the rest.
    """
    scaled_size = values.scaled_pixel_size(size, scale)
    image = Image.new("RGBA", scaled_size, tuple(round(255 * part) for part in sharing.background))
    canvas = ScaledCanvas(image, scale, sharing.background, TITLE_FONT_SIZE)
    panel_size = layout.panel_size(size)
    corners = []
    for index, (left, top) in enumerate(layout.panel_corners(size)):
        corners.append((round(left * scale), round(top * scale)))
        image.paste(frames[index].image, corners[-1])
        width = panel_size[0] - fitted_width(panel_bar_widths[index], panel_size)
        x, y = left + width / 2, top - layout.title_height / 2
        title = ellipsize(titles[index], width - 2 * _TITLE_MARGIN, canvas.text_width)
        canvas.text(title, x, y, "center")

    notes = [note for frame in frames for note in frame.notes]
    lacks_shared_bars = sharing.bars and not fitted_width(layout.bars_width, size)
    if lacks_shared_bars or (any(panel_bar_widths) and not fitted_width(1, panel_size)):
        notes.append(_NO_ROOM_FOR_BARS)
    return Frame(
        with_colorbars(np.array(image), sharing.bars, sharing.background, scale),
        notes=tuple(dict.fromkeys(notes)),
        errors=tuple(dict.fromkeys(error for frame in frames for error in frame.errors)),
        source=_JoinedSource(frames, corners, scaled_size, model_files),
    )
