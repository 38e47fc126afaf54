"""Tables in which a row keeps its index, so that an edit touches only its own rows.

A link is a column's value that is the index of a row in another table, or -1 for none. An argument
named `rows` is a list of row indices; only the property `RowPool.rows` holds their contents.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..cache import Cache
from ..fields.field import BulkReader
from ..transforms import Array
from .columns import Link, Record

_INITIAL_CAPACITY = 16  # rows


class RowPool:
    """A growing array of rows. A row that is freed is allocated again later."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.count = 0
        """The number of rows that have ever been in use."""
        self.changed: set[int] = set()
        """The rows that have been written since they were last sent to the browser."""
        self.turnover = 0
        """The number of times that a row has been allocated or freed."""
        self.storage: Array = np.full((_INITIAL_CAPACITY, record.width), -1, record.dtype)
        """The rows and the spare ones. The last is never used, so a link of -1 reads as -1."""
        self._free_rows: list[int] = []

    @property
    def rows(self) -> Array:
        """The (count, width) array of rows. A row that is not in use is filled with -1."""
        return self.storage[: self.count]

    def __getitem__(self, column: str) -> Array:
        return self.record.get(self.rows, column)

    def allocate(self, count: int) -> list[int]:
        """Return this many row numbers that were not in use."""
        reused = [self._free_rows.pop() for _ in range(min(count, len(self._free_rows)))]
        first_new = self.count
        self.count += count - len(reused)
        self.turnover += count
        if self.count >= len(self.storage):
            self._grow(self.count + self.count // 2)
        return [*reused, *range(first_new, self.count)]

    def write(self, rows: Sequence[int], values: ArrayLike) -> None:
        """Replace the contents of these rows."""
        self.storage[rows] = values
        self.changed.update(rows)

    def free(self, rows: Sequence[int]) -> None:
        """Clear these rows, and let them be allocated again."""
        self.write(rows, -1)
        self._free_rows += rows
        self.turnover += len(rows)

    def _grow(self, capacity: int) -> None:
        """Enlarge `storage` to this many rows, and the unused last one."""
        shape = capacity + 1 - len(self.storage), self.record.width
        self.storage = np.concatenate([self.storage, np.full(shape, -1, self.record.dtype)])


class Table(RowPool):
    """A row for each object, which is reference counted by the rows that link to it."""

    def __init__(self, record: Record, linked_tables: Mapping[str, "Table"]) -> None:
        super().__init__(record)
        self.objects: list[Any] = []
        """The object of each row, or None for a row that is not in use."""
        self._linked_tables = linked_tables
        self._row_by_id = {id(None): -1}
        # The last count is that of None, whose row is -1.
        self._reference_counts: Array = np.zeros(_INITIAL_CAPACITY + 1, np.int64)
        self._stale_rows: set[int] = set()
        """The rows that `refresh` must read again, or clear if they have been released."""
        self._never_read_rows: set[int] = set()
        self._edit_counts = dict.fromkeys(record.slices, 0)
        self._cache = Cache()

    def __contains__(self, candidate: object) -> bool:
        return candidate is not None and id(candidate) in self._row_by_id

    def __len__(self) -> int:
        return len(self._row_by_id) - 1

    def find(self, objects: Sequence[object]) -> list[int | None]:
        """Return the row of each object: None if it has no row, and -1 for None itself."""
        return list(map(self._row_by_id.get, map(id, objects)))

    def objects_with(self, flag: str) -> list[Any]:
        """Return the objects of the rows in which a boolean column is true."""
        rows = self._cache.get(
            flag, lambda: np.flatnonzero(self[flag] > 0).tolist(), self.version(flag)
        )
        return [self.objects[row] for row in rows]

    def edit_count(self, *columns: str) -> int:
        """Return a count that rises whenever these columns change in a row that stays in use."""
        return sum([self._edit_counts[column] for column in columns])

    def version(self, *columns: str) -> int:
        """Return a count that rises whenever these columns change, or a row comes or goes."""
        return self.turnover + self.edit_count(*columns)

    def acquire(self, objects: Sequence[object]) -> Array:
        """Add a reference to each object, giving it a row if it has none. Returns the rows."""
        ids = list(map(id, objects))
        row_by_id = self._row_by_id
        new_objects = {key: source for key, source in zip(ids, objects) if key not in row_by_id}
        if new_objects:
            new_rows = self.allocate(len(new_objects))
            self.objects += [None] * (self.count - len(self.objects))
            for row, source in zip(new_rows, new_objects.values()):
                self.objects[row] = source
            row_by_id.update(zip(new_objects, new_rows))
            self._stale_rows.update(new_rows)
            self._never_read_rows.update(new_rows)
            self.changed.update(new_rows)
        rows = np.fromiter(map(row_by_id.__getitem__, ids), np.intp, len(ids))
        np.add.at(self._reference_counts, rows, 1)
        return rows

    def release(self, rows: Array) -> None:
        """Remove a reference to each of these rows, and free those that have none left."""
        rows = rows[rows >= 0].astype(np.intp)
        np.subtract.at(self._reference_counts, rows, 1)
        for row in set(rows[self._reference_counts[rows] == 0].tolist()):
            del self._row_by_id[id(self.objects[row])]
            self.objects[row] = None
            self._stale_rows.add(row)  # so that the next refresh releases its own links
            self.changed.add(row)
            self._free_rows.append(row)
            self.turnover += 1

    def invalidate(self, source: object) -> None:
        """Have an object's row read again at the next `refresh`, if it has one."""
        row = self._row_by_id.get(id(source), -1)
        if row < 0:
            return
        if self.record.columns:
            self._stale_rows.add(row)
        else:  # There is nothing to read, but the browser needs the object again.
            self.changed.add(row)

    def refresh(self) -> list[int]:
        """Read the stale rows from their objects again. Returns those that are still in use."""
        if not self._stale_rows:
            return []
        stale_rows = sorted(self._stale_rows)
        never_read_rows = self._never_read_rows
        self._stale_rows, self._never_read_rows = set(), set()

        # `in_use` and `edited` are positions in `stale_rows`, and so in `old` and `new`.
        in_use = [i for i, row in enumerate(stale_rows) if self.objects[row] is not None]
        rows_in_use = [stale_rows[i] for i in in_use]
        old = self.storage[stale_rows]
        new = np.full_like(old, -1)
        new[in_use] = self._read_and_relink(rows_in_use, old)
        self.storage[stale_rows] = new

        differs = new != old
        self.changed.update(np.compress(differs.any(1), stale_rows).tolist())
        if edited := [i for i in in_use if stale_rows[i] not in never_read_rows]:
            for offset in np.nonzero(differs[edited])[1].tolist():
                self._edit_counts[self.record.column_at_offset[offset]] += 1
        return rows_in_use

    def store_computed(self, rows: Array, columns: Mapping[str, Array]) -> None:
        """Store columns of these rows that were computed from several tables."""
        old = self.storage[rows]
        new = old.copy()
        for name, values in columns.items():
            self.record.set(new, name, values)
        self.storage[rows] = new
        self.changed.update(rows[(new != old).any(1)].tolist())

    def _read_and_relink(self, rows: list[int], old: Array) -> Array:
        """Return new contents for these rows, read from their objects, and update the links.

        It adds a reference to each row that the new contents link to, and removes one from each
        that the `old` contents did.
        """
        objects = BulkReader([self.objects[row] for row in rows])
        contents = np.zeros((len(rows), self.record.width), self.record.dtype)
        had_link: Array = np.any(old >= 0, axis=0)
        old_links = []
        for column in self.record.source_columns:
            span = self.record.slices[column.name]
            values: Any = column.values(objects) if rows else []
            if isinstance(column.type, Link):
                table = self._linked_tables[column.type.table]
                old_targets = old[:, span.start]
                if len(old) == 1 and table.find(values) == old_targets.tolist():
                    contents[:, span.start] = old_targets  # Most edits leave a link as it was.
                    continue
                if had_link[span.start]:
                    old_links.append((table, old_targets))
                contents[:, span.start] = _acquire_targets(table, values, len(rows))
            elif rows:
                numbers = np.array(values, contents.dtype).reshape(len(values), -1)
                contents[:, span] = numbers[:, : column.size]
        # Releasing comes last, so that an object which is still linked to keeps its row.
        for table, old_targets in old_links:
            table.release(old_targets)
        if rows:
            self.record.fill_computed(contents)
        return contents

    def _grow(self, capacity: int) -> None:
        super()._grow(capacity)
        # None's count is dropped from the end, and starts again from zero in the new last place.
        added = capacity + 2 - len(self._reference_counts)
        self._reference_counts = np.pad(self._reference_counts[:-1], (0, added))


def _acquire_targets(table: Table, targets: list[object], row_count: int) -> Array | int:
    """Add a reference in `table` for each of `row_count` links, and return the links' values.

    `targets` has the object that each link refers to, or one object that they all refer to.
    """
    if len(targets) > 1:
        return table.acquire(targets)
    if not targets or targets[0] is None:
        return -1
    return table.acquire(targets * row_count)
