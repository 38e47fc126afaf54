"""`Isosurface`, the geometry on which a volume of values has one level."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..fields import changes
from ..fields import values as converters
from ..fields.controls import Control
from ..fields.field import Conflict, Field, FieldError
from ..fields.live import cache_of, without_none
from ..fields.values import FieldValues
from ..tensors import as_array
from ..transforms import Array, normalize
from . import arrays
from .algorithms.marching_cubes import marching_cubes
from .mesh import Geometry, Mesh, make_read_only, trusted_mesh

_MAX_SIDE = 512  # A volume may have as many samples as a cube with this many along each side.
_MAX_VALUE = 1e30  # Infinities become this, so that the difference of two values is finite.
_FUNCTION_BOUNDS = (-1.0, -1.0, -1.0), (1.0, 1.0, 1.0)
_SLIDER_MARGIN = 0.005  # The slider of the level stops this share of the range short of each end.
_VOLUME_FIELDS = "values", "bounds", "resolution"


class _Volume(NamedTuple):
    """The samples that a surface is found in."""

    samples: Array
    is_missing: Array | None
    """A mask of the samples that are NaN, or None if there are none."""
    low: float
    high: float
    """The least and the greatest of the finite samples."""

    @classmethod
    def of(cls, array: Array) -> "_Volume":
        """Prepare a 3D array of floats, or raise a FieldError if it has no finite number."""
        low, high = float(array.min()), float(array.max())
        if np.isfinite([low, high]).all():
            return cls(array, None, low, high)
        finite = array[np.isfinite(array)]
        if not len(finite):
            raise FieldError("Isosurface: none of the values is a finite number")
        samples = array.clip(-_MAX_VALUE, _MAX_VALUE)
        return cls(samples, np.isnan(array), float(finite.min()), float(finite.max()))


def _convert_values(value: Any) -> Any:
    """Return a function as it is, and convert anything else to a read-only 3D array of floats."""
    if callable(value):
        return value
    array = as_array(value)
    while array.ndim > 3 and len(array) == 1:  # It is a batch of one.
        array = array[0]
    if array.ndim != 3 or min(array.shape) < 2 or array.dtype.kind not in "biuf":
        raise ValueError(
            "expected a function of points, or a 3D array of numbers with the shape (nx, ny, nz), "
            f"each at least 2, not {array.shape} of {array.dtype}; for a pyvista grid, give "
            'grid[name].reshape(grid.dimensions, order="F")'
        )
    if array.size > _MAX_SIDE**3:
        raise ValueError(
            f"expected up to {_MAX_SIDE}³ values, not {array.shape}; "
            "thin them with values[::2, ::2, ::2]"
        )
    return converters.frozen(np.array(array, np.result_type(array, np.float32), order="C"))


def _convert_data(value: Mapping[str, ArrayLike]) -> dict[str, Array]:
    """Convert a dict of volumes, each as `values` is converted."""
    if not isinstance(value, Mapping) or any(map(callable, value.values())):
        raise ValueError("expected a dict of 3D arrays, by their names")
    return {str(name): _convert_values(volume) for name, volume in value.items()}


def _convert_bounds(value: ArrayLike) -> tuple[converters.Vector, ...]:
    """Convert a box to its lowest and its highest corner."""
    box = as_array(value, float)
    if box.shape == (3, 2):  # It is a range for each axis.
        box = box.T
    elif box.shape == (2,):  # It is one range for all three.
        box = np.repeat(box[:, None], 3, axis=1)
    if box.shape != (2, 3) or not (box[0] < box[1]).all():
        raise ValueError(
            "expected the lowest and the highest corner, as ((x0, y0, z0), (x1, y1, z1)), "
            "or (low, high) for all three axes"
        )
    return tuple(map(converters.point, box))


def _level_span(surface: "Isosurface", _level: object, _sphere: object) -> tuple[float, float]:
    """Return the ends of the level's slider, between which there is always a surface."""
    _, _, low, high = surface._volume({})
    margin = _SLIDER_MARGIN * (high - low)
    return low + margin, high - margin


class Isosurface(Geometry):
    """The surface on which a volume of values has one level, found by marching cubes.

        Isosurface(density, level=0.5)
        Isosurface(lambda points: np.linalg.norm(points, axis=1) - 0.8)

    Lower values are inside. The surface is open where it meets the bounds, or a NaN.

    Parameters
    ----------
    values : array_like or callable
        A 3D array that is indexed `[x, y, z]`, or a function from (n, 3) points to (n,) values.
    level : float, default 0
        The value on the surface. Some values must be below it, and some at or above it.
    bounds : array_like, optional
        Where the first and the last sample are, as ((x0, y0, z0), (x1, y1, z1)).
    **fields
        Values for the other fields below, `resolution` and `data`.
    """

    values: Field[Any] = Field(
        None,
        _convert_values,
        "A 3D array that is indexed [x, y, z], or a function from (n, 3) points to (n,) values.",
    )
    level = Field(0, converters.finite, "The value on the surface.", Control(_level_span))
    bounds = Field(
        None,
        converters.Optional(_convert_bounds),
        "The lowest and the highest corner of the samples, or (low, high) for all three axes. With "
        "None, an array's samples lie at their indices, and a function is sampled from -1 to 1.",
    )
    resolution = Field(
        64,
        converters.Count(2, _MAX_SIDE),
        "The number of points along each axis at which a function is sampled.",
        Control(shown_by_default=False),
    )
    data = Field(
        None,
        converters.Optional(_convert_data),
        "A dict of other volumes with the same samples. `mesh.data` has their values on the "
        "surface at any level, so a shape's `scalars` may name one.",
    )

    def __init__(
        self,
        values: ArrayLike | Callable[[Array], ArrayLike],
        level: float | None = None,
        bounds: ArrayLike | None = None,
        **fields: object,
    ) -> None:
        super().__init__(values=values, **without_none(level=level, bounds=bounds), **fields)

    @property
    def mesh(self) -> Mesh:
        """The surface at the present level, as a Mesh. Copy it before you edit it."""
        with changes.lock:
            mesh: Mesh | None = self._field_values.get("_mesh")
            if mesh is None:
                mesh = self._field_values["_mesh"] = self._extract()
        return mesh

    def __repr__(self) -> str:
        sides = "x".join(map(str, self._volume({}).samples.shape))
        return f"Isosurface({sides}, level={self.level:g})"

    def _commit(self, values: FieldValues | Callable[[], FieldValues]) -> None:
        if not callable(values):
            self._volume(values)  # A user's function is sampled now, outside the lock.
        super()._commit(values)

    def _store(self, values: FieldValues) -> None:
        """Check that there is a surface at the level, store the fields, and forget the mesh."""
        volume = self._volume(values)
        level = values.get("level", self.level)
        if not volume.low < level <= volume.high:
            raise Conflict(
                f"Isosurface: nothing crosses the level {level:g}, as the values run from "
                f"{volume.low:g} to {volume.high:g}; give a level between those"
            )
        for name, array in (values.get("data", self.data) or {}).items():
            if array.shape != volume.samples.shape:
                raise Conflict(
                    f"Isosurface: the data {name!r} must have the shape of the samples, "
                    f"{volume.samples.shape}, not {array.shape}"
                )
        super()._store(values | {"_volume": volume, "_mesh": None})

    def _volume(self, new_fields: FieldValues) -> _Volume:
        """Return the samples that the surface has once these fields are stored."""
        volume: _Volume | None = self._field_values.get("_volume")
        if volume is not None and new_fields.keys().isdisjoint(_VOLUME_FIELDS):
            return volume
        source, bounds, resolution = (
            new_fields.get(name, getattr(self, name)) for name in _VOLUME_FIELDS
        )

        def sample() -> _Volume:
            is_function = callable(source)
            return _Volume.of(_sample(source, bounds, resolution) if is_function else source)

        # Each assignment has its own dict, so assigning the same function samples it again.
        return cache_of(self).get("volume", sample, new_fields)

    def _extract(self) -> Mesh:
        samples, is_missing, _, _ = self._volume({})
        last_indices = np.subtract(samples.shape, 1)
        default_bounds = _FUNCTION_BOUNDS if callable(self.values) else ((0, 0, 0), last_indices)
        low, high = np.array(self.bounds or default_bounds, float)
        spacing = (high - low) / last_indices

        surface = marching_cubes(samples, self.level, is_missing)
        positions = arrays.positions(low + surface.positions * spacing)
        normals = normalize(np.nan_to_num(surface.gradients) / spacing).astype(np.float32)
        if positions.dtype == np.float32:
            normals = np.ascontiguousarray(normals)
            mesh = trusted_mesh(positions=positions, triangles=surface.triangles, normals=normals)
        else:  # It is far from the origin, which only the constructor allows for.
            mesh = Mesh(positions, surface.triangles, normals=normals)
        if self.data:
            mesh.data = {name: surface.interpolate(array) for name, array in self.data.items()}
        return make_read_only(mesh, type(self).__name__)


def _sample(function: Callable[[Array], ArrayLike], bounds: Any, resolution: int) -> Array:
    """Return a function's values on a grid of points, as a 3D array of floats."""
    low, high = bounds or _FUNCTION_BOUNDS
    axes = np.linspace(low, high, resolution).T
    points = np.stack(np.meshgrid(*axes, indexing="ij", copy=False), axis=-1).reshape(-1, 3)
    try:
        results = as_array(function(points), float)
    except TypeError as error:
        error.add_note("An Isosurface calls its function with one (n, 3) array of points.")
        raise
    if results.size != len(points):
        raise FieldError(
            f"Isosurface: the function must return a value for each of {points.shape} points, "
            f"with the shape ({len(points)},), not {results.shape}"
        )
    return np.array(results.reshape(resolution, resolution, resolution), order="C")
