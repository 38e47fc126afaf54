"""Finding faces that lie back to back: pairs with the same corners and opposite windings.

Vertices are compared by uint64 hashes, so the caller chooses what makes two of them the same.

A "grouping" is an (n,) array that gives each triangle the number of its face. Triangles with the
same number are also compared as one face, since its back may be triangulated differently.
"""

from collections.abc import Sequence

import numpy as np

from ...parallel import parallel_map
from ...transforms import Array
from .vectors import cross, dot, normalize_columns, transpose_contiguous
from .welding import mix_bits, weld

_TRIANGLES_PER_BLOCK = 1 << 15  # A thread computes the keys of this many triangles at a time.
_FILTER_SIZE = 1 << 18  # This many flags record which keys may be repeated.
_MIN_SQUARED_SIZE = 1e-300  # It avoids dividing by zero for a degenerate triangle.
# Planes are rounded to this many steps per unit. An irregular number keeps round coordinates away
# from the points where the rounding flips.
_PLANE_STEPS = 1013.37


def find_back_to_back(vertex_hashes: Array, triangles: Array, groupings: Sequence[Array]) -> Array:
    """Return an (n,) mask of the triangles that lie back to back with another triangle or face."""
    keys = _winding_keys(vertex_hashes, triangles)
    is_paired = _has_opposite_key(keys)
    for face_ids in groupings:
        face_keys = np.zeros(face_ids.max(initial=0) + 1, np.int64)
        np.add.at(face_keys, face_ids, keys)
        is_paired |= _has_opposite_key(face_keys)[face_ids]
    return is_paired


def group_by_plane(positions: Array, triangles: Array) -> Array:
    """Return a grouping of the triangles that lie in one plane and face the same direction."""
    corners = transpose_contiguous(positions).take(triangles.T, 1).astype(float)
    a, b, c = corners.transpose(1, 0, 2)  # Each is (3, n).
    # Dividing by a triangle's size keeps a tiny one's normal from underflowing.
    squared_sizes = (np.abs(b - a).max(0) ** 2).clip(min=_MIN_SQUARED_SIZE)
    normals = normalize_columns(cross(b - a, c - a) / squared_sizes)
    offsets = dot(normals, a) / (np.abs(a).max() or 1)
    return weld(np.rint(np.vstack([normals, offsets]).T * _PLANE_STEPS))


def classify_borders(
    vertex_hashes: Array, triangles: Array, groupings: Sequence[Array], is_paired: Array
) -> tuple[Array, Array]:
    """Say what lies at the edges of each back-to-back triangle, which the mask `is_paired` selects.

    Returns two masks over those triangles. The first says whether one has an open edge, which
    touches just one unpaired face, or else only its own front and back. The second says whether it
    has an edge where at least two unpaired faces meet. Where two solids touch, their other faces
    meet all round the back-to-back patch, and hide it.
    """
    # An edge's key is the sum of its ends' hashes, so its direction does not matter.
    edge_keys = vertex_hashes[triangles]
    edge_keys += np.roll(edge_keys, 1, axis=1)
    paired_edges = edge_keys[is_paired]
    unpaired_counts = _count_occurrences(paired_edges, edge_keys[~is_paired])
    paired_counts = _count_occurrences(paired_edges, paired_edges)

    # An edge that comes twice within one face is a diagonal, so it cannot be a border.
    for face_ids in groupings:
        edges_in_face = paired_edges + mix_bits(face_ids[is_paired].astype(np.uint64))[:, None]
        paired_counts[_count_occurrences(edges_in_face, edges_in_face) > 1] = 0

    is_open: Array = (unpaired_counts == 1) | ((unpaired_counts == 0) & (paired_counts == 2))
    return np.any(is_open, axis=1), np.any(unpaired_counts >= 2, axis=1)


def _winding_keys(vertex_hashes: Array, triangles: Array) -> Array:
    """Return an int64 key for each triangle, which is negated when its winding is reversed.

    The key is twice the signed area, with each vertex hashed to a point of a plane that wraps at
    64 bits. So the sum of a face's keys is the same however the face is triangulated.
    """
    x = vertex_hashes
    y = mix_bits(vertex_hashes.copy())
    keys = np.empty(len(triangles), np.uint64)

    def fill_block(start: int) -> None:
        block = slice(start, start + _TRIANGLES_PER_BLOCK)
        corners = triangles[block].T.astype(np.intp, order="C")
        xa, xb, xc = x.take(corners)
        ya, yb, yc = y.take(corners)
        keys[block] = (xb - xa) * (yc - ya) - (xc - xa) * (yb - ya)

    list(parallel_map(fill_block, range(0, len(keys), _TRIANGLES_PER_BLOCK)))
    return keys.view(np.int64)


def _has_opposite_key(keys: Array) -> Array:
    """Return a mask of the nonzero int64 keys k for which -k is among the keys too."""
    # The upper halves of the keys sort three times as fast as whole keys. They collide so seldom
    # that few candidates are left to compare in full.
    upper_halves = np.abs(keys).view(np.uint32)[1::2].copy()  # on a little-endian machine
    ordered = np.sort(upper_halves)
    repeated = ordered[1:][ordered[1:] == ordered[:-1]]
    index_mask = _FILTER_SIZE - 1
    may_be_repeated = np.zeros(_FILTER_SIZE, bool)
    may_be_repeated[repeated & index_mask] = True
    upper_halves &= index_mask
    candidates = np.flatnonzero(may_be_repeated[upper_halves] & (keys != 0))

    has_opposite = np.zeros(len(keys), bool)
    has_opposite[candidates] = _count_occurrences(-keys[candidates], keys[candidates]) > 0
    return has_opposite


def _count_occurrences(queries: Array, keys: Array) -> Array:
    """Count how often each query occurs among the keys. `np.isin` does not count, and is slower."""
    keys = np.sort(keys, axis=None)
    order = np.argsort(queries, axis=None)
    ordered = queries.ravel()[order]

    counts = np.empty(queries.size, np.int32)
    counts[order] = np.searchsorted(keys, ordered, "right") - np.searchsorted(keys, ordered)
    return counts.reshape(queries.shape)
