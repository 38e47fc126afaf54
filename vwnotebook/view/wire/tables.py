"""The encoding of a large table in which only a few rows change at a time."""

from collections.abc import Collection

import numpy as np

from ...transforms import Array
from .protocol import State

_FEW_ROWS = 8  # Up to this many rows are cheap enough to send again with every change.
_MAX_PATCHED_FRACTION = 0.25  # of a table's rows, beyond which the whole table is sent again


class LayeredTable:
    """Encodes a table as layers of state, which a browser applies in this order:

    - `{name}` is the whole table, as it was when it was last sent.
    - `{name}_0`, `{name}_1` and so on are patches of rows that have stopped changing. Each is sent
      only once, and `{name}_patches` is the number of them.
    - `{name}_recent` is a patch of the rows that are changing now.

    So a row that changes again and again costs one row each time. When the patches amount to a
    quarter of the table, the whole table is sent again.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._has_been_sent = False
        self._recent_rows: set[int] = set()
        self._patch_count = 0
        self._patched_row_count = 0

    def encode_changes(self, table: Array, changed_rows: Collection[int]) -> State:
        """Return the state to send for a (rows, width) table, now that these rows have changed."""
        if self._has_been_sent and not changed_rows:
            return {}
        settled_rows = self._recent_rows.difference(changed_rows)
        self._recent_rows.update(changed_rows)

        state: State = {}
        max_patched_rows = max(len(table) * _MAX_PATCHED_FRACTION, _FEW_ROWS)
        is_overpatched = self._patched_row_count + len(self._recent_rows) > max_patched_rows
        if is_overpatched or not self._has_been_sent:
            state = self._encode_whole(table)
        elif settled_rows and len(self._recent_rows) > _FEW_ROWS:
            state = self._add_patch(table, settled_rows)

        state[f"{self._name}_patches"] = self._patch_count
        state[f"{self._name}_recent"] = _encode_patch(table, self._recent_rows)
        return state

    def _encode_whole(self, table: Array) -> State:
        """Return the state that replaces the whole table, and empties all of its patches."""
        state: State = {f"{self._name}_{index}": b"" for index in range(self._patch_count)}
        state[self._name] = table.tobytes()
        self._has_been_sent = True
        self._recent_rows = set()
        self._patch_count = 0
        self._patched_row_count = 0
        return state

    def _add_patch(self, table: Array, rows: set[int]) -> State:
        """Return the state that moves these rows from the recent patch into a new, lasting one."""
        state: State = {f"{self._name}_{self._patch_count}": _encode_patch(table, rows)}
        self._recent_rows -= rows
        self._patch_count += 1
        self._patched_row_count += len(rows)
        return state


def _encode_patch(table: Array, rows: set[int]) -> bytes:
    """Return a buffer of these rows of a table, each preceded by its row number."""
    sorted_rows = sorted(rows)
    patch = np.empty((len(sorted_rows), 1 + table.shape[1]), table.dtype)
    patch[:, 0] = sorted_rows
    patch[:, 1:] = table[sorted_rows]
    return patch.tobytes()
