"""Tables in which a row keeps its number, so that an edit touches only its own rows."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..fields.field import Many
from ..transforms import Array
from .columns import Link, Record


class Rows:
    """Rows that are handed out, and taken back to be handed out again."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.count = 0
        self.changed: set[int] = set()
        """Those written since a reader last emptied this."""
        self._room: Array = np.full((1, record.width), -1, record.dtype)
        self._free: list[int] = []

    @property
    def rows(self) -> Array:
        """(count, width) numbers. Those of a row that is not in use are -1."""
        return self._room[: self.count]

    def __getitem__(self, column: str) -> Array:
        return self.record.get(self.rows, column)

    def allot(self, count: int) -> list[int]:
        """Row numbers that are not in use."""
        rows = [self._free.pop() for _ in range(min(count, len(self._free)))]
        first, self.count = self.count, self.count + count - len(rows)
        if self.count >= len(self._room):
            self._grow(self.count + self.count // 2)
        return [*rows, *range(first, self.count)]

    def write(self, rows: Sequence[int], values: Any) -> None:
        """Give rows new numbers."""
        self._room[rows] = values
        self.changed.update(rows)

    def free(self, rows: Sequence[int]) -> None:
        """Take rows back."""
        self.write(rows, -1)
        self._free += rows

    def _grow(self, room: int) -> None:
        more = np.full((room + 1 - len(self._room), self.record.width), -1, self.record.dtype)
        self._room = np.concatenate([self._room, more])


class Table(Rows):
    """A row for each object, for as long as rows of other tables link to it."""

    def __init__(self, record: Record, tables: Mapping[str, "Table"]) -> None:
        super().__init__(record)
        self.things: list[Any] = []
        """The object of each row, or None."""
        self._tables = tables
        self._numbers = {id(None): -1}
        self._uses: Array = np.zeros(1, np.int64)  # the last counts for None, whose row is -1
        self._stale: set[int] = set()

    def __contains__(self, thing: object) -> bool:
        return thing is not None and id(thing) in self._numbers

    def __len__(self) -> int:
        return len(self._numbers) - 1

    @property
    def stale(self) -> list[Any]:
        """The objects whose rows the next `refresh` reads."""
        return [thing for row in sorted(self._stale) if (thing := self.things[row]) is not None]

    def find(self, things: Sequence[Any]) -> list[int | None]:
        """The rows of these objects, where they have one."""
        return list(map(self._numbers.get, map(id, things)))

    def take(self, things: Sequence[Any]) -> Array:
        """The rows of these objects, each of which then has one more use."""
        ids, numbers = list(map(id, things)), self._numbers
        if new := {key: thing for key, thing in zip(ids, things) if key not in numbers}:
            rows = self.allot(len(new))
            self.things += [None] * (self.count - len(self.things))
            for row, thing in zip(rows, new.values()):
                self.things[row] = thing
            numbers.update(zip(new, rows))
            self._stale.update(rows)
            self.changed.update(rows)
        found = np.fromiter(map(numbers.__getitem__, ids), np.intp, len(ids))
        np.add.at(self._uses, found, 1)
        return found

    def drop(self, rows: Array) -> None:
        """Undo `take`."""
        rows = rows[rows >= 0].astype(np.intp)
        np.subtract.at(self._uses, rows, 1)
        for row in set(rows[self._uses[rows] == 0].tolist()):
            del self._numbers[id(self.things[row])]
            self.things[row] = None
            self._stale.add(row)
            self.changed.add(row)
            self._free.append(row)

    def touch(self, thing: object) -> None:
        """Have an object's row read again at the next `refresh`, if it has one."""
        if (row := self._numbers.get(id(thing), -1)) >= 0:
            (self._stale if self.record.columns else self.changed).add(row)

    def refresh(self) -> None:
        """Read the rows that are stale, and follow their links."""
        if not self._stale:
            return
        stale, self._stale = sorted(self._stale), set()
        used = [i for i, row in enumerate(stale) if self.things[row] is not None]
        things = [self.things[stale[i]] for i in used]
        old, fresh = self._room[stale], np.zeros((len(used), self.record.width), self.record.dtype)
        links, many = [], Many(things)
        for column in self.record.columns:
            values: Any = column.values(many)
            if isinstance(column.type, Link):
                table, was = self._tables[column.type.table], self.record.get(old, column.name)
                if len(stale) == 1 and table.find(values) == was.tolist():  # as for a move
                    values = was
                else:
                    values = table.take(values if len(values) > 1 else values * len(things))
                    links.append((table, was))
            if things:
                values = np.array(values, fresh.dtype).reshape(len(values), -1)
                fresh[:, self.record.places[column.name]] = values[:, : column.size]
        for table, rows in links:  # only now, so that what is still wanted keeps its row
            table.drop(rows)
        new = np.full_like(old, -1)
        new[used] = fresh
        self._room[stale] = new
        self.changed.update(np.compress((new != old).any(1), stale).tolist())

    def _grow(self, room: int) -> None:
        super()._grow(room)
        self._uses = np.pad(self._uses[:-1], (0, room + 2 - len(self._uses)))
