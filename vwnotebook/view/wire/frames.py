"""Which frames of long sequences a live view's browser holds.

It gets the frames just ahead of the one that is shown, a few with each report of its clock, until
it has them all or they fill `MAX_HELD_BYTES`. A frame is "loaded" if it has all its resources.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from ...animation.animation import sequence_of
from ...cache import Cache
from ...drawlist.columns import Link
from ...drawlist.draw_list import DrawList
from ...drawlist.tables import Table
from ...transforms import Array
from .protocol import State
from .store import MAX_CHUNK_BYTES

MAX_HELD_BYTES = 256 << 20
"""The most that a view's browser holds of its sequences' arrays and images."""
MAX_BYTES_SENT_WHOLE = 32 << 20
"""Sequences that take no more than this are sent at once, and then play with no kernel."""

_MAX_BYTES_PER_STEP = 2 * MAX_CHUNK_BYTES  # More than this would bring up a progress bar.
# The frame before the one shown is held too, in case rounding has the browser still want it.
_MIN_HELD_FRAMES = 3
_NO_FRAME = -1


class _FrameUses(NamedTuple):
    """The frames of a draw list's sequences, and the resources that nothing but frames uses."""

    sequence_rows: Array
    """For each frame, the row of its sequence in the table of nodes."""
    numbers: Array
    """Each frame's number in its sequence."""
    pairs: Array
    """(n, 2): the index of a frame, and the row of a resource that it uses."""


class FrameStream:
    """Chooses the resources of one draw list's frames that have to wait."""

    def __init__(self, draw_list: DrawList) -> None:
        self._draw_list = draw_list
        self._cache = Cache()
        self.loaded_frames: State = {}
        """By the row of each sequence that is not whole, the ranges of its loaded frames."""

    def waiting_rows(
        self, size_of: Callable[[int], int], is_sent: Callable[[int], bool]
    ) -> set[int]:
        """Return the rows of the resources to hold back now, and update `loaded_frames`.

        The functions take a resource's row. They give its bytes, and whether a browser has it.
        """
        self.loaded_frames = {}
        tree, tables = self._draw_list.tree, self._draw_list.tables
        if not any(scene.drawable().shown_frame is not None for scene in tree.scenes.values()):
            return set()
        versions = [table.version(*_link_columns(table)) for table in tables.values()]
        uses = self._cache.get("uses", self._find_uses, (tree.turnover, versions))
        frame_of_pair, row_of_pair = uses.pairs.T
        rows, resource_of_pair = np.unique(row_of_pair, return_inverse=True)
        sizes = np.array(list(map(size_of, rows.tolist())))
        if sizes.sum() <= MAX_BYTES_SENT_WHOLE:
            return set()

        # A resource is needed in as many steps as the nearest frame that uses it is ahead.
        steps_ahead = np.full(len(rows), len(uses.numbers))
        np.minimum.at(steps_ahead, resource_of_pair, self._steps_ahead(uses)[frame_of_pair])
        was_sent = np.array(list(map(is_sent, rows.tolist())))
        fits = steps_ahead < _steps_within(MAX_HELD_BYTES, steps_ahead, sizes)
        is_due = steps_ahead < _steps_within(_MAX_BYTES_PER_STEP, steps_ahead, sizes * ~was_sent)
        is_waiting = ~(fits & (was_sent | is_due))

        is_loaded = np.ones(len(uses.numbers), bool)
        is_loaded[frame_of_pair[is_waiting[resource_of_pair]]] = False
        for row in np.unique(uses.sequence_rows[~is_loaded]).tolist():
            numbers = uses.numbers[(uses.sequence_rows == row) & is_loaded]
            self.loaded_frames[str(row)] = _as_ranges(np.unique(numbers))
        return set(rows[is_waiting].tolist())

    def _steps_ahead(self, uses: _FrameUses) -> Array:
        """Return how soon each frame plays, counted from the one before that which is shown."""
        nodes = self._draw_list.tables["nodes"]
        backwards = [sequence_of(clip) for clip in self._draw_list.animations if clip.speed < 0]
        backward_rows = [row for row in nodes.find(backwards) if row is not None]
        directions = np.where(np.isin(uses.sequence_rows, backward_rows), -1, 1)
        frame_counts = np.zeros(nodes.count, int)
        np.maximum.at(frame_counts, uses.sequence_rows, uses.numbers + 1)
        offsets = uses.numbers - nodes["shown_frame"][uses.sequence_rows].astype(int)
        steps: Array = (directions * offsets + 1) % frame_counts[uses.sequence_rows]
        return steps

    def _find_uses(self) -> _FrameUses:
        """Find the frame that each placement is in, and follow its links down to the resources."""
        tree, tables = self._draw_list.tree, self._draw_list.tables
        rows, parents, _ = tree.in_draw_order(with_hidden=True)
        node_rows = tree["node"][rows]
        frame_numbers = tables["nodes"]["frame_number"][node_rows].astype(int)

        frame_placements: list[int] = []
        frame_of_placement: list[int] = []
        for index, (parent, number) in enumerate(zip(parents, frame_numbers.tolist())):
            frame = frame_of_placement[parent] if index else _NO_FRAME
            if frame == _NO_FRAME and number >= 0:  # A sequence inside a frame is sent with it.
                frame = len(frame_placements)
                frame_placements.append(index)
            frame_of_placement.append(frame)

        pairs = _linked_resources(tables, np.column_stack([frame_of_placement, node_rows]))
        is_outside = pairs[:, 0] == _NO_FRAME
        always_sent = [*pairs[is_outside, 1], *self._draw_list.held_resource_rows]
        return _FrameUses(
            sequence_rows=node_rows[np.take(parents, frame_placements).astype(np.intp)],
            numbers=frame_numbers[frame_placements],
            pairs=pairs[~np.isin(pairs[:, 1], always_sent)],
        )


def _link_columns(table: Table) -> dict[str, str]:
    """Return the name of the table that each of a table's link columns refers to."""
    columns = table.record.columns
    return {column.name: column.type.table for column in columns if isinstance(column.type, Link)}


def _linked_resources(tables: Mapping[str, Table], node_pairs: Array) -> Array:
    """Turn (n, 2) pairs of a label and a node's row into those of a label and a resource's row."""
    reached: dict[str, list[Array]] = {name: [node_pairs[:0]] for name in tables}
    reached["nodes"].append(node_pairs)
    for name, table in tables.items():  # A link names only a later table.
        labels, rows = np.concatenate(reached[name]).T
        for column, linked_name in _link_columns(table).items():
            links = table[column][rows].astype(np.intp)
            reached[linked_name].append(np.column_stack([labels, links])[links >= 0])
    return np.unique(np.concatenate(reached["resources"]), axis=0)


def _steps_within(max_bytes: int, steps_ahead: Array, sizes: Array) -> int:
    """Return how many of the coming frames fit in a budget, but at least `_MIN_HELD_FRAMES`."""
    totals = np.cumsum(np.bincount(steps_ahead, sizes))
    return max(int(np.searchsorted(totals, max_bytes, side="right")), _MIN_HELD_FRAMES)


def _as_ranges(numbers: Array) -> list[list[int]]:
    """Return ascending numbers as the first and the last of each run."""
    runs = np.split(numbers, np.flatnonzero(np.diff(numbers) > 1) + 1)
    return [[int(run[0]), int(run[-1])] for run in runs if len(run)]
