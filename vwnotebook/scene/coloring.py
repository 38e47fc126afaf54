"""Numbers shown as colours. js/src/scene/coloring.ts does the same in the browser.

A value becomes a texture coordinate, so it is interpolated first and then looked up.
"""

import functools
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..fields import values
from ..geometry import arrays
from ..geometry.surface import Surface
from ..transforms import Array
from .texture import Texture

NAN_COLOR = 150, 150, 150, 255
NAN_ROW = 1000  # a v so far up that a face with one NaN corner is that colour nearly all over
FARTHEST = 1000  # ranges beyond the limits
_STEPS = 256


def scalars(value: Any) -> str | Array:
    """A name in a mesh's data, or one number for each vertex or face."""
    if isinstance(value, str):
        return value
    given = arrays.array(value)
    if given.dtype.kind not in "biuf" or given.ndim not in (1, 2) or not given.size:
        raise ValueError("expected a name in mesh.data, or a number for each vertex or face")
    return values.frozen(given.astype(float).ravel())


def colormap(value: Any) -> Any:
    """A name, or a list of colours; or a colour map of Matplotlib's or cmap's, as such a list."""
    if callable(value):
        value = value(np.linspace(0, 1, _STEPS))
    value = value if isinstance(value, str) else tuple(map(values.color, value))
    table_of(value)
    return value


def limits(value: Any) -> tuple[float, ...]:
    """The values at the two ends of the colour map."""
    low, high = values.Numbers(2)(value)
    if not low < high:
        raise ValueError("expected a lower number, then a higher one")
    return low, high


@functools.lru_cache(64)
def table_of(colormap: Any) -> Texture:
    """A row of its colours, under a row of that for NaN."""
    import cmap

    if len(colormap) < 2 and not isinstance(colormap, str):
        raise ValueError("expected at least two colours")
    source = cmap.Colormap(colormap if isinstance(colormap, str) else np.array(colormap))
    row = np.rint(source((np.arange(_STEPS) + 0.5) / _STEPS) * 255)
    return Texture.of(np.array([[NAN_COLOR] * _STEPS, row], np.uint8))


@dataclass(eq=False)
class Coloring:
    """What a shape's scalars come to on one surface. It never changes."""

    title: str
    given: Array
    per_face: bool
    values: Array
    """For each of the surface's vertices or triangles, as float32, less `base`."""
    base: float
    low: float
    high: float
    colormap: Texture
    _painted: dict[Surface, Surface] = field(default_factory=dict, init=False)

    def paint(self, styled: Surface) -> Surface:
        """A styled surface, made white, with texture coordinates into the colour map."""
        if styled not in self._painted:
            self._painted = {styled: self._paint(styled)}
        return self._painted[styled]

    def _paint(self, surface: Surface) -> Surface:
        if self.per_face:  # each corner gets a vertex of its own, after the others
            count, corners = len(surface.positions), surface.triangles.ravel()
            source = np.concatenate([np.arange(count, dtype=np.int32), corners])
            each = np.concatenate([np.full(count, np.nan), self.values.repeat(3)[: len(corners)]])
            surface = replace(
                surface,
                positions=surface.positions[source],
                normals=None if surface.normals is None else surface.normals[source],
                triangles=np.arange(count, len(source), dtype=np.int32).reshape(-1, 3),
                vertex_of=source if surface.vertex_of is None else surface.vertex_of[source],
            )
        else:
            each = self.values if surface.copy_of is None else self.values[surface.copy_of]
        u = (each.astype(float) - (self.low - self.base)) / (self.high - self.low)
        uvs = np.column_stack([np.nan_to_num(u.clip(-FARTHEST, FARTHEST)), NAN_ROW * np.isnan(u)])
        white = np.ones((len(u), 4), np.float32)
        return replace(surface, uvs=uvs.astype(np.float32), colors=white)


def spread(given: Array, per_face: bool, surface: Surface) -> tuple[Array, float, float]:
    """`Coloring.values`, and the least and greatest finite number."""
    index = surface.face_of if per_face else surface.vertex_of
    finite = given[np.isfinite(given)]
    low, high = (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)
    with np.errstate(over="ignore"):
        each = ((given if index is None else given[index]) - low).astype(np.float32)
    return values.frozen(each), low, high
