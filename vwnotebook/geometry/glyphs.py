"""The letters of the package's font, as triangles."""

import functools
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..transforms import Array
from .triangulation import triangulate_holes

FONT = Path(__file__).parent / "font" / "DejaVuSans.ttf"
_ALONG = np.linspace(0, 1, 5)[1:, None]  # where a curve is sampled


class Glyph(NamedTuple):
    """In ems, from the pen's place on the baseline."""

    patches: list[tuple[Array, Array]]
    """The (n, 2) points and the triangles of each outline, with its holes."""
    advance: float


@functools.cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(FONT, lazy=False)


@functools.cache
def glyph(character: str) -> Glyph:
    """A box stands for a character that the font lacks."""
    font = _font()
    shapes, em = font.getGlyphSet(), font["head"].unitsPerEm
    shape = shapes[font.getBestCmap().get(ord(character), ".notdef")]
    contours = [contour / em for contour in _contours(shape, shapes) if len(contour) > 2]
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
    return Glyph(patches, shape.width / em)


def _area(contour: Array) -> float:
    (x, y), (next_x, next_y) = contour.T, np.roll(contour, -1, 0).T
    return float(x @ next_y - next_x @ y) / 2


def _contours(shape: Any, shapes: Any) -> list[Array]:
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    shape.draw(pen := DecomposingRecordingPen(shapes))
    contours: list[list[Any]] = []
    for step, points in pen.value:
        if step == "moveTo":
            contours.append(list(points))
        elif step == "lineTo":
            contours[-1] += points
        elif step == "qCurveTo":
            if points[-1] is None:  # a loop with no point on the curve
                points = *points[:-1], tuple(np.add(points[0], points[-2]) / 2)
                contours.append([points[-1]])
            for control, end in decomposeQuadraticSegment(points):
                start, t = contours[-1][-1], _ALONG
                contours[-1] += list((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end)
    closed = [np.array(contour, float) for contour in contours]
    return [contour[(contour != np.roll(contour, 1, 0)).any(1)] for contour in closed]
