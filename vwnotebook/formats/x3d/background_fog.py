"""X3D's Background and Fog."""

import numpy as np
from PIL import Image

from ...shading.bitmap import Bitmap
from ...shading.fog import Fog
from ...transforms import Array
from .document import ANGLE, LENGTH, Element

_ROWS = 512
# The way to each face of the cube, then to the right and to the top of its image.
_FACES = {
    "front": ((0, 0, -1), (1, 0, 0), (0, 1, 0)),
    "back": ((0, 0, 1), (-1, 0, 0), (0, 1, 0)),
    "left": ((-1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "right": ((1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "top": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "bottom": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
}


def background(node: Element) -> Array | Bitmap:
    """One colour, or a panorama of the sky, the ground and any images in front of those."""
    down = (np.arange(_ROWS) + 0.5) * np.pi / _ROWS
    colors = _band(node, "sky", down)
    colors = np.zeros((_ROWS, 3)) if colors is None else colors
    if (ground := _band(node, "ground", np.pi - down)) is not None:
        reach = node.table("groundAngle", 1, ANGLE).max(initial=0) or np.pi / 2
        colors = np.where((np.pi - down <= reach)[:, None], ground, colors)
    context = node.document.context
    images = {n: context.texture(node.strings(f"{n}Url"), node.document.path) for n in _FACES}
    if any(images.values()):
        return _with_cube(colors, {name: image for name, image in images.items() if image})
    return colors[0] if (colors == colors[0]).all() else Bitmap.of(colors[:, None])


def _band(node: Element, name: str, angles: Array) -> Array | None:
    colors = node.table(f"{name}Color", 3).clip(0, 1)
    stops = np.append(0, node.table(f"{name}Angle", 1, ANGLE))[: len(colors)]
    if not len(colors):
        return None
    return np.column_stack(
        [np.interp(angles, stops, channel[: len(stops)]) for channel in colors.T]
    )


def _with_cube(colors: Array, images: dict[str, Bitmap]) -> Bitmap:
    rows = 2 * _ROWS
    down, around = np.meshgrid(
        *((np.arange(n, dtype=np.float32) + 0.5) * np.pi / rows for n in (rows, 2 * rows)),
        indexing="ij",
    )
    ways = np.dstack([-np.sin(down) * np.sin(around), np.cos(down), np.sin(down) * np.cos(around)])
    front = np.zeros((rows, 2 * rows, 4), np.uint8)
    for name, image in images.items():
        depth, x, y = np.moveaxis(ways @ np.array(_FACES[name], np.float32).T, -1, 0)
        on = depth >= np.maximum(abs(x), abs(y))
        texels = np.asarray(image.resize((rows, rows), Image.Resampling.BILINEAR))
        column, row = ((0.5 + 0.5 * c[on] / depth[on]) * (rows - 1) + 0.5 for c in (x, -y))
        front[on] = texels[row.astype(np.intp), column.astype(np.intp)]
    behind = Bitmap.of(colors[:, None]).resize((2 * rows, rows))
    return Bitmap.of(Image.alpha_composite(behind, Image.fromarray(front)))


def fog(node: Element) -> Fog | None:
    """A range of 0 is no fog."""
    distance = node.number("visibilityRange", 0, LENGTH)
    falloff = "exponential" if node.word("fogType", "") == "EXPONENTIAL" else "linear"
    return Fog(distance, node.color("color", 1), falloff) if distance > 0 else None
