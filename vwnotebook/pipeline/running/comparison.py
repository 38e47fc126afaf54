"""A picture beside the one it should be."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from ...frame import Frame
from ...geometry.mesh import Geometry
from ...images import png
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from ...transforms import Array
from .draw import draw
from .stages import Function

_PANEL, _GAP, _CAPTION = 300, 8, 24


@dataclass
class Comparison:
    """Two frames, and where they differ. Shows the three side by side."""

    yours: Frame
    reference: Frame
    tolerance: int = 2
    """How many of 255 levels a channel may be out."""
    uncalled: tuple[str, ...] = ()
    """Stages that the scene had no use for, such as `draw_line` with no lines."""

    @property
    def differs(self) -> Array:
        """(height, width) bools."""
        result: Array = np.abs(self.yours.color.astype(int) - self.reference.color).max(2)
        return result > self.tolerance

    @property
    def count(self) -> int:
        """How many pixels differ."""
        return int(self.differs.sum())

    @property
    def image(self) -> Image.Image:
        """Yours, the reference, and the pixels that differ in red."""
        marked = self.reference.color // np.array([3, 3, 3, 1], np.uint8)
        marked[self.differs] = 255, 70, 70, 255
        height, width = self.differs.shape
        zoom = _PANEL // width or _PANEL / width
        size = int(width * zoom), max(int(height * zoom), 1)
        sheet = Image.new("RGBA", (3 * size[0] + 4 * _GAP, size[1] + _CAPTION + _GAP), "#1b1f27")
        panels = self.yours.color, self.reference.color, marked
        for i, (color, title) in enumerate(zip(panels, ("yours", "reference", repr(self)))):
            left = _GAP + i * (size[0] + _GAP)
            sheet.paste(
                Image.fromarray(color).resize(size, Image.Resampling.NEAREST), (left, _CAPTION)
            )
            ImageDraw.Draw(sheet).text((left, 4), title, "#e8ebf0", font_size=14)
        return sheet

    def __repr__(self) -> str:
        if self.uncalled:
            return f"this scene never calls {', '.join(self.uncalled)}"
        return f"{self.count:,} of {self.differs.size:,} pixels differ"

    def _repr_png_(self) -> bytes:
        return png(self.image)


def compare(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (96, 72),
    *,
    samples: int = 1,
    **stages: Function,
) -> Comparison:
    """Draw with your own stages, as `draw` takes them, and with the reference ones."""
    uncalled = set(stages)

    def watched(name: str, function: Function) -> Function:
        def stage(*arguments: Any) -> Any:
            uncalled.discard(name)
            return function(*arguments)

        return stage if callable(function) else function

    yours = draw(
        scene,
        camera,
        size,
        samples=samples,
        **{name: watched(name, f) for name, f in stages.items()},
    )
    return Comparison(
        yours, draw(scene, camera, size, samples=samples), uncalled=tuple(sorted(uncalled))
    )
