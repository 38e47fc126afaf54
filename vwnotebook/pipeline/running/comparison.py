"""The comparison of a student's picture with the reference picture."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from ...frame import Frame
from ...geometry.mesh import Geometry
from ...images import encode_png
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...transforms import Array
from .draw import draw
from .stages import StageFunction

# The sizes of the picture that a Comparison displays are in pixels.
_MAX_PANEL_WIDTH = 300
_GAP = 8
_TITLE_HEIGHT = 24
_TITLE_TOP = 4
_FONT_SIZE = 14

_BACKGROUND_COLOR = "#1b1f27"
_TITLE_COLOR = "#e8ebf0"
_DIFFERENCE_COLOR = (255, 70, 70, 255)
_DIMMING_DIVISOR = 3  # The pixels that match are this many times darker in the difference map.


@dataclass
class Comparison:
    """Two frames of one size, which a notebook displays beside a map of where they differ.

    Parameters
    ----------
    yours : Frame
        The picture to check.
    reference : Frame
        The picture that it should match.
    tolerance : int, default 2
        The most by which a channel may differ in a pixel that matches, in levels of 0..255.
    uncalled : tuple of str, default ()
        The names of the replaced stages that were never called.
    """

    yours: Frame
    """The picture to check."""
    reference: Frame
    """The picture that it should match."""
    tolerance: int = 2
    """The most by which a channel may differ in a pixel that matches, in levels of 0..255."""
    uncalled: tuple[str, ...] = ()
    """The replaced stages that the scene had no use for, such as `draw_line` with no lines."""

    @property
    def differs(self) -> Array:
        """A (height, width) array of booleans, which is True where the two pictures differ."""
        difference = self.yours.color.astype(int) - self.reference.color
        largest_difference: Array = np.abs(difference).max(axis=2)
        return largest_difference > self.tolerance

    @property
    def count(self) -> int:
        """The number of pixels that differ."""
        return int(self.differs.sum())

    @property
    def image(self) -> Image.Image:
        """A Pillow image of your picture, the reference, and the pixels that differ in red."""
        panels = [
            ("yours", self.yours.color),
            ("reference", self.reference.color),
            (repr(self), self._difference_map()),
        ]
        width, height = self._panel_size()
        sheet_size = _GAP + len(panels) * (width + _GAP), _TITLE_HEIGHT + height + _GAP
        sheet = Image.new("RGBA", sheet_size, _BACKGROUND_COLOR)

        for index, (title, pixels) in enumerate(panels):
            left = _GAP + index * (width + _GAP)
            panel = Image.fromarray(pixels).resize((width, height), Image.Resampling.NEAREST)
            sheet.paste(panel, (left, _TITLE_HEIGHT))
            pen = ImageDraw.Draw(sheet)
            pen.text((left, _TITLE_TOP), title, _TITLE_COLOR, font_size=_FONT_SIZE)
        return sheet

    def _difference_map(self) -> Array:
        """Return the reference's RGBA pixels, dimmed, with those that differ in red."""
        pixels = self.reference.color.copy()
        pixels[..., :3] //= _DIMMING_DIVISOR
        pixels[self.differs] = _DIFFERENCE_COLOR
        return pixels

    def _panel_size(self) -> tuple[int, int]:
        """Return the width and height at which each picture is displayed."""
        height, width = self.differs.shape
        zoom = _MAX_PANEL_WIDTH / width
        if zoom >= 1:
            zoom = int(zoom)  # A whole zoom keeps all of the pixels the same size.
        return int(width * zoom), max(int(height * zoom), 1)

    def __repr__(self) -> str:
        if self.uncalled:
            return f"this scene never calls {', '.join(self.uncalled)}"
        return f"{self.count:,} of {self.differs.size:,} pixels differ"

    def _repr_png_(self) -> bytes:
        return encode_png(self.image)


def compare(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (96, 72),
    *,
    samples: int = 1,
    **stages: StageFunction,
) -> Comparison:
    """Draw a scene with your own stages and with the textbook stages, and compare the pictures.

        compare(scene, draw_line=my_dda)

    Parameters
    ----------
    scene : Node or Geometry
        What to draw. It must be small enough for `draw`.
    camera : Camera or None, default None
        The camera. None takes the scene's first `default` one, or else one that frames the scene.
    size : (int, int), default (96, 72)
        The width and height of each picture, in pixels.
    samples : int, default 1
        The number of samples along each side of a pixel, in 1..8.
    **stages : callable
        Your own functions, by the names of the stages that they replace. `draw` lists those.

    Returns
    -------
    Comparison
        Both pictures, and where they differ.
    """
    uncalled = set(stages)

    def record_calls(name: str, function: StageFunction) -> StageFunction:
        if not callable(function):
            return function  # `draw` refuses it, with a message.

        def stage(*arguments: object) -> object:
            uncalled.discard(name)
            return function(*arguments)

        return stage

    recorded_stages = {name: record_calls(name, function) for name, function in stages.items()}
    yours = draw(scene, camera, size, samples=samples, **recorded_stages)
    reference = draw(scene, camera, size, samples=samples)
    return Comparison(yours, reference, uncalled=tuple(sorted(uncalled)))
