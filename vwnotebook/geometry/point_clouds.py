"""What is particular to point clouds: columns beyond x, y and z, and stray points."""

from typing import NamedTuple

import numpy as np

from ..color_ranges import full_scale
from ..transforms import Array
from .mesh_data import MeshData

_MIN_POINTS = 50  # among fewer, a far point may well be the subject
_SAMPLE_SIZE = 2000
_BULK_SHARE = 0.97
_STRAY_DISTANCE = 20  # radii of the bulk


def are_unit_vectors(vectors: Array) -> bool:
    """Whether (n, 3) numbers could be normals. Some may be zero, which stands for none."""
    lengths = np.linalg.norm(np.nan_to_num(vectors).clip(-1e9, 1e9), axis=1)
    return bool(lengths.any() and ((np.abs(lengths - 1) < 0.02) | (lengths == 0)).all())


class ExtraColumns(NamedTuple):
    """The normals and colours that follow the positions in an (n, 6) or (n, 9) array."""

    fields: dict[str, Array]
    """The columns, by the name of the Mesh field that they go to."""
    note: str
    """What to tell the user if they could have been read otherwise, or else an empty string."""

    @classmethod
    def of(cls, table: Array) -> "ExtraColumns":
        """Tell the columns apart by their values. Raises a ValueError if they fit neither."""
        fields, note = {}, ""
        for start in range(3, table.shape[1], 3):
            columns = np.nan_to_num(table[:, start : start + 3], posinf=0, neginf=0)
            place = f"[:, {start}:{start + 3}]"
            fits = {"normals": are_unit_vectors(columns), "colors": _are_colors(columns)}
            kinds = [kind for kind in fits if fits[kind] and kind not in fields]
            if not kinds:
                hint = "; or if each column is a point, transpose it" if len(table) <= 3 else ""
                raise ValueError(
                    f"Mesh: the columns {place} of the positions are neither unit normals nor "
                    f"colours; give positions[:, :3], and the rest by keyword{hint}"
                )
            are_primary_colors = len(kinds) == 2 and not (columns % 1).any()
            kind = "colors" if are_primary_colors else kinds[0]
            if len(kinds) == 2:
                note = (
                    f"The columns {place} of a mesh's positions could be normals or colours, and "
                    f"are taken as `{kind}`. To say which, give them by that keyword or the other."
                )
            fields[kind] = columns
        if len(table) in (2, 3):
            note = (
                f"Positions of the shape {table.shape} are taken as {len(table)} points with their "
                f"{' and '.join(fields)}. If each column is a point, transpose them."
            )
        return cls(fields, note)


def _are_colors(columns: Array) -> bool:
    try:
        full_scale(columns)
    except ValueError:
        return False
    return True


def without_strays(mesh_data: MeshData) -> MeshData:
    """A cloud without the few points that lie very far from the rest; or else the same surface."""
    if len(mesh_data.points) < _MIN_POINTS or len(mesh_data.triangles) or len(mesh_data.lines):
        return mesh_data
    bulk = mesh_data.cache.get("bulk", lambda: _bulk(mesh_data))
    return mesh_data if bulk is None else bulk


def _bulk(cloud: MeshData) -> MeshData | None:
    points = cloud.drawn_positions
    sample = points
    if len(points) > _SAMPLE_SIZE:
        sample = points[np.random.default_rng(0).integers(len(points), size=_SAMPLE_SIZE)]
    # Nearly every cloud has no strays, and one partial sort is enough to show that.
    rank = int((1 - _BULK_SHARE) * len(sample))
    low, high = np.partition(sample, (rank, len(sample) - 1 - rank), axis=0)[[rank, -1 - rank]]
    if _STRAY_DISTANCE / 4 * (high - low).max() > max(np.ptp(axis) for axis in points.T):
        return None
    sample = sample.astype(float)
    centre = np.median(sample, axis=0)
    reach = _STRAY_DISTANCE * np.quantile(np.linalg.norm(sample - centre, axis=1), _BULK_SHARE)
    if not reach > 0:
        return None
    is_near = np.linalg.norm(points - centre, axis=1) <= reach
    return None if is_near.all() else MeshData.of_points(points[is_near], cloud.origin)


def stray_points_note(mesh_data: MeshData) -> str:
    """A note of how many points `without_strays` leaves out, or an empty string."""
    bulk = without_strays(mesh_data)
    if bulk is mesh_data:
        return ""
    count = len(mesh_data.drawn_positions) - len(bulk.points)
    return (
        f"A cloud has stray points far from the rest ({count:,} of them). They are drawn, but are "
        "left out when a camera is framed for you."
    )
