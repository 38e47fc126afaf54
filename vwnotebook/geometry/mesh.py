"""Vertices, and the triangles, lines and points between them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..fields import values
from ..fields.field import Conflict, Field, FieldError
from ..fields.live import Live
from ..transforms import Array
from .surface import ATTRIBUTES, ELEMENTS, Surface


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
    normals = Field(None, values.Optional(_table(3)), "One per vertex, or None to compute them.")
    uvs = Field(None, values.Optional(_table(2)), "One per vertex; (0, 0) is the bottom left.")
    colors = Field(None, values.Optional(_colors), "RGBA per vertex, in place of the material's.")
    crease_angle = Field(
        40, values.Between(0, 180), "With no normals, edges sharper than this stay sharp."
    )

    _made_by = ""

    def __init__(self, positions: ArrayLike, triangles: ArrayLike = (), **fields: Any) -> None:
        super().__init__(positions=positions, triangles=triangles, **fields)

    @property
    def mesh(self) -> "Mesh":
        """The mesh itself."""
        return self

    def copy(self) -> "Mesh":
        """A mesh that can be changed without changing this one."""
        surface = surface_of(self)
        return trusted_mesh(**{name: getattr(surface, name) for name in _DEFAULTS})

    def __repr__(self) -> str:
        counts = [f"{n:,} {kind}" for kind in ELEMENTS if (n := len(getattr(self, kind)))]
        return f"Mesh({', '.join([f'{len(self.positions):,} vertices', *counts])})"

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        del state["_trait_values"]["_surface"]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._keep({})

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
                raise Conflict(f"Mesh: {len(table)} {name} for {count} positions{remedy}")
        for name in ELEMENTS:
            changed = name in values or "positions" in values
            if (
                changed
                and len(indices := fields.get(name, ()))
                and (last := indices.max()) >= count
            ):
                raise Conflict(
                    f"Mesh: {name} use index {last}, but the {count} positions count from 0{remedy}"
                )
        self._keep(values)

    def _keep(self, values: dict[str, Any]) -> None:
        fields = _DEFAULTS | self._trait_values | values
        surface = Surface(*map(fields.__getitem__, _DEFAULTS))
        self._trait_values.update(values, _surface=surface)


_DEFAULTS = {
    name: getattr(Mesh, name).default_value
    for name in ("positions", *ATTRIBUTES, *ELEMENTS, "crease_angle")
}


def trusted_mesh(**fields: Any) -> Mesh:
    """A mesh of arrays known to be valid and of the right types, taken without a copy."""
    mesh = Mesh.__new__(Mesh)
    for value in fields.values():
        if isinstance(value, np.ndarray):
            values.frozen(value)
    mesh._keep(fields)
    return mesh


def sealed(mesh: Mesh, made_by: str) -> Mesh:
    """The mesh, which from now on refuses edits, since it is shared."""
    mesh._made_by = made_by
    return mesh


def surface_of(geometry: Geometry) -> Surface:
    """A geometry's arrays as they are now."""
    surface: Surface = geometry.mesh._trait_values["_surface"]
    return surface
