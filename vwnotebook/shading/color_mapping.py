"""Numbers shown as colours. js/src/scene/coloring.ts does the same in the browser.

A value becomes a texture coordinate, so it is interpolated first and then looked up.
"""

import functools
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ..cache import Cache
from ..fields import values
from ..fields.field import suggestion
from ..geometry import arrays
from ..geometry.mesh_data import MeshData
from ..tensors import as_array
from ..transforms import Array
from .bitmap import Bitmap

NAN_COLOR = 150, 150, 150, 255
NAN_ROW = 1000  # a v so far up that a face with one NaN corner is that colour nearly all over
FARTHEST = 1000  # ranges beyond the limits
STEPS = 256  # colours in a colour map
BORDER_MARGIN = 1 / 64  # of a step
DEFAULT_COLORMAP = "viridis"
_LARGEST = 1e300


def scalars(value: Any) -> str | Array:
    """A name in a mesh's data, or one number for each vertex or face."""
    if isinstance(value, str):
        return value
    given = as_array(value)
    if given.ndim > 1 and len(given) == 1:  # a batch of one
        given = given[0]
    if given.dtype.kind not in "biuf" or given.ndim not in (1, 2, 3) or not given.size:
        raise ValueError("expected a name in mesh.data, or a number for each vertex or face")
    return values.frozen(given.copy())


class Colormaps(values.Choice[Any]):
    """Any name, a list of colours, or a map of Matplotlib's. The options are for a menu."""

    def __call__(self, value: Any) -> Any:
        if callable(value):
            value = value(np.linspace(0, 1, STEPS))
        if isinstance(value, np.ndarray):
            value = arrays.colors(value)
        value = value if isinstance(value, str) else tuple(map(values.color, value))
        if value != DEFAULT_COLORMAP:  # so that importing the package does not import cmap
            table_of(value)
        return value


class Limits(values.Numbers):
    """The values at the two ends of the colour map. Either may be None, to follow the data."""

    def __call__(self, value: Any) -> Any:
        low, high = ends = super().__call__(value)
        if not (-_LARGEST if low is None else low) < (_LARGEST if high is None else high):
            raise ValueError("expected a lower number, then a higher one")
        return None if low is None and high is None else ends


colormap = Colormaps("viridis", "magma", "plasma", "cividis", "turbo", "coolwarm", "RdBu", "gray")
limits = Limits(2, each=values.Optional(values.Between(-_LARGEST, _LARGEST)))  # type: ignore[arg-type]


@functools.lru_cache(64)
def table_of(colormap: Any) -> Bitmap:
    """A row of its colours, under a row of that for NaN."""
    import cmap

    if len(colormap) < 2 and not isinstance(colormap, str):
        raise ValueError("expected at least two colours")
    source = cmap.Colormap(
        _full_name(colormap) if isinstance(colormap, str) else np.array(colormap)
    )
    row = np.rint(source((np.arange(STEPS) + 0.5) / STEPS) * 255)
    return Bitmap.of(np.array([[NAN_COLOR] * STEPS, row], np.uint8))


def _full_name(name: str) -> str:
    """Add its collection to a name. cmap warns of a short one that several collections have."""
    import cmap

    catalog = cmap.Colormap.catalog()
    plain = name.removesuffix("_r")
    try:
        return catalog.resolve(plain) + name.removeprefix(plain)
    except KeyError:
        hint = suggestion(plain, catalog.short_keys())
        raise ValueError(f"there is no colour map of that name{hint}") from None


@dataclass(eq=False)
class Coloring:
    """What a shape's scalars come to on one surface. It never changes."""

    title: str
    per: str
    """"vertex", "face" or "copy"."""
    spread: "Spread"
    low: float
    high: float
    colormap: Bitmap
    numbers: Array | None
    """For each of a surface's vertices or a layout's rows, the user's number, if that differs."""
    _cache: Cache = field(default_factory=Cache, init=False)

    @property
    def values(self) -> Array:
        """What is sent."""
        return self.spread.values

    @property
    def start(self) -> float:
        """`low`, as the `values` are scaled."""
        return (self.low - self.spread.base) / self.spread.unit

    @property
    def range(self) -> float:
        """From `low` to `high`, as the `values` are scaled."""
        return (self.high - self.low) / self.spread.unit

    @property
    def scale(self) -> tuple[float, float]:
        """The value that 0 stands for among the `values`, and what 1 adds to it."""
        return self.spread.base, self.spread.unit

    def coordinates(self, values: Array) -> Array:
        """Where some of the `values` are in the colour map."""
        u = ((values.astype(float) - self.start) / self.range).clip(-FARTHEST, FARTHEST)
        # On the border of two colours, rounding in the rasteriser would pick either at each pixel.
        border = np.rint(u * STEPS)
        u = np.where(
            np.abs(u * STEPS - border) < BORDER_MARGIN, (border + BORDER_MARGIN) / STEPS, u
        )
        uvs = np.column_stack([np.nan_to_num(u), NAN_ROW * np.isnan(u)])
        return uvs.astype(np.float32)

    def at(self, uvs: Array) -> Array:
        """RGBA in 0..1 at coordinates into the colour map."""
        step = (uvs[..., 0] * STEPS).clip(0, STEPS - 1).astype(np.intp)
        found: Array = np.asarray(self.colormap)[(uvs[..., 1] < 0.5).astype(np.intp), step]
        return found / 255

    def paint(self, styled: MeshData) -> MeshData:
        """A styled surface, made white, with texture coordinates into the colour map."""
        return self._cache.get("painted", lambda: self._paint(styled), styled)

    def _paint(self, mesh_data: MeshData) -> MeshData:
        if self.per == "copy":  # each gets its own as they are merged
            each = np.zeros(len(mesh_data.positions))
        elif self.per == "face":  # each corner gets a vertex of its own, after the others
            count, corners = len(mesh_data.positions), mesh_data.triangles.ravel()
            source = np.concatenate([np.arange(count, dtype=np.int32), corners])
            each = np.concatenate([np.full(count, np.nan), self.values.repeat(3)[: len(corners)]])
            own = np.arange(count, len(source), dtype=np.int32).reshape(-1, 3)
            mesh_data = mesh_data.with_vertices(source, triangles=own, uvs=None, colors=None)
        else:
            each = self.values if mesh_data.copy_of is None else self.values[mesh_data.copy_of]
        white = np.ones((len(each), 4), np.float32)
        return replace(mesh_data, uvs=self.coordinates(each), colors=white)


class Spread(NamedTuple):
    """Numbers as float32 can hold them: less a `base`, in a `unit`. An outlier spoils neither."""

    given: Array
    values: Array
    """For each of a surface's vertices or triangles, or a layout's rows."""
    base: float
    unit: float
    limits: tuple[float, float]
    """From the least to the greatest, or around them if they differ only by rounding."""

    def between(self, limits: tuple[float | None, ...] | None) -> tuple[float, float]:
        """A shape's `limits`, with those of the numbers in place of None."""
        least, greatest = self.limits
        low, high = limits or (None, None)
        if low is None:
            low = least if high is None or least < high else high - max(self.unit, abs(high) / 100)
        if high is None:
            high = greatest if greatest > low else low + max(self.unit, abs(low) / 100)
        return low, high

    @classmethod
    def of(cls, given: Array, index: Array | None, precision: float) -> "Spread":
        """Of the numbers at an `index`, or of them all."""
        finite = given[np.isfinite(given)].clip(-_LARGEST / 2, _LARGEST / 2)
        finite = finite if len(finite) else np.array([0.0, 1.0])
        low, high = float(finite.min()), float(finite.max())
        # A typical number; of two, the smaller, since float32 keeps the digits of those near it.
        sample = finite[:: 1 + len(finite) // 1000]
        base = float(sample[np.argsort(np.abs(sample))[(len(sample) - 1) // 2]])
        if high - low <= 4 * precision * max(-low, high):
            room = abs(base) / 100 or 0.5
            low, high = base - room, base + room
        with np.errstate(over="ignore"):
            each = ((given if index is None else given[index]) - base) / (high - low)
            return cls(given, values.frozen(each.astype(np.float32)), base, high - low, (low, high))
