"""What point clouds need: reading the columns after x, y and z, and finding stray points."""

from typing import NamedTuple

import numpy as np

from ..color_ranges import full_scale
from ..transforms import Array
from .mesh_data import MeshData

_UNIT_LENGTH_TOLERANCE = 0.02  # The length of a normal may differ from 1 by less than this.
_MAX_COMPONENT = 1e9  # Larger numbers are clipped, so that their squares cannot overflow.

_MIN_POINTS = 50  # Among fewer points, a distant one may well be the subject.
_SAMPLE_SIZE = 2000  # A cloud's centre and radius are estimated from at most this many points.
_INLIER_FRACTION = 0.97  # The cloud's radius is the one that holds this fraction of its points.
_STRAY_RADII = 20  # A point is a stray if it is more than this many radii from the median.
_MAX_PADDED_POINTS = 20_000
_MIN_STRETCH = 1e-6  # An axis that is scaled by less than this, beside the others, is flattened.


def are_unit_vectors(vectors: Array) -> bool:
    """Return whether (n, 3) numbers could be normals. A zero vector counts as a missing normal."""
    lengths = np.linalg.norm(np.nan_to_num(vectors).clip(-_MAX_COMPONENT, _MAX_COMPONENT), axis=1)
    is_unit_or_zero = (np.abs(lengths - 1) < _UNIT_LENGTH_TOLERANCE) | (lengths == 0)
    return bool(lengths.any() and is_unit_or_zero.all())


class ExtraColumns(NamedTuple):
    """The normals and colours that follow the positions in an (n, 6) or (n, 9) array."""

    fields: dict[str, Array]
    """The (n, 3) columns, by the name of the Mesh field that they go to."""
    note: str
    """A note for the user if the columns could be read differently, or else an empty string."""


def read_extra_columns(table: Array) -> ExtraColumns:
    """Tell normals from colours by their values, and raise a ValueError if they fit neither."""
    fields: dict[str, Array] = {}
    note = ""
    for start in range(3, table.shape[1], 3):
        columns = np.nan_to_num(table[:, start : start + 3], posinf=0, neginf=0)
        column_range = f"[:, {start}:{start + 3}]"
        can_be_normals = "normals" not in fields and are_unit_vectors(columns)
        can_be_colors = "colors" not in fields and _are_colors(columns)

        if can_be_normals and can_be_colors:
            # Rows of only 0 and 1 are more likely red, green and blue than the three axes.
            field = "normals" if (columns % 1).any() else "colors"
            note = (
                f"The columns {column_range} of a mesh's positions could be normals or colours, "
                f"and are taken as `{field}`. To say which, give them by that keyword or the other."
            )
        elif can_be_normals:
            field = "normals"
        elif can_be_colors:
            field = "colors"
        else:
            hint = "; or if each column is a point, transpose it" if len(table) <= 3 else ""
            raise ValueError(
                f"Mesh: the columns {column_range} of the positions are neither unit normals nor "
                f"colours; give positions[:, :3], and the rest by keyword{hint}"
            )
        fields[field] = columns

    if len(table) in (2, 3):
        note = (
            f"Positions of the shape {table.shape} are taken as {len(table)} points with their "
            f"{' and '.join(fields)}. If each column is a point, transpose them."
        )
    return ExtraColumns(fields, note)


def _are_colors(columns: Array) -> bool:
    try:
        full_scale(columns)
    except ValueError:
        return False
    return True


def without_strays(mesh: MeshData) -> MeshData:
    """Return a point cloud without the few points that lie very far from the rest.

    A mesh that has no such points, or that is not a point cloud, is returned as it is.
    """
    if len(mesh.points) < _MIN_POINTS or len(mesh.triangles) or len(mesh.lines):
        return mesh
    inliers = mesh.cache.get("inliers", lambda: _cloud_of_inliers(mesh))
    return mesh if inliers is None else inliers


def _cloud_of_inliers(cloud: MeshData) -> MeshData | None:
    """Return a cloud of the points that are not strays, or None if there are no strays."""
    points = cloud.drawn_positions
    sample = points
    if len(points) > _SAMPLE_SIZE:
        sample = points[np.random.default_rng(0).integers(len(points), size=_SAMPLE_SIZE)]
    if _is_compact(points, sample):
        return None

    sample = sample.astype(float)
    centre = np.median(sample, axis=0)
    radius = np.quantile(np.linalg.norm(sample - centre, axis=1), _INLIER_FRACTION)
    if not radius > 0:
        return None
    is_inlier = np.linalg.norm(points - centre, axis=1) <= _STRAY_RADII * radius
    return None if is_inlier.all() else MeshData.from_points(points[is_inlier], cloud.origin)


def _is_compact(points: Array, sample: Array) -> bool:
    """Return whether a quick test shows that a cloud has no strays.

    It compares the size of the whole cloud with the size of the sample without its extremes. That
    takes one partial sort, and settles the matter for nearly every cloud.
    """
    low_rank = int((1 - _INLIER_FRACTION) * len(sample))
    high_rank = len(sample) - 1 - low_rank
    low, high = np.partition(sample, (low_rank, high_rank), axis=0)[[low_rank, high_rank]]
    min_radius = (high - low).max() / 4  # This errs on the small side.
    cloud_size = max(np.ptp(coordinates) for coordinates in points.T)
    return bool(cloud_size < _STRAY_RADII * min_radius)


def stray_points_note(mesh: MeshData) -> str:
    """Return a note of how many points `without_strays` leaves out, or else an empty string."""
    inliers = without_strays(mesh)
    if inliers is mesh:
        return ""
    count = len(mesh.drawn_positions) - len(inliers.points)
    return (
        f"A cloud has stray points far from the rest ({count:,} of them). They are drawn, but are "
        "left out when a camera is framed for you."
    )


def around_spheres(mesh: MeshData, radius: float, matrix: Array) -> MeshData:
    """Return points whose box holds a sphere at each vertex of a mesh.

    The radius is in the world, to which the 4x4 `matrix` takes the mesh.
    """
    stretches = np.linalg.svd(matrix[:3, :3], compute_uv=False)
    least_stretch = stretches[stretches > _MIN_STRETCH * stretches[0]].min(initial=np.inf)
    padding = float(radius / least_stretch)

    def pad() -> MeshData:
        points = mesh.drawn_positions
        if len(points) > _MAX_PADDED_POINTS:  # A sample and the extremes stand in for them all.
            sample = points[:: 1 + len(points) // _MAX_PADDED_POINTS]
            points = np.vstack([sample, points[points.argmin(0)], points[points.argmax(0)]])
        offsets = np.vstack([np.eye(3), -np.eye(3)]).astype(np.float32) * padding
        return MeshData.from_points((points[:, None] + offsets).reshape(-1, 3), mesh.origin)

    return mesh.cache.get("around spheres", pad, padding)
