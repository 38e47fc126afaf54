"""How the rows of a table are declared. js/generate.py derives TypeScript and GLSL from this."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..fields.field import BulkReader
from ..transforms import Array

TYPE_SIZES = {"float": 1, "int": 1, "bool": 1, "vec2": 2, "vec3": 3, "vec4": 4, "mat4x3": 12}
"""How many numbers a column of each GLSL type takes in a row."""

ColumnReader = Callable[[str], Array]
"""A function that returns the named column of some rows."""


class Link(NamedTuple):
    """The type of a link: a column that holds a row index of another table, or -1 for None."""

    table: str


class Options(tuple[object, ...]):
    """The type of a column that holds the index of a value among these options."""


class Column(NamedTuple):
    """One value in each row of a table, which is read from the object that the row stands for."""

    name: str
    type: str | Link | Options
    """One of the `TYPE_SIZES`, a Link or Options. A value that is longer is cut to fit."""
    read: Callable[[Any], object] | None = None
    """A function that gives the value. It is passed `field` if that is set, or else the object."""
    field: str = ""
    """The object's field to read. With no `read`, it defaults to the column's name."""
    in_glsl: bool = False
    """Whether shaders can read the column."""
    default: object = None
    """The field's value for an object that does not have that field."""
    is_computed: bool = False
    """Whether the value comes from other columns, and not from the object."""

    @property
    def size(self) -> int:
        """The count of numbers that the column takes in a row."""
        return TYPE_SIZES[self.type] if isinstance(self.type, str) else 1

    def values(self, objects: BulkReader) -> list[Any]:
        """Return the value for each object, or only one value if it is known to be shared."""
        if self.read and not self.field:
            values = list(objects.sources)
        else:
            values = objects.read(self.field or self.name, self.default)
        if self.read:
            values = list(map(self.read, values))
        if isinstance(self.type, Options):
            values = list(map(self.type.index, values))
        return values


class Record:
    """The layout of a table's rows, whose numbers all have one dtype.

    The columns that shaders can read come first, and fill whole vec4s. Each of the `compute`
    functions in turn returns computed columns by name, from the other columns of the same rows.
    js/tracing.py translates them for the browser, and lists the NumPy functions that they may use.
    """

    def __init__(
        self,
        name: str,
        dtype: type,
        *columns: Column,
        compute: Sequence[Callable[[ColumnReader], dict[str, Array]]] = (),
    ) -> None:
        self.name = name
        self.dtype = np.dtype(dtype)
        self.columns = columns
        self.source_columns = [column for column in columns if not column.is_computed]
        """The columns that are read from an object, and not computed from other columns."""
        self.compute = compute
        self._sizes = {column.name: column.size for column in columns}

        self.slices: dict[str, slice] = {}
        """Where each column lies in a row."""
        self.column_at_offset: dict[int, str] = {}
        """The name of the column that each number of a row belongs to."""
        self.width = 0
        """How many numbers a row has."""
        self._lay_out([column for column in columns if column.in_glsl])
        self.vec4_count = math.ceil(self.width / 4)
        self.width = 4 * self.vec4_count
        self._lay_out([column for column in columns if not column.in_glsl])

    def get(self, rows: Array, name: str) -> Array:
        """Return a view of one column of a row, or of an array of rows."""
        columns = self.slices[name]
        return rows[..., columns.start if self._sizes[name] == 1 else columns]

    def set(self, rows: Array, name: str, values: Array) -> None:
        """Overwrite one column of (n, width) rows in place."""
        column_view = self.get(rows, name)
        column_view[:] = values

    def row(self, source: object) -> Array:
        """Return a new (width,) row for one object, with zeros in its `Link` columns."""
        rows = np.zeros((1, self.width), self.dtype)
        for column in self.source_columns:
            if not isinstance(column.type, Link):
                numbers = np.ravel(column.values(BulkReader([source])))
                rows[0, self.slices[column.name]] = numbers[: column.size]
        self.fill_computed(rows)
        row: Array = rows[0]
        return row

    def fill_computed(self, rows: Array) -> None:
        """Fill in the columns of (n, width) rows that follow from their other columns."""
        for compute in self.compute:
            for name, values in compute(lambda name: self.get(rows, name)).items():
                self.set(rows, name, values)

    def _lay_out(self, columns: list[Column]) -> None:
        """Give these columns the next places in a row, and add their sizes to `width`."""
        for column in columns:
            self.slices[column.name] = slice(self.width, self.width + column.size)
            self.column_at_offset |= dict.fromkeys(
                range(self.width, self.width + column.size), column.name
            )
            self.width += column.size
