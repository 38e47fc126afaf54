"""An immutable snapshot of the arrays of Gaussian splats, which is what renderers draw."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .. import quaternions
from ..fields.values import frozen
from ..transforms import Array
from . import arrays
from .extent import BOX_CORNERS
from .mesh_data import NO_OFFSET, MeshData

_MAX_FLOAT16 = 65504
MIN_SCALE = 1e-30  # This has a logarithm.

# These decide what counts as the subject, and what as floaters or a distant background.
_SAMPLE_SIZE = 20_000
_MIN_COUNT_WITH_FLOATERS = 100
_MIN_SUBJECT_OPACITY = 0.2
_BULK_FRACTION = 0.75  # The bulk's radius is the one that holds this fraction of the splats.
_SUBJECT_RADII = 2.5  # The subject lies within this many of those radii from the median.
_TRIMMED_FRACTION = 0.001  # This fraction at each end of each axis is left out too.
_FRAMED_DEVIATIONS = 2  # A splat counts as reaching this many standard deviations.


@dataclass(eq=False)
class SplatData:
    """The float32 arrays of a Splats node at one time, with a row for each splat."""

    positions: Array
    """The (n, 3) centres, measured from `origin`. A splat whose centre is NaN is not drawn."""
    scales: Array
    """The (n, 3) standard deviations along each splat's own axes."""
    rotations: Array
    """The (n, 4) quaternions as w, x, y and z, of any length. Zero stands for no rotation."""
    opacities: Array
    colors: Array
    """The (n, 3) mean colours, which may lie outside 0..1."""
    harmonics: Array | None
    """The (n, 3 or 8 or 15, 3) coefficients of the harmonics after the constant one, or None."""
    antialiased: bool
    origin: tuple[float, ...] = NO_OFFSET

    def __post_init__(self) -> None:
        if self.positions.dtype != np.float32:  # They are too far off for float32.
            centre = arrays.origin(self.positions)
            self.positions = frozen((self.positions - centre).astype(np.float32))
            self.origin = tuple(centre.tolist())

    def __len__(self) -> int:
        return len(self.positions)

    def unit_rotations(self, rows: Array | slice = slice(None)) -> Array:
        """Return the quaternions of some splats with unit length, as x, y, z and w."""
        rotations = self.rotations[rows].astype(float)
        rotations[~rotations.any(1), 0] = 1
        rotations /= np.linalg.norm(rotations, axis=1, keepdims=True)
        return np.roll(rotations, -1, axis=1)

    def axes(self, rows: Array | slice = slice(None)) -> Array:
        """Return R·S for some splats, as (n, 3, 3). Its product with its transpose is Σ."""
        axes: Array = quaternions.to_matrices(self.unit_rotations(rows)) * self.scales[rows, None]
        return axes

    @cached_property
    def box(self) -> Array:
        """The (2, 3) low and high corners of the box around all the centres."""
        columns = self.positions.T
        low = [np.fmin.reduce(column, initial=np.nan) for column in columns]
        high = [np.fmax.reduce(column, initial=np.nan) for column in columns]
        corners: Array = np.nan_to_num(np.array([low, high], float))
        return corners

    @property
    def box_corners(self) -> Array:
        """The (8, 3) corners of `box`."""
        corners: Array = np.where(BOX_CORNERS < 0, self.box[0], self.box[1])
        return corners

    @cached_property
    def subject(self) -> MeshData:
        """A point cloud around the splats, without floaters. Bounds and framing use this."""
        rows = np.arange(0, len(self), max(len(self) // _SAMPLE_SIZE, 1))
        rows = rows[np.isfinite(self.positions[rows]).all(1)]
        has_floaters = len(rows) >= _MIN_COUNT_WITH_FLOATERS
        if has_floaters:
            rows = self._without_floaters(rows)

        reach = _FRAMED_DEVIATIONS * np.linalg.norm(self.axes(rows), axis=2)
        if has_floaters:  # A few huge, faint splats must not decide it.
            reach = np.minimum(reach, np.quantile(reach, _BULK_FRACTION))
        offsets = reach[:, None] * np.vstack([np.eye(3), -np.eye(3)])
        points = (self.positions[rows, None] + offsets).reshape(-1, 3)
        return MeshData.from_points(points.clip(-1e30, 1e30).astype(np.float32), self.origin)

    def _without_floaters(self, rows: Array) -> Array:
        """Return those of the rows that are neither faint nor far from most of the others."""
        opacities = self.opacities[rows]
        rows = rows[opacities >= min(_MIN_SUBJECT_OPACITY, np.median(opacities))]
        positions = self.positions[rows].astype(float)
        distances = np.linalg.norm(positions - np.median(positions, axis=0), axis=1)
        is_near = distances <= _SUBJECT_RADII * np.quantile(distances, _BULK_FRACTION)
        rows, positions = rows[is_near], positions[is_near]
        fractions = _TRIMMED_FRACTION, 1 - _TRIMMED_FRACTION
        low, high = np.quantile(positions, fractions, axis=0, method="nearest")
        kept: Array = rows[((low <= positions) & (positions <= high)).all(1)]
        return kept

    @cached_property
    def texels(self) -> Array:
        """The (n, texels, 4) float16 numbers from which js/src/gpu/splats.glsl reads all else.

        They are the logarithms of the scales and the opacity; the unit quaternion; and then the
        colour and each harmonic's red, green and blue, with no gaps.
        """
        count = 0 if self.harmonics is None else self.harmonics.shape[1]
        end = 11 + 3 * count
        numbers = np.zeros((len(self), end + -end % 4), np.float16)
        numbers[:, :3] = np.log(np.maximum(self.scales, MIN_SCALE))
        numbers[:, 3] = self.opacities
        numbers[:, 4:8] = self.unit_rotations()
        numbers[:, 8:11] = self.colors.clip(-_MAX_FLOAT16, _MAX_FLOAT16)
        if self.harmonics is not None:
            with np.errstate(over="ignore"):
                numbers[:, 11:end] = self.harmonics.reshape(len(self), 3 * count)
        return frozen(numbers.reshape(len(self), numbers.shape[1] // 4, 4))
