"""How a record is declared. js/generate.py makes its TypeScript and GLSL accessors from that."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..fields.field import Many
from ..transforms import Array

SIZES = {"float": 1, "int": 1, "bool": 1, "vec2": 2, "vec3": 3, "vec4": 4, "mat4x3": 12}


class Link(NamedTuple):
    """The type of a column that holds a row number of another table, or -1 for None."""

    table: str


class Options(tuple[Any, ...]):
    """The type of a column that holds the place of a word among these."""


class Column(NamedTuple):
    """Its type is one of the `SIZES`, a Link or Options. A value that is longer is cut to fit."""

    name: str
    type: str | Link | Options
    read: Callable[[Any], Any] | None = None
    """From the row's object, or from its field `of`. With None, it is the field of this name."""
    of: str = ""
    shaded: bool = False
    """Whether GLSL has it."""
    absent: Any = None
    """The field's value for an object that does not have it."""

    @property
    def size(self) -> int:
        """How many numbers it takes."""
        return SIZES[self.type] if isinstance(self.type, str) else 1

    def values(self, many: Many) -> list[Any]:
        """What each object has for it, or just one value that they all have."""
        found = (
            list(many.things)
            if self.read and not self.of
            else many.each(self.of or self.name, self.absent)
        )
        found = list(map(self.read, found)) if self.read else found
        return list(map(self.type.index, found)) if isinstance(self.type, Options) else found


class Record:
    """A row of numbers of one type. The columns that GLSL has come first, and fill whole vec4s."""

    def __init__(self, name: str, dtype: type, *columns: Column) -> None:
        self.name, self.dtype, self.columns = name, np.dtype(dtype), columns
        self.places: dict[str, slice] = {}
        self.width = 0
        self._lay_out([column for column in columns if column.shaded])
        self.vec4s = -(-self.width // 4)
        self.width = 4 * self.vec4s
        self._lay_out([column for column in columns if not column.shaded])
        self._sizes = {column.name: column.size for column in columns}

    def get(self, rows: Array, name: str) -> Array:
        """One column of a row, or of a table of them."""
        place = self.places[name]
        return rows[..., place.start if self._sizes[name] == 1 else place]

    def row(self, thing: object) -> Array:
        """The row of one object, without its links."""
        row = np.zeros(self.width, self.dtype)
        for column in (c for c in self.columns if not isinstance(c.type, Link)):
            row[self.places[column.name]] = np.ravel(column.values(Many([thing])))[: column.size]
        return row

    def _lay_out(self, columns: list[Column]) -> None:
        for column in columns:
            self.places[column.name] = slice(self.width, self.width + column.size)
            self.width += column.size
