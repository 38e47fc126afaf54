"""The glyphs of the package's font, as triangles."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .algorithms.triangulation import triangulate_holes

FONT = Path(__file__).parent / "font" / "DejaVuSans.ttf"
OUTLINES = FONT.with_suffix(".npz")
"""The file of the font's contours, which tools/trace_font.py writes."""

_MISSING_GLYPH = 0  # The glyph with this code is a box.


class Glyph(NamedTuple):
    """The shape of one character, in ems from the pen's position on the baseline."""

    patches: list[tuple[Array, Array]]
    """The (n, 2) points and (m, 3) triangles of each outer contour, with its holes cut out."""
    advance: float
    """How far the pen moves to the right after the character."""


@functools.cache
def _load_font() -> dict[str, Array]:
    """Return the arrays of the OUTLINES file, by name.

    "codes" and "advances" have each character's code point and width. Contour i is the "points"
    from "starts"[i] to "starts"[i + 1], and belongs to the character with the code "owners"[i].
    """
    with np.load(OUTLINES) as file:
        return dict(file)


@functools.cache
def load_glyph(character: str) -> Glyph:
    """Return the glyph of a character, or a box if the font lacks it."""
    font = _load_font()
    code = ord(character) if ord(character) in font["codes"] else _MISSING_GLYPH
    starts = font["starts"]
    contours = [
        font["points"][starts[i] : starts[i + 1]].astype(float)
        for i in np.flatnonzero(font["owners"] == code)
    ]

    patches = []
    for rings in _group_into_polygons(contours):
        points = np.concatenate(rings)
        sizes = np.array([len(ring) for ring in rings])
        triangles = triangulate_holes(np.pad(points, ((0, 0), (0, 1))), sizes)
        patches.append((points, triangles))
    return Glyph(patches, font["advances"][font["codes"] == code].item())


def _group_into_polygons(contours: list[Array]) -> list[list[Array]]:
    """Group (n, 2) contours into polygons, each an anticlockwise outline and then its holes."""
    # TrueType winds an outline clockwise, and a hole anticlockwise.
    outlines = [contour for contour in contours if _signed_area(contour) < 0]
    holes = [contour for contour in contours if _signed_area(contour) > 0]

    # The smallest outline comes first, so that each hole goes to the innermost one around it.
    outlines.sort(key=_signed_area, reverse=True)
    polygons = [[outline[::-1]] for outline in outlines]
    for hole in holes:
        for rings in polygons:
            if _is_within_bounds(hole, rings[0]):
                rings.append(hole)
                break
        else:  # It is no hole, but an outline that the font uses mirrored.
            polygons.append([hole])
    return polygons


def _is_within_bounds(contour: Array, outline: Array) -> bool:
    """Return whether a contour lies within the bounding box of an outline."""
    return bool((outline.min(0) <= contour).all() and (contour <= outline.max(0)).all())


def _signed_area(contour: Array) -> float:
    """Return the area of an (n, 2) contour, which is positive if it runs anticlockwise."""
    x, y = contour.T
    next_x, next_y = np.roll(contour, -1, 0).T
    return float(x @ next_y - next_x @ y) / 2
