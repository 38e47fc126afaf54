"""Which edges of a surface are open, and which of its parts are closed solids.

An edge is closed if an even number of triangles meet there, so two solids may share one.
js/src/scene/solids.ts finds the same solids in the browser.
"""

from typing import NamedTuple

import numpy as np

from ...transforms import Array


class EdgeUses(NamedTuple):
    """Some edges, each with the number of triangles' sides that run along it."""

    ends: Array
    """The (n, 2) vertices, with the lower first."""
    counts: Array
    balances: Array
    """How many more sides run from the lower end to the higher than run the other way."""

    @classmethod
    def of_triangles(cls, triangles: Array) -> "EdgeUses":
        """Return the edges of some triangles whose sides do not cancel in opposite pairs."""
        starts, ends = triangles.ravel(), np.roll(triangles, -1, axis=1).ravel()
        # The lowest bit has the side's direction, so one sort serves, with no indices to gather.
        keys = np.sort(_edge_keys(starts, ends) << 1 | (starts < ends))
        firsts = np.flatnonzero(np.diff(keys >> 1, prepend=-1))
        counts = np.diff(firsts, append=len(keys))
        balances = 2 * np.add.reduceat(keys & 1, firsts) - counts if len(keys) else counts
        return cls._unbalanced(keys[firsts] >> 1, counts, balances)

    def merged(self) -> "EdgeUses":
        """Add up the rows that have the same two ends, and drop the edges that then cancel."""
        starts, ends = self.ends.T
        keys, edge_of_row = np.unique(_edge_keys(starts, ends), return_inverse=True)
        counts = np.bincount(edge_of_row, self.counts * (starts != ends)).astype(int)
        balances = np.bincount(edge_of_row, self.balances * np.sign(ends - starts)).astype(int)
        return self._unbalanced(keys, counts, balances)

    @property
    def open_ends(self) -> Array:
        """The (n, 2) vertices of the edges that are open."""
        ends: Array = self.ends[self.counts % 2 == 1]
        return ends

    @classmethod
    def _unbalanced(cls, keys: Array, counts: Array, balances: Array) -> "EdgeUses":
        rows = np.flatnonzero(balances)
        ends = np.column_stack([keys[rows] >> 31, keys[rows] & 0x7FFFFFFF]).astype(np.intp)
        return cls(ends, counts[rows], balances[rows])


def _edge_keys(starts: Array, ends: Array) -> Array:
    keys: Array = np.minimum(starts, ends).astype(np.int64) << 31 | np.maximum(starts, ends)
    return keys


def is_in_closed_solid(triangles: Array, vertex_count: int) -> Array:
    """Return a mask of the triangles that are connected to no open edge."""
    open_vertices = EdgeUses.of_triangles(triangles).open_ends[:, 0]
    if not len(open_vertices):
        return np.ones(len(triangles), bool)
    components = connected_components(triangles, vertex_count)
    is_open = np.zeros(vertex_count, bool)
    is_open[components[open_vertices]] = True
    mask: Array = ~is_open[components[triangles[:, 0]]]
    return mask


def connected_components(triangles: Array, vertex_count: int) -> Array:
    """Return for each vertex the lowest that triangles connect it to. This is union-find."""
    roots = np.arange(vertex_count, dtype=np.int32)
    starts, ends = triangles[:, :2].ravel(), triangles[:, 1:].ravel()
    while len(starts):
        np.minimum.at(roots, np.maximum(starts, ends), np.minimum(starts, ends))
        while not np.array_equal(grandparents := roots.take(roots), roots):
            roots = grandparents
        starts, ends = roots.take(starts), roots.take(ends)
        is_pending = starts != ends
        starts, ends = starts[is_pending], ends[is_pending]
    return roots
