"""Showing scalars as colours. js/src/scene/coloring.ts does the same in the browser.

A scalar becomes a texture coordinate into a colormap, so it is interpolated across a face first,
and then looked up. The coordinate u is 0 at the low limit and 1 at the high limit. The coordinate v
is 0 for a number, and large for NaN.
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

DEFAULT_COLORMAP = "viridis"
NAN_COLOR = 150, 150, 150, 255
NAN_ROW = 1000
"""The v of a NaN. It is so large that a face with one NaN corner has NAN_COLOR nearly all over."""
MAX_COLORMAP_COORDINATE = 1000
"""The greatest magnitude of u. Scalars that lie farther beyond the limits are clamped."""
COLORMAP_SIZE = 256
"""The number of colours in a colormap."""
BORDER_MARGIN = 1 / 64
"""How far u is kept from the border between two colours, as a fraction of one colour's width."""

_MAX_SCALAR = 1e300  # Limits stay within this, so that their difference cannot overflow.
_MAX_SAMPLES = 1000  # A typical scalar is chosen from among no more than this many.
_ROUNDING_ULPS = 4  # Scalars that differ by no more units in the last place count as constant.
# Where the limits would be equal or reversed, they are moved apart by a scalar divided by this.
_PADDING_DIVISOR = 100

Colormap = str | tuple[values.Color, ...]
"""The name of a colormap, or its evenly spaced colours."""


def scalars(value: object) -> str | Array:
    """Convert a shape's `scalars`: a name in its mesh's data, or an array of numbers."""
    if isinstance(value, str):
        return value
    array = as_array(value)
    is_batch_of_one = array.ndim > 1 and len(array) == 1
    if is_batch_of_one:
        array = array[0]
    if array.dtype.kind not in "biuf" or array.ndim not in (1, 2, 3) or not array.size:
        raise ValueError("expected a name in mesh.data, or a number for each vertex or face")
    return values.frozen(array.copy())


class _ColormapConverter(values.Choice[Colormap]):
    """The converter for a colormap's name, a list of colours, or a colormap of Matplotlib's.

    It accepts any known name. Its `options` are only those that a menu offers.
    """

    def __call__(self, value: Any) -> Colormap:
        if callable(value):
            value = value(np.linspace(0, 1, COLORMAP_SIZE))
        if isinstance(value, np.ndarray):
            value = arrays.colors(value)
        converted = value if isinstance(value, str) else tuple(map(values.color, value))

        # Building the image checks the value. The default is skipped, so that importing the
        # package does not import cmap.
        if converted != DEFAULT_COLORMAP:
            colormap_image(converted)
        return converted


class _LimitsConverter(values.Numbers):
    """The converter for the scalars at a colormap's two ends. Either may be None."""

    def __call__(self, value: object) -> Any:
        ends = super().__call__(value)
        low, high = ends
        if low is None and high is None:
            return None
        lowest = -_MAX_SCALAR if low is None else low
        highest = _MAX_SCALAR if high is None else high
        if not lowest < highest:
            raise ValueError("expected a lower number, then a higher one")
        return ends


colormap = _ColormapConverter(
    "viridis", "magma", "plasma", "cividis", "turbo", "coolwarm", "RdBu", "gray"
)
_convert_limit = values.Optional(values.Between(-_MAX_SCALAR, _MAX_SCALAR))
limits = _LimitsConverter(2, component=_convert_limit)  # type: ignore[arg-type]


@functools.lru_cache(64)
def colormap_image(name_or_colors: Colormap) -> Bitmap:
    """Return a colormap as an image of two rows: NAN_COLOR on top, and its colours below."""
    import cmap

    if isinstance(name_or_colors, str):
        source = cmap.Colormap(_qualified_name(name_or_colors))
    elif len(name_or_colors) < 2:
        raise ValueError("expected at least two colours")
    else:
        source = cmap.Colormap(np.array(name_or_colors))

    texel_centres = (np.arange(COLORMAP_SIZE) + 0.5) / COLORMAP_SIZE
    colors = np.rint(source(texel_centres) * 255)
    return Bitmap.of(np.array([[NAN_COLOR] * COLORMAP_SIZE, colors], np.uint8))


def _qualified_name(name: str) -> str:
    """Add its collection to a colormap's name, since cmap warns of an ambiguous short name."""
    import cmap

    catalog = cmap.Colormap.catalog()
    base_name = name.removesuffix("_r")
    reversal_suffix = name.removeprefix(base_name)
    try:
        return catalog.resolve(base_name) + reversal_suffix
    except KeyError:
        hint = suggestion(base_name, catalog.short_keys())
        raise ValueError(f"there is no colour map of that name{hint}") from None


class NormalizedScalars(NamedTuple):
    """A shape's scalars, shifted and scaled so that float32 holds them even with an outlier."""

    user_scalars: Array
    """The scalars as the user gave them."""
    values: Array
    """The float32 `(scalar - base) / unit` of each vertex, triangle or instance that is drawn."""
    base: float
    """A typical scalar, which is subtracted from them all."""
    unit: float
    """The width of `limits`, by which they are all divided."""
    limits: tuple[float, float]
    """The least and greatest scalars, or a range around them if they differ only by rounding."""

    @classmethod
    def of(cls, numbers: Array, indices: Array | None, precision: float) -> "NormalizedScalars":
        """Normalise (n,) scalars, whose type has the machine epsilon `precision`.

        `indices` has the index in `numbers` for each vertex, triangle or instance that is drawn.
        It is None if `numbers` is already in that order.
        """
        finite = numbers[np.isfinite(numbers)].clip(-_MAX_SCALAR / 2, _MAX_SCALAR / 2)
        if not len(finite):
            finite = np.array([0.0, 1.0])
        low = float(finite.min())
        high = float(finite.max())

        # The base is the sample of median magnitude. If two are in the middle, the smaller is
        # used, since float32 keeps the digits of the scalars that are near the base.
        sample = finite[:: 1 + len(finite) // _MAX_SAMPLES]
        base = float(sample[np.argsort(np.abs(sample))[(len(sample) - 1) // 2]])

        is_constant = high - low <= _ROUNDING_ULPS * precision * max(-low, high)
        if is_constant:
            padding = abs(base) / _PADDING_DIVISOR
            if padding == 0:
                padding = 0.5
            low = base - padding
            high = base + padding

        drawn = numbers if indices is None else numbers[indices]
        with np.errstate(over="ignore"):
            normalized = ((drawn - base) / (high - low)).astype(np.float32)
        return cls(numbers, values.frozen(normalized), base, high - low, (low, high))

    def resolve_limits(self, shape_limits: tuple[float | None, ...] | None) -> tuple[float, float]:
        """Return a shape's limits, with any that is None taken from the range of the scalars."""
        least, greatest = self.limits
        low, high = shape_limits or (None, None)
        if low is None:
            low = least
            if high is not None and high <= least:
                low = high - max(self.unit, abs(high) / _PADDING_DIVISOR)
        if high is None:
            high = greatest
            if greatest <= low:
                high = low + max(self.unit, abs(low) / _PADDING_DIVISOR)
        return low, high


@dataclass(eq=False)
class Coloring:
    """A shape's scalars on one mesh, with their limits and colormap. It is never modified."""

    title: str
    """The title of the colour bar."""
    per: str
    """What each scalar belongs to: "vertex", "face", or "copy" for an instance."""
    normalized: NormalizedScalars
    """The scalars, both as they were given and normalised."""
    low: float
    """The scalar at the start of the colormap."""
    high: float
    """The scalar at the end of the colormap."""
    colormap: Bitmap
    """The image of the colormap."""
    numbers: Array | None
    """The user's index of each of the mesh's vertices or instances, or None if it is the same."""
    _cache: Cache = field(default_factory=Cache, init=False)

    @property
    def values(self) -> Array:
        """The normalised float32 scalars, which are what the browser is sent."""
        return self.normalized.values

    @property
    def start(self) -> float:
        """The `low` limit, normalised as the `values` are."""
        return (self.low - self.normalized.base) / self.normalized.unit

    @property
    def range(self) -> float:
        """The distance from `low` to `high`, normalised as the `values` are."""
        return (self.high - self.low) / self.normalized.unit

    @property
    def scale(self) -> tuple[float, float]:
        """The offset and the factor that turn the `values` back into the user's scalars."""
        return self.normalized.base, self.normalized.unit

    def coordinates(self, normalized: Array) -> Array:
        """Return the (n, 2) texture coordinates into the colormap of some of the `values`."""
        u = ((normalized.astype(float) - self.start) / self.range).clip(
            -MAX_COLORMAP_COORDINATE, MAX_COLORMAP_COORDINATE
        )

        # On the border of two colours, rounding in the rasteriser would pick either at each pixel.
        nearest_border = np.rint(u * COLORMAP_SIZE)
        is_on_border = np.abs(u * COLORMAP_SIZE - nearest_border) < BORDER_MARGIN
        u = np.where(is_on_border, (nearest_border + BORDER_MARGIN) / COLORMAP_SIZE, u)

        v = np.where(np.isnan(u), NAN_ROW, 0)
        return np.column_stack([np.nan_to_num(u), v]).astype(np.float32)

    def colors_at(self, uvs: Array) -> Array:
        """Return the (..., 4) RGBA colours in 0..1 at (..., 2) coordinates into the colormap."""
        columns = (uvs[..., 0] * COLORMAP_SIZE).clip(0, COLORMAP_SIZE - 1).astype(np.intp)
        rows = np.where(uvs[..., 1] < 0.5, 1, 0)  # The top row, 0, is for NaN.
        texels: Array = np.asarray(self.colormap)[rows, columns]
        return texels / 255

    def with_colormap_uvs(self, mesh: MeshData) -> MeshData:
        """Return the mesh with white vertices and uvs into the colormap. The result is cached."""
        return self._cache.get("painted", lambda: self._add_colormap_uvs(mesh), mesh)

    def _add_colormap_uvs(self, mesh: MeshData) -> MeshData:
        """Compute the result of `with_colormap_uvs`."""
        vertex_count = len(mesh.positions)
        if self.per == "copy":  # Each instance gets its coordinates when the instances are merged.
            vertex_values = np.zeros(vertex_count)
        elif self.per == "face":
            corner_values = self.values.repeat(3)[: mesh.triangles.size]
            vertex_values = np.concatenate([np.full(vertex_count, np.nan), corner_values])
            mesh = _with_vertex_per_corner(mesh)
        elif mesh.split_from is None:  # There is a scalar for each vertex.
            vertex_values = self.values
        else:  # Vertices have been duplicated, and each takes the scalar of its original.
            vertex_values = self.values[mesh.split_from]

        white = np.ones((len(vertex_values), 4), np.float32)
        return replace(mesh, uvs=self.coordinates(vertex_values), colors=white)


def _with_vertex_per_corner(mesh: MeshData) -> MeshData:
    """Append a new vertex for each corner of each triangle, and drop the mesh's uvs and colours."""
    vertex_count = len(mesh.positions)
    source = np.concatenate([np.arange(vertex_count, dtype=np.int32), mesh.triangles.ravel()])
    triangles = np.arange(vertex_count, len(source), dtype=np.int32).reshape(-1, 3)
    return mesh.with_vertices(source, triangles=triangles, uvs=None, colors=None)
