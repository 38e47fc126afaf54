"""`Description`, the counts and measures by which a model is checked."""

import html
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ..fields.values import Vector, point
from ..geometry.bounding_volumes import bounding_volumes, bounds
from ..geometry.measures import SurfaceMeasures, measure
from ..geometry.mesh_data import MeshData
from ..transforms import Array, translation
from .graph.placements import Placements
from .nodes.shape import is_annotation


@dataclass(frozen=True, repr=False, eq=False)
class Description:
    """What `describe` finds out about a model. Display it as a table, or read its attributes.

    They are of the visible shapes, where they are in the world, with every copy counted. Helpers
    and arrows are left out, unless there is nothing else.

    Attributes
    ----------
    shapes, vertices, faces, triangles, lines, points, cells, splats : int
        The counts. Vertices at one place count as one, and `cells` are solid cells.
    bounds : ndarray or None
        The (2, 3) lowest and highest corner of the box around the model, or None if it is empty.
        It leaves out the floaters among any splats.
    size : 3 floats
        That box's length along x, y and z.
    unit : str or None
        The file's unit of length, such as "m", or None if it has none.
    area : float
        The area of all the faces.
    volume : float or None
        The enclosed volume, in which solids that overlap each count whole. It is None if the
        model is not watertight, or if its faces are not all wound alike.
    is_watertight : bool
        Whether there are faces, and no open edges.
    open_edges : int
        The number of edges at which the surface ends: those of one triangle, or any odd number.
    """

    shapes: int
    vertices: int
    faces: int
    triangles: int
    lines: int
    points: int
    cells: int
    splats: int
    bounds: Array | None
    size: Vector
    unit: str | None
    area: float
    volume: float | None
    is_watertight: bool
    open_edges: int

    @classmethod
    def of(
        cls, placements: Placements, unit: str | None, measures: SurfaceMeasures
    ) -> "Description":
        """Describe the shapes among some placements, given their `measure_surface`."""
        indices = _model_indices(placements)
        counts = np.zeros(5, np.int64)
        for mesh, matrices in _matrices_by_mesh(placements, indices).items():
            counts += len(matrices) * np.array(_element_counts(mesh), np.int64)
        bounded = [*indices, *placements.splats]
        hulls = [placements.hulls[index] for index in bounded]
        box = bounds(bounding_volumes(hulls, placements.matrices[bounded])) if hulls else None
        faces, triangles, lines, points, cells = counts.tolist()
        return cls(
            len(indices),
            measures.vertex_count,
            faces,
            triangles,
            lines,
            points,
            cells,
            splats=sum(map(len, placements.splats.values())),
            bounds=box,
            size=point((0, 0, 0) if box is None else box[1] - box[0]),
            unit=unit,
            area=measures.area,
            volume=measures.volume,
            is_watertight=measures.area > 0 and not len(measures.open_edges),
            open_edges=len(measures.open_edges),
        )

    def __repr__(self) -> str:
        rows = count_rows(self) | measure_rows(self)
        width = max(map(len, rows))
        return "\n".join(f"{name:{width}}  {text}" for name, text in rows.items())

    def _repr_html_(self) -> str:
        cell = '<{0} style="text-align:left">{1}</{0}>'
        rows = "".join(
            f"<tr>{cell.format('th', name)}{cell.format('td', html.escape(text))}</tr>"
            for name, text in (count_rows(self) | measure_rows(self)).items()
        )
        return f'<table class="tex2jax_ignore mathjax_ignore">{rows}</table>'


def count_rows(description: Description) -> dict[str, str]:
    """Return the text of each count that is not zero, by its name."""
    names = "shapes", "vertices", "faces", "triangles", "lines", "points", "cells", "splats"
    counts = {name: getattr(description, name) for name in names}
    return {name: f"{count:,}" for name, count in counts.items() if count} or {"shapes": "0"}


def measure_rows(description: Description) -> dict[str, str]:
    """Return the text of the size, the unit and the measures of any surface, by their names."""
    unit = description.unit

    def with_unit(text: str, power: str = "") -> str:
        is_name = unit is not None and unit.isalpha()  # "2 0.3 m" would be hard to read.
        return f"{text} {unit}{power}" if is_name else text

    rows = {
        "size": with_unit(" × ".join(f"{length:.6g}" for length in description.size)),
        "unit": unit or "unknown",
    }
    if not description.triangles:
        return rows

    if description.volume is not None:
        volume = with_unit(f"{description.volume:.6g}", "³")
    elif description.is_watertight:
        volume = "unknown, as the faces are not all wound alike"
    else:
        volume = "none, as the surface is open"
    return rows | {
        "area": with_unit(f"{description.area:.6g}", "²"),
        "volume": volume,
        "watertight": "yes" if description.is_watertight else "no",
        "open edges": f"{description.open_edges:,}",
    }


def measure_surface(placements: Placements) -> SurfaceMeasures:
    """Measure the shapes among some placements that a Description would."""
    return measure(_matrices_by_mesh(placements, _model_indices(placements)))


def _model_indices(placements: Placements) -> list[int]:
    """Return the placements of the shapes that are no annotations, or of all if none is."""
    models = [index for index in placements.meshes if not is_annotation(placements.nodes[index])]
    return models or list(placements.meshes)


def _matrices_by_mesh(placements: Placements, indices: list[int]) -> dict[MeshData, Array]:
    """Return the (n, 4, 4) world matrices of all the copies of each mesh at these placements."""
    matrices: dict[MeshData, list[Array]] = defaultdict(list)
    for index in indices:
        mesh, to_world = placements.meshes[index], placements.node_matrices[index][None]
        if instances := placements.instanced.get(index):
            copies = np.insert(instances.matrices.astype(float), 3, (0, 0, 0, 1), axis=1)
            to_world = to_world @ translation(*instances.origin) @ copies
        if len(to_world):
            matrices[mesh].append(to_world @ translation(*mesh.origin))
    return {mesh: np.concatenate(arrays) for mesh, arrays in matrices.items()}


def _element_counts(mesh: MeshData) -> list[int]:
    """Return the numbers of a mesh's faces, triangles, lines, points and solid cells."""
    faces = mesh.face_of_triangle
    face_count = len(mesh.triangles) if faces is None else len(np.unique(faces))
    cell_count = 0 if mesh.cells is None else len(mesh.cells)
    return [face_count, len(mesh.triangles), len(mesh.lines), len(mesh.points), cell_count]
