"""The letters of the package's font, as triangles."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .algorithms.triangulation import triangulate_holes

FONT = Path(__file__).parent / "font" / "DejaVuSans.ttf"
OUTLINES = FONT.with_suffix(".npz")  # tools/trace_font.py writes it


class Glyph(NamedTuple):
    """In ems, from the pen's place on the baseline."""

    patches: list[tuple[Array, Array]]
    """The (n, 2) points and the triangles of each outline, with its holes."""
    advance: float


@functools.cache
def _outlines() -> dict[str, Array]:
    with np.load(OUTLINES) as file:
        return dict(file)


@functools.cache
def glyph(character: str) -> Glyph:
    """A box stands for a character that the font lacks."""
    font = _outlines()
    code = ord(character) if ord(character) in font["codes"] else 0
    starts, own = font["starts"], np.flatnonzero(font["owners"] == code)
    contours = [font["points"][starts[i] : starts[i + 1]].astype(float) for i in own]
    # TrueType winds an outline clockwise, and a hole anticlockwise.
    outer = sorted((c for c in contours if _area(c) < 0), key=_area, reverse=True)
    rings = [[contour[::-1]] for contour in outer]
    for hole in (contour for contour in contours if _area(contour) > 0):
        around = (r for r in rings if (r[0].min(0) <= hole).all() and (hole <= r[0].max(0)).all())
        if (ring := next(around, None)) is not None:
            ring.append(hole)
        else:  # a part that the font uses mirrored
            rings.append([hole])
    patches = []
    for ring in rings:
        points, sizes = np.concatenate(ring), np.array(list(map(len, ring)))
        patches.append((points, triangulate_holes(np.pad(points, ((0, 0), (0, 1))), sizes)))
    return Glyph(patches, font["advances"][font["codes"] == code].item())


def _area(contour: Array) -> float:
    (x, y), (next_x, next_y) = contour.T, np.roll(contour, -1, 0).T
    return float(x @ next_y - next_x @ y) / 2
