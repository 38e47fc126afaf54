"""A large table of which a few rows change at a time."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...transforms import Array

_FEW = 8


class LayeredTable:
    """Three traits: the whole table, rows changed since it was sent, and the latest few of those.

    Each is complete in itself, so a dropped message heals, and one row changing again and again
    costs one row.
    """

    def __init__(self, name: str, rows: Array) -> None:
        self._name, self._rows = name, rows
        self._older: set[int] = set()
        self._recent: set[int] = set()

    def whole(self) -> dict[str, bytes]:
        """The traits for sending everything afresh."""
        self._older, self._recent = set(), set()
        name = self._name
        return {name: self._rows.tobytes(), f"{name}_older": b"", f"{name}_recent": b""}

    def change(self, rows: Mapping[int, Any]) -> dict[str, bytes]:
        """Replace rows by number, and return the traits that must be sent."""
        if not rows:
            return {}
        self._rows[list(rows)] = list(rows.values())
        state = {}
        resting = self._recent - rows.keys()
        self._recent.update(rows)
        if resting and len(self._recent) > _FEW:
            self._older |= resting
            self._recent -= resting
            state[f"{self._name}_older"] = self._overlay(self._older)
        if len(self._older) + len(self._recent) > max(len(self._rows) // 4, _FEW):
            return self.whole()
        return state | {f"{self._name}_recent": self._overlay(self._recent)}

    def _overlay(self, numbers: set[int]) -> bytes:
        order = sorted(numbers)
        return np.insert(self._rows[order], 0, order, axis=1).tobytes()
