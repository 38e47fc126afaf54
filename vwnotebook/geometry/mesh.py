"""Vertices, and the faces, lines and points between them."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..fields import changes, values
from ..fields.controls import ON_REQUEST
from ..fields.field import Conflict, Derived, Field, FieldError
from ..fields.live import Live, given
from ..tensors import as_array
from ..transforms import Array
from . import arrays, grids
from .algorithms.triangulation import grid_quads
from .ambiguities import TRIANGLE_SOUP, notes_on
from .grids import VertexField
from .mesh_data import ATTRIBUTES, ELEMENTS, MeshData
from .named_arrays import Data, LabelledArrays, is_per_face, named_arrays
from .point_clouds import ExtraColumns
from .polygon_recovery import numbered, outlines
from .tessellation import PLAIN_FIELDS, tessellate

PER = values.Choice(None, "vertex", "face")
"""What each row of an array belongs to. None goes by the number of rows."""


class Geometry(Live):
    """What a Shape draws: a Mesh or a primitive."""

    @property
    def mesh(self) -> "Mesh":
        """The geometry as vertices and indices."""
        raise NotImplementedError


class Mesh(Geometry):
    """Faces, lines and points that index one list of vertices. With none, each is a point.

        Mesh([(0, 0, 0), (1, 0, 0), (0, 1, 0)], [(0, 1, 2)], colors=["red", "lime", "blue"])

    A face's front is the side from which its corners run anticlockwise. The arrays are read-only:
    assign a new one, or use `update` when the number of vertices changes. The positions of a new
    mesh may have 6 or 9 columns, with normals or colours after x, y and z.
    """

    positions = VertexField(
        (), arrays.positions, "(n, 3), (n, 2) or (h, w, 3). What touches NaN or inf is not drawn."
    )
    faces: Field[Any] = Derived((), arrays.faces, "Triangles, quads, or lists of any lengths.")
    triangles = Field((), arrays.indices(3), "(n, 3): the faces cut up. Assigning sets `faces`.")
    lines = Field((), arrays.indices(2), "(n, 2) indices.")
    points = Field((), arrays.indices(), "(n,) indices.")
    normals = VertexField(
        None, values.Optional(arrays.table(3)), "One per vertex, or None to compute them."
    )
    uvs = VertexField(
        None, values.Optional(arrays.table(2)), "One per vertex; (0, 0) is the bottom left."
    )
    uvs2 = VertexField(
        None, values.Optional(arrays.table(2)), "A second set, for a Texture that asks."
    )
    colors = VertexField(
        None, values.Optional(arrays.colors), "Per vertex or face, in place of the material's."
    )
    colors_per = Field(
        None,
        PER,
        'Whether its colours are per "vertex" or per "face"; None counts them.',
        ON_REQUEST,
    )
    morphs = Field(
        None, values.Optional(arrays.offsets), "For each morph target, how far each position moves."
    )
    morph_normals = Field(None, values.Optional(arrays.offsets), "The same, for `normals`.")
    crease_angle = Field(
        40, values.Between(0, 180), "With no normals, edges sharper than this stay sharp."
    )

    data: Field[Any] = Derived(None, named_arrays, "Arrays by name, per vertex or per face.")

    _made_by = ""

    def __init__(self, positions: ArrayLike, faces: Any = None, **fields: Any) -> None:
        fields |= given(faces=faces)
        notes = {}
        table = _table_of_positions(positions)
        if table is not None:
            positions = table
            if table.ndim == 3 and table.shape[0] > 1:
                self._trait_values["_grid_shape"] = table.shape[:2]
            if table.shape[-1] in (6, 9) and table.size:
                extra = ExtraColumns.of(table.reshape(-1, table.shape[-1]))
                positions, fields = table[..., :3], extra.fields | fields
                notes["columns"] = extra.note
        super().__init__(positions=positions, **fields)
        if table is not None and table.ndim == 3:
            grids.refuse_batch(table.shape, self.triangles)
            is_cloud = len(mesh_data_of(self).points) > 0 and "points" not in fields
            if is_cloud and table.shape[1:] == (3, 3) and len(table) > 1:
                notes["faces"] = TRIANGLE_SOUP
        self._set_notes(notes)

    @classmethod
    def grid(cls, x: ArrayLike, y: ArrayLike, z: ArrayLike, **fields: Any) -> "Mesh":
        """Quads through a grid of points, given as to Matplotlib's `plot_surface`."""
        try:
            points = np.stack(np.broadcast_arrays(*map(as_array, (x, y, z))), -1)
            height, width, _ = points.shape
        except ValueError:
            shapes = ", ".join(str(as_array(part).shape) for part in (x, y, z))
            raise ValueError(f"x, y and z must make one 2D grid, but are {shapes}") from None
        if as_array(x).ndim == as_array(y).ndim == 1:
            raise ValueError("x and y both run along the rows; use np.meshgrid(x, y)")
        return cls(points, grid_quads(height, width), **fields)

    @property
    def mesh(self) -> "Mesh":
        """The mesh itself."""
        return self

    def copy(self) -> "Mesh":
        """A mesh that can be changed without changing this one."""
        twin = Mesh.__new__(Mesh)
        twin._trait_values.update(self._trait_values)
        return twin

    def __repr__(self) -> str:
        mesh_data = mesh_data_of(self)
        counts = [f"{n:,} {kind}" for kind in ELEMENTS if (n := len(getattr(mesh_data, kind)))]
        return f"Mesh({', '.join([f'{len(self.positions):,} vertices', *counts])})"

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        del state["_trait_values"]["_surface"]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if not self._trait_values.get("_cut"):
            self._trait_values.setdefault("faces", self.triangles)
        mesh_data, triangles = tessellate(_DEFAULTS | self._trait_values)
        self._trait_values.update(triangles=triangles, _surface=mesh_data)

    def update(self, **fields: Any) -> Self:
        """Assign several fields as one change. If any value is refused, none is assigned."""
        is_new_cloud = "positions" in fields and not len(self.triangles)
        if is_new_cloud or "faces" in fields or "triangles" in fields:  # it may be another grid
            with changes.lock:
                self._trait_values.pop("_grid_shape", None)
        return super().update(**fields)

    def _store(self, values: dict[str, Any]) -> None:
        if self._made_by:
            raise FieldError(
                f"this Mesh is made by a {self._made_by}; "
                "to edit it, first do shape.geometry = shape.mesh.copy()"
            )
        only_data = values.keys() <= {"data", "morphs", "morph_normals"}
        has_both = len(values.get("faces", ())) and len(values.get("triangles", ()))
        if "triangles" in values and not len(values.get("faces", ())):
            values = values | {"faces": values["triangles"]}
        is_edit = "positions" in self._trait_values
        if is_edit and values.keys() & {"faces", "positions"}:
            before = self.faces  # now, since a reader's are worked out from its own positions
            if not arrays.are_same_faces(values.get("faces", before), before):
                values = values | {"_cut": None, "_original": None, "_grid_shape": None}
            is_resized = len(values.get("positions", self.positions)) != len(self.positions)
            if is_resized or not len(before):  # no faces tie a cloud to its grid
                values = values | {"_grid_shape": None}
        if "data" in values:
            values = values | {"data": grids.flattened_data(self, values["data"])}
        fields = _DEFAULTS | self._trait_values | values
        count, cut = len(fields["positions"]), fields.get("_cut")
        faces = int(cut[1][-1]) + 1 if cut else len(fields["faces"])
        remedy = "; mesh.update(...) changes several arrays at once" if is_edit else ""
        tables = {name: fields[name] for name in ATTRIBUTES if fields[name] is not None}
        for name, table in fields.get("data", {}).items():
            tables[f"rows of data {name!r}"] = table
        for name, table in tables.items():
            by_face = name not in ("normals", "uvs", "uvs2") and faces
            if len(table) not in (count, by_face or count):
                rows = f"{count} positions" + f" or {by_face} faces" * bool(by_face)
                raise Conflict(f"Mesh: {len(table)} {name} for {rows}{remedy}")
        if (per := fields.get("colors_per")) and fields["colors"] is not None:
            wanted, noun = (count, "positions") if per == "vertex" else (faces, "faces")
            if len(fields["colors"]) != wanted:
                problem = f"{len(fields['colors'])} colors for {wanted} {noun}"
                raise Conflict(
                    f"Mesh: colors_per is {per!r}, but there are {problem}; set it to None"
                )
        for name in "morphs", "morph_normals":
            if fields.get(name) is not None and (moved := fields[name].shape[1]) != count:
                raise Conflict(
                    f"Mesh: the {name} move {moved} vertices, of {count} positions{remedy}"
                )
        for name in "faces", "lines", "points":
            used = getattr(fields[name], "corners", fields[name])
            used = fields["_cut"][0] if name == "faces" and fields.get("_cut") else used
            if len(used) and (name in values or "positions" in values) and used.max() >= count:
                is_from_1 = used.max() == count and used.min() > 0 and name in values
                advice = "; they seem to count from 1, so subtract 1" if is_from_1 else remedy
                label = "triangles" if name == "faces" and "triangles" in values else name
                problem = f"{label} use index {used.max()}, but the {count} positions count from 0"
                raise Conflict(f"Mesh: {problem}{advice}")
        if isinstance(values.get("data"), LabelledArrays):
            values = values | {"_labelled_data": frozenset(values["data"])}
        if only_data:
            self._trait_values.update(values)
            return
        mesh_data, triangles = tessellate(fields)
        if has_both and not np.array_equal(triangles, values["triangles"]):
            raise FieldError("Mesh: give faces or triangles, not both")
        self._trait_values.update(values, triangles=triangles, _surface=mesh_data)
        self._set_notes(notes_on(values, fields, count == faces))

    def _set_notes(self, notes: dict[str, str]) -> None:
        """Replace the notes on these subjects. An empty one only removes the last."""
        if any(notes.values()) or "_notes" in self._trait_values:
            self._trait_values["_notes"] = self._trait_values.get("_notes", {}) | notes

    def _derive(self, name: str) -> Any:
        state = self._trait_values
        if name == "data":
            return Data(self, state.get("data", {}))
        if "faces" not in state and state.get("_cut"):  # only now, as most are never asked for
            state["faces"] = arrays.faces(outlines(self.positions, *state["_cut"]))
        return state.get("faces", _DEFAULTS["faces"])


_DEFAULTS = {name: getattr(Mesh, name).default_value for name in (*PLAIN_FIELDS, "faces")}


def _table_of_positions(positions: Any) -> Array | None:
    """Return them as an array with two or three axes, or None for their field to refuse."""
    try:
        table = as_array(positions)
    except (TypeError, ValueError):
        return None
    if table.ndim == 4 and len(table) == 1:  # a batch of one
        table = table[0]
    return table if table.ndim in (2, 3) and table.dtype.kind in "biuf" else None


def notes_of(geometry: Geometry) -> list[str]:
    """Notes on arrays that the geometry was given, and may have misread."""
    return [note for note in geometry._trait_values.get("_notes", {}).values() if note]


def is_labelled(mesh: Mesh, name: str) -> bool:
    """Whether a file or library has said if this data belongs to vertices or to faces."""
    return name in mesh._trait_values.get("_labelled_data", ())


def set_colors(mesh: Mesh, colors: Array | None, per: str) -> None:
    """Assign colours that are known to be per "vertex" or per "face"."""
    is_tie = colors is not None and len(mesh.faces) == len(mesh.positions)
    mesh.update(colors=colors, colors_per=per if is_tie else None)


def trusted_mesh(
    polygon: Array | None = None, original: Array | None = None, **fields: Any
) -> Mesh:
    """A mesh of arrays that are known to be fit for a Surface, taken without a copy.

    `polygon` says which each triangle is cut from, and `original` which vertex each is a copy of.
    """
    mesh = Mesh.__new__(Mesh)
    for value in fields.values():
        if isinstance(value, np.ndarray):
            values.frozen(value)
    mesh_data = MeshData(*map((_DEFAULTS | fields).__getitem__, PLAIN_FIELDS))
    state = mesh._trait_values
    state.update(fields, _surface=mesh_data)
    if original is not None:
        mesh_data.original = state["_original"] = values.frozen(original)
    if polygon is not None and (polygon[1:] == polygon[:-1]).any():
        mesh_data.face_of = values.frozen(numbered(polygon))
        state["_cut"] = mesh_data.triangles, mesh_data.face_of
    else:
        state["faces"] = mesh_data.triangles
    return mesh


def with_triangles(mesh: Mesh, which: Array, **fields: Any) -> Mesh:
    """A mesh of some of another's triangles, with their polygons and data."""
    face = np.arange(len(which)) if (own := mesh_data_of(mesh).face_of) is None else own
    faces = np.unique(face[which])
    plain = {name: getattr(mesh, name) for name in PLAIN_FIELDS} | fields
    part = trusted_mesh(face[which], **plain | {"triangles": mesh.triangles[which]})
    data = {n: t[faces] if is_per_face(n, t, mesh) else t for n, t in mesh.data.items()}
    return part.update(
        data=LabelledArrays(data), morphs=mesh.morphs, morph_normals=mesh.morph_normals
    )


def sealed(mesh: Mesh, made_by: str) -> Mesh:
    """The mesh, which from now on refuses edits, since it is shared."""
    mesh._made_by = made_by
    return mesh


def mesh_data_of(geometry: Geometry) -> MeshData:
    """A geometry's arrays as they are now."""
    mesh_data: MeshData = geometry.mesh._trait_values["_surface"]
    return mesh_data
