"""Rewrite the outlines of the package's font, which `Text` uses:  python tools/trace_font.py

The outlines are stored as arrays, so that users need no font library.
"""

from collections.abc import Mapping

import numpy as np
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from vwnotebook.geometry.glyphs import FONT, OUTLINES

Point = tuple[float, float]

SEGMENTS_PER_CURVE = 4
MIN_CONTOUR_POINTS = 3


def flatten_curve(start: Point, control: Point, end: Point) -> np.ndarray:
    """Return (n, 2) points along a quadratic Bézier curve, with its end but not its start."""
    t = np.linspace(0, 1, SEGMENTS_PER_CURVE + 1)[1:, None]
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end


def remove_repeated_points(contour: np.ndarray) -> np.ndarray:
    """Return a closed (n, 2) contour without the points that equal the one before them."""
    differs_from_previous = (contour != np.roll(contour, 1, axis=0)).any(axis=1)
    return contour[differs_from_previous]


def glyph_contours(glyph_name: str, glyph_set: Mapping) -> list[np.ndarray]:
    """Return the closed contours of a glyph, each as (n, 2) points in font units."""
    pen = DecomposingRecordingPen(glyph_set)
    glyph_set[glyph_name].draw(pen)

    contours = []
    for command, points in pen.value:
        if command == "moveTo":
            contours.append(list(points))
        elif command == "lineTo":
            contours[-1] += points
        elif command == "qCurveTo":
            if points[-1] is None:
                # This loop has only control points, so it starts midway between two of them.
                start = tuple(np.add(points[0], points[-2]) / 2)
                points = (*points[:-1], start)
                contours.append([start])
            contour = contours[-1]
            for control, end in decomposeQuadraticSegment(points):
                contour.extend(flatten_curve(contour[-1], control, end))
    return [remove_repeated_points(np.array(contour, float)) for contour in contours]


def traced() -> dict[str, np.ndarray]:
    """Return the arrays of the outlines file, by name. Lengths are in ems.

    "codes" and "advances" have each character's code point and width. "owners" has the code point
    of each contour, and "starts" has where each contour begins in "points", and then their end.
    """
    font = TTFont(FONT)
    glyph_set = font.getGlyphSet()
    units_per_em = font["head"].unitsPerEm
    # Code 0 is the box that is drawn for a character that the font lacks.
    glyph_name_by_code = font.getBestCmap() | {0: ".notdef"}

    contours, contour_codes = [], []
    for code, glyph_name in glyph_name_by_code.items():
        for contour in glyph_contours(glyph_name, glyph_set):
            if len(contour) >= MIN_CONTOUR_POINTS:
                contours.append(contour)
                contour_codes.append(code)

    advances = [glyph_set[name].width / units_per_em for name in glyph_name_by_code.values()]
    return {
        "codes": np.array(list(glyph_name_by_code), np.int32),
        "advances": np.array(advances),
        "owners": np.array(contour_codes, np.int32),
        "starts": np.cumsum([0, *map(len, contours)], dtype=np.int32),
        "points": (np.concatenate(contours) / units_per_em).astype(np.float32),
    }


if __name__ == "__main__":
    np.savez_compressed(OUTLINES, **traced())
