"""Showing scalars as colours. js/src/scene/coloring.ts does the same in the browser.

A scalar becomes a texture coordinate into a colormap, so it is interpolated across a face first,
and then looked up. The coordinate u is 0 at the low limit and 1 at the high limit. The coordinate v
is 0 for a number, and large for NaN. A category is numbered, and looked up in the same way.
"""

import functools
import json
import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..cache import Cache
from ..fields import values
from ..fields.field import suggestion
from ..geometry import arrays
from ..geometry.category_borders import cut_at_borders
from ..geometry.labels import Category, numbers_or_labels
from ..geometry.mesh_data import MeshData
from ..geometry.surface_lines import isolines as trace_isolines
from ..tensors import as_array
from ..transforms import Array
from . import palettes
from .bitmap import Bitmap
from .normalized_scalars import MAX_SCALAR, NormalizedScalars
from .round_values import round_levels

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

MAX_ISOLINES = 256

_MAX_PALETTE_SIZE = 64  # A colormap with more colours than this is a gradient.

Colormap = str | tuple[values.Color, ...]
"""The name of a colormap, or its evenly spaced colours."""


def scalars(value: object) -> str | Array:
    """Convert a shape's `scalars`: a name in its mesh's data, or an array of numbers or labels."""
    if isinstance(value, str):
        return value
    array = numbers_or_labels(value)
    is_batch_of_one = array.ndim > 1 and len(array) == 1
    if is_batch_of_one:
        array = array[0]
    if array.ndim not in (1, 2, 3) or not array.size:
        raise ValueError("expected a name in mesh.data, or a value for each vertex or face")
    return values.frozen(array.copy())


def isolines(value: object) -> int | tuple[float, ...]:
    """Convert a shape's `isolines`: a count, or values, which are sorted."""
    array = as_array(value)
    if array.ndim == 0 and array.dtype.kind in "iu":
        return values.Count(0, MAX_ISOLINES)(array)
    if array.ndim != 1 or array.dtype.kind not in "iuf":
        raise ValueError("expected a count such as 10, or a list of values such as [0.5]")
    if len(array) > MAX_ISOLINES:
        raise ValueError(f"expected up to {MAX_ISOLINES} values")
    return tuple(sorted(set(map(values.finite, array))))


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
        lowest = -MAX_SCALAR if low is None else low
        highest = MAX_SCALAR if high is None else high
        if not lowest < highest:
            raise ValueError("expected a lower number, then a higher one")
        return ends


colormap = _ColormapConverter(
    "viridis", "magma", "plasma", "cividis", "turbo", "coolwarm", "RdBu", "gray"
)
_convert_limit = values.Optional(values.Between(-MAX_SCALAR, MAX_SCALAR))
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
    return _image_of(source(texel_centres))


@functools.lru_cache(64)
def category_image(name_or_colors: Colormap | None, count: int) -> Bitmap:
    """Return an image like that of a colormap, with a band of one colour for each category.

    With None, the colours are our own. Past `COLORMAP_SIZE` categories, they are used again.
    """
    count = min(max(count, 1), COLORMAP_SIZE)
    if name_or_colors is None:
        colors = palettes.distinct_colors(count)
    else:
        colors = _category_colors(name_or_colors, count)
    bands = np.arange(COLORMAP_SIZE) // _band_width(count)
    return _image_of(colors[bands.clip(max=count - 1)])


def category_limits(count: int) -> tuple[float, float]:
    """Return the limits that put the index of each category in the middle of its band."""
    return -0.5, COLORMAP_SIZE / _band_width(count) - 0.5


def _band_width(category_count: int) -> int:
    """Return how many of a colormap's texels each category has."""
    return max(COLORMAP_SIZE // max(category_count, 1), 1)


def _category_colors(name_or_colors: Colormap, count: int) -> Array:
    """Return a list's or a qualitative colormap's colours in order, or samples of a gradient."""
    import cmap

    if isinstance(name_or_colors, str):
        source = cmap.Colormap(_qualified_name(name_or_colors))
        if source.category == "qualitative":
            return palettes.colors_from_list(source.color_stops.color_array, count)
    elif len(name_or_colors) < COLORMAP_SIZE:
        return palettes.colors_from_list(np.array(name_or_colors), count)
    else:  # A colormap of Matplotlib's has been sampled, so a qualitative one has runs of a colour.
        distinct = list(dict.fromkeys(name_or_colors))
        if len(distinct) <= _MAX_PALETTE_SIZE:
            return palettes.colors_from_list(np.array(distinct), count)
    return palettes.spread_colors(np.asarray(colormap_image(name_or_colors))[1] / 255, count)


def _image_of(colors: Array) -> Bitmap:
    """Return the image of a colormap that has these (COLORMAP_SIZE, 4) colours in 0..1."""
    return Bitmap.of(np.array([[NAN_COLOR] * COLORMAP_SIZE, np.rint(colors * 255)], np.uint8))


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
    requested_isolines: int | tuple[float, ...] | None = None
    """The count or the values of the isolines, or None if there can be none."""
    cell_of_face: Array | None = None
    """If the scalars are per solid cell, the row of each face. `per` is then "face"."""
    _cache: Cache = field(default_factory=Cache, init=False)

    @property
    def values(self) -> Array:
        """The normalised float32 scalars, which are what the browser is sent."""
        return self.normalized.values

    @property
    def cell_values(self) -> Array | None:
        """The normalised scalar of each solid cell, if the scalars are per cell."""
        return self.normalized.cell_values

    @property
    def is_log(self) -> bool:
        """Whether the scale is logarithmic."""
        return self.normalized.norm == "log"

    @property
    def linear_values(self) -> Array | None:
        """The scalars in the order of `values`, if a logarithmic scale has no place for some."""
        return self.normalized.linear_values

    @property
    def categories(self) -> tuple[Category, ...] | None:
        """The categories that the `values` are indices of, or None if they are quantities."""
        return self.normalized.categories

    @functools.cached_property
    def names(self) -> Array | None:
        """The names of any categories as the character codes of a JSON list, for the browser."""
        if self.categories is None:
            return None
        text = json.dumps(list(map(str, self.categories)))
        return np.frombuffer(text.encode("ascii"), np.uint8).astype(np.uint32)

    @functools.cached_property
    def isolines(self) -> tuple[float, ...]:
        """The ascending values of the isolines, in the scalars' own unit."""
        requested = self.requested_isolines or ()
        if isinstance(requested, int):
            return round_levels(self.low, self.high, requested, is_log=self.is_log)
        return tuple(value for value in requested if value > 0 or not self.is_log)

    @functools.cached_property
    def levels(self) -> Array | None:
        """The values of the isolines, normalised as the `values` are, or None if there are none."""
        if not self.isolines:
            return None
        with np.errstate(over="ignore"):
            return self.normalized.normalize(np.array(self.isolines)).astype(np.float32)

    @property
    def start(self) -> float:
        """The `low` limit, normalised as the `values` are."""
        return (self._on_scale(self.low) - self.normalized.base) / self.normalized.unit

    @property
    def range(self) -> float:
        """The distance from `low` to `high`, normalised as the `values` are."""
        return (self._on_scale(self.high) - self._on_scale(self.low)) / self.normalized.unit

    @property
    def scale(self) -> tuple[float, float]:
        """The offset and the factor that turn the `values` into scalars, or their logarithms."""
        return self.normalized.base, self.normalized.unit

    def fraction(self, scalar: float) -> float:
        """Return how far along the colormap a scalar is, from 0 at `low` to 1 at `high`."""
        low, high = self._on_scale(self.low), self._on_scale(self.high)
        return (self._on_scale(scalar) - low) / (high - low)

    def value_between(self, rows: Array, weights: Array) -> Category:
        """Return the value that shows at a weighted mean of these rows of the user's scalars.

        It is a category's name, or a number. A missing value is NaN.
        """
        scalars = self.normalized.user_scalars[rows]
        # A mesh with categories is cut, so that the rows have just one.
        if self.categories is not None or (scalars == scalars[0]).all():
            return self.user_value(scalars[0])
        with np.errstate(invalid="ignore"):  # Infinities may give NaN.
            if self.is_log and (scalars > 0).all():
                return float(np.prod(scalars**weights))
            return float(weights @ scalars)

    def user_value(self, number: float) -> Category:
        """Return the name of the category with this index, or any other number as it is."""
        categories = self.categories or ()
        return categories[int(number)] if 0 <= number < len(categories) else float(number)

    def isoline_mesh(self, mesh: MeshData) -> MeshData:
        """Return the isolines on a mesh that has not been styled. The result is cached."""
        levels = self.levels
        assert levels is not None
        return self._cache.get("isolines", lambda: trace_isolines(mesh, self.values, levels), mesh)

    def _on_scale(self, scalar: float) -> float:
        return math.log10(scalar) if self.is_log else scalar

    def coordinates(self, normalized: Array) -> Array:
        """Return the (n, 2) texture coordinates into the colormap of some of the `values`."""
        if self.categories is not None:
            normalized = normalized % COLORMAP_SIZE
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

    def with_colormap_uvs(self, mesh: MeshData, *, cut_borders: bool = True) -> MeshData:
        """Return the mesh with white vertices and uvs into the colormap. The result is cached.

        With `cut_borders`, faces and lines are cut where their vertices' categories meet.
        """
        cuts = cut_borders and self.per == "vertex" and self.categories is not None
        return self._cache.get(("painted", cuts), lambda: self._add_colormap_uvs(mesh, cuts), mesh)

    def _add_colormap_uvs(self, mesh: MeshData, cut_borders: bool) -> MeshData:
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
        if cut_borders:
            mesh, vertex_values = cut_at_borders(mesh, vertex_values)

        white = np.ones((len(vertex_values), 4), np.float32)
        return replace(mesh, uvs=self.coordinates(vertex_values), colors=white)


def _with_vertex_per_corner(mesh: MeshData) -> MeshData:
    """Append a new vertex for each corner of each triangle, and drop the mesh's uvs and colours."""
    vertex_count = len(mesh.positions)
    source = np.concatenate([np.arange(vertex_count, dtype=np.int32), mesh.triangles.ravel()])
    triangles = np.arange(vertex_count, len(source), dtype=np.int32).reshape(-1, 3)
    return mesh.with_vertices(source, triangles=triangles, uvs=None, colors=None)
