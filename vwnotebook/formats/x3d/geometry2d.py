"""X3D's Text, and its 2D geometry."""

import math
from typing import Any

import numpy as np

from ...geometry.mesh import Geometry, Mesh
from ...geometry.text import Text
from ...transforms import Array
from .. import limits
from .document import ANGLE, LENGTH, Element

SURFACES = ("ArcClose2D", "Disk2D", "Rectangle2D", "TriangleSet2D", "Text")
OUTLINES = ("Arc2D", "Circle2D", "Polyline2D", "Polypoint2D")
_SLICES = 64
_VERTICES_OF_A_LETTER = 100


def is_outline(node: Element) -> bool:
    """Whether it is lines or points."""
    return node.type in OUTLINES or (
        node.type == "Disk2D" and node.number("innerRadius", 0) == node.number("outerRadius", 1)
    )


def flat_geometry(node: Element) -> Geometry:
    """That of any of these nodes."""
    if node.type == "Text":
        return _text(node)
    if node.type == "Polypoint2D":
        return Mesh(node.table("point", 2, LENGTH))
    if node.type == "Polyline2D":
        return _polyline(node.table("lineSegments", 2, LENGTH))
    if node.type == "TriangleSet2D":
        points = node.table("vertices", 2, LENGTH)
        return _sheet(points, np.arange(len(points) // 3 * 3).reshape(-1, 3))
    if node.type == "Rectangle2D":
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2
        return _sheet(corners * node.vector("size", (2, 2), LENGTH), [range(4)], uvs=corners + 0.5)
    start, sweep = 0.0, math.tau
    if node.type.startswith("Arc"):
        start = node.number("startAngle", 0, ANGLE)
        sweep = (node.number("endAngle", math.pi / 2, ANGLE) - start) % math.tau or math.tau
    angles = start + np.linspace(0, sweep, max(math.ceil(_SLICES * sweep / math.tau), 2) + 1)
    radius = node.number("outerRadius" if node.type == "Disk2D" else "radius", 1, LENGTH)
    rim = np.column_stack([np.cos(angles), np.sin(angles)])
    if is_outline(node):
        return _polyline(rim * radius)
    count = len(rim)
    if node.type == "Disk2D" and (inner := node.number("innerRadius", 0, LENGTH)) and radius:
        rim = np.vstack([rim, rim * inner / radius])
        faces: Any = np.arange(count - 1)[:, None] + np.array([0, 1, count + 1, count])
    elif sweep < math.tau and node.word("closureType", "PIE") == "PIE":
        rim, faces = np.vstack([rim, (0, 0)]), [range(count + 1)]
    else:
        faces = [range(count - (sweep == math.tau))]
    return _sheet(rim * radius, faces, uvs=rim / 2 + 0.5)


def _polyline(points: Array) -> Mesh:
    return Mesh(points, lines=np.arange(len(points) - 1)[:, None] + np.arange(2))


def _sheet(points: Array, faces: Any, uvs: Array | None = None) -> Mesh:
    if uvs is None and len(points):
        uvs = (points - points.min(0)) / (np.ptp(points, axis=0).max() or 1)
    return Mesh(points, [list(face) for face in faces], uvs=uvs)


def _text(node: Element) -> Geometry:
    style = node.child("fontStyle", ("FontStyle", "ScreenFontStyle")) or Element(
        "FontStyle", node.document, node.line
    )
    lines = [" ".join(line.splitlines()) for line in node.strings("string")]
    node.spend(
        _VERTICES_OF_A_LETTER * sum(map(len, lines)),
        limits.GENERATED_VERTICES,
        "generated vertices",
    )
    along, across = (*(word.upper() for word in style.strings("justify")), "", "")[:2]
    forwards, downwards = style.flag("leftToRight", True), style.flag("topToBottom", True)
    sides, ends = (
        ("left", "right")[:: 1 if forwards else -1],
        ("top", "bottom")[:: 1 if downwards else -1],
    )
    if not style.flag("horizontal", True) or style.type != "FontStyle":
        node.document.context.note("Text is drawn in rows, at its size in the scene.")
    if "family" in style.fields or style.word("style", "PLAIN") != "PLAIN":
        node.document.context.note("Text is drawn in one plain sans-serif font.")
    return Text(
        "\n".join([line if forwards else line[::-1] for line in lines][:: 1 if downwards else -1]),
        size=style.number("size", 1, LENGTH) or 1,
        spacing=max(style.number("spacing", 1), 0),
        justify={"MIDDLE": "center", "END": sides[1]}.get(along, sides[0]),
        align={"BEGIN": ends[0], "MIDDLE": "center", "END": ends[1]}.get(
            across, "baseline" if downwards else "bottom"
        ),
        lengths=[*node.table("length", 1, LENGTH).ravel().clip(0), *[0] * len(lines)][: len(lines)][
            :: 1 if downwards else -1
        ],
        max_extent=max(node.number("maxExtent", 0, LENGTH), 0),
    )
