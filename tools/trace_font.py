"""Rewrite the outlines of the package's font, which `Text` uses:  python tools/trace_font.py

They are kept as arrays, so that users need no font library.
"""

import numpy as np
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from vwnotebook.geometry.glyphs import FONT, OUTLINES

ALONG = np.linspace(0, 1, 5)[1:, None]  # where a curve is sampled


def contours_of(shape, shapes):
    shape.draw(pen := DecomposingRecordingPen(shapes))
    contours = []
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
                start, t = contours[-1][-1], ALONG
                contours[-1] += list((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end)
    closed = [np.array(contour, float) for contour in contours]
    return [contour[(contour != np.roll(contour, 1, 0)).any(1)] for contour in closed]


def traced():
    """The arrays. Code 0 is the box that stands for what the font lacks."""
    font = TTFont(FONT)
    shapes, em, names = font.getGlyphSet(), font["head"].unitsPerEm, font.getBestCmap()
    names = names | {0: ".notdef"}
    contours = [
        (code, contour)
        for code, name in names.items()
        for contour in contours_of(shapes[name], shapes)
        if len(contour) > 2
    ]
    return {
        "codes": np.array(list(names), np.int32),
        "advances": np.array([shapes[name].width / em for name in names.values()]),
        "owners": np.array([code for code, _ in contours], np.int32),
        "starts": np.cumsum([0, *(len(contour) for _, contour in contours)], dtype=np.int32),
        "points": (np.concatenate([contour for _, contour in contours]) / em).astype(np.float32),
    }


if __name__ == "__main__":
    np.savez_compressed(OUTLINES, **traced())
