"""A large table of which a few rows change at a time."""

from collections.abc import Collection
from typing import Any

import numpy as np

from ...transforms import Array

_FEW = 8


class LayeredTable:
    """State that adds up to a table: all of it, sealed patches, and the rows that are changing now.

    A row that changes again and again costs one row. One that comes to rest goes into a patch,
    which is never sent again. When the patches amount to a quarter of the table, it is sent anew.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._recent: set[int] = set()
        self._patches = 0
        self._patched: float = np.inf  # rows

    def change(self, rows: Array, changed: Collection[int]) -> dict[str, Any]:
        """The state to send, now that these of the table's rows have changed."""
        name, state = self._name, dict[str, Any]()
        if not changed and self._patched < np.inf:
            return {}
        resting = self._recent.difference(changed)
        self._recent.update(changed)
        seals = bool(resting) and len(self._recent) > _FEW
        if self._patched + len(self._recent) > max(len(rows) // 4, _FEW):
            state |= {f"{name}_{i}": b"" for i in range(self._patches)}
            self._recent, self._patches, self._patched = set(), 0, 0
            state[name] = rows.tobytes()
        elif seals:
            state[f"{name}_{self._patches}"] = _patch(rows, resting)
            self._recent -= resting
            self._patches, self._patched = self._patches + 1, self._patched + len(resting)
        return state | {
            f"{name}_patches": self._patches,
            f"{name}_recent": _patch(rows, self._recent),
        }


def _patch(rows: Array, numbers: set[int]) -> bytes:
    """RowPool that each start with their number."""
    order = sorted(numbers)
    patch = np.empty((len(order), 1 + rows.shape[1]), rows.dtype)
    patch[:, 0], patch[:, 1:] = order, rows[order]
    return patch.tobytes()
