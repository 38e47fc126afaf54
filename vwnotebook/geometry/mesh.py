"""Vertices, and the triangles, lines and points between them."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values
from ..fields.live import Field, FieldError, Live
from ..transforms import Array

T = TypeVar("T")
ATTRIBUTES = ("normals", "uvs", "colors")
ELEMENTS = ("triangles", "lines", "points")


def _table(*widths: int) -> Callable[[Any], Array]:
    def convert(value: Any) -> Array:
        with np.errstate(over="ignore"):
            table = np.array(value, np.float32, order="C")
        if table.size == 0:
            table = table.reshape(0, widths[0])
        if table.ndim != 2 or table.shape[1] not in widths:
            wanted = " or ".join(f"(n, {width})" for width in widths)
            raise ValueError(f"expected the shape {wanted}, not {table.shape}")
        if not np.isfinite(table).all():
            raise ValueError("some numbers are NaN or infinite")
        return values.frozen(table)

    return convert


def _colors(value: Any) -> Array:
    given = np.asarray(value)
    if given.dtype.kind == "U":
        given = np.array([values.color(name) for name in value])
    table = _table(3, 4)(given / 255 if given.dtype == np.uint8 else given)
    if table.size and not 0 <= table.min() <= table.max() <= 1:
        raise ValueError("expected numbers from 0 to 1, or uint8")
    return values.frozen(with_alpha(table))


def with_alpha(colors: Array) -> Array:
    """RGB or RGBA rows as RGBA."""
    return colors if colors.shape[1] == 4 else np.insert(colors, 3, 1, axis=1)


def _indices(*row: int) -> Callable[[Any], Array]:
    def convert(value: Any) -> Array:
        given = np.asarray(() if value is None else value)
        if given.size == 0:
            return values.frozen(np.empty((0, *row), np.int32))
        if given.dtype.kind not in "iu":
            raise TypeError("expected whole numbers, which index the positions")
        if given.ndim == 0 or given.shape[1:] != row:
            raise ValueError(f"expected the shape (n, {''.join(map(str, row))}), not {given.shape}")
        if given.min() < 0 or given.max() >= 2**31:
            raise ValueError("indices count the positions from 0")
        return values.frozen(given.astype(np.int32, order="C"))

    return convert


class Geometry(Live):
    """What a Shape draws: a Mesh or a primitive."""

    @property
    def mesh(self) -> "Mesh":
        """The geometry as vertices and indices."""
        raise NotImplementedError


class Mesh(Geometry):
    """Triangles, lines and points that index one list of vertices.

        Mesh([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(0, 1, 2)], colors=["red", "lime", "blue"])

    A triangle's front is the side from which its corners run anticlockwise. The arrays are
    read-only: assign a new one, or use `update` when the number of vertices changes.
    """

    positions = Field((), _table(3), "(n, 3) float32.")
    triangles = Field((), _indices(3), "(n, 3) indices.")
    lines = Field((), _indices(2), "(n, 2) indices.")
    points = Field((), _indices(), "(n,) indices.")
    normals = Field(None, values.optional(_table(3)), "One per vertex, or None to compute them.")
    uvs = Field(None, values.optional(_table(2)), "One per vertex; (0, 0) is the bottom left.")
    colors = Field(None, values.optional(_colors), "RGBA per vertex, in place of the material's.")
    crease_angle = Field(
        40, values.between(0, 180), "With no normals, edges sharper than this stay sharp."
    )

    _made_by = ""
    _memo: dict[object, Any]

    def __init__(self, positions: ArrayLike, triangles: ArrayLike = (), **fields: Any) -> None:
        super().__init__(positions=positions, triangles=triangles, **fields)

    @classmethod
    def _unchecked(cls, **fields: Any) -> Self:
        """A mesh of arrays known to be valid and of the right types, taken without a copy."""
        mesh = cls.__new__(cls)
        for value in fields.values():
            if isinstance(value, np.ndarray):
                values.frozen(value)
        mesh._trait_values.update(fields)
        mesh._memo = {}
        return mesh

    @property
    def mesh(self) -> "Mesh":
        """The mesh itself."""
        return self

    def copy(self) -> "Mesh":
        """A mesh that can be changed without changing this one."""
        return Mesh._unchecked(**self._trait_values)

    def __repr__(self) -> str:
        counts = [f"{n:,} {kind}" for kind in ELEMENTS if (n := len(getattr(self, kind)))]
        return f"Mesh({', '.join([f'{len(self.positions):,} vertices', *counts])})"

    def _store(self, values: dict[str, Any]) -> None:
        if self._made_by:
            raise FieldError(
                f"this Mesh is made by a {self._made_by}; "
                "to edit it, first do shape.geometry = shape.mesh.copy()"
            )
        fields = self._trait_values | values
        count = len(fields["positions"])
        remedy = "; mesh.update(...) changes several arrays at once" if self._trait_values else ""
        for name in ATTRIBUTES:
            if (table := fields.get(name)) is not None and len(table) != count:
                raise FieldError(f"Mesh: {len(table)} {name} for {count} positions{remedy}")
        for name in ELEMENTS:
            if len(indices := fields.get(name, ())) and (last := indices.max()) >= count:
                raise FieldError(
                    f"Mesh: {name} use index {last}, but the {count} positions count from 0{remedy}"
                )
        self._trait_values = fields
        self._memo = {}

    def _cached(self, compute: Callable[["Mesh"], T]) -> T:
        """`compute(self)`, remembered until the mesh changes."""
        memo = self._memo
        if compute not in memo:
            memo[compute] = compute(self)
        result: T = memo[compute]
        return result
